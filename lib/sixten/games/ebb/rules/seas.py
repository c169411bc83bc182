"""The five seas. `sixten bench seas` shows how each tide plays."""

from sixten.games.ebb.rules.orders import BUNDLE, CHAIN, CRATE, HOP, ROW, both
from sixten.games.ebb.rules.sea import Sea

# fmt: off
SEAS = (
    Sea(10, 4, (  # Home Harbour: bundles and rows
        ROW | 5,                        both(BUNDLE | 4, BUNDLE | 2),
        BUNDLE | 3,                     ROW | 7,
        both(BUNDLE | 3, BUNDLE | 2),   both(BUNDLE | 4, ROW | 3),
        both(BUNDLE | 3, ROW | 3),      both(BUNDLE | 4, BUNDLE | 3),
        ROW | 5,                        both(BUNDLE | 5, BUNDLE | 2),
    )),
    Sea(10, 4, (  # Kelp Sound: crates
        ROW | 5,                        CRATE | 6,
        CRATE | 5,                      both(BUNDLE | 4, BUNDLE | 3),
        both(BUNDLE | 3, ROW | 3),      CRATE | 6,
        ROW | 6,                        CRATE | 6,
        CRATE | 5,                      CRATE | 7,
    )),
    Sea(10, 4, (  # Stepping Stones: hops
        HOP | 4,                        both(BUNDLE | 4, ROW | 3),
        both(HOP | 3, HOP | 3),         CRATE | 6,
        both(HOP | 4, BUNDLE | 2),      ROW | 7,
        both(HOP | 3, BUNDLE | 3),      both(BUNDLE | 4, BUNDLE | 3),
        HOP | 4,                        both(HOP | 5, BUNDLE | 2),
    )),
    Sea(7, 4, (  # The Narrows: chains, and less water
        CHAIN | 3,                      both(BUNDLE | 4, BUNDLE | 3),
        ROW | 6,                        CHAIN | 5,
        both(BUNDLE | 3, ROW | 3),      CHAIN | 5,
        CHAIN | 3,                      both(BUNDLE | 4, ROW | 3),
        both(HOP | 4, BUNDLE | 2),      CHAIN | 5,
    )),
    Sea(10, 2, (  # Lantern Deep: everything, and few Stars
        both(HOP | 4, BUNDLE | 2),      CRATE | 6,
        CHAIN | 3,                      both(BUNDLE | 4, ROW | 3),
        CRATE | 5,                      ROW | 7,
        both(BUNDLE | 3, ROW | 3),      CHAIN | 4,
        both(BUNDLE | 3, BUNDLE | 2),   both(HOP | 5, BUNDLE | 2),
    )),
)
# fmt: on
