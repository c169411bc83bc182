"""The built firmware on 32-bit MicroPython 1.25, with its real framebuf, under heap_lock.

Play is recorded on CPython as button edges and replayed there. The same narration and the same
last picture show that the deals, the computer players, the linker and the harness's framebuf agree.
"""

import json
import zlib

import pytest

from sixten.base.levels import EASY, HARD, PERSON
from sixten.shell import seats
from sixten_tools.harness import wasm
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import (
    EIGHT_PILES,
    FULL_HAND,
    SIX_PLAYERS,
    phases_player,
    saved_choices,
    saved_position,
)
from support.consoles import booted, choose, walk_to
from support.monkey import random_presses

pytestmark = pytest.mark.usefixtures("node")


class Recorder(Handheld):
    def __init__(self, seed, flash):
        super().__init__(seed, flash)
        self.seed, self.first_files, self.edges = seed, dict(flash.files), []
        self.run(BOOT_MS)

    def set_button(self, button, is_down):
        self.edges.append((self.chip.ms, self.pins.buttons[button], is_down))
        super().set_button(button, is_down)

    def check_replay(self):
        self.run(500)
        recording = {"seed": self.seed, "edges": self.edges, "end": self.chip.ms}
        files = self.first_files | {"edges.json": json.dumps(recording).encode()}
        result = json.loads(wasm.run("replay", files)[-1])
        assert not result["faults"], result["faults"][0] + result["narration"][-200:]
        assert (result["allocated"], result["collections"]) == (0, 0)
        assert result["notes"] > 100
        assert result["narration"].splitlines() == self.lines
        assert result["picture"] == zlib.crc32(b"".join(self.panel.rows()))


def test_a_whole_game_of_phase_10_allocates_nothing():
    choices = {seats.PLAYERS: 3, seats.LEVEL + 1: HARD, seats.LEVEL + 2: EASY}
    handheld = Recorder(2**30 - 1, saved_choices("phases", choices))
    handheld.press("a a")
    Pilot(handheld).play_to_the_end()
    handheld.check_replay()


@pytest.mark.parametrize("version", [(), (0, 1, 2)])
def test_whole_games_of_six_dots_allocate_nothing(version):
    choices = {seats.LEVEL + 1: HARD, seats.LEVEL + 2: PERSON, seats.LARGE + 2: 1}
    handheld = Recorder(
        77, saved_choices("dots", choices | {seats.OPTIONS + n: 1 for n in version})
    )
    handheld.press("down a a")
    Pilot(handheld).play_to_the_end()
    handheld.check_replay()


@pytest.mark.parametrize(
    "position", [EIGHT_PILES, FULL_HAND, SIX_PLAYERS], ids=["piles", "hand", "dots"]
)
def test_random_presses_allocate_nothing(position):
    handheld = Recorder(3, saved_position(position, people=(0, 1)))
    for _ in random_presses(handheld, len(position["players"][0]["hand"]), 1500):
        pass
    handheld.check_replay()


def test_a_blocked_hand_allocates_nothing():
    players = [
        phases_player("B1 G12", "R7 R7 W W / B7 B7 W W"),
        phases_player("Y10", "G7 G7 W W / Y7 Y7 W W"),
        phases_player("Y1 Y2", phase=4),
    ]
    handheld = Recorder(3, saved_position({"game": "phases", "drawn": True, "players": players}))
    handheld.press("a a")
    Pilot(handheld).play_to_the_end()
    assert "Nobody can go out." in handheld.lines
    handheld.check_replay()


def test_the_seldom_used_screens_allocate_nothing():
    handheld = Recorder(3, booted().flash)
    choose(handheld, "Six Dots", "Player 1", "Spell a name")
    handheld.press("up right down a b")
    choose(handheld, "Learn the sounds")
    handheld.press("down " * 30 + "a right a right a phase a a b b")
    choose(handheld, "Records")
    handheld.press("down " * 13 + "b b")
    choose(handheld, "Settings")
    walk_to(handheld, "Large print")
    handheld.press("a down a down a down a down a a a")
    handheld.hold("menu", 2500)
    handheld.hold("down", 900)
    handheld.run(40_000)
    handheld.check_replay()


def test_an_allocation_would_be_noticed():
    handheld = Recorder(3, booted().flash)
    handheld.first_files["lib/sixten_board/power.py"] = b"""
class Power:
    def __init__(self, *pins): pass
    def battery(self, elapsed): return len([elapsed]) - 1
"""
    with pytest.raises(AssertionError, match="MemoryError"):
        handheld.check_replay()
