import itertools
import random
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from sixten.base.levels import HARD
from sixten.games.dots.computer import weights as dots_weights
from sixten.games.retired.computer import concerns, weights
from sixten.games.retired.rules import moves
from sixten_tools.selfplay import PhasesMatch
from sixten_tools.tune import dots, phases
from sixten_tools.tune.__main__ import rewrite


@pytest.fixture(autouse=True)
def restored_weights():
    tables = (weights.DUEL, dots_weights.TEAM)
    before = [list(table) for table in tables]
    random.seed(1)
    yield
    for table, old in zip(tables, before, strict=True):
        table[:] = old


def test_each_weight_is_labelled_with_its_concern():
    names = sorted(filter(str.isupper, vars(concerns)), key=vars(concerns).get)
    assert [vars(concerns)[name] for name in names] == list(range(len(weights.DUEL)))
    assert re.findall(r"# (\w+)", Path(weights.__file__).read_text()) == names * 2


def test_the_tuner_values_choices_as_the_hard_player_does():
    match = PhasesMatch()
    match.game.start(4, 3, last_phase=3)
    kinds = set()
    while not match.game.table.winners:
        move = match.think(HARD)
        values = phases.Decision(match, move).values()
        if len(values) > 1 and move in values:
            assert values[move] == max(values.values())
            kinds.add(moves.kind_of(move))
        match.make(move)
        if match.game.hand_is_over():
            match.game.next_hand()
    assert kinds >= {moves.DRAW, moves.DISCARD}


def test_playouts_pull_a_wrong_weight_back():
    weights.DUEL[concerns.POINTS_IN_DANGER] = -40
    scales = [8 * (place == concerns.POINTS_IN_DANGER) for place in range(len(weights.DUEL))]
    slopes = phases.gradients(weights.DUEL, scales, (2,), itertools.count().__next__)
    assert sum(sum(next(slopes)) for _ in range(150)) > 0


def test_trial_and_error_moves_the_weights():
    start = list(dots_weights.TEAM)
    steps = dots.steps(dots_weights.TEAM, (2,), itertools.count().__next__, lambda: 0.1)
    assert [next(steps) for _ in range(5)][-1] != start


def test_rewriting_changes_one_table_alone(tmp_path):
    copy = Path(shutil.copy(weights.__file__, tmp_path))
    numbers = list(range(-5, len(weights.CROWD) - 5))
    rewrite(SimpleNamespace(__file__=copy), "CROWD", numbers)
    tables = {}
    exec(copy.read_text(), tables)
    assert (tables["DUEL"], tables["CROWD"]) == (weights.DUEL, numbers)
