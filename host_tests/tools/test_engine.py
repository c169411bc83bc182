import io
import json
import random
import subprocess
import sys

import pytest

from sixten_tools.engine.session import Session, serve
from sixten_tools.harness.scenes import EIGHT_PILES, SIX_PLAYERS

CLEAN = "new phases players=2 seed=7\n\n# a comment\ndraw\nauto normal\n"


def answers(data):
    out = io.StringIO()
    serve(io.BytesIO(data), out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.upper().replace(" ", " \t ").rstrip().encode(),
    ],
)
def test_other_spellings_read_like_the_clean_file(data):
    assert answers(data) == answers(CLEAN.encode())
    assert [answer["ok"] for answer in answers(data)] == [True] * 3


def test_each_answer_is_flushed_at_once():
    command = [sys.executable, "-m", "sixten_tools", "engine"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as engine:
        engine.stdin.write(b"new dots\n")
        assert len(json.loads(engine.stdout.readline())["state"]["players"]) == 4
        engine.stdin.write(b"x" * 70_000)
        assert "64 KB" in json.loads(engine.stdout.readline())["error"]
        engine.stdin.write(b"x\nauto easy\n")
        assert json.loads(engine.stdout.readline())["move"].startswith("ask")


def test_a_seed_gives_the_same_deal_in_every_release():
    state = Session().answer("new phases players=2 seed=1")["state"]
    assert " ".join(state["players"][0]["hand"]) == "R9 G4 G2 S G3 R6 G7 G5 W G4"


@pytest.mark.parametrize(
    "start", ["new phases players=3 seed=1", "new dots players=5 seed=2 easy coop"]
)
def test_every_printed_state_and_move_is_accepted_back(start):
    session = Session()
    state = session.answer(start)["state"]
    while True:
        other = Session()
        assert other.answer("position " + json.dumps(state))["state"] == state
        if state["winners"]:
            break
        answer = session.answer("auto normal")
        assert other.answer(answer["move"])["move"] == answer["move"]
        state = answer["state"]
    assert session.answer("auto normal") == {"ok": False, "error": "the game is over"}


def position(game, *players, **fields):
    return "position " + json.dumps({"game": game, "players": players, **fields})


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("fly", "unknown command 'fly'"),
        ("new chess", "must be one of"),
        ("new phases players=5", "players must be a whole number from 2 to 4"),
        ("new phases seed=1073741824", "seed must be"),
        ("new phases easy", "unknown option 'easy'"),
        ("ask 2 groovy1", "another game"),
        ("auto", "easy, normal, hard"),
        ("discard R99", "no card 'r99'"),
        ("position {", "bad JSON at character 2"),
        ("position " + "[" * 50_000, "nested too deeply"),
        ("position " + "9" * 9000, "too long"),
        (position("phases", {"hand": ["R1"]}), "players: there must be 2 to 4"),
        (position("phases", {"hand": ["R1"]}, {}), "players.1.hand: is missing"),
        (position("phases", {"hand": ["R1"] * 3}, {"hand": ["W"]}), "3 copies of R1"),
        (position("phases", {"hand": []}, {"hand": ["W"]}), "players.0.hand: must hold 1 to 11"),
        (position("phases", {"hand": ["W"], "score": 65536}, {"hand": ["W"]}), "players.0.score"),
        (
            position("phases", {"hand": ["W"], "phase": 4, "piles": [["R1"]]}, {"hand": ["W"]}),
            "piles.0: a pile is too short",
        ),
        (
            position("dots", {"hand": [f"fabfam{n}" for n in range(1, 7)]}, {"hand": []}),
            "all of fabfam",
        ),
        (position("dots", {"hand": []}, {"hand": ["groovy1"]}), "seat 1 has no cards"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_lines_name_the_cause_and_change_nothing(line, words):
    session, untouched = Session(), Session()
    for one in (session, untouched):
        one.answer("new phases seed=3")
    assert words in session.answer(line)["error"]
    assert session.answer("draw") == untouched.answer("draw")


@pytest.mark.parametrize("start", [EIGHT_PILES, SIX_PLAYERS], ids=["phases", "dots"])
def test_no_mangled_position_raises(start):
    dice = random.Random(1)
    junk = [
        None,
        True,
        -1,
        0,
        1,
        2,
        3,
        12,
        2**70,
        1.5,
        "",
        "W",
        "groovy",
        [],
        [[]],
        [1],
        ["W"],
        ["S"] * 4,
        {},
    ]
    keys = [
        "turn",
        "first",
        "drawn",
        "winners",
        "stock",
        "discard",
        "seed",
        "asked",
        "swaps",
        "questions",
        "easy",
        "coop",
    ]
    accepted = 0
    for _ in range(600):
        state = json.loads(json.dumps(start))
        for _ in range(dice.randint(1, 3)):
            if dice.random() < 0.5:
                state[dice.choice(keys)] = dice.choice(junk)
            else:
                key = dice.choice(
                    ["hand", "piles", "phase", "score", "wins", "skipped", "families"]
                )
                dice.choice(state["players"])[key] = dice.choice(junk)
        session = Session()
        accepted += session.answer("position " + json.dumps(state))["ok"]
        for level in ("hard", "normal", "easy") * 3:
            assert "ok" in session.answer(f"auto {level}")
    assert 20 < accepted < 500
