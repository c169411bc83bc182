import json

import pytest

from sixten.base.levels import NORMAL
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import SKIP, WILD
from sixten.games.retired.rules.game import Game
from sixten.games.retired.rules.piles import Lay
from sixten_tools.engine.session import Session
from sixten_tools.selfplay import PhasesMatch
from support.consoles import engine_at
from support.retired import OTHER_HAND, phases_player


def after(lines, *players, **fields):
    session = Session()
    position = {"game": "phases", "drawn": True, "players": players, **fields}
    answer = session.answer("position " + json.dumps(position))
    for line in lines:
        assert answer["ok"], answer
        answer = session.answer(line)
    return answer.get("state") or answer["error"]


def deal_turning_up(card):
    game = Game()
    for seed in range(999):
        game.start(3, seed)
        if game.table.discards.top() == card:
            return game
    raise AssertionError


def test_a_turned_up_skip_costs_the_leader_that_turn():
    table = deal_turning_up(SKIP).table
    assert (table.first, table.turn, table.seats[0].skipped) == (0, 1, 0)


def test_a_turned_up_wild_may_be_taken():
    assert deal_turning_up(WILD).play(moves.TAKE, Lay()) == moves.OK


def test_an_empty_stock_is_made_from_all_but_the_top_discard():
    players = phases_player("R1"), phases_player("R2")
    rest = after([], *players, drawn=False)["stock"]
    state = after(["draw"], *players, drawn=False, discard=rest)
    assert state["discard"] == rest[:1]
    assert sorted(state["stock"] + state["players"][0]["hand"][1:]) == sorted(rest[1:])
    assert state["stock"] not in (rest[2:], rest[-2:0:-1])


def test_laying_every_card_in_long_piles_ends_the_hand():
    state = after(
        ["lay R1 B1 G1 Y1 / R2 W W"], phases_player("R1 B1 G1 Y1 R2 W W"), phases_player("S")
    )
    assert [(p["phase"], p["wins"], p["score"]) for p in state["players"]] == [
        (2, 1, 0),
        (1, 0, 15),
    ]


def test_a_last_skip_names_nobody_and_a_deal_clears_skips():
    players = phases_player("S"), phases_player("R2"), phases_player("R3", skipped=True)
    for line in ("discard S", "discard S 1", "discard S 9"):
        assert not any(player["skipped"] for player in after([line], *players)["players"])


def test_a_skip_with_nobody_left_to_name_can_still_be_discarded():
    state = after(["discard S"], phases_player("S R1"), phases_player("R2", skipped=True))
    assert (state["discard"], state["turn"]) == (["S"], 1)


def test_a_seat_that_is_already_skipped_cannot_be_named_even_if_it_is_the_only_one():
    players = [phases_player("S R1"), phases_player("R2", skipped=True)]
    session = engine_at({"game": "phases", "drawn": True, "players": players})
    assert session.answer("discard S 2")["error"] == "that player is already skipped"
    assert not session.answer("discard S 1")["ok"]


def test_equal_scores_share_the_win():
    first = phases_player("R1", "R7 B7 G7 Y7 W / R8 B8 G8", phase=10, score=5)
    second = phases_player("R2", "R5 B5 G5 Y5 W / R6 B6 G6", phase=10)
    assert after(["discard R1"], first, second)["winners"] == [1, 2]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("lay R4 R5 R6 R7 / R7 B7 G7", "a set is all one number"),
        ("lay R7 B7 G7 / R7 R6 R5 R4", "a run rises one by one"),
        ("lay R7 B7 G7", "wrong number of piles"),
        ("lay R7 B7 / R4 R5 R6 R7", "a pile is too short"),
        ("lay R7 R7 G7 / R4 R5 R6 R7", "the hand holds no further R7"),
        ("draw", "you have already drawn"),
    ],
)
def test_refusals_say_why(line, reason):
    assert (
        after([line], phases_player("R7 R7 B7 G7 R4 R5 R6", phase=2), phases_player(OTHER_HAND))
        == reason
    )


def test_a_short_game_ends_at_the_agreed_phase():
    match = PhasesMatch()
    match.game.start(2, 5, last_phase=2)
    while not match.game.table.winners:
        match.play_hand([NORMAL, NORMAL])
        match.game.next_hand()
    assert max(seat.phase for seat in match.game.table.seats) == 2
