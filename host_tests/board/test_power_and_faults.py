import dataclasses

import pytest

from sixten.audio.tunes import Tunes
from sixten.games.ebb import match as ebb_match
from sixten.games.ebb.rules.game import Game
from sixten.shell import home
from sixten_tools.harness.scenes import FULL_HAND, resumed, saved_position
from sixten_tools.pinmap import load_board
from support.consoles import at, booted, choose, power_cut, said, state, wait_for, walk_to

LOG = "/sixten-data/faults.log"


def is_dark(handheld):
    return not handheld.picture().getbbox()


def test_it_dims_then_sleeps_and_a_press_only_wakes_it():
    handheld = at(FULL_HAND)
    picture, before, contrast = handheld.picture(), state(handheld), handheld.panel.contrast()
    handheld.run(295_000)
    assert handheld.panel.contrast() < contrast
    assert not is_dark(handheld)
    handheld.run(10_000)
    assert is_dark(handheld)
    assert handheld.chip.is_sleeping
    assert said(handheld, "a").startswith("On.")
    assert (handheld.picture(), state(handheld), handheld.panel.contrast()) == (
        picture,
        before,
        contrast,
    )


def test_the_time_to_sleep_is_a_setting():
    handheld = booted()
    choose(handheld, "Settings")
    walk_to(handheld, "Sleep after")
    handheld.press("left left")
    handheld.run(62_000)
    assert handheld.chip.is_sleeping


def test_menu_held_saves_and_turns_off_and_it_wakes_where_it_was():
    handheld = at(FULL_HAND)
    handheld.press("a")
    handheld.run(200)
    picture = handheld.picture()
    handheld.hold("menu", 3000)
    assert is_dark(handheld)
    assert state(resumed(power_cut(handheld).flash)) == state(handheld)
    handheld.press("menu")
    assert handheld.picture() == picture


def test_down_held_on_waking_turns_play_by_ear_on_and_it_is_remembered():
    handheld = booted()
    handheld.hold("menu", 2000)
    assert "ear" not in said(handheld, "down")
    handheld.hold("menu", 2000)
    handheld.hold("down", 1000)
    assert "Play by ear is on." in handheld.lines
    handheld.run(40_000)
    assert power_cut(handheld).console.host.gate.room_listens


@pytest.mark.parametrize("board", ["pico", "macropad"])
@pytest.mark.parametrize("doing", ["a tone", "speech", "sleep"])
def test_on_usb_ctrl_c_reaches_the_repl_with_the_piezo_silent(board, doing):
    handheld = booted(pins=load_board(board), held=["down"])
    handheld.set_usb(True)
    if doing == "sleep":
        handheld.hold("menu", 4000)
    while doing == "a tone" and not handheld.piezo[-1].hertz:
        handheld.run(1)
    while doing == "speech" and not any(channel.sent for channel in handheld.runtime.dma.channels):
        handheld.run(10)
    assert is_dark(handheld) == (doing == "sleep")
    with pytest.raises(KeyboardInterrupt):
        handheld.interrupt()
    handheld.chip.spend(500_000)
    assert all(pwm.is_low() for pwm in handheld.chip.pwms if pwm)


def test_a_ctrl_c_that_lands_in_the_timers_callback_reaches_the_repl(monkeypatch):
    def interrupted(self):
        raise KeyboardInterrupt

    handheld = booted()
    monkeypatch.setattr(Tunes, "next_note", interrupted)
    with pytest.raises(KeyboardInterrupt):
        handheld.press("down")


def test_a_usb_cable_ends_lightsleep_at_once():
    handheld = booted()
    handheld.hold("menu", 3000)
    handheld.set_usb(True)
    handheld.run(2)
    assert not handheld.chip.is_sleeping
    assert is_dark(handheld)


def test_an_amplifier_stays_on_between_notes_and_is_off_in_sleep():
    handheld = booted(pins=load_board("macropad"))
    assert handheld.chip.levels[handheld.pins.enable]
    handheld.hold("menu", 3000)
    assert not handheld.chip.levels[handheld.pins.enable]


@pytest.mark.parametrize(("battery", "warns"), [("lipo", True), ("2xaa", False), ("none", False)])
def test_a_low_battery_warns_once_by_its_kind(battery, warns):
    handheld = booted(pins=dataclasses.replace(load_board(), battery=battery))
    handheld.chip.gauge_millivolts = 3200
    handheld.run(30_000)
    for millivolts in (3400, 3200):
        handheld.chip.gauge_millivolts = millivolts
        handheld.run(30_000)
    assert sum("battery is low" in line for line in handheld.lines) == warns
    assert any(tone.hertz == 4000 for tone in handheld.piezo) == warns


def test_an_empty_battery_saves_and_turns_off():
    handheld = resumed(
        saved_position(FULL_HAND), pins=dataclasses.replace(load_board(), battery="lipo")
    )
    handheld.chip.gauge_millivolts = 3000
    handheld.press("a")
    while not any("battery is empty" in line for line in handheld.lines):
        handheld.press("left")
    handheld.run(4000)
    assert handheld.chip.is_sleeping
    assert state(resumed(power_cut(handheld).flash)) == state(handheld)


def break_rules(monkeypatch):
    def play(*_):
        raise ValueError("broken " * 100)

    monkeypatch.setattr(Game, "play", play)


def test_a_fault_is_logged_shown_and_returns_to_the_last_save(monkeypatch):
    handheld = at(FULL_HAND)
    before = state(handheld)
    break_rules(monkeypatch)
    assert "Something went wrong" in said(handheld, "a", 200)
    assert b"ValueError" in handheld.flash.files[LOG]
    handheld.press("a")
    assert state(handheld) == before


def test_a_save_that_keeps_causing_faults_is_set_aside(monkeypatch):
    handheld = at(FULL_HAND, {"less_motion": 1})
    handheld.press("a b a")
    wait_for(handheld, "Nib")
    break_rules(monkeypatch)
    wait_for(handheld, "Something went wrong")
    handheld.press("a")
    handheld.run(3000)
    assert "set aside" in handheld.lines[-1]
    assert "Continue" not in said(handheld, "a")
    assert handheld.flash.files["/sixten-data/ebb.bad"]
    for _ in range(8):
        handheld.press("a a a a a a")
    assert len(handheld.runtime.faults) > 4
    assert len(handheld.flash.files[LOG]) <= 4000


def test_a_game_that_cannot_be_loaded_is_not_blamed_on_its_save(monkeypatch):
    playing = at(FULL_HAND)
    before = dict(playing.flash.files)
    monkeypatch.setattr(ebb_match, "open_match", lambda console: 1 // 0)
    handheld = power_cut(playing)
    handheld.run(1000)
    assert said(handheld, "a", 5000).startswith("Sixten. Continue")
    assert len(handheld.runtime.faults) == 1, "resting on it must not fault again and again"
    handheld.press("a " * 8)
    assert len(handheld.runtime.faults) > 2
    assert before.items() <= handheld.flash.files.items()


def test_a_fault_at_every_start_ends_at_the_repl(monkeypatch):
    monkeypatch.setattr(home, "open_screen", lambda *_: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        booted().run(1000)


def test_b_held_at_power_up_ignores_the_settings_and_loses_nothing():
    handheld = at(FULL_HAND)
    upright = power_cut(handheld).picture()
    handheld.press("menu")
    choose(handheld, "Settings", "Screen")
    handheld.run(2000)
    safe = power_cut(handheld, held=["b"])
    assert safe.lines[0].startswith("Safe start")
    safe.set_button("b", False)
    safe.press("a")
    safe.run(3000)
    assert safe.picture() == upright
    assert safe.flash.files == handheld.flash.files
    safe.press("a")
    safe.run(3000)
    assert power_cut(safe).panel.flipped != safe.panel.flipped, "playing must not save over them"


def test_menu_held_in_a_menu_wakes_in_that_menu():
    handheld = booted()
    choose(handheld, "Six Dots", "Player 2")
    picture = handheld.picture()
    handheld.hold("menu", 2500)
    handheld.press("a")
    assert handheld.picture() == picture
