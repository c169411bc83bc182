"""What happens when nothing is pressed: saving, dimming and falling asleep."""

from sixten.base.const import const
from sixten.shell import settings, sounds, warnings
from sixten.shell.screen import IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

CLOCK_MASK = const(0xFFFFFFF)  # `playing_ms` wraps, to stay a small integer
_STILL_MS = const(1200)
_DIM_MS = const(30_000)
_LOOK_AGAIN_MS = const(20)
_TIME_TO_READ_MS = const(3000)


class Rest:
    def __init__(self, console: "Console") -> None:
        self.unsaved = False
        self.falling_asleep = False
        self.asleep = False  # the board now sleeps, and calls `wake` afterwards
        self.playing_ms = 0  # it stops in the pause menu and when the screen dims
        self._console = console
        self._idle_ms = self._linger_ms = 0

    def contrast(self) -> int:
        brightness = self._console.settings.values[settings.BRIGHTNESS]
        return settings.CONTRASTS[brightness if self._idle_ms < _DIM_MS else 0]

    def tick(self, elapsed: int, pressed: bool) -> int:
        """Returns how many milliseconds may pass before the next tick."""
        console = self._console
        if self._idle_ms < _DIM_MS and elapsed and console.is_at_table():
            self.playing_ms = self.playing_ms + elapsed & CLOCK_MASK
        self._idle_ms = 0 if pressed else self._idle_ms + elapsed
        if self.falling_asleep:
            return self._fall_asleep(elapsed)
        minutes = settings.SLEEP_MINUTES[console.settings.values[settings.SLEEP]]
        if self._idle_ms >= minutes * 60_000:
            self.turn_off()
            return 0
        if not self.unsaved:
            return IDLE
        if self._idle_ms < _STILL_MS:
            return _STILL_MS - self._idle_ms
        # A flash erase stalls the chip, which would stretch a note.
        if console.voice.tunes.is_silent() and not console.screen.saves_itself:
            console.chores.save()
        return _LOOK_AGAIN_MS

    def stay_awake(self) -> None:
        self._idle_ms = 0

    def turn_off(self) -> None:
        if not self.falling_asleep:
            self.unsaved = self.unsaved or self._console.library.is_failing
            self.falling_asleep = True
            voice = self._console.voice
            voice.tunes.cut(even_events=True)
            voice.begin().effect(sounds.OFF).add(b"Off")
            voice.end()

    def battery_is_empty(self) -> None:
        if not self.falling_asleep:
            console = self._console
            text = warnings.TEXTS[warnings.BATTERY_EMPTY]
            console.notice(True).add(text)
            console.voice.tunes.cut(even_events=True)
            console.voice.begin().effect(sounds.WARNING).add(text).count(warnings.BATTERY_EMPTY)
            console.voice.end()
            self.falling_asleep = True
            self._linger_ms = _TIME_TO_READ_MS

    def wake(self) -> None:
        self.asleep = self.falling_asleep = False
        self._idle_ms = self._linger_ms = 0
        self._console.painter.dismiss()
        self._console.voice.begin().click().add(b"On")
        self._console.voice.end()

    def _fall_asleep(self, elapsed: int) -> int:
        self._linger_ms -= elapsed
        if self._console.voice.tunes.is_silent():
            if self.unsaved:
                self._console.chores.save()
            elif self._linger_ms <= 0:
                self.asleep = True
        return _LOOK_AGAIN_MS
