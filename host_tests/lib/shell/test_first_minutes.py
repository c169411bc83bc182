"""Finding the buttons, Home's list, and the reminders."""

import pytest

from sixten.base.levels import PERSON
from sixten.base.seats import EAR, SCREEN
from sixten.games.listing import GAMES
from sixten_tools.harness.scenes import FULL_HAND, saved_position, with_settings
from sixten_tools.workshop.children.newcomer import Newcomer
from support.consoles import booted, choose, power_cut, said, started, wait_for, words_of
from support.ears import Listener, with_quick_voice
from support.monkey import SIX_BUTTONS

HELLO = "Hello! Let's find the buttons."


def first_start(**options):
    handheld = booted(flash=with_quick_voice(), held=["down"], **options)
    handheld.set_button("down", False)
    handheld.run(300)
    return handheld


def listening(flash=None, **settings):
    handheld = booted(flash=with_settings(with_quick_voice(flash), by_ear=1, **settings))
    handheld.run(300)
    return handheld


def is_greeted(handheld):
    handheld.run(500)
    return any(HELLO in line for line in handheld.new_lines())


def test_each_button_is_named_and_then_asked_for(looks_like):
    handheld = first_start()
    assert is_greeted(handheld)
    assert said(handheld, "left") == "That is Left. It moves left. Press another button."
    assert said(handheld, "menu c").endswith("Find Go. It is big and round.")
    assert said(handheld, "b") == "That is Back. Find Go. It is big and round."
    looks_like(handheld, "shell/find-go")
    assert said(handheld, "a").startswith("Yes! You found Go! It chooses. Find Back.")
    assert "You know all the buttons" in said(handheld, "b down up right left c menu", 500)
    assert said(handheld, "a", 4000).startswith("Sixten. Ebbmail.")
    assert not is_greeted(power_cut(handheld, held=["down"]))


def test_with_six_buttons_it_asks_for_no_others():
    child = Newcomer(first_start(pins=SIX_BUTTONS))
    child.find_the_buttons()
    assert not [line for line in child.heard if "Look" in line or "Pause" in line]


@pytest.mark.parametrize("before", ["", "up down left", "up down left a b"])
def test_back_three_times_skips_it_for_good_and_settings_has_it_again(before):
    handheld = first_start()
    assert "To skip this, press Back again." in said(handheld, before + " b b")
    assert said(handheld, "b", 4000).startswith("Sixten.")
    handheld = power_cut(handheld)
    assert not is_greeted(handheld)
    choose(handheld, "Settings", "Find the buttons")
    assert is_greeted(handheld)


def test_it_comes_again_until_it_is_finished_or_skipped():
    handheld = first_start()
    handheld.run(4000)
    assert is_greeted(power_cut(handheld))


def test_someone_who_already_plays_by_ear_is_not_made_to_play_it():
    assert not is_greeted(listening())
    assert not is_greeted(booted(flash=with_settings(by_ear=1), held=["down"]))


def test_when_a_parent_turns_speech_on_it_waits_for_the_next_waking():
    handheld = booted(flash=with_quick_voice())
    choose(handheld, "Settings", "Play by ear")
    handheld.press("b")
    assert not is_greeted(handheld)
    handheld.hold("menu", 2500)
    handheld.press("a")
    assert is_greeted(handheld)


def test_home_says_what_there_is_to_choose_from():
    handheld = listening(saved_position(FULL_HAND))
    titles = ", ".join(words_of(title) for _, _, title in GAMES if title)
    assert f"There is also: {titles}, Settings." in handheld.lines[-1]
    assert said(handheld, "down") == "Ebbmail. Press Go to Open."


@pytest.mark.parametrize("brief", [0, 1])
def test_silence_brings_a_reminder_twice_and_a_press_begins_again(brief):
    reminder = "Six Dots. Press Go to Open. Press down for the next one."
    handheld = listening(brief=brief)
    handheld.press("down")
    assert said(handheld, "", 15_000) == ""
    assert said(handheld, "", 2000) == reminder
    assert said(handheld, "", 90_000) == reminder
    handheld.press("up down")
    assert said(handheld, "", 17_000) == reminder


def test_those_who_look_get_no_reminder():
    assert said(booted(), "", 40_000) == ""


def test_reminders_put_off_no_sleep():
    handheld = listening(sleep=0)
    assert said(handheld, "", 61_500).endswith("Press down for the next one. Off.")


def with_a_hand_out(seed, senses):
    handheld = started("dots", seed, levels=[PERSON] * 2, senses=senses)
    wait_for(handheld, "Pass to")
    handheld.press("up a")
    return handheld


def test_a_hands_reminder_is_private_and_comes_at_the_same_time_whatever_is_held():
    moments, reminders = set(), set()
    for seed in range(3):
        handheld = with_a_hand_out(seed, [EAR, SCREEN])
        pressed = handheld.chip.ms
        handheld.run(19_000)
        wait_for(handheld, "Left and right pick a family")
        assert handheld.narration[-1].private_to
        moments.add(handheld.chip.ms - pressed)
        reminders.add(len(handheld.lines[-1]))
    assert len(reminders) > 1
    assert len(moments) == 1


def test_a_hand_on_the_screen_gets_no_reminder_that_the_room_could_hear():
    handheld = with_a_hand_out(1, [SCREEN, EAR])
    handheld.run(8000)
    listener = Listener(handheld)
    assert said(handheld, "", 45_000) == ""
    assert listener.take() == ""
