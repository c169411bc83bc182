"""The screen between a person's moves. It paces events, lets computers think, and saves."""

from sixten.audio.voice import PUBLIC_BY_EAR
from sixten.base.buttons import DOWN, MENU, UP, A, B, C
from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.display.canvas import BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.display.motion import DONE
from sixten.match.contract import WHOLE_PAUSE
from sixten.match.match import Match
from sixten.match.seats import NO_VIEWER
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.screen import Screen
from sixten.ui.settings import PAUSES_MS

_HURRIED_MS = const(70)
_TAPPING_MS = const(800)
_LOOK_AGAIN_MS = const(10)

_NOT_BEGUN = const(0)
_THINKING = const(1)
_READY = const(2)


class Playback(Screen):
    """A press hurries to the next turn. By ear it skips only one event, and B skips them all.

    A game may draw the event that was told last, and start an animation for it in `show`. It is
    always drawn whole.
    """

    runs_by_itself = True

    def __init__(self, match: Match) -> None:
        self.host = match.host
        self._match = match
        self._thought = self._pause_ms = self._tapping_ms = 0
        self._is_hurried = self._is_fresh = False

    def show(self, event: int, pause_ms: int) -> None:
        """The event has just been told, and will stay for that long."""

    def enter(self) -> None:
        self._thought = _NOT_BEGUN
        self._pause_ms = self._tapping_ms = 0
        self._is_hurried = False
        self._is_fresh = True

    def announce(self) -> bool:
        """The first event is told here, and not in `enter`, where calls are nested deepest."""
        match = self._match
        was_fresh = self._is_fresh
        self._is_fresh = False
        if not was_fresh:
            match.word_event(self.host.say(), match.told - 1, False)
        elif match.told < match.events.count:
            self._tell_next()
        elif not self._leave_if_due():
            match.player(self.host.say(), match.turn()).add(phrases.TO_PLAY)
        return True

    def press(self, button: int) -> None:
        host = self.host
        if button == C and self._match.viewer != NO_VIEWER:
            host.push(self._match.screens.glance)
            return
        if not host.has(MENU) and (button == DOWN or button == UP):
            host.push(self._match.screens.pause)
            return
        host.redraw()
        self._tapping_ms = _TAPPING_MS if button == A else 0
        self._pause_ms = 0
        self._is_hurried = self._is_hurried or button == B or not host.policy() & PUBLIC_BY_EAR
        host.skip_events(True)
        host.say(False, True).add(phrases.FASTER)

    def tick(self, elapsed: int) -> int:
        match, host = self._match, self.host
        self._pause_ms = max(0, self._pause_ms - elapsed)
        self._tapping_ms = max(0, self._tapping_ms - elapsed)
        all_told = match.told == match.events.count
        is_busy = host.progress() < DONE or not host.is_silent()
        if match.save_is_due and not is_busy:  # an erase would stall a sound or an animation
            match.save_if_due()
            return 0
        if all_told and self._thought != _READY and self._computer_is_due():
            self._think()
            return 0
        if self._pause_ms and not match.save_is_due:
            return self._pause_ms
        if is_busy:
            return _LOOK_AGAIN_MS
        if not all_told:
            self._tell_next()
        elif not self._leave_if_due():
            self._thought = _NOT_BEGUN
            match.play_thought()  # and it is told in a frame of its own
        return 0

    def describe(self, line: Line) -> None:
        event = self._match.told - 1
        self._match.word_event(line, event, self.shows_secret(event))

    def shows_secret(self, event: int) -> bool:
        return self._match.is_secret(event) and self._match.shows_hand()

    def action(self) -> bytes:
        return phrases.FASTER

    def aside(self) -> bytes:
        return b"" if self.host.has(MENU) else phrases.SHOWN_PAUSE

    def draw(self, canvas: Canvas, whole: bool) -> None:
        line = canvas.line()
        self.describe(line)
        canvas.paragraph.set(line, WIDTH)
        canvas.paragraph.draw_centred(MIDDLE, 3 * BAND)

    def _computer_is_due(self) -> bool:
        match = self._match
        return not match.has_ended() and match.seats.at[match.turn()].level != PERSON

    def _think(self) -> None:
        match = self._match
        if self._thought == _NOT_BEGUN:
            self._thought = _THINKING
            match.begin_thinking(match.seats.at[match.turn()].level)
        elif match.think():
            self._thought = _READY

    def _tell_next(self) -> None:
        match, host = self._match, self.host
        event = match.told
        # In a passed game, a hand is covered before anyone else's move is shown.
        if match.moved_by != match.viewer and match.is_passed():
            match.set_viewer(NO_VIEWER)
        host.skip_events(self._is_hurried)
        match.tell_next()
        host.redraw()
        pause = PAUSES_MS[host.settings.speed] * match.event_pause(event) // WHOLE_PAUSE
        self._pause_ms = min(pause, _HURRIED_MS) if self._is_hurried else pause
        self.show(event, 0 if self._is_hurried else pause)

    def _leave_if_due(self) -> bool:
        """For the ending or a person's turn, once every event has been told."""
        match, host = self._match, self.host
        if self._computer_is_due():
            return False
        if self._tapping_ms:
            host.ignore_stray_a()
        if match.has_ended():
            if match.is_passed():
                match.set_viewer(NO_VIEWER)
            host.open(match.ending, match, True)
        elif match.turn() == match.viewer:
            host.replace(match.screens.turn)
        else:
            match.set_viewer(NO_VIEWER)
            host.replace(match.screens.cover)
        return True
