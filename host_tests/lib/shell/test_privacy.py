"""Nothing that reaches a person depends on cards that they may not know."""

import pytest

from sixten.base.levels import PERSON
from sixten.shell import seats, sounds
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import FULL_HAND, SIX_PLAYERS, saved_choices
from support.consoles import at, booted, choose, said, started, wait_for
from support.ears import notes

PEOPLE = {seats.PLAYERS: 3, seats.LEVEL + 1: PERSON}


def scrambled(match, seat):
    """Gives the seat other cards, as many as it had. Returns what undoes that."""
    hand = match.game.hands[seat]
    cards = hand.at if hasattr(hand, "at") else hand
    before = bytes(cards)
    cards[:] = (
        bytes(card % 12 + 17 for card in cards) if hasattr(hand, "at") else before[1:] + before[:1]
    )
    return lambda: cards.__setitem__(slice(None), before)


def drawn_whole(console):
    console.painter.forget()
    console.painter.paint(console.screen)
    return bytes(console.painter.canvas.frame._buffer)


@pytest.mark.parametrize("game", ["dots", "phases"])
def test_no_frame_of_a_passed_game_shows_another_players_cards(game):
    handheld = started(game, PEOPLE | ({seats.OPTIONS: 1} if game == "phases" else {}))
    console = handheld.console
    match = console.match
    seen = {"changes": -1, "frames": 0, "holder": None}

    def check_frame():
        if handheld.panel.changes == seen["changes"] or match.has_ended():
            return
        seen["changes"] = handheld.panel.changes
        seen["frames"] += 1
        # Who holds the console is worked out from what it said, not from its state.
        for line in handheld.new_lines():
            if line.startswith(("Pass to", "New hand")):
                seen["holder"] = None
            elif line.startswith("Your turn, Player"):
                seen["holder"] = int(line[-2]) - 1
            elif line.startswith("Player"):
                assert "draws" not in line or line.endswith("draws a card.")
        holder = match.turn() if console.screen is match.turn_screen else seen["holder"]
        holder = None if console.screen is match.cover else holder
        honest = drawn_whole(console)
        undos = [scrambled(match, seat) for seat in range(3) if seat != holder]
        if console.screen is match.watch or console.screen is match.cover or holder is not None:
            assert drawn_whole(console) == honest
        for undo in undos:
            undo()
        drawn_whole(console)

    handheld.on_millisecond = check_frame
    Pilot(handheld).play_to_the_end()
    assert seen["frames"] > 50
    assert not handheld.runtime.faults


@pytest.mark.parametrize("game", ["dots", "phases"])
def test_a_hand_played_by_ear_is_neither_shown_nor_sounded_aloud(game, looks_like):
    def watch(other_cards):
        handheld = started(game, PEOPLE | {seats.SENSE: seats.EAR, seats.SENSE + 1: seats.SCREEN})
        assert "Everyone will hear" in handheld.lines[-1]
        handheld.press("a")
        wait_for(handheld, "Pass to Player 1")
        handheld.press("menu")
        choose(handheld, "Settings", "Earphone")
        handheld.press("menu")
        if other_cards:
            scrambled(handheld.console.match, 0)
        handheld.run(3000)
        pictures, start = [], len(handheld.piezo)
        for button in ("a", "a", "left", "left"):
            said(handheld, button, 4000)
            pictures.append(handheld.picture())
        return handheld, pictures, [tone.hertz for tone in handheld.piezo[start:]]

    (one, pictures, aloud), (other, other_pictures, other_aloud) = watch(0), watch(1)
    assert pictures == other_pictures
    assert aloud == other_aloud
    assert [tone.hertz for tone in one.earphone] != [tone.hertz for tone in other.earphone]
    looks_like(one, f"{game}-by-ear")


def test_a_tap_too_many_does_not_uncover_the_next_hand():
    handheld = at(SIX_PLAYERS, people=(0, 1))
    handheld.press("a a a right a a")
    wait_for(handheld, "Pass to Player 2")
    assert "Your turn" not in said(handheld, "a", 1000)
    assert "Your turn" in said(handheld, "a")


def test_a_passed_game_wakes_covered():
    handheld = at(FULL_HAND, people=(0, 1))
    handheld.press("a")
    handheld.hold("menu", 2500)
    assert said(handheld, "left", 100) == "On. Pass to Player 1. A: Show my cards."


def test_holding_the_phase_is_not_sounded_to_the_others():
    handheld = at(FULL_HAND, people=(0, 1))
    handheld.run(1000)
    start = len(handheld.piezo)
    assert "You hold your phase" in said(handheld, "a", 2000)
    assert len(notes(handheld.piezo[start:])) == len(sounds.YOUR_TURN)


@pytest.mark.parametrize("senses", [{seats.SENSE: seats.SCREEN}, {seats.SENSE + 1: seats.EAR}])
def test_a_hand_on_the_screen_is_not_narrated_to_anothers_screen_reader(senses):
    handheld = started("dots", PEOPLE | {seats.PLAYERS: 2} | senses)
    handheld.press("b")  # past any warning
    handheld.run(5000)
    assert said(handheld, "a right") == "Your turn, Player 1." + " On the screen only." * 2
    Pilot(handheld).play_to_the_end()
    holder, draws = None, {"1": set(), "2": set()}
    for line in handheld.lines:
        holder = line[-2] if line.startswith("Your turn") else holder
        if line.startswith("You draw"):
            draws[holder].add(line)
    assert draws["1"] == {"You draw a card."}
    assert len(draws["2"]) > 1


def test_people_who_share_a_console_that_plays_by_ear_are_told_to_choose():
    handheld = booted(flash=saved_choices("dots", PEOPLE), held=["down"])
    handheld.set_button("down", False)
    handheld.run(100)
    assert "Set My cards to Ear or Screen" in said(handheld, "down a a a")


def test_a_question_before_a_discard_is_not_sounded_to_the_others():
    handheld = at(FULL_HAND, people=(0, 1))
    said(handheld, "a", 2000)
    start = len(handheld.piezo)
    assert "not lay?" in said(handheld, "a", 1000)
    assert not notes(handheld.piezo[start:])


def test_coming_back_from_the_pause_menu_does_not_give_an_answer_away():
    assert said(at(SIX_PLAYERS), "a a a menu menu").endswith(
        "Resume. You ask Player 2 for Groovy dot 2."
    )
