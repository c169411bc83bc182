"""How the hard player values a discard: its own phase, later hits, the next player, and points."""

from sixten.const import const
from sixten.phases import weights as tuned
from sixten.phases.deck import COLOUR, PILE_KINDS, POINTS, RANK, RUN, SET, SKIP, TOP_NUMBER, WILD
from sixten.phases.inference import NEARLY_OUT, NO_SEAT, Inference, collects, has_like
from sixten.phases.survey import Survey
from sixten.phases.table import View

# Places in the list of weights.
_STEP = const(0)  # one card further from the phase
_WAIT_LAST = const(1)  # the wait for the last card of the phase
_WAIT = const(2)  # the wait for the one before
_WIDE = const(3)  # eighths, for each card that helps a goal one further away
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
_FEED_LAST = const(37)  # the next player can hit it, and so go out
_DOWN_FEED_DOWN = const(38)  # the next player can hit it, and we are down too
_DOWN_FEED_ENDS = const(39)  # which may end the hand, for each rival who is still to lay
_FEED_BEHIND = const(40)  # 64ths less for each phase that the next player trails the leader
_COLLECTED = const(41)  # 64ths of a number's copies that a collector keeps from us
_UNWANTED = const(42)  # and that come sooner, since the player before us throws them
_ON_PILES = const(43)  # and that go to piles
_WILD_OUTS = const(44)  # 64ths of a copy that an unseen Wild counts for
_WAIT_IN_DANGER = const(45)
_TAKE_IN_DANGER = const(46)
_FAR_FIT = const(47)  # a spare card that a run takes after two more
_LONE_RUN_TAKE = const(48)  # more for an unseen card, where the phase is one run
_FAR_WAIT = const(49)  # the wait for a card while three or more are missing

_NEVER = const(-100_000)
_MOST_ROUTES = const(6)
_EDGENESS = bytes((0, 3, 4, 3, 1, 0, 0, 0, 0, 1, 3, 4, 3))
_MIDDLENESS = bytes((0, 0, 2, 4, 5, 6, 6, 6, 6, 5, 4, 2, 0))


class Judge:
    def __init__(self, view: View, survey: Survey) -> None:
        self._view = view
        self._survey = survey
        self._weights = tuned.DUEL
        self._is_down = False
        self._inference = Inference(view)
        self._prospects = [0] * (TOP_NUMBER + 1)  # by symbol: 64ths of a card that may come to us
        self.outs = 0  # unseen cards that help the hand that was last valued

    def begin(self) -> None:
        """Once for each decision."""
        view = self._view
        inference = self._inference
        seat = view.table.seats[view.seat]
        weights = self._weights = tuned.CROWD if view.table.players > 2 else tuned.DUEL
        self._is_down = seat.is_down()
        inference.update()
        if PILE_KINDS[seat.phase][0] == COLOUR:
            for symbol in range(len(inference.unseen_colours)):
                self._prospects[symbol] = inference.unseen_colours[symbol] * 64
            return
        for number in range(1, TOP_NUMBER + 1):
            share = 64 + (inference.unwanted >> number & 1) * weights[_UNWANTED]
            share -= (inference.collected >> number & 1) * weights[_COLLECTED]
            share -= (inference.on_piles >> number & 1) * weights[_ON_PILES]
            self._prospects[number] = inference.unseen_ranks[number] * max(0, share)

    def keeps_wild(self) -> bool:
        """A Wild can be hit at any time, and until then it may bridge a later card to a run."""
        return self._inference.danger < NEARLY_OUT and self._inference.has_open_run()

    def discard_value(self, card: int) -> int:
        """How good it is to be rid of this card. Unless down, the survey must be of this hand."""
        weights = self._weights
        down = self._is_down
        if card == WILD:
            return _NEVER
        value = POINTS[card & RANK] * (
            weights[_POINTS] + self._inference.danger * weights[_POINTS_IN_DANGER]
        )
        if not down:
            value += self.progress(0 if card == SKIP else self._survey.symbol(card))
        if card == SKIP:
            if down:
                return value + weights[_DOWN_SKIP_NOW]
            return value + weights[_SKIP_NOW] + self._inference.danger * weights[_SKIP_IN_DANGER]
        feed = self._feed(card)
        return value - feed - (self._chance_once_down(card) if down else self.spare_value(card))

    def worth_taking(self, gain: int, outs: int) -> bool:
        weights = self._weights
        unseen = weights[_TAKE] + outs * weights[_TAKE_OUTS]
        if PILE_KINDS[self._view.table.seats[self._view.seat].phase][0] == RUN:
            unseen += weights[_LONE_RUN_TAKE]
        return gain > unseen + self._inference.danger * weights[_TAKE_IN_DANGER]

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
        outs = self._unseen(wanted) + self._inference.unseen_ranks[WILD] * max(
            0, weights[_WILD_OUTS]
        )
        self.outs = outs >> 6
        wait = weights[_WAIT_LAST if short == 1 else _WAIT if short == 2 else _FAR_WAIT]
        wait += self._inference.danger * weights[_WAIT_IN_DANGER]
        value = -short * weights[_STEP] - (weights[_OWN_FIT] if fits & bit else 0)
        value -= wait * 8192 // (outs + 128)
        value += weights[_WIDE] * self._unseen(wider & ~wanted) >> 9
        return value + weights[_ROUTES] * min(routes, _MOST_ROUTES)

    def spare_value(self, card: int) -> int:
        """What a numbered card is worth for hitting, while our phase is still to be laid."""
        weights = self._weights
        gap = self._inference.gap(card)
        if gap <= 1:
            return weights[_NEAR_FIT if gap else _FIT]
        hope = self._hope(card, weights[_LIKELY_FIT], weights[_EDGE])
        return hope + (weights[_FAR_FIT] if gap == 2 else 0)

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
        return value + (weights[_SKIP_NEXT] if index == self._inference.next else 0)

    def _chance_once_down(self, card: int) -> int:
        weights = self._weights
        gap = self._inference.gap(card)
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
        value = for_edge * _EDGENESS[card & RANK] * self._inference.runs_to_come
        for index in range(table.players):
            seat = table.seats[index]
            if index != self._view.seat and not seat.is_down() and collects(seat, card):
                value += for_collector
        return value

    def _feed(self, card: int) -> int:
        """What it may cost us to offer the card to the player who can take it."""
        inference = self._inference
        if inference.next == NO_SEAT:
            return 0
        weights = self._weights
        seat = self._view.table.seats[inference.next]
        if not seat.is_down():
            value = self._feed_to_phase(card)
            if self._is_down:
                value = value * weights[_DOWN_FEED] >> 4
            return value * max(0, 64 - inference.next_behind * weights[_FEED_BEHIND]) >> 6
        gap = inference.gap(card)
        if gap:
            return weights[_FEED_NEAR] if gap == 1 and not self._is_down else 0
        if self._is_down:
            return weights[_DOWN_FEED_DOWN] - inference.others_to_lay * weights[_DOWN_FEED_ENDS]
        return weights[_FEED_DOWN] + (weights[_FEED_LAST] if seat.cards == 1 else 0)

    def _feed_to_phase(self, card: int) -> int:
        weights = self._weights
        seat = self._view.table.seats[self._inference.next]
        kinds = PILE_KINDS[seat.phase]
        by_colour = kinds[0] == COLOUR
        refused = has_like(seat.thrown, card, by_colour) or has_like(seat.passed, card, by_colour)
        value = 0
        if kinds[0] != RUN:
            if collects(seat, card):
                value = weights[_FEED_TAKEN]
            elif not refused:
                value = weights[_FEED_UNTESTED]
                if not by_colour:
                    value += weights[_FEED_UNSEEN] * (self._inference.unseen_ranks[card & RANK] - 4)
        if RUN in kinds and not refused:
            value += weights[_FEED_RUN_UNTESTED] + weights[_FEED_MIDDLE] * _MIDDLENESS[card & RANK]
            if has_like(seat.taken, card, False):
                value -= weights[_FEED_RUN_TAKEN] * 2
        return value >> 1 if kinds[0] == SET and kinds[1] == RUN else value

    def _goal_takes(self, goal: int) -> int:
        """The symbols that the goal's sets or colour pile will take once laid."""
        kinds = PILE_KINDS[self._view.table.seats[self._view.seat].phase]
        values = self._survey.values
        first = 0 if kinds[0] == RUN else 1 << values[0][goal]
        return first | 1 << values[1][goal] if kinds[1] == SET else first

    def _unseen(self, symbols: int) -> int:
        """In 64ths of a card."""
        prospects = self._prospects
        total = symbol = 0
        while symbols:
            if symbols & 1:
                total += prospects[symbol]
            symbols >>= 1
            symbol += 1
        return total
