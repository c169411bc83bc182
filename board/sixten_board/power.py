"""The battery gauge, and waiting for a button with the processor asleep."""

from time import sleep_ms

from machine import ADC, Pin, lightsleep
from micropython import const

from sixten_board.buttons import Buttons

FINE = const(0)
LOW = const(1)
EMPTY = const(2)

_GAUGE_PIN = const(29)  # a third of VSYS
_GAUGE_EVERY_MS = const(5000)
_READINGS_TO_BELIEVE = const(3)  # a loud note pulls a weak battery down for a moment
_NO_READING_MILLIVOLTS = const(1500)  # the chip would have stopped; a Pico W reads like this
_SLEEP_MS = const(1000)  # without a timeout, no pin could end lightsleep
_LOOK_EVERY_MS = const(10)


def _end_lightsleep(pin: Pin) -> None:
    """Having a handler is enough. USB has no clock in lightsleep, and a PC soon gives up on it."""


class Power:
    def __init__(self, usb_sense: int | None, millivolts: tuple[int, int] | None) -> None:
        self._usb = None if usb_sense is None else Pin(usb_sense, Pin.IN)
        if self._usb:
            self._usb.irq(_end_lightsleep, Pin.IRQ_RISING)
        self._millivolts = millivolts
        self._gauge = ADC(Pin(_GAUGE_PIN)) if millivolts else None
        self._wait_ms = self._level = self._readings = self._reported = 0

    def is_on_usb(self) -> bool:
        """A board that cannot tell is taken to be, since that keeps it reachable."""
        return self._usb is None or self._usb.value() == 1

    def battery(self, elapsed: int) -> int:
        """LOW or EMPTY, once between sleeps, when the battery has settled there; else FINE."""
        self._wait_ms -= elapsed
        if self._wait_ms > 0:
            return FINE
        self._wait_ms = _GAUGE_EVERY_MS
        level = self._read_level()
        self._readings = self._readings + 1 if level == self._level else 1
        self._level = level
        if self._readings < _READINGS_TO_BELIEVE or level <= self._reported:
            return FINE
        self._reported = level
        return level

    def sleep_until_pressed(self, buttons: Buttons) -> None:
        while not buttons.waiting:
            if self.is_on_usb():
                sleep_ms(_LOOK_EVERY_MS)
            else:
                lightsleep(_SLEEP_MS)
        self._readings = self._reported = 0

    def _read_level(self) -> int:
        if not (self._gauge and self._millivolts) or (self._usb and self._usb.value()):
            return FINE
        for _ in range(3):
            self._gauge.read_u16()  # the first samples read low
        millivolts = self._gauge.read_u16() * 9900 >> 16
        if not _NO_READING_MILLIVOLTS < millivolts < self._millivolts[0]:
            return FINE
        return EMPTY if millivolts < self._millivolts[1] else LOW
