"""A whole console on mocked pins. Its firmware runs only while `run` is called."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from greenlet import greenlet

from sixten_tools.harness.chip import Chip, Serial
from sixten_tools.harness.controls import Controls
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.panel import PanelWires
from sixten_tools.harness.room import Room
from sixten_tools.harness.runtime import Runtime
from sixten_tools.pinmap import PinMap, load_board

if TYPE_CHECKING:
    from sixten.shell.console import Console

BOOT_MS = 150


class Handheld(Controls):
    def __init__(
        self,
        seed: int = 0,
        flash: Flash | None = None,
        pins: PinMap | None = None,
        held: Iterable[str] = (),
        first_tick: int = 0,
        runtime: type[Runtime] = Runtime,
    ) -> None:
        super().__init__(pins or load_board())
        self.flash = flash or Flash()
        self.chip = Chip(first_tick)
        self.chip.pressed_level = int(self.pins.active_high)
        self.serial = Serial(self.chip, self.on_serial_byte)
        self.serial.is_marked = True
        self.runtime = runtime(self.chip, self.serial, self.flash, self.pins, seed)
        self.room = Room(self.chip, self.pins, self.runtime.dma)
        self.piezo = self.room.piezo
        self.earphone = self.room.earphone
        self.on_millisecond: Callable[[], None] | None = None
        self._firmware = greenlet(self.runtime.run_main)
        self._until = 0
        self.chip.on_rest = self._on_rest
        self.panel_wires = PanelWires(self.chip, self.panel, self.pins.display_wires())
        for button in held:
            self.set_button(button, True)

    @property
    def console(self) -> "Console":
        """The core's state, for tests that check more than a player can see."""
        console: Console = self._running().console
        return console

    def run(self, milliseconds: int) -> None:
        self._until = self.chip.ms + milliseconds
        if milliseconds and not self._firmware.dead:
            self._firmware.parent = greenlet.getcurrent()
            self._firmware.switch()

    def set_button(self, button: str, is_down: bool) -> None:
        if (pin := self.pins.button_pin(button)) is not None:
            self.chip.set_pressed(pin, is_down)

    def write_cell(self, cell: int) -> None:
        """A braille cell, with dot 1 in bit 0."""
        self._running().write_cell(cell)

    def set_usb(self, is_plugged: bool) -> None:
        self.chip.is_on_usb = is_plugged
        if self.pins.usb_sense is not None:
            self.chip.levels[self.pins.usb_sense] = is_plugged
            self.chip.edge(self.pins.usb_sense)

    def interrupt(self) -> None:
        """Ctrl-C. If it reaches the REPL, KeyboardInterrupt comes out of this call."""
        self._firmware.throw(KeyboardInterrupt)

    def close(self) -> None:
        """Ends the firmware where it stands. Until then, Python cannot free the console."""
        self._firmware.throw()

    def _running(self) -> Any:
        frame = self._firmware.gr_frame
        while frame and "firmware" not in frame.f_locals:
            frame = frame.f_back
        if not frame:
            raise RuntimeError("the firmware is not running")
        return frame.f_locals["firmware"]

    def _on_rest(self) -> None:
        if self.on_millisecond:
            self.on_millisecond()
        if self.chip.ms >= self._until and self._firmware.parent is not None:
            self._firmware.parent.switch()
