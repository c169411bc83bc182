"""The mocked chip's sound hardware. Like `chip`, it also runs on MicroPython under `heap_lock`."""

from sixten_tools.harness.chip import Chip, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PWM:
    chip: Chip

    def __init__(self, pin: Pin, freq: int, duty_u16: int, invert: bool = False) -> None:
        self.chip.claim(pin.id, "PWM")
        self.chip.pwms[pin.id] = self
        self.invert = invert
        self.duty = duty_u16
        self._slice = pin.id >> 1 & 7
        self.freq(freq)

    def freq(self, hertz: int) -> None:
        self.chip.slice_hertz[self._slice] = hertz
        self.chip.on_pwm()

    def duty_u16(self, duty: int) -> None:
        self.duty = duty
        self.chip.on_pwm()

    def hertz(self) -> int:
        """0 while the pin is steady."""
        return self.chip.slice_hertz[self._slice] if 0 < self.duty < 65535 else 0

    def is_low(self) -> bool:
        return self.duty == (65535 if self.invert else 0)


def add_sound(modules: "dict[str, Any]", chip: Chip) -> None:
    """Adds to the modules that the firmware imports."""
    modules["machine"].PWM = type("PWM", (PWM,), {"chip": chip})
