"""Finds the positions in which the hard players think longest, and times them on the emulator."""

import heapq
import json
import sys
from functools import partial
from typing import Any

from sixten.base.levels import HARD
from sixten.games.ebb.rules.seas import SEAS
from sixten.games.ebb.rules.table import ASHORE
from sixten.storage import fields
from sixten_tools.paths import BOARD
from sixten_tools.selfplay import DotsMatch, EbbMatch
from sixten_tools.workshop.bench.command import Row
from sixten_tools.workshop.bench.console.board import Model, script
from sixten_tools.workshop.bench.jobs import run_all

_GAMES = 4
_KEPT = 3


def _calls_to_decide(match: EbbMatch | DotsMatch) -> int:
    """Calls are most of the cost on a Pico, and unlike time they count the same on every run."""
    calls = 0

    def count(*_: Any) -> None:
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    match.think(HARD)
    sys.setprofile(None)
    return calls


def hardest(name: str) -> list[bytes]:
    """The worst from self-play, as JSON."""
    found = []
    match = EbbMatch() if name == "ebb" else DotsMatch()
    for seed in range(_GAMES):
        if isinstance(match, EbbMatch):
            match.game.start(4, seed, SEAS[-1 - seed])
        else:
            match.game.start(3 + seed, seed)
        while not match.game.table.winners:
            if isinstance(match, EbbMatch) and match.game.table.step == ASHORE:
                match.game.deal_again()
            plain = fields.to_plain(match.game, match.game.SAVED)
            found.append((_calls_to_decide(match), json.dumps(plain).encode()))
            match.move(HARD)
    return [game for _, game in heapq.nlargest(_KEPT, found)]


def decide(
    model: Model, game: str, positions: list[bytes], limit_ms: int
) -> list[tuple[int, float]]:
    """The hard player's move in each position, and its milliseconds, on the emulator."""
    files = {f"positions/{game}-{index:02}": data for index, data in enumerate(positions)}
    files["usual_main.py"] = (BOARD / "main.py").read_bytes()
    with model.boot(files | {"main.py": script("decisions")}) as emulator:
        emulator.run_until("finished", limit_ms)
    decisions = [line.split() for line in emulator.lines if line.startswith("decision")]
    return [(int(words[1]), int(words[2]) / 1000) for words in decisions]


def _times(model: Model, game: str) -> list[float]:
    return [ms for _, ms in decide(model, game, hardest(game), 10_000)]


def measure(model: Model) -> list[Row]:
    titles = {"ebb": "Ebbmail", "dots": "Six Dots"}
    times = run_all({game: partial(_times, model, game) for game in titles}, "Emulating")
    return [
        (f"A hard player's decision: {title}", "250 ms", f"{max(times[game]):.0f} ms")
        for game, title in titles.items()
    ]
