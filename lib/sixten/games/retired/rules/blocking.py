"""Whether a hand can never end, as when the piles hold every Wild and all of one colour."""

from sixten.base.cards import Cards
from sixten.games.retired.rules.deck import PILE_KINDS, PILE_SIZES, RANK, RUN, TOP_NUMBER, WILD
from sixten.games.retired.rules.table import Table


def is_blocked(table: Table, heaps: tuple[Cards, ...]) -> bool:
    """`heaps` hold every card that is not on a pile."""
    for heap in heaps:
        if heap.find(WILD) >= 0:
            return False
    numbers = 0
    for heap in heaps:
        for slot in range(heap.size):
            if table.pile_for(heap.at[slot]) >= 0:
                return False
            numbers |= 1 << (heap.at[slot] & RANK)
    for index in range(table.players):
        seat = table.seats[index]
        if not seat.is_down() and _can_be_made(seat.phase, numbers):
            return False
    return True


def _can_be_made(phase: int, numbers: int) -> bool:
    """Three players' piles hold 27 cards at most: too few to rule out any phase but a long run."""
    if PILE_KINDS[phase][0] != RUN:
        return True
    run = (1 << PILE_SIZES[phase][0]) - 1
    for low in range(1, TOP_NUMBER):
        if numbers >> low & run == run:
            return True
    return False
