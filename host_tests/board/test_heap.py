"""The heap in use on 32-bit MicroPython, so that growth is seen without the emulator.

Kernels are bytecode here, and the hardware is mocked. `sixten bench speed` has a board's figure.
"""

from itertools import pairwise
from statistics import median

import pytest

from sixten_tools.harness import wasm
from sixten_tools.harness.flash import VOICE_PATH
from sixten_tools.harness.scenes import FULL_HAND, SIX_PLAYERS, saved_position, with_settings
from sixten_tools.workshop.bench.console.play import PADDINGS, soak

pytestmark = pytest.mark.usefixtures("node")

# Garbage is collected only between calls of `more`.
CONTINUE_THE_GAME = b"""
import gc
from mocked import Rig

rig = Rig(1)
kept = []

def run(board, frames):
    for _ in range(frames):
        rig.chip.sleep_ms(min(board.step(), 20))

def more():
    print(gc.mem_alloc())
    kept.append(None)
    if len(kept) == 2:
        board = kept[0] = __import__("main").wire()
        run(board, 10)
        rig.chip.set_pressed(board.platform.button_pins[4], True)
        run(board, 20)
    if len(kept) == 3:
        print(rig.faults, b"Your turn" in bytes(rig.narration[: rig.narrated]))
    return len(kept) < 3
"""


def in_use(position, **settings):
    flash = with_settings(saved_position(position), **settings)
    files = flash.files | {VOICE_PATH: flash.voice, "continuing.py": CONTINUE_THE_GAME}
    _, before, after, outcome = wasm.run("continuing", files)
    assert outcome == "[] True"
    return int(after) - int(before)


@pytest.mark.parametrize(
    ("position", "ceiling_kb"), [(FULL_HAND, 178), (SIX_PLAYERS, 146)], ids=["ebb", "dots"]
)
def test_a_game_with_speech_stays_under_its_ceiling(position, ceiling_kb):
    kilobytes = in_use(position, by_ear=1) / 1024
    assert kilobytes <= ceiling_kb
    assert kilobytes > ceiling_kb - 5, "lower the ceiling, to keep what was gained"


@pytest.mark.slow
def test_voyage_after_voyage_leaves_nothing_behind():
    """Data that looks like an address keeps garbage now and then. A leak grows every time."""
    changes = [
        after.in_use - before.in_use
        for padding in PADDINGS
        for before, after in pairwise(soak(16, padding)[6:])
    ]
    assert median(changes) <= 0
