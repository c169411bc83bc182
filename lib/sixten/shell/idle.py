"""What happens when nothing is pressed: saving, dimming and falling asleep."""

from sixten.audio import sounds
from sixten.base.const import const
from sixten.display.motion import DONE
from sixten.shell.stage import Stage
from sixten.text import phrases
from sixten.ui import warnings
from sixten.ui.screen import IDLE
from sixten.ui.settings import CONTRASTS, SLEEP_MINUTES

_STILL_MS = const(1200)
_DIM_MS = const(30_000)
_LOOK_AGAIN_MS = const(20)
_TIME_TO_READ_MS = const(3000)


class Idle:
    def __init__(self, stage: Stage) -> None:
        self.is_falling_asleep = False
        self.is_asleep = False  # the board now sleeps, and calls `wake` afterwards
        self._stage = stage
        self._idle_ms = self._linger_ms = 0

    def contrast(self) -> int:
        return CONTRASTS[self._stage.settings.brightness if self._idle_ms < _DIM_MS else 0]

    def tick(self, elapsed: int, is_active: bool) -> int:
        """Returns how many milliseconds may pass before the next tick."""
        stage = self._stage
        if self.is_falling_asleep:
            return self._fall_asleep(elapsed)
        match = stage.match
        is_at_table = stage.in_play and (stage.stack.depth == 1 or stage.screen.is_private)
        if match and is_at_table and self._idle_ms < _DIM_MS:
            match.count_time(elapsed)
        if is_active:
            self._idle_ms = 0
            return IDLE
        self._idle_ms += elapsed
        if self._idle_ms >= SLEEP_MINUTES[stage.settings.sleep] * 60_000:
            self.turn_off()
            return 0
        if not stage.is_unsaved:
            return IDLE
        if self._idle_ms < _STILL_MS:
            return _STILL_MS - self._idle_ms
        # A flash erase stalls the chip, which would stretch a note or starve the voice.
        if stage.is_silent() and stage.progress() == DONE and not stage.screen.runs_by_itself:
            stage.save()
        return _LOOK_AGAIN_MS

    def turn_off(self) -> None:
        if not self.is_falling_asleep:
            self._hush()
            self._stage.say().signal(sounds.OFF).add(phrases.OFF)

    def battery_is_empty(self) -> None:
        if not self.is_falling_asleep:
            self._hush()
            voice = self._stage.say().signal(sounds.WARNING)
            voice.add(phrases.BATTERY_EMPTY).count(warnings.BATTERY_EMPTY)
            self._stage.show_said()
            self._linger_ms = _TIME_TO_READ_MS

    def wake(self) -> None:
        self.is_asleep = self.is_falling_asleep = False
        self._idle_ms = self._linger_ms = 0

    def _hush(self) -> None:
        self.is_falling_asleep = True
        self._stage.voice.cut()
        self._stage.play_music(b"")

    def _fall_asleep(self, elapsed: int) -> int:
        self._linger_ms -= elapsed
        if self._stage.is_silent():
            if self._stage.is_unsaved:
                self._stage.save()
            elif self._linger_ms <= 0:
                self.is_asleep = True
        return _LOOK_AGAIN_MS
