import json
from pathlib import Path

import pytest

from sixten.games.retired.rules.deck import SKIP, WILD
from sixten_tools.engine.fields import listed
from support.consoles import said
from support.retired import console_at, dealt, game_at, phases_player, play, state_of

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
REDS = [f"R{number}" for number in range(1, 13)] * 2
SIXES_AND_SEVENS = (
    "R6 R6 W / R7 R7 W W",
    "B6 B6 G6 W / B7 B7 G7 W",
    "G6 Y6 Y6 W / G7 Y7 Y7 W W",
)


def after(line, *players):
    game = game_at({"drawn": True, "discard": ["B5"], "players": players})
    return play(game, line) and state_of(game)


def column(state, key):
    return [player[key] for player in state["players"]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    game = game_at(case["position"])
    for line in case["moves"]:
        before = state_of(game)
        assert play(game, line.lstrip("!")) == (line[0] != "!"), line
        assert (state_of(game) == before) == (line[0] == "!"), line
    for path, expected in case["expect"].items():
        value = state_of(game)
        for key in path.split("."):
            value = len(value) if key == "#" else value[int(key) if key.isdigit() else key]
        assert value == expected, path


def deal_turning_up(card):
    deals = (dealt(3, seed) for seed in range(999))
    return next(game for game in deals if game.table.discards.top() == card)


def test_a_turned_up_skip_costs_the_leader_that_turn():
    table = deal_turning_up(SKIP).table
    assert (table.first, table.turn, table.seats[0].skipped) == (0, 1, 0)


def test_a_turned_up_wild_may_be_taken():
    assert play(deal_turning_up(WILD), "take")


def test_an_empty_stock_is_made_from_all_but_the_top_discard():
    players = phases_player("R1"), phases_player("R2")
    rest = state_of(game_at({"players": players}))["stock"]
    game = game_at({"players": players, "discard": rest})
    assert play(game, "draw")
    state = state_of(game)
    assert state["discard"] == rest[:1]
    assert sorted(state["stock"] + state["players"][0]["hand"][1:]) == sorted(rest[1:])
    assert state["stock"] not in (rest[2:], rest[-2:0:-1])


def test_laying_every_card_in_long_piles_ends_the_hand():
    players = phases_player("R1 B1 G1 Y1 R2 W W"), phases_player("S")
    state = after("lay R1 B1 G1 Y1 / R2 W W", *players)
    assert [column(state, key) for key in ("phase", "wins", "score")] == [[2, 1], [1, 0], [0, 15]]


def test_a_last_skip_names_nobody_and_a_deal_clears_skips():
    players = phases_player("S"), phases_player("R2"), phases_player("R3", skipped=True)
    assert not any(column(after("discard S 2", *players), "skipped"))


def test_a_skip_with_nobody_left_to_name_can_still_be_discarded():
    state = after("discard S", phases_player("S R1"), phases_player("R2", skipped=True))
    assert (state["discard"][0], state["turn"]) == ("S", 1)


def test_equal_scores_share_the_win():
    first = phases_player("R1", "R7 B7 G7 Y7 W / R8 B8 G8", phase=10, score=5)
    second = phases_player("R2", "R5 B5 G5 Y5 W / R6 B6 G6", phase=10)
    assert after("discard R1", first, second)["winners"] == [1, 2]


@pytest.mark.parametrize(
    ("phase", "line"),
    [
        (2, "lay R4 R5 R6 R7 / R7 B7 G7"),
        (2, "lay R7 B7 G7 / R7 R6 R5 R4"),
        (2, "lay R7 B7 G7"),
        (2, "lay R7 B7 / R4 R5 R6 R7"),
        (4, "lay R1 R2 R3 R4 R5 R6 R7 / R7 B7 G7"),
        (2, "draw"),
    ],
)
def test_what_is_not_the_phase_is_refused(phase, line):
    player = phases_player("R1 R2 R3 R7 R7 B7 G7 R4 R5 R6", phase=phase)
    assert not after(line, player, phases_player("Y1"))


def test_a_save_with_a_card_too_many_is_not_valid():
    game = dealt(2, 1)
    game.hands[0].at[0] = next(card for card in listed(game.stock) if card != game.hands[0].at[0])
    assert not game.is_valid()


def all_on_red(last_pile=6, last_wilds=2):
    def on_red(hand, first, count, wilds=2):
        return phases_player(hand, " ".join(REDS[first : first + count] + ["W"] * wilds), phase=8)

    return [
        on_red("B1 B2 G12", 0, 6),
        on_red("S Y10", 6, 6),
        on_red("G3 G4", 12, 6),
        on_red("Y3 Y4", 18, last_pile, last_wilds),
    ]


def test_a_blocked_hand_is_scored_and_nobody_wins_it():
    state = after("discard G12", *all_on_red())
    assert column(state, "score") == [10, 25, 10, 10]
    assert (column(state, "wins"), column(state, "phase")) == ([0] * 4, [9] * 4)


@pytest.mark.parametrize("loose", [{"last_pile": 5}, {"last_wilds": 1}], ids=["red", "wild"])
def test_one_card_that_can_still_be_hit_keeps_the_hand_going(loose):
    state = after("discard G12", *all_on_red(**loose))
    assert (state["turn"], column(state, "score")) == (2, [0] * 4)


@pytest.mark.parametrize(
    ("phase", "is_blocked"), [(1, False), (2, False), (4, True), (6, True), (8, False), (10, False)]
)
def test_a_player_who_is_not_down_keeps_the_hand_going_if_the_phase_can_be_made(phase, is_blocked):
    hands = ("B1 G12", "Y10", "G3")
    players = [phases_player(*seat) for seat in zip(hands, SIXES_AND_SEVENS, strict=True)]
    state = after("discard G12", *players, phases_player("Y1 Y2", phase=phase))
    assert column(state, "phase") == [1 + is_blocked] * 3 + [phase]


def test_the_console_tells_of_a_blocked_hand_and_goes_on():
    handheld = console_at({"drawn": True, "discard": ["B5"], "players": all_on_red()})
    assert "No one can go out." in said(handheld, "a a", 5000)
    assert handheld.lines[-1].startswith("Standings")
    assert "lead" in said(handheld, "a")
