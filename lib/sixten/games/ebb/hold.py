"""A person's cards in the order that they see them. The rules' own hand has no order."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.ebb.rules.deck import NUMBER, STAR

BY_NUMBER = const(0)
BY_MARK = const(1)
FREE = const(2)


def _rank(card: int, sorting: int) -> int:
    return card if sorting == BY_MARK or card == STAR else (card & NUMBER) << 2 | card >> 4


def place(hold: Cards, card: int, sorting: int) -> int:
    """Adds a card where it belongs, and returns its slot."""
    slot = hold.size
    if sorting != FREE:
        rank = _rank(card, sorting)
        while slot and _rank(hold.at[slot - 1], sorting) > rank:
            slot -= 1
    hold.insert(slot, card)
    return slot


def sort(hold: Cards, sorting: int) -> None:
    """In place: each card is read before the sorted part grows over it."""
    size = hold.size
    hold.empty()
    for slot in range(size):
        place(hold, hold.at[slot], sorting)
