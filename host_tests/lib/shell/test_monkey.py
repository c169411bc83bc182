"""Random presses, holds, chords and bounces, with cuts and sleeps. `soak.py` runs millions."""

from collections import Counter

import pytest

from sixten.display import canvas, kernels
from support.soak.run import SCREEN, soak


def kinds_of_screen(counts):
    return sum(name.startswith(SCREEN) for name in counts)


@pytest.mark.parametrize("seed", [0, 1, 2, 7])
def test_random_presses(seed):
    counts = soak(seed, 400)
    assert kinds_of_screen(counts) > 2
    assert counts["checks: pictures"] > 10


def test_quick_presses_meet_every_mishap_and_check():
    counts = sum((soak(seed, 1500, is_quick=True) for seed in range(8, 14)), Counter())
    assert counts["presses taken, with repeats"] > 0.9 * counts["presses"]
    for name in ("power cuts inside a save", "sleeps", "ways home", "checks: unheard by the room"):
        assert counts[name], name
    assert all(counts[name] > 10 for name in ("moves: ebb", "moves: dots", "letters: answers"))
    assert canvas.fill is kernels.fill
    assert kernels.fill.__module__ == kernels.__name__, "a stand-in was left in place"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(14, 38))
def test_many_random_presses(seed):
    assert kinds_of_screen(soak(seed, 2000)) > 3


@pytest.mark.slow
def test_quick_presses_finish_games_of_one_to_three_people():
    counts = sum((soak(seed, 5000, is_quick=True) for seed in range(38, 86)), Counter())
    assert counts["games finished: ebb"] > 10
    assert counts["games finished: dots"] > 10
    assert all(counts[f"games finished, people at the table: {people}"] for people in (1, 2, 3))
    assert counts["letters: learnt"]
    assert counts["letters: words"]
    assert kinds_of_screen(counts) > 30
