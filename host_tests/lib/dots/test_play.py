"""Six Dots through the pins."""

import pytest

from sixten.base.levels import PERSON
from sixten.shell import seats
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import SIX_PLAYERS, dots_player
from support.consoles import (
    at,
    booted,
    choose,
    hand,
    power_cut,
    said,
    started,
    state,
    wait_for,
    walk_to,
)

EASIER, TOGETHER, BY_FEEL = range(seats.OPTIONS, seats.OPTIONS + 3)


def position(*hands, **fields):
    return at({"game": "dots", "players": [dots_player(cards) for cards in hands], **fields})


def test_a_question_is_family_dot_player_with_only_legal_choices(looks_like):
    handheld = at(SIX_PLAYERS)
    looks_like(handheld, "dots-family")
    assert said(handheld, "a") == "Which dot? Groovy dot 2. A: Choose."
    assert said(handheld, "right") == "Groovy dot 4. A: Choose."
    looks_like(handheld, "dots-dot")
    assert said(handheld, "a right").endswith("Player 3, 4 cards. A: Ask.")
    looks_like(handheld, "dots-player")
    assert said(handheld, "a") == "You ask Player 3 for Groovy dot 4."
    looks_like(handheld, "dots-asking")
    wait_for(handheld, "Your turn")
    assert "Player 3" not in said(handheld, "a a right right right right")


def test_a_choice_with_one_option_is_skipped():
    assert (
        said(position("groovy12345 fabfam1", "cushyq1"), "a")
        == "You ask Player 2 for Groovy dot 6."
    )
    assert position("groovy1", "cushyq1").lines[-1] == "Which dot? Groovy dot 2. A: Ask Player 2."
    assert position("groovy12345", "cushyq1").lines[-1].endswith("A: Ask Player 2 for dot 6.")


def test_the_largest_hand_fits(looks_like):
    cards = " ".join(
        f"{name}12345"
        for name in ("groovy", "ruftuf", "slippee", "lotadot", "cushyq", "wuzfuzz", "fabfam")
    )
    looks_like(position(cards, "groovy6"), "dots-largest-hand")


@pytest.mark.parametrize(
    ("call", "name", "questions"),
    [
        ("Go Feel!", "go-feel", 1),
        ("Not feelin' it!", "not-feelin", 0),
        ("Lucky draw!", "lucky", 0),
        ("Family!", "laid", 0),
    ],
)
def test_each_call_has_its_own_picture(looks_like, call, name, questions):
    handheld = position("groovy12345", "cushyq1", stock=["groovy6"], questions=questions)
    handheld.press("a")
    wait_for(handheld, call)
    looks_like(handheld, f"dots-{name}")


def test_phase_shows_the_table(looks_like):
    players = [dots_player("groovy1", "ruftuf"), dots_player("fabfam1", "cushyq wuzfuzz")]
    handheld = at({"game": "dots", "players": players})
    assert said(handheld, "phase right right right right").endswith(
        "Cushy-Q: laid by Player 2. A: Back."
    )
    looks_like(handheld, "dots-table")


def test_the_hint_leaves_the_question_one_press_away():
    handheld = at(SIX_PLAYERS)
    advice = said(handheld, "down down a", 100).partition("Hint: ")[2].partition(".")[0]
    assert said(handheld, "a") == f"You {advice}."


@pytest.mark.parametrize(
    "version", [(), (EASIER,), (TOGETHER,), (BY_FEEL,), (EASIER, TOGETHER, BY_FEEL)]
)
def test_a_whole_game_of_each_version(version):
    handheld = started("dots", dict.fromkeys(version, 1) | {seats.LEVEL + 2: PERSON})
    Pilot(handheld).play_to_the_end()
    ending = state(handheld)
    assert sum(len(player["families"]) for player in ending["players"]) == 7
    assert (ending["easy"], ending["coop"]) == (EASIER in version, TOGETHER in version)
    assert handheld.lines[-1].startswith("Game over.")
    assert not handheld.runtime.faults
    assert not handheld.is_clipped()


def test_a_teams_best_result_is_kept_for_its_size(looks_like):
    handheld = started("dots", {TOGETHER: 1})
    Pilot(handheld).play_to_the_end()
    looks_like(handheld, "dots-team-result")
    questions = state(handheld)["questions"]
    handheld.run(3000)
    handheld = power_cut(handheld)
    choose(handheld, "Six Dots", "Records")
    text = said(handheld, "down " * 4)
    assert "Team of 2: none yet" in text
    assert f"Team of 3: {questions} questions" in text


def test_names_are_picked_or_spelt_and_anyone_may_start(looks_like):
    handheld = booted()
    choose(handheld, "Six Dots", "Player 1", "Spell a name")
    handheld.press("up up up up right down right down down down down down down down down")
    looks_like(handheld, "spelling")
    handheld.press("a")
    looks_like(handheld, "seat")
    handheld.press("b")
    choose(handheld, "Player 2", "Name")
    handheld.press("b")
    walk_to(handheld, "Who starts")
    assert said(handheld, "right right left").endswith("Who starts: Otter. A: Change.")
    looks_like(handheld, "dots-set-up")
    walk_to(handheld, "Wah: Person", "up")
    walk_to(handheld, "START", "up")
    assert said(handheld, "a") == "New game. Otter starts."


def test_spelling_nothing_keeps_the_name_that_was_picked():
    handheld = booted()
    choose(handheld, "Six Dots", "Player 1", "Name", "Spell a name")
    assert said(handheld, "a up").endswith("Name: Otter. A: Change.")


def test_the_last_round_starts_with_the_card_that_ended_your_turn(looks_like):
    handheld = position("groovy1 ruftuf1", "cushyq1", stock=["fabfam6", "fabfam1"])
    handheld.press("a a")
    wait_for(handheld, "Your turn")
    handheld.press("down")
    choose(handheld, "Last round")
    assert handheld.lines[-1] == "Last round. You draw Fabfam dot 6. A: Back."
    looks_like(handheld, "dots-last-round")


def test_the_next_person_sees_what_happened(looks_like):
    handheld = at(SIX_PLAYERS, people=(0, 1))
    assert handheld.lines[-1] == "Pass to Player 1. A: Show my cards."
    handheld.press("a a a right a")
    wait_for(handheld, "Pass to Player 2")
    looks_like(handheld, "dots-cover")
    text = said(handheld, "down down down down")
    assert "Player 1 asks Player 3 for Groovy dot 2" in text
    assert "Player 1 draws a card" in text


def test_by_feel_no_face_is_shown_and_sound_is_on(looks_like):
    handheld = started("dots", {BY_FEEL: 1})
    handheld.press("menu")
    choose(handheld, "Settings")
    handheld.press("left left menu")
    handheld.run(3000)
    tones = len(handheld.piezo)
    handheld.press("right")
    handheld.run(1500)
    assert len(handheld.piezo) > tones + 4
    looks_like(handheld, "dots-by-feel")
    assert hand(handheld)


def test_a_teams_clock_stops_in_the_pause_menu():
    handheld = position("groovy1", "cushyq1", coop=True)
    handheld.press("menu")
    handheld.run(20_000)
    handheld.press("menu")
    handheld.run(5000)
    handheld.press("a")
    assert handheld.console.match.play_ms // 1000 == 5
