"""The piezo and the earphone. A timer plays the notes, so a slow frame cannot bend a rhythm."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import PWM, Pin, Timer
from micropython import const

from sixten.shell.settings import LOUD
from sixten.shell.tunes import Tunes

_FULL = const(65535)
_HALF = const(32768)
_NARROW = const(2500)  # a narrow pulse is a quiet note


class Piezo:
    def __init__(self, pins: tuple[int, ...], earphone: int | None, enable: int | None) -> None:
        self.has_earphone = earphone is not None
        self.ctrl_c: KeyboardInterrupt | None = None  # one that landed in the timer's callback
        self._tunes = Tunes()
        self._first = PWM(Pin(pins[0]), freq=1000, duty_u16=0)
        # In antiphase the second pin doubles the swing. Being inverted, it rests low at full duty.
        self._second = None
        if len(pins) > 1:
            # The stubs lack `invert`, which the RP2040 port has.
            self._second = PWM(Pin(pins[1]), freq=1000, duty_u16=_FULL, invert=True)  # type: ignore[call-arg]
        self._earphone = None if earphone is None else PWM(Pin(earphone), freq=1000, duty_u16=0)
        self._enable = None if enable is None else Pin(enable, Pin.OUT, value=0)
        self._timer = Timer(-1)
        self._on_timer = self._advance  # binding a method allocates
        self._due = 0
        self._is_timing = self._is_sounding = False

    def attach(self, tunes: Tunes) -> None:
        self.silence()
        self._tunes = tunes
        self.set_amplifier(True)

    def set_amplifier(self, is_on: bool) -> None:
        """It stays on between notes, since it may be slower to start than a click is long."""
        if self._enable:
            self._enable.value(is_on)

    def wake(self) -> None:
        """Has the timer look at the queue now. Only the timer's callback ever takes from it."""
        self._timer.init(mode=Timer.ONE_SHOT, period=0, callback=self._on_timer)

    def silence(self) -> None:
        self._timer.deinit()
        self._tunes = Tunes()  # a callback that is already scheduled finds nothing to play
        self._is_timing = False
        self._rest()
        self.set_amplifier(False)

    def _advance(self, timer: Timer) -> None:
        try:
            self._play_on(timer)
        except KeyboardInterrupt as ctrl_c:
            self.ctrl_c = ctrl_c

    def _play_on(self, timer: Timer) -> None:
        tunes = self._tunes
        now = ticks_ms()
        left = ticks_diff(self._due, now)
        if not self._is_timing or left <= 0 or tunes.is_cut():
            left = tunes.next_note()
            self._is_timing = left > 0
            self._due = ticks_add(now, left)
            self._rest()
            if tunes.hertz and tunes.volume:
                self._sound(tunes.hertz, tunes.private, tunes.volume == LOUD)
        if left:
            timer.init(mode=Timer.ONE_SHOT, period=left, callback=self._on_timer)

    def _sound(self, hertz: int, private: bool, loud: bool) -> None:
        self._is_sounding = True
        duty = _HALF if loud else _NARROW
        if not private:
            self._first.freq(hertz)
            self._first.duty_u16(duty)
            if self._second and loud:
                self._second.duty_u16(duty)
        if self._earphone:
            self._earphone.freq(hertz)
            self._earphone.duty_u16(duty)

    def _rest(self) -> None:
        if not self._is_sounding:
            return
        self._is_sounding = False
        self._first.duty_u16(0)
        if self._second:
            self._second.duty_u16(_FULL)
        if self._earphone:
            self._earphone.duty_u16(0)
