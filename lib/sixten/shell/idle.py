"""What happens when nothing is pressed: loading ahead, reminding, saving, dimming and sleeping."""

from sixten.audio import sounds
from sixten.base.const import const
from sixten.base.gate import BY_EAR, ROOM
from sixten.display.motion import DONE
from sixten.shell.slots import Slots
from sixten.text import common
from sixten.ui import warnings
from sixten.ui.host import Host
from sixten.ui.screen import IDLE
from sixten.ui.settings import CONTRASTS, SLEEP_MINUTES

_RESTING_MS = const(300)  # longer than between the presses of someone who is on their way
_STILL_MS = const(1200)
_DIM_MS = const(30_000)
_LOOK_AGAIN_MS = const(20)
_TIME_TO_READ_MS = const(3000)
_REMIND_MS = const(15_000)
_REMIND_IN_SECRET_MS = const(20_000)  # this one includes the time that the words take
_MOST_REMINDERS = const(2)
_BATTERY_IS_EMPTY = common.WARNINGS[warnings.BATTERY_EMPTY]  # so the rest stay out of the heap


class _Reminder:
    """Tells a listener what to press. That is no activity, so it puts off no sleep."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._presses = self._given = self._waited_ms = 0

    def reset(self) -> None:
        self._presses = self._host.keys.presses
        self._given = self._waited_ms = 0

    def tick(self, elapsed: int) -> int:
        host = self._host
        stack, voice = host.stack, host.voice
        is_heard = voice.speaks and host.gate.outlets(stack.audience) & BY_EAR
        if self._presses != host.keys.presses or stack.top.runs_by_itself or not is_heard:
            self.reset()
            return IDLE
        if self._given == _MOST_REMINDERS or host.chores.is_loading:
            return IDLE
        # How long a hand takes to say is a secret, so there the clock does not wait for silence.
        is_secret = host.gate.keeps_secrets and stack.audience != ROOM
        self._waited_ms = self._waited_ms + elapsed if is_secret or voice.is_silent() else 0
        left = (_REMIND_IN_SECRET_MS if is_secret else _REMIND_MS) - self._waited_ms
        if left > 0:
            return min(IDLE, left)
        self._given += 1
        self._waited_ms = -left
        host.teller.remind()
        return 0


class Idle:
    def __init__(self, host: Host, slots: Slots) -> None:
        self.is_falling_asleep = False
        self.is_asleep = False  # the board now sleeps, and calls `wake` afterwards
        self.may_prepare = False  # the player rests, and nothing would be heard or seen to stall
        self.has_prepared = False  # for the next press
        self.may_be_undone = False  # the last press, if it is held; work would forget its screen
        self._host = host
        self._slots = slots
        self.reminder = _Reminder(host)
        self._idle_ms = self._linger_ms = 0

    def contrast(self) -> int:
        return CONTRASTS[self._host.settings.brightness if self._idle_ms < _DIM_MS else 0]

    def tick(self, elapsed: int, is_active: bool) -> int:
        """Returns how many milliseconds may pass before the next tick."""
        host = self._host
        self.may_prepare = False
        if host.wants_off:
            host.wants_off = False
            self.turn_off()
        if self.is_falling_asleep:
            return self._fall_asleep(elapsed)
        stack, activity = host.stack, self._slots.activity
        is_at_table = stack.in_play and (stack.depth == 1 or stack.audience != ROOM)
        if activity and is_at_table and self._idle_ms < _DIM_MS:
            activity.count_time(elapsed)
        if is_active:
            self._idle_ms = 0
            self.has_prepared = False
            return _RESTING_MS
        self._idle_ms += elapsed
        if self._idle_ms >= SLEEP_MINUTES[host.settings.sleep] * 60_000:
            self.turn_off()
            return 0
        is_saved = not host.chores.is_unsaved
        if self.has_prepared and is_saved:
            return IDLE
        due_ms = _STILL_MS if self.has_prepared or self.may_be_undone else _RESTING_MS
        if self._idle_ms < due_ms:
            return due_ms - self._idle_ms
        # Work would starve the voice, or stretch a note.
        if host.voice.is_speaking:
            return IDLE
        is_quiet = host.voice.is_silent() and host.painter.progress() == DONE
        if is_quiet and not stack.top.runs_by_itself:
            if self._idle_ms >= _STILL_MS and not is_saved:
                host.chores.save(True)
            else:
                self.may_prepare = not host.voice.tunes.has_music()
        return _LOOK_AGAIN_MS

    def rest_now(self) -> None:
        self._idle_ms = _RESTING_MS

    def turn_off(self) -> None:
        if not self.is_falling_asleep:
            self._begin_sleep()
            self._host.voice.begin(ROOM).signal(sounds.OFF).say(common.OFF)

    def battery_is_empty(self) -> None:
        if not self.is_falling_asleep:
            self._begin_sleep()
            voice = self._host.voice.begin(ROOM).signal(sounds.WARNING)
            voice.say(_BATTERY_IS_EMPTY).count(warnings.BATTERY_EMPTY)
            self._host.teller.show_said()
            self._linger_ms = _TIME_TO_READ_MS

    def wake(self) -> None:
        self.is_asleep = self.is_falling_asleep = False
        self._host.keys.is_untouched = True
        self.reminder.reset()
        self._idle_ms = self._linger_ms = 0

    def _begin_sleep(self) -> None:
        self.is_falling_asleep = True
        host, activity = self._host, self._slots.activity
        host.voice.cut()
        host.play_music(b"")
        host.chores.is_unsaved |= self._slots.is_failing  # one more try
        if activity and host.stack.in_play:
            activity.put_away()  # whoever wakes it may not be who held it

    def _fall_asleep(self, elapsed: int) -> int:
        self._linger_ms -= elapsed
        if self._host.voice.is_silent():
            if self._host.chores.is_unsaved:
                self._host.chores.save()
            elif self._linger_ms <= 0:
                self.is_asleep = True
        return _LOOK_AGAIN_MS
