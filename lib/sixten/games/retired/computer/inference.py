"""What the hard player reads from the table: the cards left, who is next, and who is near out."""

from sixten.base.const import const
from sixten.games.retired.rules.deck import (
    COLOUR,
    COLOURS,
    PILE_KINDS,
    RANK,
    RUN,
    SET,
    SKIP,
    TOP_NUMBER,
    WILD,
    WILDS,
)
from sixten.games.retired.rules.table import Seat, View

NEARLY_OUT = const(2)
_FAR = const(12)
_LATE_ROUND = const(10)
NO_SEAT = const(-1)
_CARDS_A_COLOUR = const(24)


def ranks_in(masks: list[int]) -> int:
    return masks[0] | masks[1] | masks[2] | masks[3]


def has_like(masks: list[int], card: int, by_colour: bool) -> bool:
    """Whether the masks hold a card of that colour, or else of that number."""
    if by_colour:
        return masks[card >> 4] & (1 << WILD) - 1 != 0
    return ranks_in(masks) >> (card & RANK) & 1 != 0


def collects(seat: Seat, card: int) -> bool:
    """Whether the seat was seen to take the card's like, for a set or a colour pile."""
    kind = PILE_KINDS[seat.phase][0]
    for slot in range(seat.known.size):
        known = seat.known.at[slot]
        if kind == SET and known & RANK == card & RANK:
            return True
        if kind == COLOUR and known != WILD and known >> 4 == card >> 4:
            return True
    return False


class Inference:
    """`update` fills the fields, once for each decision."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.unseen_ranks = bytearray(SKIP + 1)
        self.unseen_colours = bytearray(COLOURS + 1)  # by symbol
        self.is_down = False  # ourselves
        self.round = 0
        self.next = NO_SEAT  # who may take our discard
        self.lead = 0  # the furthest phase of any other
        self.ahead = 0  # how far ours is past that, from -2 to 2
        self.fewest_cards = 0  # of any other who is down
        self.danger = 0  # 1 if another is down, and NEARLY_OUT with two cards or fewer
        self.others_to_lay = 0  # of the others within a phase of the leader
        # Masks of numbers.
        self.collected = 0  # by others, for sets
        self.on_piles = 0  # in sets on the table

    def update(self) -> None:
        view = self._view
        table = view.table
        own = table.seats[view.seat]
        self._count_cards()
        self.is_down = own.is_down()
        self.round = min(_LATE_ROUND, table.turns // table.players)
        self.next = NO_SEAT
        self.fewest_cards = _FAR
        self.lead = self.danger = self.others_to_lay = self.collected = 0
        for step in range(1, table.players):
            self.lead = max(self.lead, table.seats[(view.seat + step) % table.players].phase)
        self.ahead = max(-2, min(2, own.phase - self.lead))
        for step in range(1, table.players):
            index = (view.seat + step) % table.players
            seat = table.seats[index]
            if self.next == NO_SEAT and not seat.skipped:
                self.next = index
            if seat.is_down():
                self.fewest_cards = min(self.fewest_cards, seat.cards)
                self.danger = NEARLY_OUT if self.fewest_cards <= 2 else 1
                continue
            self.others_to_lay += seat.phase + 1 >= max(self.lead, own.phase)
            if PILE_KINDS[seat.phase][0] == SET:
                self.collected |= ranks_in(seat.taken)

    def collectors(self, card: int) -> int:
        """How many others are seen to collect its like, for piles that are still to be laid."""
        table = self._view.table
        count = 0
        for index in range(table.players):
            seat = table.seats[index]
            count += index != self._view.seat and not seat.is_down() and collects(seat, card)
        return count

    def gap(self, card: int) -> int:
        """How many cards must be hit before this one fits on the table."""
        gap = _FAR
        number = card & RANK
        for pile in self._view.table.piles:
            if not pile.size:
                continue
            if pile.kind != RUN:
                if pile.takes(card):
                    return 0
            elif number < pile.value:
                gap = min(gap, pile.value - number - 1)
            elif number >= pile.value + pile.size:
                gap = min(gap, number - pile.value - pile.size)
        return gap

    def has_open_run(self) -> bool:
        """Whether some run has room for a Wild and a card beyond it."""
        for pile in self._view.table.piles:
            if pile.size and pile.kind == RUN and (pile.value > 2 or pile.high() < TOP_NUMBER - 1):
                return True
        return False

    def _count_cards(self) -> None:
        view = self._view
        table = view.table
        for rank in range(SKIP + 1):
            self.unseen_ranks[rank] = WILDS  # as many as of each number
        for symbol in range(COLOURS + 1):
            self.unseen_colours[symbol] = _CARDS_A_COLOUR
        self._see(view.hand.at, view.hand.size)
        self._see(table.discards.at, table.discards.size)
        self.on_piles = 0
        for pile in table.piles:
            self._see(pile.at, pile.size)
            if pile.size and pile.kind == SET:
                self.on_piles |= 1 << pile.value
        for index in range(table.players):
            if index != view.seat:
                self._see(table.seats[index].known.at, table.seats[index].known.size)

    def _see(self, cards: bytearray, count: int) -> None:
        ranks, colours = self.unseen_ranks, self.unseen_colours
        for slot in range(count):
            card = cards[slot]
            ranks[card & RANK] -= 1
            if card & RANK < WILD:
                colours[(card >> 4) + 1] -= 1
