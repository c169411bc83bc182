import pytest

from sixten.games.retired.rules import moves
from sixten_tools.harness.recorder import Recorder
from support.plain import play_by_hints
from support.retired import dealt, game_at, make_move, phases_player, thinker_of
from support.saves import flash_with

MOST_MOVES = 5000


def finish_hand(game):
    thinker = thinker_of(game)
    for _ in range(MOST_MOVES):
        make_move(thinker)
        if game.is_deal_over():
            return
    raise AssertionError("the hand does not end")


def choice(hand, phase=1, **fields):
    players = phases_player(hand, phase=phase), phases_player("Y1")
    return thinker_of(game_at({"players": players, **fields})).decide(0)


@pytest.mark.parametrize(
    ("players", "seed"),
    [(2, 0), *(pytest.param(2 + seed % 3, seed, marks=pytest.mark.slow) for seed in range(1, 7))],
)
def test_computers_end_a_game_and_each_hand_leaves_a_valid_save(players, seed):
    game = dealt(players, seed)
    finish_hand(game)
    while not game.table.winners:
        game.deal_again()
        finish_hand(game)
        assert game.is_valid()
    assert max(seat.phase for seat in game.table.seats) == 10


@pytest.mark.parametrize(
    ("top", "move"), [("G5", moves.TAKE), ("W", moves.TAKE), ("G2", moves.DRAW), ("S", moves.DRAW)]
)
def test_it_takes_what_brings_it_nearer(top, move):
    assert choice("R5 B5 R7 B7 R2 R9", discard=[top]) == move


@pytest.mark.parametrize(
    ("phase", "hand"),
    [
        (1, "R5 B5 W R7 B7 G7 R1"),
        (2, "W R10 R11 R12 B12 G12 Y12"),
        (6, "W W R6 B7 G8 Y9 R10 R11 R12"),
        (8, "R1 R1 R5 R9 W R12 W B2"),
        (9, "R3 R3 B3 B3 W W G8"),
    ],
)
def test_it_lays_when_it_can(phase, hand):
    assert choice(hand, phase, drawn=True) == moves.LAY


def test_it_gives_up_the_cards_that_alone_keep_a_hand_from_ending():
    reds = [f"R{number}" for number in range(1, 13)] * 2
    hoarder = phases_player(" ".join(reds[18:]) + " B1 B2 G1 G2 Y1", phase=8)
    down = [
        phases_player(hand, " ".join(reds[first : first + 6] + ["W"] * wilds), phase=8)
        for hand, first, wilds in (("Y10", 0, 3), ("G3", 6, 3), ("Y3", 12, 2))
    ]
    game = game_at({"drawn": True, "players": [hoarder, *down]})
    finish_hand(game)
    assert any(seat.wins for seat in game.table.seats)


@pytest.mark.slow
def test_a_hand_allocates_nothing_on_micropython(node):
    handheld = Recorder(1, flash_with("v1/phases/mid-hand.sav"))
    handheld.press("a")
    play_by_hints(handheld, until=lambda match: match.rules.is_deal_over())
    assert any("laid" in line for line in handheld.lines)
    report = handheld.replay()
    assert (report["faults"], report["allocated"]) == ([], 0)
    assert report["narration"].splitlines() == handheld.lines
