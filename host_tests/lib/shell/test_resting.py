"""What the console does while the player rests, and how that work gives way to a press."""

import pytest

from sixten.base import units
from sixten.shell.loader import Loader
from sixten.shell.slots import READ, sections_of
from sixten.storage import envelope
from sixten.ui.chores import NO_GAME
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import DATA, FULL_HAND, with_settings
from support.consoles import at, booted, choose, hand, match_of, power_cut, said, screen_of, walk_to
from support.saves import flash_of, flash_with, sample, samples, save_name, sealed, unsealed

REST_MS = 600


@pytest.fixture
def loads(monkeypatch):
    """The modules that have been read from the flash."""
    names, load = [], units.load
    monkeypatch.setattr(units, "load", lambda name: names.append(name) or load(name))
    units.let_go()
    return names


def at_home(flash=None):
    return booted(flash=with_settings(flash or Flash(), music=0))


def test_what_the_cursor_rests_on_is_loaded_before_it_is_chosen(loads):
    handheld = at_home()
    walk_to(handheld, "Settings")
    assert "sixten.shell.settings_menu" not in loads, "the cursor has not rested yet"
    handheld.run(REST_MS)
    assert loads.count("sixten.shell.settings_menu") == 1
    assert said(handheld, "a").startswith("Settings")
    assert loads.count("sixten.shell.settings_menu") == 1


@pytest.mark.parametrize("name", [name for name in samples("v2") if save_name(name) != "settings"])
def test_a_game_that_was_read_ahead_opens_as_one_that_was_not(name, monkeypatch):
    def opened(rest_ms):
        if not rest_ms:
            monkeypatch.setattr(Loader, "prepare", lambda loader: False)
        handheld = at_home(flash_with(name))
        slots = handheld.console.slots
        game = [each[1] for each in slots.games].index(save_name(name))
        monkeypatch.setattr(screen_of(handheld), "ahead", lambda: (slots.module(game),))
        handheld.press("up")
        handheld.run(rest_ms)
        reads, read = [], handheld.flash.read
        monkeypatch.setattr(handheld.flash, "read", lambda path: reads.append(path) or read(path))
        handheld.console.host.chores.open_game(game, True)
        handheld.press("c")
        return reads, sections_of(match_of(handheld).book), handheld.flash.files

    reads, *ahead = opened(REST_MS)
    late_reads, *late = opened(0)
    assert (reads, ahead) == ([], late)
    assert late_reads


@pytest.mark.parametrize("spoilt", [{"game": None}, {"records": {"played": -1}}, {"name": "ebb"}])
def test_a_spoilt_save_is_left_as_it_is_and_unmentioned_until_its_game_is_chosen(loads, spoilt):
    damaged = sealed(unsealed(sample("v2/dots/spelt-names.sav")) | spoilt)
    handheld = at_home(flash_of(dots_sav=damaged))
    files = dict(handheld.flash.files)
    assert "Continue Six Dots" in handheld.lines[-1]
    assert said(handheld, "", 3000) == ""
    assert "sixten.games.dots.match" in loads
    assert handheld.flash.files == files
    assert "damaged" in said(handheld, "a", 300)


def test_a_save_that_was_only_read_ahead_is_not_blamed_for_a_fault_or_written_again():
    handheld = at_home(flash_with("v2/dots/spelt-names.sav"))
    files = dict(handheld.flash.files)
    handheld.run(REST_MS)
    slots = handheld.console.slots
    assert (slots.reading_ahead, slots.suspect) == (READ, NO_GAME)
    walk_to(handheld, "Ebbmail")
    handheld.run(3000)
    assert handheld.flash.files == files


def test_a_screen_that_speaks_is_shown_before_the_voice_is_loaded():
    handheld = at_home()
    choose(handheld, "Settings")
    walk_to(handheld, "Find the buttons")
    platform, seen = handheld.console.host.platform, []
    open_speech = platform.open_speech
    platform.open_speech = lambda: seen.append(handheld.picture()) or open_speech()
    handheld.press("a")
    assert seen == [handheld.picture()]


def test_a_listeners_press_stops_the_save_of_a_turn_only_once():
    handheld = at(FULL_HAND, {"by_ear": 1, "brief": 1})
    said(handheld, "a right", 20_000)
    saved, tries = handheld.flash.files[DATA + "ebb.sav"], []
    slots, save = handheld.console.slots, handheld.console.slots.save
    handheld.console.host.platform.is_pressed = lambda: True

    def watched(must_stop):
        save(must_stop)
        tries.append((slots.activity.table.turn, handheld.flash.files[DATA + "ebb.sav"] != saved))

    slots.save = watched
    said(handheld, "a", 6000)
    assert tries[:2] == [(1, False), (1, True)]


def test_resting_on_another_game_does_not_end_one_that_cannot_be_saved(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(envelope, "VERSION", envelope.VERSION + 1)
        newer = b"".join(envelope.seal(b"\x00{}"))
    handheld = at_home(flash_of(ebb_sav=newer))
    handheld.press("a")
    handheld.console.host.chores.open_game(0, False)
    handheld.run(REST_MS)
    match = match_of(handheld)
    handheld.console.host.go_home()
    handheld.run(REST_MS)
    while handheld.console.host.warnings:
        handheld.press("a")
    walk_to(handheld, "Six Dots")
    handheld.run(REST_MS)
    assert match_of(handheld) is match is not None


def test_three_dots_show_at_once_that_a_game_is_opening():
    handheld = at_home()
    walk_to(handheld, "Six Dots")
    before, seen = handheld.picture(), []
    loader = handheld.console.loader
    load = loader.load
    loader.load = lambda: (seen.append(handheld.picture()), load())
    handheld.press("a")
    assert seen[0] != before
    assert seen[0].crop((0, 0, 128, 55)) == before.crop((0, 0, 128, 55))


@pytest.mark.parametrize("looks", range(1, 90, 5))
def test_a_press_stops_a_save_that_can_wait_and_the_next_rest_makes_it(looks):
    handheld = at(FULL_HAND)
    handheld.run(2000)
    handheld.press("a")  # draws a card
    platform, files = handheld.console.host.platform, handheld.flash.files
    saved, asked = files[DATA + "ebb.sav"], []

    def is_pressed():
        asked.append(files[DATA + "ebb.sav"] == saved)
        if len(asked) == looks:
            handheld.set_button("left", True)
        return type(platform).is_pressed(platform)

    platform.is_pressed = is_pressed
    while len(asked) < looks and files[DATA + "ebb.sav"] == saved:
        handheld.run(20)
    handheld.set_button("left", False)
    was_stopped = len(asked) >= looks and asked[looks - 1]
    assert (files[DATA + "ebb.sav"] == saved) == was_stopped
    handheld.run(2000)
    assert not handheld.console.host.warnings
    later = power_cut(handheld)
    choose(later, "Continue")
    assert hand(later) == hand(handheld)


def test_the_voice_makes_way_for_a_save_that_finds_no_room_and_then_comes_back(monkeypatch):
    handheld = at(FULL_HAND, {"by_ear": 1, "brief": 1})
    voice, seal = handheld.console.host.voice, envelope.seal

    def crowded(*parts):
        if voice.speech:
            raise MemoryError
        return seal(*parts)

    with monkeypatch.context() as patch:
        patch.setattr(envelope, "seal", crowded)
        said(handheld, "a", 20_000)
    assert (handheld.runtime.faults, voice.speaks) == ([], True)
    later = power_cut(handheld)
    later.press("a")
    assert hand(later) == hand(handheld)


def test_a_press_ends_the_opening_tune_so_that_the_next_game_can_be_loaded(loads):
    handheld = booted()
    handheld.run(REST_MS)
    assert handheld.console.host.voice.tunes.has_music()
    walk_to(handheld, "Six Dots")
    handheld.run(REST_MS)
    assert "sixten.games.dots.match" in loads
