"""What Phase 10 has beyond the handheld, through the pins."""

import statistics

import pytest

from sixten.base.levels import PERSON
from sixten.shell import seats
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import EIGHT_PILES, FULL_HAND, phases_player
from support.consoles import (
    at,
    booted,
    choose,
    hand,
    holding,
    power_cut,
    said,
    started,
    state,
    wait_for,
    walk_to,
)

DOWN = "R7 B7 G7 / R4 R5 R6 R7"


def test_sorting_and_keeping_sorted(looks_like):
    handheld = holding("G2 W R9 S B2 R1 Y11")
    handheld.press("down")
    looks_like(handheld, "phases-options")
    choose(handheld, "Sort by colour")
    assert hand(handheld) == "R1 R9 B2 Y11 G2 W S"
    handheld.press("down")
    choose(handheld, "Keep sorted")
    assert hand(handheld) == "R1 B2 G2 R9 Y11 W S"
    handheld.press("b left left a")
    wait_for(handheld, "Your turn")
    handheld.press("a")
    drawn = hand(handheld).split()[-1]
    handheld.press("left left left a")
    wait_for(handheld, "Your turn")
    ranks = [int(card[1:] or 13) for card in hand(handheld).split()]
    assert drawn in hand(handheld)
    assert ranks == sorted(ranks)


def test_the_offered_piles_are_laid_in_two_presses(looks_like):
    handheld = at(FULL_HAND)
    assert "You hold your phase. PHASE lays it." in handheld.lines
    handheld.press("phase")
    looks_like(handheld, "phases-offer")
    handheld.press("a")
    assert len(state(handheld)["players"][0]["piles"]) == 2


def test_one_card_of_the_offer_can_be_changed():
    handheld = holding("R7 B7 G7 R8 B8 G8 Y1 W")
    handheld.press("phase right a right right right right right right right a a")
    assert hand(handheld) == "R7 Y1"


def test_the_cursor_visits_only_piles_that_fit():
    handheld = holding("Y1 Y12 G8", DOWN, [phases_player("R1", "B8 Y8 R8 / B9 Y9 R9")], phase=2)
    stops = [said(handheld, button) for button in ("a", "right", "right")]
    assert stops == [
        "Hit where? Your run 4 to 7. A: Hit.",
        "Player 2's set of 8s. A: Hit.",
        "It can be hit. Discard it? A: Discard it anyway.",
    ]
    handheld.press("a")
    assert state(handheld)["discard"][0] == "G8"


def test_discarding_a_wild_asks_once(looks_like):
    handheld = holding("R1 R5 W")
    assert said(handheld, "a") == "Discard a Wild? A: Yes. B: No."
    looks_like(handheld, "phases-asking")
    handheld.press("b")
    assert hand(handheld) == "R1 R5 W"
    handheld.press("a a")
    assert hand(handheld) == "R1 R5"


def test_a_skip_names_a_player(looks_like):
    handheld = holding("R1 S", others=[phases_player("B1 B2"), phases_player("G1 G2")])
    handheld.press("a down")
    looks_like(handheld, "phases-naming")
    assert "You skip Player 3." in said(handheld, "a", 500)
    wait_for(handheld, "Player 3 loses a turn")


@pytest.mark.parametrize(
    ("options", "buttons", "words"),
    [
        ({"drawn": False, "discard": "S"}, "right a", "No: a Skip is never taken."),
        ({"drawn": False, "discard": ""}, "right a", "No: the discard pile is empty."),
        ({"drawn": False}, "down a", "No: draw a card first."),
        ({"drawn": False}, "phase", "No: draw a card first."),
        ({}, "phase a", "No: a Skip joins no pile."),
        ({}, "phase left a left a left a", "No: a set is all one number."),
        ({"piles": DOWN, "phase": 2}, "phase", "no card fits a pile"),
    ],
)
def test_refusals_are_in_words(options, buttons, words):
    assert words in said(holding("R1 R2 R12 S", **options), buttons)


def test_the_hint_moves_the_cursor(looks_like):
    handheld = holding("R5 B5 R7 B7 Y12 W")
    assert "Hint: discard Yellow 12. Yellow 12. A: Discard." in said(handheld, "down down a")
    looks_like(handheld, "phases-hint")


def test_computer_turns_come_step_by_step_and_can_be_read_again(looks_like):
    rival = phases_player("R2 B2 G2 R3 B3 G3 Y3 Y9 G10 G11")
    handheld = holding("R1 R5 Y2", others=[rival])
    handheld.press("a")
    steps = ["takes Yellow 2", "lays phase 1", "hits", "hits", "discards"]
    for index, step in enumerate(steps):
        wait_for(handheld, step)
        if index == 2:
            looks_like(handheld, "phases-watching")
    wait_for(handheld, "Your turn")
    handheld.press("down down")
    choose(handheld, "Last round")
    looks_like(handheld, "phases-last-round")
    again = [handheld.lines[-1]] + [said(handheld, "down") for _ in steps[1:]]
    assert all(step in line for step, line in zip(steps, again, strict=True))
    assert "now set of 2s and set of 3s" in again[1]


def test_speed_and_a_press_shorten_the_pauses():
    def round_time(speed, hurry=""):
        handheld = started("phases")
        handheld.press("menu")
        choose(handheld, "Settings")
        walk_to(handheld, "Speed")
        handheld.press(f"{speed} menu a a")
        start = handheld.chip.ms
        handheld.press(hurry)
        wait_for(handheld, "Your turn")
        return handheld.chip.ms - start

    assert round_time("left") > round_time("") > round_time("right") > round_time("left", "b")


def test_a_players_piles_card_by_card(looks_like):
    handheld = at(EIGHT_PILES)
    assert "score 980" in said(handheld, "up up up up a")
    assert said(handheld, "right " * 12).endswith("Wild as 2. A: Back.")
    looks_like(handheld, "phases-piles")


def test_the_status_reads_everything(looks_like):
    handheld = at(EIGHT_PILES)
    assert said(handheld, "down").startswith("Options. Repeat.")
    choose(handheld, "Status")
    looks_like(handheld, "phases-status")
    text = handheld.lines[-1] + said(handheld, "down " * 10)
    for part in (
        "Hand: Red 1, Blue 1, Wild",
        "Blue 11",
        "Phase 10",
        "run 1 to 12, 12 cards",
        "score 1010, 3 hands won",
    ):
        assert part in text


def test_the_hand_is_covered_between_people(looks_like):
    handheld = started("phases", {seats.PLAYERS: 2, seats.LEVEL + 1: PERSON})
    wait_for(handheld, "Pass to Player 1")
    handheld.press("a a a")
    wait_for(handheld, "Pass to Player 2")
    looks_like(handheld, "phases-cover")
    assert "Your turn, Player 2." in said(handheld, "a")


def test_set_up_is_remembered_and_records_are_kept(looks_like):
    handheld = booted(seed=2)
    handheld.press("a down left left down down left")
    walk_to(handheld, "Last phase")
    handheld.press("left " * 9)
    walk_to(handheld, "START", "up")
    handheld.press("a")
    Pilot(handheld).play_to_the_end()
    won = int(1 in state(handheld)["winners"])
    handheld.run(3000)
    handheld = power_cut(handheld)
    text = said(handheld, "a down down down down")
    assert all(part in text for part in ("Players: 2", "Player 2: Easy CPU", "Last phase: 1"))
    choose(handheld, "Records")
    assert f"Games played: 1. A: Back. Games won: {won}." in handheld.lines[-1] + " " + said(
        handheld, "down"
    )
    looks_like(handheld, "phases-records")


def test_the_best_score_is_the_lowest_that_won():
    piles = "R7 B7 G7 Y7 W / R8 B8 G8"
    handheld = holding("Y1", piles, phase=10, score=120)
    handheld.press("a")
    Pilot(handheld).play_to_the_end()
    handheld.run(1000)
    handheld.press("b a")
    choose(handheld, "Records")
    assert "Best score 120" in said(handheld, "down down")


def test_a_turn_takes_few_presses():
    pilot = Pilot(started("phases", {seats.PLAYERS: 2}, seed=7))
    pilot.play_to_the_end()
    assert statistics.median(pilot.presses_a_turn) <= 6
    assert max(pilot.presses_a_lay) <= 3


def test_the_offer_is_right_after_a_hint_that_tried_the_discard():
    handheld = holding("R7 B7 G7 R8 B8 G8 Y1", drawn=False, discard="Y7")
    handheld.press("down down down a b a phase a")
    assert len(state(handheld)["players"][0]["piles"]) == 2
