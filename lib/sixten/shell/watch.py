"""The screen between a person's moves. It paces events, lets computers think, and saves."""

from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.shell import settings
from sixten.shell.buttons import A
from sixten.shell.line import Line
from sixten.shell.screen import Screen
from sixten.shell.seats import NO_VIEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match

_HURRIED_MS = const(70)
_TAPPING_MS = const(800)
_LOOK_AGAIN_MS = const(10)

_NOT_BEGUN = const(0)
_THINKING = const(1)
_READY = const(2)


class Watch(Screen):
    """A game adds `draw`, for the event that was told last."""

    saves_itself = True

    def __init__(self, match: "Match") -> None:
        super().__init__(match.console)
        self._match = match
        self._thought = self._pause_ms = self._tapping_ms = 0
        self._hurried = self._is_fresh = False

    def enter(self) -> None:
        self._thought = _NOT_BEGUN
        self._pause_ms = self._tapping_ms = 0
        self._hurried = False
        self._is_fresh = True

    def announce(self) -> None:
        """The first event is told here, and not in `enter`, where calls are nested deepest."""
        match = self._match
        voice = self.console.voice
        if not self._is_fresh:
            match.event_sentence(voice.begin(), match.told - 1, False)
            voice.end()
            return
        self._is_fresh = False
        if match.told < match.events.count and not voice.tunes.is_crowded():
            self._tell_next()
        if not (self._pause_ms or match.save_is_due) and self._leave_if_due():
            return
        if not voice.size:
            match.player(voice.begin(), match.turn(), b"You").add(b"to play")
            voice.end()

    def press(self, button: int) -> None:
        self._hurried = True
        self._tapping_ms = _TAPPING_MS if button == A else 0
        self._pause_ms = 0
        self.console.voice.begin().add(b"Faster")
        self.console.voice.end()

    def tick(self, elapsed: int) -> int:
        match = self._match
        tunes = self.console.voice.tunes
        self._pause_ms = max(0, self._pause_ms - elapsed)
        self._tapping_ms = max(0, self._tapping_ms - elapsed)
        all_told = match.told == match.events.count
        if match.save_is_due and tunes.is_silent():
            match.save_is_due = False
            self.console.chores.save()
            return 0
        if match.save_is_due and (all_told or self._pause_ms):
            return _LOOK_AGAIN_MS
        if all_told and self._thought != _READY and self._computer_is_due():
            self._think()
            return 0
        if self._pause_ms or tunes.has_events():
            return self._pause_ms or _LOOK_AGAIN_MS
        if not all_told:
            self._tell_next()
        elif not self._leave_if_due():
            self._thought = _NOT_BEGUN
            match.play_thought()
            self._tell_next()
        return 0

    def describe(self, line: Line) -> None:
        event = self._match.told - 1
        self._match.event_sentence(line, event, self.shows_secret(event))

    def shows_secret(self, event: int) -> bool:
        return self._match.event_is_secret(event) and self._match.shows_hand()

    def action(self) -> bytes:
        return b"Faster"

    def _computer_is_due(self) -> bool:
        match = self._match
        return not match.has_ended() and match.seats.level(match.turn()) != PERSON

    def _think(self) -> None:
        match = self._match
        if self._thought == _NOT_BEGUN:
            self._thought = _THINKING
            match.begin_thinking(match.seats.level(match.turn()))
        elif match.think():
            self._thought = _READY

    def _tell_next(self) -> None:
        match = self._match
        event = match.told
        # In a passed game, a hand is covered before anyone else's move is shown.
        if match.is_passed() and match.viewer != NO_VIEWER and match.moved_by != match.viewer:
            match.set_viewer(NO_VIEWER)
        match.told += 1
        match.tell(event, self._hurried)
        self.console.painter.touch()
        self.console.rest.stay_awake()
        if match.event_needs_pause(event):
            speed = self.console.settings.values[settings.SPEED]
            self._pause_ms = _HURRIED_MS if self._hurried else settings.PAUSES_MS[speed]

    def _leave_if_due(self) -> bool:
        """For the ending or a person's turn, once every event has been told."""
        match = self._match
        if match.told < match.events.count or self._computer_is_due():
            return False
        if self._tapping_ms:
            self.console.ignore_stray_a()
        if match.has_ended():
            if match.is_passed():
                match.set_viewer(NO_VIEWER)
            self.console.replace(match.ending_screen)
        elif match.turn() == match.viewer:
            self.console.replace(match.turn_screen)
        else:
            match.set_viewer(NO_VIEWER)
            self.console.replace(match.cover)
        return True
