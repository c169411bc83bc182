"""Puts the harness's chip and panel under the firmware, on a MicroPython that has no `machine`."""

import binascii
import builtins
import io
import os
import sys

from micropython import heap_lock, heap_unlock

from sixten_board import wiring
from sixten_tools.harness.chip import ERASE_MS, IMPLEMENTATION, Chip, Module, Serial, modules
from sixten_tools.harness.panel import Panel, PanelWires
from sixten_tools.harness.pwm import add_sound

_NARRATION_KEPT = 1 << 18
_open = open


class Stop(BaseException):
    pass


class Rig:
    def __init__(self, seed: int) -> None:
        self.chip = Chip()
        self.chip.pressed_level = int(wiring.ACTIVE_HIGH)
        self.panel = Panel(wiring.CONTROLLER)
        self.narration = bytearray(_NARRATION_KEPT)
        self.narrated = 0
        self.notes = 0
        self.stop = Stop()
        self.faults = []
        serial = Serial(self.chip, self._on_byte)
        PanelWires(self.chip, self.panel, wiring.DISPLAY)
        self.chip.on_pwm = self._on_pwm
        mocks = modules(self.chip, serial)
        add_sound(mocks, self.chip)
        mocks["os"] = Module(
            urandom=lambda count: seed.to_bytes(count, "little"),
            mkdir=os.mkdir,
            rename=os.rename,
        )
        mocks["sys"] = Module(
            implementation=IMPLEMENTATION,
            stdout=serial,
            modules=sys.modules,
            path=sys.path,
            print_exception=self._on_fault,
        )
        mocks["micropython"] = Module(
            heap_lock=heap_lock,
            heap_unlock=heap_unlock,
            alloc_emergency_exception_buf=lambda size: None,
        )
        mocks["errno"] = Module(ENOENT=44, EEXIST=20, EIO=29)  # as Emscripten numbers them
        self._print_exception = sys.print_exception
        sys.modules.update(mocks)
        builtins.open = self._open

    def picture(self) -> int:
        return binascii.crc32(b"".join(self.panel.rows()))

    def _open(self, path: str, mode: str = "r") -> object:
        if "w" in mode:
            self.chip.stall(ERASE_MS)  # when the harness does, since a press may stop a save
        return _open(path, mode)

    def _on_byte(self, byte: int) -> None:
        self.narration[self.narrated % _NARRATION_KEPT] = byte
        self.narrated += 1

    def _on_pwm(self) -> None:
        self.notes += 1

    def _on_fault(self, fault: Exception, file: io.StringIO) -> None:
        self._print_exception(fault, file)
        self.faults.append(file.getvalue())
        raise self.stop
