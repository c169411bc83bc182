"""The mocked chip's sound hardware. Like `chip`, it also runs on MicroPython under `heap_lock`."""

from sixten_tools.harness.chip import Chip, Module, Pin
from sixten_tools.harness.dma import CLOCK_HERTZ, Channel, Controller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HIGHEST_AUDIBLE_HERTZ = 20_000


class PWM:
    chip: Chip

    def __init__(self, pin: Pin, freq: int, duty_u16: int, invert: bool = False) -> None:
        self.chip.claim(pin.id, "PWM")
        self.chip.pwms[pin.id] = self
        self.invert = invert
        self.duty = duty_u16
        self.has_pin = True  # False while the pin is a plain output
        self._slice = pin.id >> 1 & 7
        self.freq(freq)

    def freq(self, hertz: int) -> None:
        self.chip.slice_hertz[self._slice] = hertz
        self.chip.on_pwm()

    def duty_u16(self, duty: int) -> None:
        self.duty = duty
        self.chip.on_pwm()

    def hertz(self) -> int:
        """Of the tone that can be heard: 0 while the pin is steady, or has only a carrier."""
        hertz = self.chip.slice_hertz[self._slice]
        is_moving = self.has_pin and 0 < self.duty < 65535
        return hertz if is_moving and hertz < _HIGHEST_AUDIBLE_HERTZ else 0

    def is_low(self) -> bool:
        return not self.has_pin or self.duty == (65535 if self.invert else 0)


class SoundPin(Pin):
    """A pin that can be taken from its PWM, and given back."""

    ALT, ALT_PWM = 3, 4

    def init(self, mode: int, value: int = 0, alt: int = 0) -> None:
        self.chip.pwms[self.id].has_pin = mode == self.ALT and alt == self.ALT_PWM
        self.chip.on_pwm()


def add_sound(modules: "dict[str, Any]", chip: Chip) -> Controller:
    """Adds to the modules that the firmware imports."""
    controller = Controller(chip)
    machine = modules["machine"]
    machine.PWM = type("PWM", (PWM,), {"chip": chip})
    machine.Pin = type("Pin", (SoundPin,), {"chip": chip})
    machine.freq = lambda: CLOCK_HERTZ
    modules["rp2"] = Module(DMA=type("DMA", (Channel,), {"controller": controller}))
    modules["uctypes"] = Module(struct=controller.lay_out, ARRAY=0, UINT16=0)
    return controller
