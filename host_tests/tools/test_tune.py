import itertools
import random
import shutil
from pathlib import Path
from types import SimpleNamespace

from sixten.games.dots.computer import weights
from sixten_tools.tune import dots
from sixten_tools.tune.__main__ import rewrite


def test_trial_and_error_moves_the_weights():
    random.seed(1)
    start = list(weights.TEAM)
    steps = dots.steps(weights.TEAM, (2,), itertools.count().__next__, lambda: 0.1)
    moved = [next(steps) for _ in range(5)][-1]
    weights.TEAM[:] = start
    assert moved != start


def test_rewriting_changes_one_table_alone(tmp_path):
    copy = Path(shutil.copy(weights.__file__, tmp_path))
    numbers = list(range(-5, len(weights.CROWD) - 5))
    rewrite(SimpleNamespace(__file__=copy), "CROWD", numbers)
    tables = {}
    exec(copy.read_text(), tables)
    assert (tables["DUEL"], tables["CROWD"]) == (weights.DUEL, numbers)
