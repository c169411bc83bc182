import random

import pytest

from sixten.base.levels import EASY, HARD, NORMAL
from sixten_tools.engine.fields import fill, listed
from sixten_tools.selfplay import PhasesMatch
from support.consoles import engine_at
from support.retired import OTHER_HAND, phases_player


def auto(level, *players, **fields):
    players = players if len(players) > 1 else (*players, phases_player(OTHER_HAND))
    session = engine_at({"game": "phases", "drawn": True, "players": players, **fields})
    return session.answer(f"auto {level}")["move"]


@pytest.mark.parametrize("level", [EASY, NORMAL, HARD])
def test_rearranging_hidden_cards_never_changes_a_move(level):
    dice = random.Random(level)
    match = PhasesMatch()
    game = match.game
    game.start(3, level, last_phase=4)
    while not game.table.winners:
        move = match.think(level)
        hidden = [
            game.stock,
            *(hand for seat, hand in enumerate(game.hands) if seat != game.table.turn),
        ]
        before = [listed(heap) for heap in hidden]
        cards = [card for heap in before for card in heap]
        dice.shuffle(cards)
        for heap in hidden:
            fill(heap, [cards.pop() for _ in range(heap.size)])
        assert match.think(level) == move
        for heap, held in zip(hidden, before, strict=True):
            fill(heap, held)
        match.move(level)
        if game.hand_is_over():
            game.next_hand()


def test_normal_keeps_the_most_cards_that_would_help():
    # Either 12 or 2 can go. Three pairs would be helped by more cards than two.
    assert auto("normal", phases_player("R12 B12 R5 B5 R7 B7 R2")) == "discard R2"


@pytest.mark.parametrize(
    ("top", "move"), [("G5", "take"), ("W", "take"), ("G2", "draw"), ("S", "draw")]
)
def test_normal_takes_what_brings_it_nearer(top, move):
    assert auto("normal", phases_player("R5 B5 R7 B7 R2 R9"), drawn=False, discard=[top]) == move


def test_normal_skips_the_leader():
    others = (
        phases_player("R1", phase=3),
        phases_player("R2", phase=5, score=90),
        phases_player("R3", phase=5),
    )
    assert auto("normal", phases_player("S R5 B5 R7 B7"), *others) == "discard S 4"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_lays_when_it_can(level):
    assert auto(level, phases_player("R5 B5 W R7 B7 G7 R1 R2 R3 R4 R9")).startswith("lay")


def test_hard_holds_a_wild_that_may_bridge_to_a_run():
    player = phases_player("W S R1 B1", "R4 R5 R6 R7 R8 R9 R10", phase=4)
    assert auto("normal", player).startswith("hit W")
    assert auto("hard", player).startswith("discard")


@pytest.mark.parametrize(
    ("hand", "move"),
    [("R1 R2 R3 R4 R5 R6 Y1 G12", "discard Y1"), ("R1 R2 R3 B1 G12", "discard G12")],
)
def test_hard_lets_a_trailing_player_go_out_only_when_its_own_phase_is_far(hand, move):
    trailing = phases_player("G1", "Y12 Y12 R12 / R8 B8 G8")
    leaders = phases_player(OTHER_HAND, phase=5), phases_player("Y3 Y4 Y5", phase=5)
    assert auto("hard", phases_player(hand, phase=4), trailing, *leaders) == move
