"""Hands that nobody can end, and hands that only a held card keeps from ending."""

import pytest

from support.consoles import engine_at, said
from support.retired import console_at, phases_player

REDS = [f"R{number}" for number in range(1, 13)] * 2
SIXES_AND_SEVENS = (
    "R6 R6 W / R7 R7 W W",
    "B6 B6 G6 W / B7 B7 G7 W",
    "G6 Y6 Y6 W / G7 Y7 Y7 W W",
)


def on_red(hand, first, count, wilds=2):
    pile = " ".join(REDS[first : first + count] + ["W"] * wilds)
    return phases_player(hand, pile, phase=8)


def all_on_red(last_pile=6, last_wilds=2):
    return [
        on_red("B1 B2 G12", 0, 6),
        on_red("S Y10", 6, 6),
        on_red("G3 G4", 12, 6),
        on_red("Y3 Y4", 18, last_pile, last_wilds),
    ]


def position(players):
    return {"game": "phases", "drawn": True, "discard": ["B5"], "players": players}


def session_at(players):
    return engine_at(position(players))


def column(answer, key):
    return [player[key] for player in answer["state"]["players"]]


def test_a_blocked_hand_is_scored_and_nobody_wins_it():
    answer = session_at(all_on_red()).answer("discard G12")
    assert column(answer, "score") == [10, 25, 10, 10]
    assert column(answer, "wins") == [0] * 4
    assert column(answer, "phase") == [9] * 4
    assert [len(hand) for hand in column(answer, "hand")] == [10] * 4


@pytest.mark.parametrize("loose", [{"last_pile": 5}, {"last_wilds": 1}], ids=["red", "wild"])
def test_one_card_that_can_still_be_hit_keeps_the_hand_going(loose):
    answer = session_at(all_on_red(**loose)).answer("discard G12")
    assert (answer["state"]["turn"], column(answer, "score")) == (2, [0] * 4)


@pytest.mark.parametrize(
    ("phase", "is_blocked"), [(1, False), (2, False), (4, True), (6, True), (8, False), (10, False)]
)
def test_a_player_who_is_not_down_keeps_the_hand_going_if_the_phase_can_be_made(phase, is_blocked):
    hands = ("B1 G12", "Y10", "G3")
    players = [phases_player(*seat) for seat in zip(hands, SIXES_AND_SEVENS, strict=True)]
    answer = session_at([*players, phases_player("Y1 Y2", phase=phase)]).answer("discard G12")
    assert column(answer, "phase") == [1 + is_blocked] * 3 + [phase]


def test_a_blocked_last_hand_ends_the_game():
    players = [
        phases_player("B1 G12", "R6 R6 B6 B6 W / R7 R7 W", phase=10, score=20),
        phases_player("Y10", "G6 G6 Y6 W W / B7 B7 W", phase=10),
        phases_player("G3", "Y6 W W / G7 G7 Y7 Y7 W"),
    ]
    assert session_at(players).answer("discard G12")["state"]["winners"] == [2]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_computer_gives_up_the_cards_that_alone_keep_a_hand_from_ending(level):
    hoarder = phases_player(" ".join(REDS[18:]) + " B1 B2 G1 G2 Y1", phase=8)
    down = [on_red("Y10", 0, 6, 3), on_red("G3", 6, 6, 3), on_red("Y3", 12, 6, 2)]
    session = session_at([hoarder, *down])
    assert any(any(column(session.answer(f"auto {level}"), "wins")) for _ in range(400))


def test_the_console_tells_of_a_blocked_hand_and_goes_on():
    handheld = console_at(position(all_on_red()))
    assert "No one can go out." in said(handheld, "a a", 5000)
    assert handheld.lines[-1].startswith("Standings")
    assert "lead" in said(handheld, "a")
