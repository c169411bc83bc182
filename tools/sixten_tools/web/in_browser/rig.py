"""The harness's chip and panel, with their outputs led to the page. Times are the chip's."""

import builtins
import errno
import os
import sys

import framebuf
import micropython
from uctypes import addressof

from sixten_board import wiring
from sixten_tools.harness.chip import ERASE_MS, IMPLEMENTATION, Chip, Serial, modules
from sixten_tools.harness.dma import LEVELS
from sixten_tools.harness.panel import HEIGHT, WIDTH, Panel, PanelWires
from sixten_tools.harness.pwm import add_sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from sixten_tools.harness.dma import Channel

_HIDDEN_COLUMNS = 2  # on each side of an SH1106's glass
_HEARD_PIN = wiring.PIEZO[0]
_open = open


class _Overlay:
    """A real module, with some of its members replaced."""

    def __init__(self, module: object, **members: object) -> None:
        self._module = module
        for name, member in members.items():
            setattr(self, name, member)

    def __getattr__(self, name: str) -> object:
        return getattr(self._module, name)


class Rig:
    def __init__(self, seed: int, page: "Any") -> None:
        """`page` has the callbacks of `Outputs` in board.js."""
        self.chip = Chip()
        self.panel = Panel(wiring.CONTROLLER)
        PanelWires(self.chip, self.panel, wiring.DISPLAY)
        # Each look-up in a JavaScript object leaves a proxy behind, so they are all made once.
        self._on_tone, self._on_samples, self._on_files = page.onTone, page.onSamples, page.onFiles
        self._tone = (0, 0)
        self._picture = bytearray(WIDTH * HEIGHT)
        self._glass = framebuf.FrameBuffer(self._picture, WIDTH, HEIGHT, framebuf.GS8)
        columns = len(self.panel.ram) * 8 // HEIGHT
        self._ram = framebuf.FrameBuffer(self.panel.ram, columns, HEIGHT, framebuf.MONO_VLSB)
        self._changes_drawn = -1

        on_serial = page.onSerial
        serial = Serial(self.chip, lambda byte: on_serial(byte, self.chip.ms))
        serial.is_marked = True  # each private line then says who may get it
        mocks = modules(self.chip, serial)
        self.dma = add_sound(mocks, self.chip)
        self.dma.on_samples = self._hear_samples
        self.chip.on_pwm = self._hear_tone
        mocks["os"] = _Overlay(
            os, urandom=lambda count: seed.to_bytes(count, "little"), rename=self._rename
        )
        mocks["sys"] = _Overlay(sys, implementation=IMPLEMENTATION, stdout=serial)
        # The heap stays open, since the calls out to the page allocate.
        mocks["micropython"] = _Overlay(
            micropython,
            heap_lock=lambda: None,
            heap_unlock=lambda: 0,
            alloc_emergency_exception_buf=lambda size: None,
        )
        mocks["errno"] = _Overlay(errno, ENOENT=44, EEXIST=20)  # as Emscripten numbers them
        sys.modules.update(mocks)
        builtins.open = self._open

    def set_button(self, index: int, is_down: bool) -> None:
        self.chip.set_pressed(wiring.BUTTONS[index], is_down)

    def new_picture(self) -> int:
        """The address of a byte for each pixel, or 0 if none has changed.

        It shows the panel's memory as it lies. So it is upright even with settings from a console
        whose screen is mounted upside down.
        """
        if self.panel.changes == self._changes_drawn:
            return 0
        self._changes_drawn = self.panel.changes
        if self.panel.is_lit():
            self._glass.blit(self._ram, -_HIDDEN_COLUMNS, 0)
        else:
            self._glass.fill(0)
        return addressof(self._picture)

    def _hear_tone(self) -> None:
        pwm = self.chip.pwms[_HEARD_PIN]
        tone = (pwm.hertz(), pwm.duty) if pwm and pwm.hertz() else (0, 0)
        if tone != self._tone:
            self._tone = tone
            self._on_tone(self.chip.ms, *tone)

    def _hear_samples(self, channel: "Channel", memory: "array[int]", start: int, end: int) -> None:
        if channel.reaches(_HEARD_PIN):
            hertz = self.dma.hertz
            ms = channel.started_ms + channel.sent * 1000 // hertz
            self._on_samples(ms, addressof(memory) + 2 * start, end - start, LEVELS, hertz)

    def _open(self, path: str, mode: str = "r") -> "Any":
        if "w" in mode:
            self.chip.stall(ERASE_MS)
            self._on_files()
        return _open(path, mode)

    def _rename(self, old: str, new: str) -> None:
        os.rename(old, new)
        self._on_files()
