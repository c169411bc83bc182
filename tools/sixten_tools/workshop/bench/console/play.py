"""Figures from whole games: presses, flash wear, the core's speed, and a long run."""

import json
import statistics
import time
from functools import partial
from typing import NamedTuple

from sixten.base.levels import NORMAL
from sixten_tools.harness import wasm
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import saved_choices, with_settings
from sixten_tools.selfplay import DotsMatch, EbbMatch
from sixten_tools.workshop.bench.command import Row
from sixten_tools.workshop.bench.jobs import run_all

_SEEDS = range(10)  # two for each of Ebbmail's seas
_SEAS = 5
_TIMED_GAMES = 100
_SOAKED_GAMES = 20
# Data that looks like an address can keep a dead buffer. That moves with the layout; a leak stays.
PADDINGS = (1 << 17, 2 << 17, 3 << 17)


class Played(NamedTuple):
    presses_a_turn: list[int]
    presses_a_delivery: list[int]
    saves: int


class Soaked(NamedTuple):
    games_before: int
    in_use: int  # bytes of heap, before this game
    frames: int
    milliseconds: int


def piloted(game: str, seed: int) -> Played:
    """One person at the game's usual table."""
    is_ebb = game == "ebb"
    flash = saved_choices(game, sea=seed % _SEAS) if is_ebb else saved_choices(game)
    handheld = Handheld(seed, flash)
    handheld.run(BOOT_MS)
    writes = flash.writes
    handheld.press("a down a a" if is_ebb else "down a a")
    pilot = Pilot(handheld)
    pilot.play_to_the_end()
    return Played(pilot.presses_a_turn, pilot.presses_a_delivery, flash.writes - writes)


def games_a_second(game: str) -> float:
    match = EbbMatch() if game == "ebb" else DotsMatch()
    began = time.process_time()
    for seed in range(_TIMED_GAMES):
        match.play([NORMAL] * 4, seed)
    return _TIMED_GAMES / (time.process_time() - began)


def soak(games: int, padding: int) -> list[Soaked]:
    """Voyages of two computers on the built firmware, and one more, to measure the heap after."""
    handheld = Handheld(flash=with_settings(saved_choices("ebb", [NORMAL, NORMAL]), speed=2))
    handheld.run(BOOT_MS)
    handheld.press("a down a a")
    handheld.console.suspend()
    plan = {"soak.json": json.dumps({"games": games, "padding": padding}).encode()}
    lines = wasm.run("soak", handheld.flash.files | plan)
    return [Soaked(*map(int, line.split())) for line in lines]


def _presses(counts: list[int], unit: str) -> str:
    mean = statistics.fmean(counts)
    return f"{statistics.median(counts):g} (mean {mean:.1f}, {len(counts)} {unit})"


def _game_rows(title: str, games: list[Played], speed: float) -> list[Row]:
    turns = [count for game in games for count in game.presses_a_turn]
    deliveries = [count for game in games for count in game.presses_a_delivery]
    saves = statistics.fmean(game.saves for game in games)
    if deliveries:
        rows = [
            (f"{title}: median presses a turn", "5", _presses(turns, "turns")),
            (f"{title}: median presses to deliver", "2", _presses(deliveries, "deliveries")),
        ]
    else:
        rows = [(f"{title}: median presses a question", "", _presses(turns, "questions"))]
    rows.append((f"{title}: saves a game", "", f"{saves:.0f}"))
    return [*rows, (f"{title}: games a second on CPython", "", f"{speed:.0f}")]


def _soak_row(runs: list[list[Soaked]], games: int) -> Row:
    in_use = "; ".join(f"{run[games].in_use:,}" for run in runs)
    ten = [game for run in runs for game in run[games - 10 : games]]
    frame_us = 1000 * sum(game.milliseconds for game in ten) / sum(game.frames for game in ten)
    measured = f"{in_use} bytes in use, {frame_us:.0f} µs a frame"
    return f"32-bit MicroPython after {games} voyages", "the same", measured


def measure() -> list[Row]:
    games = {"ebb": "Ebbmail", "dots": "Six Dots"}
    results = run_all(
        {
            **{("soak", padding): partial(soak, _SOAKED_GAMES, padding) for padding in PADDINGS},
            **{("speed", game): partial(games_a_second, game) for game in games},
            **{(game, seed): partial(piloted, game, seed) for game in games for seed in _SEEDS},
        },
        "Playing",
    )
    rows = []
    for game, title in games.items():
        rows += _game_rows(title, [results[game, seed] for seed in _SEEDS], results["speed", game])
    runs = [results["soak", padding] for padding in PADDINGS]
    return rows + [_soak_row(runs, count) for count in (10, _SOAKED_GAMES)]
