"""Everything that all players can see or remember. No hidden card is reachable from here."""

from sixten.base.cards import Cards
from sixten.base.saved import MOST
from sixten.games.retired.rules.deck import (
    COLOURS,
    DECK_SIZE,
    HAND_CAPACITY,
    MAX_SEATS,
    PHASES,
    RANK,
)
from sixten.games.retired.rules.piles import Pile


class Seat:
    SAVED = (
        ("phase", 1, PHASES), ("score", 0, 0xFFFF), ("wins", 0, 0xFFFF), ("skipped", 0, 1),
        ("cards", 0, HAND_CAPACITY), ("piles",), ("known",),
        ("taken", 0, 0x7FFF), ("thrown", 0, 0x7FFF), ("passed", 0, 0x7FFF),
    )  # fmt: skip

    def __init__(self) -> None:
        self.phase = 1
        self.score = 0
        self.wins = 0
        self.skipped = 0
        self.cards = 0
        self.piles = (Pile(), Pile())
        # The public facts of this hand. The three lists hold a mask of ranks for each colour.
        self.known = Cards(HAND_CAPACITY)  # taken from the discards and not seen to leave
        self.taken = [0] * COLOURS
        self.thrown = [0] * COLOURS
        self.passed = [0] * COLOURS

    def is_down(self) -> bool:
        return self.piles[0].size > 0

    def clear_hand(self) -> None:
        self.skipped = self.cards = self.known.size = 0
        self.piles[0].size = self.piles[1].size = 0
        for colour in range(COLOURS):
            self.taken[colour] = self.thrown[colour] = self.passed[colour] = 0

    def saw_leave(self, card: int) -> None:
        slot = self.known.find(card)
        if slot >= 0:
            self.known.remove(slot)


def note(masks: list[int], card: int) -> None:
    masks[card >> 4] |= 1 << (card & RANK)


class Table:
    SAVED = (
        ("players", 0, MAX_SEATS), ("last_phase", 1, PHASES), ("turn", 0, MAX_SEATS - 1),
        ("first", 0, MAX_SEATS - 1), ("drawn", 0, 1), ("turns", 0, MOST),
        ("winners", 0, (1 << MAX_SEATS) - 1), ("discards",), ("seats",),
    )  # fmt: skip

    def __init__(self) -> None:
        self.players = 0
        self.last_phase = PHASES
        self.turn = 0
        self.first = 0
        self.drawn = 0
        self.turns = 0  # finished in this hand
        self.winners = 0  # a mask of seats
        self.discards = Cards(DECK_SIZE)
        self.seats = tuple(Seat() for _ in range(MAX_SEATS))
        self.piles = tuple(pile for seat in self.seats for pile in seat.piles)

    def can_name(self, seat: int) -> bool:
        """Whether the mover's Skip may name that seat."""
        return seat < self.players and seat != self.turn and not self.seats[seat].skipped

    def anyone_to_name(self) -> bool:
        for seat in range(self.players):
            if self.can_name(seat):
                return True
        return False

    def pile_for(self, card: int) -> int:
        """The first pile that takes the card, or -1."""
        for index in range(self.players * 2):
            if self.piles[index].takes(card):
                return index
        return -1


class View:
    """What one seat knows: the table, and a copy of its own hand."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.seat = 0
        self.hand = Cards(HAND_CAPACITY)
