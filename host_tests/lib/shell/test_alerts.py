"""A warning reaches the player whenever it comes, and gives nothing away."""

import errno

from sixten.shell import sounds, warnings
from sixten_tools.harness.scenes import FULL_HAND, SIX_PLAYERS
from support.consoles import at, booted, choose, said
from support.ears import Ears


def warned(handheld, *numbers):
    for number in numbers:
        handheld.console.alerts.warn(number)
    handheld.run(1000)
    return handheld


def test_a_second_warning_shows_its_own_words():
    handheld = warned(booted(), warnings.DAMAGED, warnings.NEWER)
    handheld.press("a")
    assert handheld.picture() == warned(booted(), warnings.NEWER).picture()


def test_a_warning_is_not_covered_by_a_hint():
    handheld = at(SIX_PLAYERS, large=True)
    handheld.press("down down a")
    expected = warned(at(SIX_PLAYERS, large=True), warnings.BATTERY_LOW).picture()
    assert warned(handheld, warnings.BATTERY_LOW).picture() == expected


def test_a_tap_meant_for_the_game_neither_dismisses_nor_silences_a_warning():
    handheld = at(SIX_PLAYERS, by_ear=True)
    ears = Ears(handheld.piezo, handheld.run, sounds)
    handheld.console.alerts.warn(warnings.BATTERY_LOW)
    handheld.press("left")
    assert said(handheld, "a") == "Too soon. Press A again."
    heard = ears.listen()
    assert heard[heard.index("WARNING") + 1] == warnings.BATTERY_LOW


def test_a_warning_raised_while_turning_off_comes_on_waking_a_passed_game():
    handheld = at(FULL_HAND, people=(0, 1))
    handheld.press("a down")
    choose(handheld, "Sort by colour")
    handheld.flash.fails_with = errno.ENOSPC
    handheld.hold("menu", 3000)
    assert "Cannot save" in said(handheld, "a", 1000)
    assert said(handheld, "a").endswith("Pass to Player 1. A: Show my cards.")


def test_turning_on_play_by_ear_in_a_passed_game_warns():
    handheld = at(FULL_HAND, people=(0, 1))
    handheld.hold("menu", 3000)
    handheld.hold("down", 1000)
    assert handheld.lines[-1].startswith("Everyone will hear")
