"""A sea: the orders of each tide, how long the water lasts, and how many Stars there are."""

from sixten.base.const import const
from sixten.games.ebb.rules.deck import MAX_STARS

TIDES = const(5)
MIN_ROUNDS = const(5)
MAX_ROUNDS = const(10)
MIN_STARS = const(2)


class Sea:
    SAVED = (
        ("rounds", 0, MAX_ROUNDS),
        ("stars", 0, MAX_STARS),
        ("tides", 0, TIDES),
        ("orders", 0, 0xFFFF),
    )

    def __init__(self, rounds: int = 0, stars: int = 0, orders: "tuple[int, ...]" = ()) -> None:
        """`orders` has the near one and then the far one, for each tide."""
        self.rounds = rounds
        self.stars = stars
        self.tides = len(orders) // 2
        self.orders = list(orders) + [0] * (2 * TIDES - len(orders))

    def order(self, tide: int, which: int) -> int:
        """Tides count from 0, and `which` is NEAR or FAR."""
        return self.orders[2 * tide + which]

    def copy(self, other: "Sea") -> None:
        self.rounds = other.rounds
        self.stars = other.stars
        self.tides = other.tides
        for place in range(2 * TIDES):
            self.orders[place] = other.orders[place]
