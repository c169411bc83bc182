import pytest
from PIL import Image

from sixten_tools.harness.scenes import FULL_HAND, SIX_PLAYERS
from support.consoles import at, booted, choose, power_cut, said, screen_of, walk_to


def in_settings(label):
    handheld = booted()
    choose(handheld, "Settings")
    walk_to(handheld, label)
    return handheld


def test_home_and_pause(looks_like):
    looks_like(booted(), "shell/home")
    handheld = at(FULL_HAND)
    looks_like(power_cut(handheld), "shell/home-continue")
    handheld.press("menu")
    looks_like(handheld, "shell/pause")
    choose(handheld, "New game")
    looks_like(handheld, "shell/new-game")


def test_a_list_stops_at_its_end_and_a_second_press_goes_round():
    handheld = booted()
    assert said(handheld, "up") == "End of list."
    assert said(handheld, "up") == "Settings. Press Go to Open."


@pytest.mark.parametrize("position", [FULL_HAND, SIX_PLAYERS])
def test_a_hint_is_chosen_and_not_continued(position):
    assert said(at(position), "down") == "Options. Hint. Press Go to Choose."


def test_a_held_arrow_repeats_but_never_goes_round():
    handheld = at(FULL_HAND, {"less_motion": 1})
    handheld.press("a b")
    handheld.hold("left", 3000)
    assert handheld.lines[-1] == "End of hand."
    assert screen_of(handheld).cursor.slot == 0
    assert said(handheld, "right").startswith("Bell 3. Press Go to Discard")


def test_sound_is_loud_quiet_or_off(looks_like):
    handheld = in_settings("Sound")
    looks_like(handheld, "shell/settings")
    duties = []
    for _ in range(3):
        start = len(handheld.piezo)
        handheld.press("down up")
        duties.append(max((tone.duty for tone in handheld.piezo[start:] if tone.hertz), default=0))
        handheld.press("left")
    assert duties[0] > duties[1] > duties[2] == 0


def test_brightness_reaches_the_panel_and_is_remembered():
    handheld = in_settings("Brightness")
    before = handheld.panel.contrast()
    handheld.press("right")
    handheld.run(2000)
    assert power_cut(handheld).panel.contrast() == handheld.panel.contrast() > before


def test_the_screen_turns_half_round():
    handheld = in_settings("Screen")
    handheld.press("a b b")
    assert handheld.picture().transpose(Image.Transpose.ROTATE_180) == booted().picture()


@pytest.mark.parametrize(("game", "presses"), [("ebb", "a down"), ("dots", "down a")])
def test_every_page_of_the_rules_fits(game, presses, looks_like):
    handheld = booted()
    handheld.press(presses)
    choose(handheld, "How to play")
    looks_like(handheld, f"shell/rules-{game}")
    while "How to play. Press Go to Open" not in handheld.lines[-1]:
        assert 1 < handheld.console.host.painter.canvas.paragraph.rows <= 5
        handheld.press("a")


def test_turning_the_sound_back_on_clicks_at_once():
    handheld = in_settings("Sound")
    handheld.press("left left")
    handheld.run(500)
    before = len(handheld.piezo)
    handheld.set_button("right", True)
    handheld.run(3)
    assert any(tone.hertz for tone in handheld.piezo[before:])
