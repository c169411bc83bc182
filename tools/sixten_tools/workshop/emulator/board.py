"""A console on an emulated RP2040 that runs stock MicroPython. Only its pins and USB are used."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, Self

from sixten_tools.harness.controls import Controls
from sixten_tools.pinmap import PinMap
from sixten_tools.workshop.emulator import images
from sixten_tools.workshop.emulator.display import DisplayProbe
from sixten_tools.workshop.emulator.flashes import MISS_CYCLES
from sixten_tools.workshop.emulator.link import NS_A_MS, Link
from sixten_tools.workshop.emulator.sound import SoundProbe


class Emulator(Controls):
    """Every time here is the chip's, in milliseconds since its first power-up."""

    def __init__(
        self,
        image: Path,
        files: dict[str, bytes],
        pins: PinMap,
        flash: str = "pico",
        is_on_usb: bool = True,
        takes_shortcut: bool = True,
    ) -> None:
        """`files` go straight into the flash. Without the shortcut, rp2040js runs everything."""
        super().__init__(pins)
        self.ms = 0.0
        self.ms_awake = 0.0  # waits for the flash included
        self.erases = self.resets = 0
        self.file_read_times: list[float] = []  # of the first read in each run
        self.received = bytearray()  # all that came over USB, for whoever wants it raw
        self.received_times: list[float] = []  # of the first byte that came in each run
        self.display = DisplayProbe(self.panel)
        self.sound = SoundProbe()
        plan = {
            "rom": b64encode(images.BOOT_ROM).decode(),
            "flash": b64encode(images.flash_of(image, files)).decode(),
            "missCycles": MISS_CYCLES[flash],
            "takesShortcut": takes_shortcut,
            "isOnUsb": is_on_usb,
            "display": pins.display,
            "soundPin": pins.piezo[0],
        }
        self._link = Link()
        self._call("build", plan)
        self.set_usb(is_on_usb)
        for button in pins.buttons:
            self.set_button(button, False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Ends the Node process now. Otherwise it ends when this object is collected."""
        self._link.close()

    def run(self, milliseconds: float) -> None:
        self._run(milliseconds)

    def run_into_a_wait(self, patience_ms: float = 5000) -> None:
        """Until the processor has just begun a wait, which is the worst moment for a press."""
        if not self._run(patience_ms, "wait"):
            raise TimeoutError("the processor never waits")

    def run_into_an_erase(self, patience_ms: float) -> bool:
        """Until the flash has just begun one. False if it has not by then."""
        return self._run(patience_ms, "erase")

    def run_while(self, is_pending: Callable[[], object], patience_ms: float = 5000) -> None:
        end = self.ms + patience_ms
        while is_pending():
            if self.ms >= end:
                raise TimeoutError(f"it did not come; the last lines were {self.lines[-8:]}")
            self.run(5)

    def run_until(self, text: str, patience_ms: float = 5000) -> str:
        """Returns the first new line of narration that has the text in it."""
        found: list[str] = []

        def is_unheard() -> bool:
            found.extend(line for line in self.new_lines() if text in line)
            return not found

        self.run_while(is_unheard, patience_ms)
        return found[0]

    def run_until_silent(self, quiet_ms: int = 20) -> None:
        """Until speech has sent no sample for that long."""
        heard = -1
        while heard != (heard := self.sound.samples):
            self.run(quiet_ms)

    @contextmanager
    def rewinding(self) -> Iterator[None]:
        """Undoes all that happens inside, so that many trials can start from one moment."""
        before = deepcopy({name: value for name, value in vars(self).items() if name != "_link"})
        self._call("mark")
        try:
            yield
        finally:
            vars(self).update(before)
            self._call("rewind")

    def forget(self) -> None:
        """Empties the records of times, sounds and bytes, which makes rewinding quicker."""
        for record in (self.received, self.received_times, self.file_read_times):
            record.clear()
        self.display.pixel_times.clear()
        self.sound.forget()

    def set_input(self, pin: int, is_high: bool) -> None:
        self._call("setInput", pin, is_high)

    def set_button(self, button: str, is_down: bool) -> None:
        if (pin := self.pins.button_pin(button)) is not None:
            self.set_input(pin, is_down == self.pins.active_high)

    def set_usb(self, is_plugged: bool) -> None:
        """A console that is unplugged runs on, as it would on batteries."""
        if self.pins.usb_sense is not None:
            self.set_input(self.pins.usb_sense, is_plugged)
        self.set_host_awake(is_plugged)

    def set_host_awake(self, is_awake: bool) -> None:
        self._call("setUsbAwake", is_awake)

    def set_display_plugged(self, is_plugged: bool) -> None:
        """For an I2C display, which then does not answer."""
        self._call("setDisplayPlugged", is_plugged)

    def send(self, data: bytes) -> None:
        """Over USB serial."""
        self._call("sendUsb", b64encode(data).decode())

    def cut_power(self) -> None:
        """And brings it back. An erase or a write that was under way is left half done."""
        self._call("restart")
        self.panel.reset()
        self._partial_line.clear()

    def is_driven_high(self, pin: int) -> bool:
        return bool(self._call("isDrivenHigh", pin))

    def is_in_interrupt(self) -> bool:
        return bool(self._call("isInInterrupt"))

    def system_hertz(self) -> float:
        """In lightsleep, the crystal's 12 MHz."""
        return float(self._call("systemHertz"))

    def take_stack_depth(self) -> int:
        """The most bytes of C stack in use, interrupts included, since this was last called."""
        return int(self._call("takeStackDepth"))

    def files(self) -> dict[str, bytes]:
        return images.files_in(b64decode(self._call("readFlash", images.FILES_START)))

    def _run(self, milliseconds: float, until: str = "") -> bool:
        return bool(self._call("run", round(milliseconds * NS_A_MS), until))

    def _call(self, method: str, *parameters: Any) -> Any:
        with self._link.lock:
            news = self._link.call(method, *parameters)
            self.ms = news["nanos"] / NS_A_MS
            self.ms_awake = (news["nanos"] - news["nanosAsleep"]) / NS_A_MS
            self.erases, self.resets = news["erases"], news["resets"]
            if news["firstFileRead"]:
                self.file_read_times.append(news["firstFileRead"] / NS_A_MS)
            self.display.take(news)
            self.sound.take(news)
            if news["received"]:
                self.received.extend(news["received"])
                self.received_times.append(news["firstReceived"] / NS_A_MS)
            for byte in news["received"]:
                self.on_serial_byte(byte)
        return news["result"]
