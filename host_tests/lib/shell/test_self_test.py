import io
from dataclasses import replace

import pytest

from sixten_tools.device.installer import self_test
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.harness.runtime import Runtime
from sixten_tools.paths import BOARD
from sixten_tools.pinmap import BUTTONS, load_board
from support.consoles import booted, choose, is_clipped, said
from support.monkey import SIX_BUTTONS

ALL = " ".join(BUTTONS)


def in_self_test(handheld):
    choose(handheld, "Settings", "Self test")
    return handheld


def test_it_names_a_wrong_wire_and_a_dead_button(looks_like):
    handheld = in_self_test(booted())
    looks_like(handheld, "shell/self-test")
    assert "UP on pin GP 2: OK." in said(handheld, "up")
    assert "DOWN on pin GP 3: wrong wire, got LEFT on pin GP 4." in said(handheld, "left")
    assert "LEFT on pin GP 4: no press seen." in said(handheld, "", 11_000)
    start = len(handheld.piezo)
    report = said(handheld, "right a b c menu", 3100)
    assert all(part in report for part in ("Free memory:", "Longest frame:", "Work:", "Faults: 2."))
    assert "pin map" not in report
    looks_like(handheld, "shell/self-test-report")
    pitches = [tone.hertz for tone in handheld.piezo[start:] if tone.hertz]
    assert pitches[-7:] == [1000, 1260, 1587, 2000, 2520, 3175, 4000]
    assert "Self test" in said(handheld, "a")


def test_it_skips_the_buttons_that_are_missing():
    report = said(in_self_test(booted(pins=SIX_BUTTONS)), "up down left right a b", 200)
    assert report.count(": OK.") == 6
    assert "Faults: 0." in report


@pytest.mark.parametrize("active_high", [False, True])
def test_it_spots_the_wrong_polarity(active_high):
    handheld = Handheld(pins=replace(load_board(), active_high=active_high))
    handheld.chip.pressed_level, handheld.chip.has_resistors = int(not active_high), True
    handheld.run(BOOT_MS)
    report = said(in_self_test(handheld), ALL, 200)
    assert report.count(": OK.") == 8
    assert "the other way round" in report
    assert "active in the pin map" in report
    assert "Faults: 1." in report
    assert not is_clipped(handheld)


def test_when_no_button_answers_it_names_the_pin_maps_key():
    """Buttons that join 3V3 to a pin which is pulled up never move it."""
    handheld = in_self_test(booted(pins=SIX_BUTTONS))
    report = said(handheld, "", 66_000)
    assert report.count("no press seen") == 6
    assert "active in the pin map" in report
    assert "Faults: 6." in report
    assert not is_clipped(handheld)


def test_what_sixten_selftest_sends_lists_the_pins_and_starts_the_test(capsys):
    class SentByThePc(Runtime):
        def run_main(self):
            mocked = self._builtins | {
                "open": lambda path: io.StringIO((BOARD / "main.py").read_text()),
                "dict": lambda **names: names | {"__builtins__": self._builtins},
            }
            exec(self_test._RUN, {"__builtins__": mocked})

    handheld = booted(runtime=SentByThePc)
    handheld.run(500)
    assert "BUTTONS =" in capsys.readouterr().out
    assert any(line.startswith("Press UP") for line in handheld.lines)
