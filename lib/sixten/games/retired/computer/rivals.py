"""How the hard player holds the others back: what it offers the next one, and its Skips."""

from sixten.base.const import const
from sixten.games.retired.computer import concerns
from sixten.games.retired.computer import weights as tuned
from sixten.games.retired.computer.inference import NO_SEAT, Inference, collects, has_like
from sixten.games.retired.computer.survey import Survey
from sixten.games.retired.rules.deck import COLOUR, PILE_KINDS, RANK, RUN, SET
from sixten.games.retired.rules.table import Seat, View

_MIDDLENESS = bytes((0, 0, 2, 4, 5, 6, 6, 6, 6, 5, 4, 2, 0))
_USUAL_UNSEEN = const(4)
_FAR_BEHIND = const(3)


class Rivals:
    def __init__(self, view: View, survey: Survey, inference: Inference) -> None:
        self.weights = tuned.DUEL
        self._view = view
        self._survey = survey
        self._inference = inference

    def feed(self, card: int) -> int:
        """What it may cost us to offer a numbered card to the player who can take it."""
        inference = self._inference
        if inference.next == NO_SEAT:
            return 0
        weights = self.weights
        seat = self._view.table.seats[inference.next]
        if seat.is_down():
            return 0 if inference.is_down or inference.gap(card) else self._feed_to_hit(seat)
        a_phase = weights[concerns.DOWN_FEED_BEHIND if inference.is_down else concerns.FEED_BEHIND]
        share = 64 + inference.round * weights[concerns.FEED_ROUND] - self._behind(seat) * a_phase
        value = self._feed_to_phase(seat, card) * share >> 6
        return value * weights[concerns.DOWN_FEED] >> 4 if inference.is_down else value

    def skip_value(self) -> int:
        """How good it is to play a Skip now, and not later."""
        weights = self.weights
        inference = self._inference
        is_the_end = inference.lead == self._view.table.last_phase
        value = weights[concerns.SKIP_AT_LAST_CARD] if inference.fewest_cards == 1 else 0
        if inference.is_down:
            value += weights[concerns.DOWN_SKIP_NOW]
            value += inference.round * weights[concerns.DOWN_SKIP_ROUND]
            return value + is_the_end * weights[concerns.DOWN_SKIP_AT_THE_END]
        value += weights[concerns.SKIP_NOW] + inference.round * weights[concerns.SKIP_ROUND]
        value += self._survey.nearness() * weights[concerns.SKIP_NEAR]
        value += inference.others_to_lay * weights[concerns.SKIP_TO_LAY]
        return value + is_the_end * weights[concerns.SKIP_AT_THE_END]

    def threat(self, index: int) -> int:
        """How much that seat deserves a Skip."""
        weights = self.weights
        table = self._view.table
        seat = table.seats[index]
        value = (index == self._inference.next) * weights[concerns.AIM_NEXT] - seat.score // 64
        if not seat.is_down():
            value += seat.known.size * weights[concerns.AIM_KNOWN]
            value -= self._behind(seat) * weights[concerns.AIM_BEHIND]
            return value + (seat.phase == table.last_phase) * weights[concerns.AIM_FINAL]
        value -= seat.cards * weights[concerns.AIM_CARDS]
        if self._inference.is_down:
            return value + weights[concerns.DOWN_AIM_DOWN]
        value += self._survey.nearness() * weights[concerns.AIM_DOWN_NEAR]
        value += (seat.cards == 1) * weights[concerns.AIM_LAST_CARD]
        return value + weights[concerns.AIM_DOWN]

    def _behind(self, seat: Seat) -> int:
        return min(_FAR_BEHIND, self._inference.lead - seat.phase)

    def _feed_to_hit(self, seat: Seat) -> int:
        weights = self.weights
        near = self._survey.nearness()
        value = weights[concerns.FEED_DOWN] + near * weights[concerns.FEED_DOWN_NEAR]
        if seat.cards == 1:
            value += weights[concerns.FEED_LAST] + near * weights[concerns.FEED_LAST_NEAR]
        return value + self._inference.ahead * weights[concerns.FEED_DOWN_AHEAD]

    def _feed_to_phase(self, seat: Seat, card: int) -> int:
        weights = self.weights
        kinds = PILE_KINDS[seat.phase]
        by_colour = kinds[0] == COLOUR
        refused = has_like(seat.thrown, card, by_colour) or has_like(seat.passed, card, by_colour)
        unseen = self._inference.unseen_ranks[card & RANK] - _USUAL_UNSEEN
        value = 0
        if collects(seat, card):
            value = weights[concerns.FEED_TAKEN]
        elif kinds[0] == SET and not refused:
            value = weights[concerns.FEED_UNTESTED] + unseen * weights[concerns.FEED_UNSEEN]
        elif by_colour and not refused and not seat.known.size:
            value = weights[concerns.FEED_COLOUR]
        if RUN in kinds and not refused and not has_like(seat.taken, card, False):
            value += weights[concerns.FEED_RUN_UNTESTED]
            value += unseen * weights[concerns.FEED_RUN_UNSEEN]
            value += _MIDDLENESS[card & RANK] * weights[concerns.FEED_MIDDLE]
        return value >> 1 if kinds[0] == SET and kinds[1] == RUN else value
