"""Tunes Phase 10's hard player by playing out each of its choices to the end of the hand.

A weight changes a hand too seldom for trial and error. Here every choice of a decision meets the
same cards, and the weights move to favour those that left the best chance of winning the game.
"""

import math
import random
import statistics
from collections.abc import Callable, Iterator

from sixten.base.levels import HARD, NORMAL
from sixten.games.retired.computer import concerns
from sixten.games.retired.computer.judge import Judge
from sixten.games.retired.computer.survey import Survey
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import SKIP, WILD
from sixten.games.retired.rules.table import Table, View
from sixten.shell.packing import pack, unpack
from sixten_tools.selfplay import PhasesMatch, seated, share

POINTS_A_PHASE = 500
VALUE_A_LOGIT = 64
CHANCE_A_LOGIT = 0.002  # the lead in winning chance that one logit of preference stands for
HOPELESS = 700  # a choice that far below the best is not played out
DECISIONS_A_STEP = 256


def winning_chance(table: Table, me: int) -> float:
    """After a hand. A lead counts for more the fewer phases are left."""
    if table.winners:
        return share(table.winners, me)
    seats = table.seats[: table.players]
    phases = [seat.phase + seat.is_down() for seat in seats]
    slope = 1.3 / (table.last_phase + 1 - max(phases))
    odds = [
        math.exp(slope * (phase - seat.score / POINTS_A_PHASE))
        for phase, seat in zip(phases, seats, strict=True)
    ]
    return odds[me] / sum(odds)


class Decision:
    """The choices that stand beside the hard player's move, and how its judge values them."""

    def __init__(self, match: PhasesMatch, move: int) -> None:
        table = match.game.table
        self._view = match.game.show(View(table), table.turn)
        self._survey = Survey()
        self._judge = Judge(self._view, self._survey)
        self._move = move
        self._look()

    def values(self) -> dict[int, int]:
        """By move, with the weights as they are now."""
        self._judge.begin()
        kind = moves.kind_of(self._move)
        if kind == moves.DISCARD:
            return self._discards()
        return self._draws() if kind in (moves.DRAW, moves.TAKE) else {}

    def _look(self) -> None:
        view = self._view
        self._survey.begin(view.hand, view.table.seats[view.seat].phase, 1)
        while not self._survey.step():
            pass

    def _discards(self) -> dict[int, int]:
        table, hand, judge = self._view.table, self._view.hand, self._judge
        threats = {
            seat: judge.rivals.threat(seat) for seat in range(table.players) if table.can_name(seat)
        } or {moves.NOBODY: 0}
        values = {}
        for card in set(hand.at[: hand.size]):
            slot, value = hand.find(card), judge.discard_value(card)
            for seat, threat in threats.items() if card == SKIP else [(0, max(threats.values()))]:
                move = moves.move(moves.DISCARD, slot, seat)
                values[move] = value + threat - max(threats.values())
        return values

    def _draws(self) -> dict[int, int]:
        view = self._view
        top, short = view.table.discards.top(), self._survey.short()
        if view.table.seats[view.seat].is_down() or top in (WILD, SKIP) or not short:
            return {}
        values = {moves.DRAW: self._judge.value_after_drawing()}
        view.hand.add(top)
        self._look()
        if self._survey.short() == short:
            values[moves.TAKE] = self._judge.value_after_taking(top)
        view.hand.pop()
        self._look()
        return values


def chances_after(match: PhasesMatch, choices: list[int], levels: list[int]) -> list[float]:
    game, me = match.game, match.game.table.turn
    before = bytes(pack(game, bytearray()))
    chances = []
    for move in choices:
        match.make(move)
        match.play_hand(levels)
        chances.append(winning_chance(game.table, me))
        unpack(game, before)
    return chances


def gradient(
    decision: Decision, chances: dict[int, float], live: list[int], scales: list[int]
) -> list[float]:
    """Of the winning chance plus entropy, for a player who picks by softmax of the values."""
    values = decision.values()
    best = max(values[move] for move in chances)
    logits = {move: (values[move] - best) / VALUE_A_LOGIT for move in chances}
    odds = {move: math.exp(logit) for move, logit in logits.items()}
    gains = {move: chances[move] / CHANCE_A_LOGIT - logits[move] for move in chances}
    usual = statistics.fmean(list(gains.values()), list(odds.values()))
    pulls = {move: odds[move] / sum(odds.values()) * (gains[move] - usual) for move in chances}
    slopes = []
    for place, scale in enumerate(scales):
        live[place] += scale
        nudged = decision.values()
        live[place] -= scale
        slopes.append(sum(pull * (nudged[move] - values[move]) for move, pull in pulls.items()))
    return slopes


def gradients(
    live: list[int], scales: list[int], table_sizes: tuple[int, ...], seed: Callable[[], int]
) -> Iterator[list[float]]:
    """One for each decision that mattered, in games against normal players without end."""
    match = PhasesMatch()
    table = match.game.table
    while True:
        players = random.choice(table_sizes)
        levels = seated(HARD, NORMAL, players, random.randrange(players))
        match.game.start(players, seed())
        while not table.winners:
            chosen = match.think(levels[table.turn])
            if levels[table.turn] == HARD:
                decision = Decision(match, chosen)
                values = decision.values()
                choices = [
                    move for move in values if values[move] > max(values.values()) - HOPELESS
                ]
                chances = chances_after(match, choices, levels) if len(choices) > 1 else []
                if len(set(chances)) > 1:
                    yield gradient(decision, dict(zip(choices, chances, strict=True)), live, scales)
            match.make(chosen)
            if match.game.hand_is_over():
                match.game.next_hand()


def steps(
    live: list[int],
    table_sizes: tuple[int, ...],
    seed: Callable[[], int],
    rate: Callable[[], float],
) -> Iterator[list[float]]:
    """The weights after each step. A step is the gradient over its usual size (RMSProp)."""
    weights = [float(weight) for weight in live]
    scales = [8 + abs(weight) // 3 for weight in live]
    scales[concerns.STEP] = 0  # it only has to outweigh the rest
    squares = [0.0] * len(live)
    source = gradients(live, scales, table_sizes, seed)
    count = 0
    while True:
        count += 1
        batch = [next(source) for _ in range(DECISIONS_A_STEP)]
        for place, slope in enumerate(map(sum, zip(*batch, strict=True))):
            squares[place] += (slope * slope - squares[place]) / min(count, 100)
            if slope:
                weights[place] += rate() * scales[place] * slope / math.sqrt(squares[place])
        live[:] = map(round, weights)
        yield weights
