"""Finds the positions in which the hard players think longest."""

import heapq
import json
import sys
from typing import Any

from sixten.shell.packing import pack

from sixten.base.levels import HARD
from sixten_tools.engine import phases_state
from sixten_tools.engine.fields import parse_json
from sixten_tools.harness.scenes import MANY_LAYS
from sixten_tools.selfplay import DotsMatch, PhasesMatch

_GAMES = 4
_KEPT = 3


def _calls_to_decide(match: PhasesMatch | DotsMatch) -> int:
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
    """Packed games: the worst from self-play, and for Phase 10 one that was built to be bad."""
    found = []
    match = PhasesMatch() if name == "phases" else DotsMatch()
    for seed in range(_GAMES):
        match.game.start(4 if name == "phases" else 3 + seed, seed)
        while not match.game.table.winners:
            found.append((_calls_to_decide(match), bytes(pack(match.game, bytearray()))))
            match.move(HARD)
            if isinstance(match, PhasesMatch) and match.game.hand_is_over():
                match.game.next_hand()
    games = [game for _, game in heapq.nlargest(_KEPT, found)]
    if isinstance(match, PhasesMatch):
        phases_state.load(match.game, parse_json(json.dumps(MANY_LAYS).lower()))
        games.append(bytes(pack(match.game, bytearray())))
    return games
