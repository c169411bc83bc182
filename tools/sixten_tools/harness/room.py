"""What can be heard from the mocked pins."""

from typing import NamedTuple

from sixten_tools.harness.chip import Chip
from sixten_tools.pinmap import PinMap


class Tone(NamedTuple):
    """From this moment on; 0 Hz is silence."""

    ms: int
    hertz: int
    duty: int


class Room:
    def __init__(self, chip: Chip, pins: PinMap) -> None:
        self.chip = chip
        self.pins = pins
        self.piezo = [Tone(0, 0, 0)]
        self.earphone = [Tone(0, 0, 0)]
        chip.on_pwm = self._on_pwm

    def _on_pwm(self) -> None:
        is_enabled = self.pins.enable is None or self.chip.levels[self.pins.enable] == 1
        self._note(self.piezo, self.pins.piezo[0] if is_enabled else None)
        self._note(self.earphone, self.pins.earphone)

    def _note(self, trace: list[Tone], pin: int | None) -> None:
        pwm = None if pin is None else self.chip.pwms[pin]
        hertz = pwm.hertz() if pwm else 0
        if hertz != trace[-1].hertz:
            trace.append(Tone(self.chip.ms, hertz, pwm.duty if pwm else 0))
