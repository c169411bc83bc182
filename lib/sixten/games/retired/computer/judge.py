"""How the hard player values a discard: its own phase, later hits, points, and its rivals."""

from sixten.base.const import const
from sixten.games.retired.computer import concerns
from sixten.games.retired.computer import weights as tuned
from sixten.games.retired.computer.inference import NEARLY_OUT, Inference
from sixten.games.retired.computer.rivals import Rivals
from sixten.games.retired.computer.survey import Survey
from sixten.games.retired.rules.deck import (
    COLOUR,
    PILE_KINDS,
    PILE_SIZES,
    POINTS,
    RANK,
    RUN,
    SKIP,
    TOP_NUMBER,
    WILD,
    pile_count,
)
from sixten.games.retired.rules.table import View

_NEVER = const(-1_000_000)
_MOST_ROUTES = const(6)


class Judge:
    """Unless we are down, the survey must be of the hand in the view."""

    def __init__(self, view: View, survey: Survey) -> None:
        self._view = view
        self._survey = survey
        self._weights = tuned.DUEL
        self._inference = Inference(view)
        self.rivals = Rivals(view, survey, self._inference)
        self._prospects = [0] * (TOP_NUMBER + 1)  # by symbol: 64ths of a card that may come to us
        self._phase = 0
        self._outs = 0  # unseen cards that help the hand that was last valued

    def begin(self) -> None:
        """Once for each decision."""
        view = self._view
        inference = self._inference
        weights = tuned.CROWD if view.table.players > 2 else tuned.DUEL
        self._weights = self.rivals.weights = weights
        self._phase = view.table.seats[view.seat].phase
        inference.update()
        if PILE_KINDS[self._phase][0] == COLOUR:
            for symbol in range(len(inference.unseen_colours)):
                self._prospects[symbol] = inference.unseen_colours[symbol] * 64
            return
        for number in range(1, TOP_NUMBER + 1):
            share = 64 - (inference.collected >> number & 1) * weights[concerns.COLLECTED]
            share -= (inference.on_piles >> number & 1) * weights[concerns.ON_PILES]
            self._prospects[number] = inference.unseen_ranks[number] * max(0, share)

    def keeps_wild(self) -> bool:
        """A Wild can be hit at any time, and until then it may bridge a later card to a run."""
        return self._inference.danger < NEARLY_OUT and self._inference.has_open_run()

    def discard_value(self, card: int) -> int:
        """How good it is to be rid of this card."""
        if card == WILD:
            return _NEVER
        weights = self._weights
        inference = self._inference
        a_point = weights[concerns.POINTS] + inference.danger * weights[concerns.POINTS_IN_DANGER]
        if self._phase == self._view.table.last_phase:
            a_point += weights[concerns.POINTS_AT_THE_END]
        value = POINTS[card & RANK] * a_point
        if card == SKIP:
            return (
                value + self.rivals.skip_value() + (0 if inference.is_down else self._progress(0))
            )
        value -= self.rivals.feed(card)
        if inference.is_down:
            return value - self._chance_once_down(card)
        return (
            value + self._progress(self._survey.symbol(card)) - self._now(self._spare_value(card))
        )

    def value_after_drawing(self) -> int:
        """The hand's value with a card from the stock. The survey is of the hand without it."""
        weights = self._weights
        value = (
            self._progress(0) + weights[concerns.TAKE] + self._outs * weights[concerns.TAKE_OUTS]
        )
        return value + (PILE_KINDS[self._phase][0] == RUN) * weights[concerns.LONE_RUN_TAKE]

    def value_after_taking(self, card: int) -> int:
        """The survey is of the hand with that card."""
        return self._progress(0) + self._spare_value(card)

    def _progress(self, without: int) -> int:
        """How near the phase is after one card of that symbol has gone; 0 for none."""
        survey = self._survey
        weights = self._weights
        bit = 1 << without
        wanted = wider = routes = fit = 0
        for goal in range(survey.size):
            behind = survey.missing[goal] - survey.fewest
            if survey.tight[goal] & bit:
                if not behind:
                    wider |= survey.wanted[goal] | bit
            elif not behind:
                wanted |= survey.wanted[goal]
                routes += 1
                fit = max(fit, self._own_fit(goal, without)) if without else 0
            elif behind == 1:
                wider |= survey.wanted[goal]
        short = survey.short()
        if not routes:
            short += 1
            wanted = wider
        wilds = self._inference.unseen_ranks[WILD]
        outs = self._unseen(wanted) + wilds * max(0, weights[concerns.WILD_OUTS])
        self._outs = outs >> 6
        wait = (
            concerns.WAIT_LAST if short == 1 else concerns.WAIT if short == 2 else concerns.FAR_WAIT
        )
        value = weights[concerns.ROUTES] * min(routes, _MOST_ROUTES)
        value += weights[concerns.WIDE] * self._unseen(wider & ~wanted) >> 9
        value -= weights[wait] * 8192 // (outs + 128)
        value = value * (64 + self._inference.danger * weights[concerns.OWN_IN_DANGER]) >> 6
        return value - short * weights[concerns.STEP] - self._now(fit)

    def _spare_value(self, card: int) -> int:
        """What a numbered card is worth for hitting on others' piles, before we lay."""
        weights = self._weights
        gap = self._inference.gap(card)
        if not gap:
            return weights[concerns.FIT]
        value = self._inference.collectors(card) * weights[concerns.LIKELY_FIT]
        return value + (weights[concerns.NEAR_FIT] if gap == 1 else 0)

    def _now(self, spare_value: int) -> int:
        """A spare card is worth more the sooner we may lay."""
        weights = self._weights
        share = 64 + self._inference.danger * weights[concerns.SPARE_IN_DANGER]
        return spare_value * (share + self._survey.nearness() * weights[concerns.SPARE_NEAR]) >> 6

    def _own_fit(self, goal: int, symbol: int) -> int:
        """What a spare card of that symbol is worth for hitting on the goal's piles."""
        survey = self._survey
        for index in range(pile_count(self._phase)):
            value = survey.values[index][goal]
            if PILE_KINDS[self._phase][index] != RUN:
                if symbol == value:
                    return self._weights[concerns.OWN_FIT]
            elif survey.counts[symbol] == 1 and (
                symbol == value - 1 or symbol == value + PILE_SIZES[self._phase][index]
            ):
                return self._weights[concerns.OWN_RUN_FIT]
        return 0

    def _chance_once_down(self, card: int) -> int:
        weights = self._weights
        inference = self._inference
        hand = self._view.hand
        number = card & RANK
        copies = neighbours = 0
        for slot in range(hand.size):
            other = hand.at[slot] & RANK
            copies += other == number
            neighbours += other < WILD and abs(other - number) == 1
        value = inference.collectors(card) * weights[concerns.DOWN_LIKELY_FIT]
        value += inference.unseen_ranks[number] * weights[concerns.DOWN_UNSEEN]
        gap = inference.gap(card)
        if gap <= 2:
            value += weights[concerns.DOWN_FAR_FIT if gap == 2 else concerns.DOWN_NEAR_FIT]
            value += weights[concerns.DOWN_NEIGHBOUR] if neighbours else 0
        return value - (weights[concerns.DOWN_TWIN] if copies > 1 else 0)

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
