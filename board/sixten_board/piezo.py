"""The piezo, the speaker and the earphone.

A timer plays the notes, so a slow frame cannot bend a rhythm. Speech borrows the same pins.
"""

from time import sleep_us, ticks_add, ticks_diff, ticks_ms

from machine import PWM, Pin, Timer, disable_irq, enable_irq
from micropython import const

from sixten.audio.tunes import LOUD, Tunes
from sixten.base.gate import HUSHED, IN_EARPHONE

_FULL = const(65535)
_HALF = const(32768)
_NARROW = const(2500)  # a narrow pulse is a quiet note
_HUSHED_DUTIES = (22, 160)  # a hundredth of the power of a quiet note, and of a loud one
_RESTING_HERTZ = const(1000)
_RAMP_STEPS = const(12)
_RAMP_STEP_US = const(60)


def _output(pin: int) -> PWM:
    return PWM(Pin(pin), freq=_RESTING_HERTZ, duty_u16=0)


class Piezo:
    def __init__(
        self, pins: tuple[int, ...], earphone: int | None, enable: int | None, speaker: int | None
    ) -> None:
        self.has_earphone = earphone is not None
        self.ctrl_c: KeyboardInterrupt | None = None  # one that landed in the timer's callback
        self.is_sampling = False  # speech has the pins, and a note goes unheard
        room = pins if speaker is None else pins + (speaker,)
        self.pins = room if earphone is None else room + (earphone,)
        self._room = [Pin(pin) for pin in room]
        self._tunes: Tunes | None = None
        # In antiphase the second pin doubles the swing. Being inverted, it rests low at full duty.
        self._second = None
        if len(pins) > 1:
            # The stubs lack `invert`, which the RP2040 port has.
            self._second = PWM(Pin(pins[1]), freq=_RESTING_HERTZ, duty_u16=_FULL, invert=True)  # type: ignore[call-arg]
        self._earphone = None if earphone is None else _output(earphone)
        outputs = (_output(pins[0]), None if speaker is None else _output(speaker), self._earphone)
        self._outputs = [output for output in outputs if output]
        self._enable = None if enable is None else Pin(enable, Pin.OUT, value=0)
        self._timer = Timer(-1)
        self._on_timer = self._advance  # binding a method allocates
        self._due = 0
        self._is_timing = self._is_sounding = self._is_carrying = self._is_room_off = False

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
        self._tunes = None  # a callback that is already scheduled finds nothing to play
        self._is_timing = False
        self._rest()
        self.drop_carrier()
        self.set_amplifier(False)

    def carry(self, hertz: int, earphone_only: bool) -> None:
        """Brings every output to the middle of a carrier, for samples to move it about."""
        self.is_sampling = True
        if self._is_carrying and earphone_only == self._is_room_off:
            return
        self.drop_carrier()
        self._rest()
        self._is_carrying = True
        self._turn_room_off(earphone_only)
        for output in self._outputs:
            output.freq(hertz)
        self._ramp(0, 1)

    def drop_carrier(self) -> None:
        if not self._is_carrying:
            return
        was_sampling = self.is_sampling
        self.is_sampling = True  # the timer's callback must keep off the pins meanwhile
        self._ramp(_RAMP_STEPS, -1)
        for output in self._outputs:
            output.freq(_RESTING_HERTZ)
        self._turn_room_off(False)
        self._is_carrying = False
        self.is_sampling = was_sampling

    def _ramp(self, step: int, change: int) -> None:
        """A jump to or from the middle would click. The piezo's two pins move together."""
        for _ in range(_RAMP_STEPS):
            step += change
            duty = _HALF * step // _RAMP_STEPS
            for output in self._outputs:
                output.duty_u16(duty)
            if self._second:
                self._second.duty_u16(_FULL - duty)
            sleep_us(_RAMP_STEP_US)

    def _turn_room_off(self, is_off: bool) -> None:
        """A sample reaches both pins of a slice, and the earphone may share one with the room."""
        if is_off != self._is_room_off:
            self._is_room_off = is_off
            for pin in self._room:
                if is_off:
                    pin.init(Pin.OUT, value=0)
                else:
                    pin.init(Pin.ALT, alt=Pin.ALT_PWM)

    def _advance(self, timer: Timer) -> None:
        """A button's interrupt waits for this, so that the two never add up on the C stack."""
        interrupts = disable_irq()
        try:
            self._play_on(timer)
        except KeyboardInterrupt as ctrl_c:
            self.ctrl_c = ctrl_c
        finally:
            enable_irq(interrupts)

    def _play_on(self, timer: Timer) -> None:
        tunes = self._tunes
        if not tunes:
            return
        now = ticks_ms()
        left = ticks_diff(self._due, now)
        if not self._is_timing or left <= 0 or tunes.is_cut():
            left = tunes.next_note()
            self._is_timing = left > 0
            self._due = ticks_add(now, left)
            if self._is_sounding:
                self._rest()
            if tunes.hertz and tunes.volume and not self.is_sampling:
                self._sound(tunes.hertz, tunes.way, tunes.volume == LOUD)
        if left:
            timer.init(mode=Timer.ONE_SHOT, period=left, callback=self._on_timer)

    def _sound(self, hertz: int, way: int, loud: bool) -> None:
        if self._is_carrying:  # speech was cut; the note hides the click, and a ramp would delay it
            self._is_carrying = False
            self._is_sounding = True
            self._rest()
            self._turn_room_off(False)
        self._is_sounding = True
        duty = _HUSHED_DUTIES[loud] if way == HUSHED else _HALF if loud else _NARROW
        for output in self._outputs:
            if output is self._earphone or way != IN_EARPHONE:
                output.freq(hertz)
                output.duty_u16(duty)
        if self._second and loud and not way:
            self._second.duty_u16(duty)

    def _rest(self) -> None:
        if not self._is_sounding:
            return
        self._is_sounding = False
        for output in self._outputs:
            output.duty_u16(0)
        if self._second:
            self._second.duty_u16(_FULL)
