"""Ebbmail's cards and orders as text."""

import re

from sixten.games.ebb.rules import orders
from sixten.games.ebb.rules.deck import FACES, NUMBER, STAR
from sixten_tools.errors import UserError, excerpt

NAMES = {card: f"{'FBKM'[card >> 4]}{card & NUMBER}" for card in FACES} | {STAR: "*"}
CODES = {name.lower(): card for card, name in NAMES.items()}
DOCKS = ("even", "odd")
WHICH = ("near", "far")
KINDS = {
    "bundle": orders.BUNDLE,
    "row": orders.ROW,
    "hop": orders.HOP,
    "crate": orders.CRATE,
    "chain": orders.CHAIN,
}
_KIND_NAMES = {kind: name for name, kind in KINDS.items()}
_SHAPE = re.compile(rf"({'|'.join(KINDS)})\s*([0-9])")


def shapes(order: int) -> list[int]:
    return [shape for pile in range(2) if (shape := orders.shape_of(order, pile))]


def spell_shape(shape: int) -> str:
    return f"{_KIND_NAMES[shape & orders.KIND]} {shape & orders.SIZE}"


def spell_order(order: int) -> str:
    return " + ".join(map(spell_shape, shapes(order)))


def read_order(text: str) -> int:
    order = 0
    for pile, part in enumerate(text.split("+", 1)):
        if not (found := _SHAPE.fullmatch(part.strip())):
            raise UserError(
                f"'{excerpt(text)}' is not an order, such as 'row 5' or 'bundle 4 + hop 3'"
            )
        order |= (KINDS[found[1]] | int(found[2])) << 8 * pile
    if not orders.is_allowed(order):
        raise UserError(
            f"'{spell_order(order)}' is not allowed: a pile has 2 cards or more, a hop 5 at most"
            " and an order 8 at most, and a crate or a chain stands alone"
        )
    return order
