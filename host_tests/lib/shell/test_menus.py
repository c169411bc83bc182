import pytest
from PIL import Image

from sixten_tools.harness.scenes import FULL_HAND
from support.consoles import at, booted, choose, power_cut, said, walk_to


def in_settings(label):
    handheld = booted()
    choose(handheld, "Settings")
    walk_to(handheld, label)
    return handheld


def test_a_list_stops_at_its_end_and_a_second_press_goes_round():
    handheld = booted()
    assert said(handheld, "up") == "End of list."
    assert said(handheld, "up") == "Settings. A: Open."


def test_a_held_arrow_repeats_but_never_goes_round():
    handheld = at(FULL_HAND)
    handheld.hold("left", 3000)
    assert handheld.lines[-1] == "End of hand."
    assert said(handheld, "right") == "Blue 7. A: Discard."


def test_sound_is_loud_quiet_or_off(looks_like):
    handheld = in_settings("Sound")
    looks_like(handheld, "settings")
    duties = []
    for _ in range(3):
        start = len(handheld.piezo)
        handheld.press("down up")
        duties.append(max((tone.duty for tone in handheld.piezo[start:] if tone.hertz), default=0))
        handheld.press("left")
    assert duties[0] > duties[1] > duties[2] == 0


def test_brightness_reaches_the_panel_and_is_remembered():
    handheld = in_settings("Brightness")
    before = handheld.panel.settings[0x81]
    handheld.press("right")
    handheld.run(2000)
    assert power_cut(handheld).panel.settings[0x81] == handheld.panel.settings[0x81] > before


def test_the_screen_turns_half_round():
    handheld = in_settings("Screen")
    handheld.press("a b up up")
    assert handheld.picture().transpose(Image.Transpose.ROTATE_180) == booted().picture()


@pytest.mark.parametrize("game", ["Phase 10", "Six Dots"])
def test_every_page_of_the_rules_fits(game, looks_like):
    handheld = booted()
    choose(handheld, game, "How to play")
    looks_like(handheld, f"rules-{game[0].lower()}")
    while "How to play. A: Open" not in handheld.lines[-1]:
        assert 1 < handheld.console.paragraph.rows <= 5
        handheld.press("a")


def test_the_self_test_names_a_wrong_wire_and_a_dead_button(looks_like):
    handheld = in_settings("Self-test")
    handheld.press("a")
    looks_like(handheld, "self-test")
    assert "UP on pin GP2: ok." in said(handheld, "up")
    assert "DOWN on pin GP3: wrong wire, got LEFT on pin GP4." in said(handheld, "left")
    assert "LEFT on pin GP4: no press seen." in said(handheld, "", 11_000)
    report = said(handheld, "right a b phase menu", 2500)
    assert all(part in report for part in ("Free memory:", "Longest frame:", "Faults: 2."))
    assert [tone.hertz for tone in handheld.piezo if tone.hertz].count(4000) >= 1
    assert "Self-test" in said(handheld, "a")
