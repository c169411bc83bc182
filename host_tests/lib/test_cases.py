"""Positions with their right outcomes. tools/ENGINE.md has the format."""

import json
from pathlib import Path

import pytest

from sixten_tools.engine.session import Session

FILES = sorted((Path(__file__).parent.parent / "cases").glob("*.json"))
CASES = [case for path in FILES for case in json.loads(path.read_text(encoding="utf-8"))]


def play_turn(session, state, level):
    def turn(state):
        return state["turn"], state["first"], state["winners"]

    start = turn(state)
    while True:
        answer = session.answer(f"auto {level}")
        if turn(answer["state"]) != start or answer["move"].startswith("discard"):
            return answer["state"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    session = Session()
    state = session.answer("position " + json.dumps(case["position"]))["state"]
    for move in case["moves"]:
        if move.startswith("turn "):
            state = play_turn(session, state, move.split()[1])
        else:
            answer = session.answer(move.lstrip("!"))
            assert answer["ok"] == (not move.startswith("!")), (move, answer)
            state = answer.get("state", state)
    for path, expected in case["expect"].items():
        value = state
        for key in path.split("."):
            value = len(value) if key == "#" else value[int(key) if key.isdigit() else key]
        if isinstance(expected, dict):
            assert value != expected["not"]
        elif path.endswith("hand"):
            assert sorted(value) == sorted(expected)
        else:
            assert value == expected, path
