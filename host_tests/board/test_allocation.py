"""The built firmware on 32-bit MicroPython 1.25, with its real framebuf, under heap_lock.

Play is recorded on CPython as button edges and replayed there. The same narration and the same
last picture show that the deals, the computer players, the linker and the harness's framebuf agree.
"""

import re
import zlib
from unittest.mock import patch

import pytest

from sixten.base.levels import EASY, HARD, NORMAL, PERSON
from sixten.games.ebb.computer.captains import BRACK, CONGER, MULLY, NIB
from sixten.games.ebb.crews import CHARTED
from sixten.ui.settings import DUE
from sixten_tools.build.command import linked_modules
from sixten_tools.build.faults import explained
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.recorder import Recorder
from sixten_tools.harness.scenes import (
    EIGHT_PILES,
    FULL_HAND,
    SIX_PLAYERS,
    ebb_player,
    new_match,
    saved_choices,
    saved_position,
    with_settings,
)
from sixten_tools.paths import ON_DEVICE
from support.consoles import wait_for
from support.monkey import random_presses
from support.tour import flash_for_the_tour, tour

pytestmark = pytest.mark.usefixtures("node")
SPEECH = {"by_ear": 1}
TONES = {"by_ear": 1, "speech": 0}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def check_replay(handheld):
    assert not handheld.runtime.faults
    report = handheld.replay()
    for fault in report["faults"]:
        raise AssertionError(explained(fault, linked_modules()) + report["narration"][-300:])
    assert report["allocated"] == 0
    assert report["frames"] > len(handheld.lines) / 2
    assert report["notes"] > 100
    narration = re.sub(r"memory: \d+", "memory: 0", report["narration"])  # as the mock has it
    assert narration.split("\r\n")[:-1] == [line.text for line in handheld.narration]
    assert report["picture"] == zlib.crc32(b"".join(handheld.panel.rows()))


def play_and_read_the_result(handheld, hurries=True):
    Pilot(handheld, hurries=hurries).play_to_the_end()
    for _ in range(4):
        handheld.run(4200)
        handheld.press("a")
    assert any(line.startswith("Game over") for line in handheld.lines)


@pytest.mark.parametrize(
    ("levels", "sea", "settings"),
    [
        ([PERSON, HARD], 0, {}),
        slow([PERSON, NIB, PERSON], 2, {}),
        slow([PERSON, MULLY, EASY], 3, TONES),
        slow([PERSON, BRACK, CONGER, NORMAL], 4, {"large_print": 1}),
        slow([PERSON, NIB], 1, SPEECH),
    ],
)
def test_a_whole_voyage_allocates_nothing(levels, sea, settings):
    flash = with_settings(saved_choices("ebb", levels, coached=True, sea=sea), **settings)
    handheld = Recorder(2**30 - 1, flash)
    handheld.press("a down a a")
    play_and_read_the_result(handheld)
    check_replay(handheld)


def test_asking_sedge_par_and_the_charts_ending_allocate_nothing():
    players = [ebb_player("K8", "F1 B2 K3 M4 F5 B6 K7", order="far", miles=9), ebb_player("F1 B1")]
    chart = [{"near": "bundle 3", "far": "row 7"}] * 5
    position = {"game": "ebb", "chart": chart, "tide": 5, "stock": ["F4"], "players": players}
    match = new_match("ebb")
    match.book.seed = 1
    with patch("sixten_tools.harness.scenes.new_match", return_value=match):
        handheld = Recorder(
            1, saved_position(position | {"round": 10}, kind=CHARTED, sea=4, winter=1)
        )
    for presses in ("a", "a", "left a", "", "", "", "down", *"a" * 10):
        handheld.run(2200)
        handheld.press(presses)
    told = " ".join(handheld.lines)
    assert all(words in told for words in ("Sedge: stow", "of par", "Thank you for the mail")), told
    check_replay(handheld)


@pytest.mark.slow
def test_a_charted_voyage_that_is_watched_and_earns_a_stamp_allocates_nothing():
    handheld = Recorder(1)
    handheld.press("a a")
    play_and_read_the_result(handheld, hurries=False)
    assert any("stamp" in line for line in handheld.lines[-8:])
    check_replay(handheld)


@pytest.mark.parametrize(
    ("version", "settings"),
    [({}, {}), slow({"easier": 1, "together": 1, "by_feel": 1}, {}), slow({}, SPEECH)],
)
def test_whole_games_of_six_dots_allocate_nothing(version, settings):
    flash = saved_choices("dots", [PERSON, HARD, PERSON], large=[0, 0, 1], coached=True, **version)
    handheld = Recorder(77, with_settings(flash, **settings))
    handheld.press("down a down down a")
    play_and_read_the_result(handheld)
    check_replay(handheld)


@pytest.mark.slow
@pytest.mark.parametrize("opening", ["down a a", "down a down a up a"])
def test_the_first_minutes_allocate_nothing(opening):
    handheld = Recorder(1, with_settings(buttons_game=DUE, **SPEECH))
    handheld.press("left b b up a b down up right left c menu a")
    wait_for(handheld, "Ebbmail. Press Go to Open. Press down")
    handheld.press(opening)
    assert Pilot(handheld).match.table.is_small()
    play_and_read_the_result(handheld)
    check_replay(handheld)


def test_speech_allocates_nothing():
    handheld = Recorder(3, with_settings(saved_position(FULL_HAND), rate=2, **SPEECH))
    handheld.press("a")
    handheld.run(1500)
    handheld.press("a b a")
    wait_for(handheld, "Nib")
    assert handheld.console.host.voice.speech
    check_replay(handheld)


@pytest.mark.parametrize(
    ("position", "settings", "presses"),
    [
        (EIGHT_PILES, {}, 500),
        slow(FULL_HAND, TONES, 2500),
        slow(SIX_PLAYERS, {}, 2500),
        slow(EIGHT_PILES, SPEECH, 1000),
    ],
)
def test_random_presses_allocate_nothing(position, settings, presses):
    handheld = Recorder(3, with_settings(saved_position(position, people=(0, 1)), **settings))
    for _ in random_presses(handheld, presses, presses):
        pass
    check_replay(handheld)


@pytest.mark.parametrize("settings", [{}, slow(TONES), slow(SPEECH)])
def test_the_seldom_used_screens_allocate_nothing(settings):
    handheld = Recorder(3, flash_for_the_tour(**settings))
    tour(handheld)
    check_replay(handheld)


# Before the firmware is imported, one of MicroPython's functions is made to allocate.
WASTE = """
import {0}
_real, _kept = {0}.{1}, [None]
def _wasteful(first=None):
    _kept[0] = [first]
    return _real() if first is None else _real(first)
{0}.{1} = _wasteful
"""


def replay_with_waste(module, function):
    handheld = Recorder(3)
    audit = (ON_DEVICE / "audit.py").read_bytes()
    handheld.first_files["audit.py"] = WASTE.format(module, function).encode() + audit
    handheld.hold("menu", 2500)
    return handheld.replay()


def test_an_allocation_would_be_noticed():
    assert "MemoryError" in replay_with_waste("time", "ticks_us")["faults"][0]  # in a frame
    assert replay_with_waste("machine", "lightsleep")["allocated"] > 0  # asleep
