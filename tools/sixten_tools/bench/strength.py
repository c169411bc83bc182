"""How strong the computer players are, with 95% intervals."""

import statistics
from collections.abc import Callable
from functools import partial

from sixten.base.levels import EASY, HARD, NORMAL
from sixten_tools.bench.command import Row
from sixten_tools.bench.jobs import run_all
from sixten_tools.selfplay import DotsMatch, EbbMatch, seated, share

_DEALS_A_JOB = 25


def wins(game: type[EbbMatch | DotsMatch], level: int, players: int, seeds: range) -> list[float]:
    """One sample a deal: the mean over every seat, since those games are not independent."""
    match = game()
    return [
        100
        * statistics.fmean(
            share(match.play(seated(level, NORMAL, players, seat), seed), seat)
            for seat in range(players)
        )
        for seed in seeds
    ]


def questions(level: int, coop: int, seeds: range) -> list[float]:
    match = DotsMatch()
    counts: list[float] = []
    for seed in seeds:
        match.play([level] * 4, seed, coop=coop)
        counts.append(match.game.table.questions)
    return counts


# Figure, target, games a deal, and what measures it.
_FIGURES: list[tuple[str, str, float, Callable[[range], list[float]]]] = [
    ("Ebbmail: hard wins against one normal, %", "62", 2, partial(wins, EbbMatch, HARD, 2)),
    ("Ebbmail: hard wins against three normal, %", "30", 4, partial(wins, EbbMatch, HARD, 4)),
    ("Ebbmail: easy wins against one normal, %", "20 to 35", 2, partial(wins, EbbMatch, EASY, 2)),
    ("Six Dots: hard wins against one normal, %", "68", 2, partial(wins, DotsMatch, HARD, 2)),
    ("Six Dots: hard wins against three normal, %", "68", 4, partial(wins, DotsMatch, HARD, 4)),
    ("Six Dots: easy wins against one normal, %", "20 to 35", 2, partial(wins, DotsMatch, EASY, 2)),
    ("Six Dots: questions, four hard, cooperative", "", 8, partial(questions, HARD, 1)),
    ("Six Dots: questions, four hard, competing", "", 8, partial(questions, HARD, 0)),
    ("Six Dots: questions, four normal, cooperative", "", 8, partial(questions, NORMAL, 1)),
    ("Six Dots: questions, four normal, competing", "", 8, partial(questions, NORMAL, 0)),
]


def measure(games: int, seed: int) -> list[Row]:
    jobs = {}
    for name, _, games_a_deal, sample in _FIGURES:
        seeds = range(seed, seed + max(2, int(games / games_a_deal)))
        for start in range(0, len(seeds), _DEALS_A_JOB):
            jobs[name, start] = partial(sample, seeds[start : start + _DEALS_A_JOB])
    results = run_all(jobs, "Playing")
    rows = []
    for name, target, _, _ in _FIGURES:
        samples = [value for key, values in results.items() if key[0] == name for value in values]
        margin = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
        rows.append(
            (name, target, f"{statistics.fmean(samples):.1f} ± {margin:.1f} ({len(samples)} deals)")
        )
    return rows
