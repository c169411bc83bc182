"""How the hard player values a discard: its own phase, later hits, the next player, and points."""

from sixten.const import const
from sixten.phases import weights as tuned
from sixten.phases.deck import (
    COLOUR,
    COLOURS,
    PILE_KINDS,
    POINTS,
    RANK,
    RUN,
    SET,
    SKIP,
    WILD,
    WILDS,
)
from sixten.phases.survey import Survey
from sixten.phases.table import Seat, View

# Places in the list of weights.
_STEP = const(0)  # one card further from the phase
_WAIT_LAST = const(1)  # the wait for the last card of the phase
_WAIT = const(2)  # the wait for an earlier one
_WIDE = const(3)  # each card that helps a goal one further away
_ROUTES = const(4)  # each nearest goal that stays open
_OWN_FIT = const(5)  # a spare card that our own piles will take
_FIT = const(6)  # one that a pile on the table takes
_NEAR_FIT = const(7)  # one that a run takes after one more card
_LIKELY_FIT = const(8)  # one that a player is seen to collect
_EDGE = const(9)  # a low or high number, for each run still to come
_POINTS = const(10)
_POINTS_IN_DANGER = const(11)
_FEED_DOWN = const(12)  # the next player can hit it
_FEED_NEAR = const(13)
_FEED_TAKEN = const(14)  # the next player collects its like
_FEED_UNTESTED = const(15)  # and has not been seen to refuse it
_FEED_MIDDLE = const(16)  # every run needs the middle numbers
_FEED_RUN_TAKEN = const(17)  # a run needs no second copy
_FEED_RUN_UNTESTED = const(18)
_FEED_UNSEEN = const(19)  # each unseen copy may be in the next player's set
_DOWN_FEED = const(20)  # sixteenths of that which count once we are down
_SKIP_NOW = const(21)
_TAKE = const(22)  # what an unseen card is worth
_TAKE_OUTS = const(23)  # and more for each card that would help
_DOWN_NEAR_FIT = const(24)
_DOWN_FAR_FIT = const(25)
_DOWN_LIKELY_FIT = const(26)
_DOWN_EDGE = const(27)
_DOWN_TWIN = const(28)  # two of a number can rarely both go on a run
_SKIP_NEXT = const(29)
_SKIP_DOWN = const(30)
_SKIP_PHASE = const(31)
_SKIP_CARDS = const(32)
_DOWN_SKIP_DOWN = const(33)  # once we are down, those who are not may be the better aim
_DOWN_SKIP_NOW = const(34)
_SKIP_IN_DANGER = const(35)
_SKIP_KNOWN = const(36)  # each card that a player who is not down was seen to take

_NEVER = const(-100_000)
_FAR = const(12)
_MOST_ROUTES = const(6)
_EDGENESS = bytes((0, 3, 4, 3, 1, 0, 0, 0, 0, 1, 3, 4, 3))
_MIDDLENESS = bytes((0, 0, 2, 4, 5, 6, 6, 6, 6, 5, 4, 2, 0))


def _has(masks: list[int], card: int, by_colour: bool) -> bool:
    """Whether the masks hold a card of that colour, or else of that number."""
    if by_colour:
        return masks[card >> 4] & (1 << WILD) - 1 != 0
    return (masks[0] | masks[1] | masks[2] | masks[3]) >> (card & RANK) & 1 != 0


class Judge:
    def __init__(self, view: View, survey: Survey) -> None:
        self._view = view
        self._survey = survey
        self._weights = tuned.DUEL
        self._is_down = False
        self._unseen_ranks = bytearray(SKIP + 1)
        self._unseen_colours = bytearray(COLOURS + 1)  # by symbol
        self._next = self._danger = self._runs_to_come = 0
        self.outs = 0  # unseen cards that help the hand that was last valued

    def begin(self) -> None:
        """Counts the cards and reads the table, once for each decision."""
        view = self._view
        table = view.table
        self._weights = tuned.CROWD if table.players > 2 else tuned.DUEL
        self._is_down = table.seats[view.seat].is_down()
        for rank in range(SKIP + 1):
            self._unseen_ranks[rank] = WILDS
        for symbol in range(COLOURS + 1):
            self._unseen_colours[symbol] = 24
        self._see(view.hand.at, view.hand.size)
        self._see(table.discards.at, table.discards.size)
        for pile in table.piles:
            self._see(pile.at, pile.size)
        self._next = -1
        self._danger = self._runs_to_come = 0
        for step in range(1, table.players):
            index = (view.seat + step) % table.players
            seat = table.seats[index]
            self._see(seat.known.at, seat.known.size)
            if self._next < 0 and not seat.skipped:
                self._next = index
            if seat.is_down():
                self._danger = max(self._danger, 2 if seat.cards <= 2 else 1)
            elif RUN in PILE_KINDS[seat.phase]:
                self._runs_to_come += 1

    def discard_value(self, card: int) -> int:
        """How good it is to be rid of this card. Unless down, the survey must be of this hand."""
        weights = self._weights
        down = self._is_down
        if card == WILD:
            return _NEVER
        value = POINTS[card & RANK] * (weights[_POINTS] + self._danger * weights[_POINTS_IN_DANGER])
        if not down:
            value += self.progress(0 if card == SKIP else self._survey.symbol(card))
        if card == SKIP:
            if down:
                return value + weights[_DOWN_SKIP_NOW]
            return value + weights[_SKIP_NOW] + self._danger * weights[_SKIP_IN_DANGER]
        feed = self._feed(card)
        return value - feed - (self._chance_once_down(card) if down else self.spare_value(card))

    def worth_taking(self, gain: int, outs: int) -> bool:
        return gain > self._weights[_TAKE] + outs * self._weights[_TAKE_OUTS]

    def progress(self, without: int) -> int:
        """How near the phase is after one card of that symbol has gone; 0 for none."""
        survey = self._survey
        weights = self._weights
        bit = 1 << without
        wanted = wider = routes = fits = 0
        for goal in range(survey.size):
            behind = survey.missing[goal] - survey.fewest
            if survey.tight[goal] & bit:
                if not behind:
                    wider |= survey.wanted[goal] | bit
            elif not behind:
                wanted |= survey.wanted[goal]
                routes += 1
                fits |= self._goal_takes(goal)
            elif behind == 1:
                wider |= survey.wanted[goal]
        short = survey.short()
        if not routes:
            short += 1
            wanted = wider
        self.outs = self._unseen(wanted) + self._unseen_ranks[WILD]
        value = -short * weights[_STEP] - (weights[_OWN_FIT] if fits & bit else 0)
        value -= weights[_WAIT_LAST if short == 1 else _WAIT] * 128 // (self.outs + 2)
        value += weights[_WIDE] * self._unseen(wider & ~wanted) >> 1
        return value + weights[_ROUTES] * min(routes, _MOST_ROUTES)

    def spare_value(self, card: int) -> int:
        """What a numbered card is worth for hitting, while our phase is still to be laid."""
        weights = self._weights
        gap = self._gap(card)
        if gap <= 1:
            return weights[_NEAR_FIT if gap else _FIT]
        return self._hope(card, weights[_LIKELY_FIT], weights[_EDGE])

    def threat(self, index: int) -> int:
        """How much that seat deserves a Skip."""
        weights = self._weights
        seat = self._view.table.seats[index]
        value = seat.phase * weights[_SKIP_PHASE] - seat.score // 64
        if not seat.is_down():
            value += seat.known.size * weights[_SKIP_KNOWN]
        elif self._is_down:
            value += weights[_DOWN_SKIP_DOWN]
        else:
            value += weights[_SKIP_DOWN] - seat.cards * weights[_SKIP_CARDS]
        return value + (weights[_SKIP_NEXT] if index == self._next else 0)

    def _chance_once_down(self, card: int) -> int:
        weights = self._weights
        gap = self._gap(card)
        value = self._hope(card, weights[_DOWN_LIKELY_FIT], weights[_DOWN_EDGE])
        if gap <= 2:
            value += weights[_DOWN_FAR_FIT if gap == 2 else _DOWN_NEAR_FIT]
        hand = self._view.hand
        for slot in range(hand.size):
            if hand.at[slot] & RANK == card & RANK:
                value -= weights[_DOWN_TWIN]
        return value + weights[_DOWN_TWIN]

    def _hope(self, card: int, for_collector: int, for_edge: int) -> int:
        """The chance that a pile still to be laid will take the card."""
        table = self._view.table
        value = for_edge * _EDGENESS[card & RANK] * self._runs_to_come
        for index in range(table.players):
            seat = table.seats[index]
            if index != self._view.seat and not seat.is_down() and self._collects(seat, card):
                value += for_collector
        return value

    def _collects(self, seat: Seat, card: int) -> bool:
        kind = PILE_KINDS[seat.phase][0]
        for slot in range(seat.known.size):
            known = seat.known.at[slot]
            if kind == SET and known & RANK == card & RANK:
                return True
            if kind == COLOUR and known != WILD and known >> 4 == card >> 4:
                return True
        return False

    def _feed(self, card: int) -> int:
        """What the card may be worth to the player who can take it."""
        if self._next < 0:
            return 0
        weights = self._weights
        seat = self._view.table.seats[self._next]
        gap = self._gap(card)
        if seat.is_down():
            return 0 if gap > 1 else weights[_FEED_NEAR if gap else _FEED_DOWN]
        kinds = PILE_KINDS[seat.phase]
        by_colour = kinds[0] == COLOUR
        untested = not (_has(seat.thrown, card, by_colour) or _has(seat.passed, card, by_colour))
        value = 0
        if kinds[0] != RUN:
            if self._collects(seat, card):
                value = weights[_FEED_TAKEN]
            elif untested:
                value = weights[_FEED_UNTESTED]
                if not by_colour:
                    value += weights[_FEED_UNSEEN] * (self._unseen_ranks[card & RANK] - 4)
        if RUN in kinds and untested:
            value += weights[_FEED_RUN_UNTESTED] + weights[_FEED_MIDDLE] * _MIDDLENESS[card & RANK]
            if _has(seat.taken, card, False):
                value -= weights[_FEED_RUN_TAKEN] * 2
        if kinds[0] == SET and kinds[1] == RUN:
            value >>= 1
        return value * weights[_DOWN_FEED] >> 4 if self._is_down else value

    def _gap(self, card: int) -> int:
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

    def _goal_takes(self, goal: int) -> int:
        """The symbols that the goal's sets or colour pile will take once laid."""
        kinds = PILE_KINDS[self._view.table.seats[self._view.seat].phase]
        values = self._survey.values
        first = 0 if kinds[0] == RUN else 1 << values[0][goal]
        return first | 1 << values[1][goal] if kinds[1] == SET else first

    def _unseen(self, symbols: int) -> int:
        counts = self._unseen_colours if self._survey.by_colour else self._unseen_ranks
        total = symbol = 0
        while symbols:
            if symbols & 1:
                total += counts[symbol]
            symbols >>= 1
            symbol += 1
        return total

    def _see(self, cards: bytearray, count: int) -> None:
        for slot in range(count):
            card = cards[slot]
            self._unseen_ranks[card & RANK] -= 1
            if card & RANK < WILD:
                self._unseen_colours[(card >> 4) + 1] -= 1
