"""Stand-ins for the loops that are machine code on a board, and most of the time on a PC.

All else runs as it is, every screen's `draw` too. But no pixel is set or sent, speech is a steady
level as loud as its peak, and narration does not go through the port.
"""

import inspect
import sys
from array import array
from contextlib import contextmanager
from functools import lru_cache

from sixten.display import kernels as pixels
from sixten.speech import kernels as speech
from sixten.speech.clips import block_size
from sixten.text.kernels import CELLS
from sixten_tools.harness.controls import Narrated

_remembered = lru_cache(maxsize=100_000)
_digests, _widths = _remembered(speech.digest), _remembered(pixels.measure)
_row_ends = _remembered(pixels.row_end)
_PRINTABLE = bytes(max(32, code) for code in range(256))


def _nothing():
    """A new function each time, so that each leads back to the kernel that it stands for."""
    return lambda *arguments: None


def _measure(text, at, end, starts):
    return _widths(bytes(text[at:end]), 0, end - at, starts)


def _write(picture, text, at, end, x, y, starts, columns):
    return x + _measure(text, at, end, starts)


def _row_end(text, at, end, room, starts, by_sentence):
    return _row_ends(bytes(text[: end + 1]), at, end, room, starts, by_sentence)


def _digest(data, at, end, total, fold):
    return _digests(bytes(data[at:end]), 0, end - at, total, fold)


def _excite(data, read, layers, state, at):
    return read + block_size(layers) - speech.ORDER


def _fill(samples, at, end, value):
    samples[at:end] = array("H", [value]) * (end - at)
    return end


def _resonate(data, read, state, source, ring, at, shift):
    return _fill(ring, at, at + speech.BLOCK, speech.MID_SCALE + (speech.PEAK >> shift))


_STAND_INS = {
    pixels.fill: _nothing(),
    pixels.blit: _nothing(),
    pixels.enlarge: _nothing(),
    pixels.write: _write,
    pixels.measure: _measure,
    pixels.row_end: _row_end,
    speech.digest: _digest,
    speech.excite: _excite,
    speech.resonate: _resonate,
    speech.fill: _fill,
    speech.forget: _nothing(),
}


def _swap_everywhere(swaps):
    for name, module in list(sys.modules.items()):
        if name.startswith("sixten."):
            members = vars(module)
            members.update({k: swaps[v] for k, v in members.items() if _is_in(v, swaps)})


def _is_in(member, swaps):
    return inspect.isfunction(member) and member in swaps


@contextmanager
def quick_kernels():
    _swap_everywhere(_STAND_INS)
    try:
        yield
    finally:
        _swap_everywhere({stand_in: kernel for kernel, stand_in in _STAND_INS.items()})


def quicken_drivers(handheld):
    """Before it starts. Each console has its own copy of the drivers, so nothing is put back."""

    def queue_line(narrator, letters, size, private_to=0):
        words = letters[:size].partition(bytes([CELLS]))[0].translate(_PRINTABLE).decode("latin-1")
        handheld.narration.append(Narrated(words, private_to))
        handheld.lines.append(words)

    driver = handheld.runtime.driver
    driver("buses").SpiBus.send_changes = _nothing()
    driver("narrator").Narrator.queue_line = queue_line
