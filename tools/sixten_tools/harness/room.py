"""What can be heard from the mocked pins."""

from array import array
from collections.abc import Callable
from typing import NamedTuple

from sixten_tools.harness.chip import Chip
from sixten_tools.harness.dma import LEVELS, Channel, Controller
from sixten_tools.pinmap import PinMap

SAMPLE_RATE = 32_000
_A_MS = SAMPLE_RATE // 1000
_TONE_SWING = 5000
_SPEECH_GAIN = 32


class Tone(NamedTuple):
    """From this moment on; 0 Hz is silence."""

    ms: int
    hertz: int
    duty: int


class Samples(NamedTuple):
    """A run of speech from one DMA channel, which had sent `sent` since it started."""

    channel: int
    started_ms: int
    sent: int
    hertz: int
    levels: "array[int]"
    in_room: bool
    in_earphone: bool


class Room:
    def __init__(self, chip: Chip, pins: PinMap, dma: Controller) -> None:
        self.chip = chip
        self.pins = pins
        self.piezo = [Tone(0, 0, 0)]
        self.speaker = [Tone(0, 0, 0)]
        self.earphone = [Tone(0, 0, 0)]
        self.listeners: list[Callable[[Samples], None]] = []  # each is up to date after `catch_up`
        self.catch_up = dma.catch_up
        self._dma = dma
        traces = self.piezo, self.speaker, self.earphone
        wired = zip(traces, (pins.piezo[0], pins.speaker, pins.earphone), strict=True)
        self._traces = [(trace, pin) for trace, pin in wired if pin is not None]
        chip.on_pwm = self._on_pwm
        dma.on_samples = self._on_samples

    def record(self, earphone: bool = False) -> "Recorder":
        """From now on: the room, or the room and the earphone together."""
        return Recorder(self, earphone)

    def _is_enabled(self) -> bool:
        return self.pins.enable is None or self.chip.levels[self.pins.enable] == 1

    def _on_pwm(self) -> None:
        is_enabled = self._is_enabled()
        for trace, pin in self._traces:
            pwm = self.chip.pwms[pin] if is_enabled or trace is self.earphone else None
            hertz = pwm.hertz() if pwm else 0
            if hertz != trace[-1].hertz:
                trace.append(Tone(self.chip.ms, hertz, pwm.duty if pwm else 0))

    def _on_samples(self, channel: Channel, memory: "array[int]", start: int, end: int) -> None:
        for listener in self.listeners:
            aloud = any(map(channel.reaches, (*self.pins.piezo, self.pins.speaker)))
            when = channel.channel, channel.started_ms, channel.sent, self._dma.hertz
            where = aloud and self._is_enabled(), channel.reaches(self.pins.earphone)
            listener(Samples(*when, memory[start:end], *where))


class Recorder:
    """Sound as 16-bit mono at SAMPLE_RATE. Places in it are counted from power-on."""

    def __init__(self, room: Room, earphone: bool) -> None:
        room.catch_up()
        room.listeners.append(self._on_samples)
        self._room = room
        self._earphone = earphone
        self._traces = [room.piezo, room.earphone] if earphone else [room.piezo]
        self._taken = self._spoken_to = room.chip.ms * _A_MS
        self._sound = array("h")  # from `_taken` on
        self._level = LEVELS // 2

    def take(self) -> bytes:
        """All since the last take, which is then forgotten."""
        self._room.catch_up()
        now = self._room.chip.ms * _A_MS
        self._extend(now)
        for trace in self._traces:
            end = now
            for tone in reversed(trace):
                start = max(tone.ms * _A_MS, self._taken)
                if tone.hertz:
                    self._put(start, _square_wave(tone, start, end))
                if (end := start) == self._taken:
                    break
        taken = self._sound[: now - self._taken]
        del self._sound[: now - self._taken]
        self._taken = now
        return taken.tobytes()

    def _extend(self, end: int) -> None:
        self._sound.frombytes(bytes(2 * max(0, end - self._taken - len(self._sound))))

    def _put(self, start: int, samples: list[int]) -> None:
        self._extend(start + len(samples))
        self._sound[start - self._taken : start - self._taken + len(samples)] = array("h", samples)

    def _on_samples(self, run: Samples) -> None:
        """Draws straight lines between levels. Channels play alike, so the first one counts."""
        origin = run.started_ms * _A_MS
        first = max(-(-run.sent * SAMPLE_RATE // run.hertz), self._taken - origin)
        end = -(-(run.sent + len(run.levels)) * SAMPLE_RATE // run.hertz)
        is_heard = run.in_room or (self._earphone and run.in_earphone)
        if not is_heard or origin + end <= self._spoken_to:
            return
        levels = [self._level if run.sent else LEVELS // 2, *run.levels]
        samples = []
        for place in range(first, end):
            index, part = divmod(place * run.hertz, SAMPLE_RATE)
            before, after = levels[index - run.sent], levels[index - run.sent + 1]
            between = (after - before) * part * _SPEECH_GAIN // SAMPLE_RATE
            samples.append((before - LEVELS // 2) * _SPEECH_GAIN + between)
        self._put(origin + first, samples)
        self._spoken_to = origin + end
        self._level = levels[-1]


def _square_wave(tone: Tone, start: int, end: int) -> list[int]:
    """Its mean is zero, whatever its duty."""
    low = -_TONE_SWING * tone.duty >> 16
    width = SAMPLE_RATE * tone.duty >> 16
    return [
        low + _TONE_SWING if place * tone.hertz % SAMPLE_RATE < width else low
        for place in range(start, end)
    ]
