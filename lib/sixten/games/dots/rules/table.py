"""Everything that all players can see or remember. No hidden card is reachable from here."""

from sixten.base.const import const
from sixten.base.saved import MOST
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DECK_SIZE, FAMILIES, LEFT_OUT, MAX_SEATS, NOBODY
from sixten.games.dots.rules.facts import Facts

TUG_OF_WAR_SWAPS = const(30)


class Table:
    SAVED = (
        ("players", 2, MAX_SEATS),
        ("easy", 0, 1),
        ("coop", 0, 1),
        ("turn", 0, MAX_SEATS - 1),
        ("asked", 0, NOBODY),
        ("swaps", 0, TUG_OF_WAR_SWAPS),
        ("questions", 0, MOST),
        ("winners", 0, 63),
        ("stock", 0, DECK_SIZE),
        ("cards", 0, DECK_SIZE),
        ("laid_by", 0, NOBODY),
        ("facts",),
    )

    def __init__(self) -> None:
        self.players = 0
        self.easy = 0
        self.coop = 0
        self.turn = 0
        self.asked = NOBODY  # who has just given a card
        self.swaps = 0  # cards given with no stock left, since the last family was laid
        self.questions = 0
        self.winners = 0  # a mask of seats
        self.stock = 0  # how many cards
        self.cards = bytearray(MAX_SEATS)  # how many in each hand
        self.laid_by = bytearray(FAMILIES)
        self.facts = Facts()

    def families(self, seat: int) -> int:
        count = 0
        for owner in self.laid_by:
            count += owner == seat
        return count

    def is_small(self) -> bool:
        return self.laid_by[FAMILIES - 1] == LEFT_OUT

    def refuses_seat(self, seat: int) -> int:
        """The reason why the mover may not ask that seat."""
        if seat >= self.players or seat == self.turn:
            return moves.NOT_ANOTHER_PLAYER
        if not self.cards[seat]:
            return moves.EMPTY_HANDED
        if seat == self.asked and self.swaps < TUG_OF_WAR_SWAPS:
            for other in range(self.players):
                if other != seat and other != self.turn and self.cards[other]:
                    return moves.JUST_ASKED
        return moves.OK

    def askable(self) -> int:
        """A mask of the seats that the mover may ask."""
        mask = 0
        for seat in range(self.players):
            if not self.refuses_seat(seat):
                mask |= 1 << seat
        return mask


class View:
    """What one seat knows: the table, and a copy of its own hand."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.seat = 0
        self.hand = bytearray(FAMILIES)
