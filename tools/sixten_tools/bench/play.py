"""Figures from whole games: presses, flash wear, the core's speed, and a long run."""

import statistics
import time
from functools import partial

from sixten.base.levels import NORMAL
from sixten.shell import seats
from sixten_tools.bench.command import Row
from sixten_tools.bench.jobs import run_all
from sixten_tools.harness import wasm
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import saved_choices
from sixten_tools.selfplay import DotsMatch, PhasesMatch

_SEEDS = range(6)
_TIMED_GAMES = 100
# Data that looks like an address can keep a dead buffer. That moves with the layout; a leak stays.
_PADDINGS = (1 << 17, 2 << 17, 3 << 17)


def piloted(start: str, seed: int) -> tuple[list[int], list[int], int]:
    handheld = Handheld(seed)
    handheld.run(BOOT_MS)
    handheld.press(start)
    pilot = Pilot(handheld)
    pilot.play_to_the_end()
    return pilot.presses_a_turn, pilot.presses_a_lay, handheld.flash.writes


def games_a_second(game: type[PhasesMatch | DotsMatch]) -> float:
    match = game()
    began = time.process_time()
    for seed in range(_TIMED_GAMES):
        match.play([NORMAL] * 4, seed)
    return _TIMED_GAMES / (time.process_time() - began)


def soak(padding: int) -> list[list[int]]:
    """For each game: its number, the heap in use before it, its frames and its milliseconds."""
    flash = saved_choices("phases", {seats.PLAYERS: 2, seats.LEVEL: NORMAL})
    lines = wasm.run("soak", flash.files | {"padding": str(padding).encode()})
    return [[int(word) for word in line.split()] for line in lines]


def measure() -> list[Row]:
    starts = {"Phase 10": "a a", "Six Dots": "down a a"}
    results = run_all(
        {
            **{f"soak {padding}": partial(soak, padding) for padding in _PADDINGS},
            "Phase 10": partial(games_a_second, PhasesMatch),
            "Six Dots": partial(games_a_second, DotsMatch),
            **{
                f"{name} {seed}": partial(piloted, start, seed)
                for name, start in starts.items()
                for seed in _SEEDS
            },
        },
        "Playing",
    )
    rows = []
    for name, target, unit in (("Phase 10", "6", "turn"), ("Six Dots", "", "question")):
        turns, lays, saves = zip(*(results[f"{name} {seed}"] for seed in _SEEDS), strict=True)
        presses = [count for game in turns for count in game]
        middle = f"{statistics.median(presses):g} (mean {statistics.fmean(presses):.1f}, "
        middle += f"{len(presses)} {unit}s)"
        rows.append((f"{name}: median presses a {unit}", target, middle))
        if any(lays):
            rows.append((f"{name}: most presses to lay", "3", str(max(map(max, lays)))))
        rows.append((f"{name}: saves a game", "", f"{statistics.fmean(saves):.0f}"))
        rows.append((f"{name}: games a second on CPython", "", f"{results[name]:.0f}"))
    runs = [results[f"soak {padding}"] for padding in _PADDINGS]
    for last in (10, 100):
        in_use = "; ".join(f"{games[last][1]:,}" for games in runs)
        ten = [game for games in runs for game in games[last - 10 : last]]
        frame_us = 1000 * sum(game[3] for game in ten) / sum(game[2] for game in ten)
        rows.append(
            (
                f"32-bit MicroPython after {last} games",
                "the same",
                f"{in_use} bytes in use, {frame_us:.0f} µs a frame",
            )
        )
    return rows
