"""The screen between a person's moves. It paces events, lets computers think, and saves."""

from sixten.base.buttons import DOWN, MENU, UP, A, B, C
from sixten.base.const import const
from sixten.base.gate import BY_EAR, HOLDER, ROOM
from sixten.base.levels import PERSON
from sixten.base.seats import NO_SEAT
from sixten.display.canvas import BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.display.motion import DONE
from sixten.match.match import Match
from sixten.match.words import WHOLE_PAUSE
from sixten.text import common
from sixten.text.line import Line
from sixten.ui.screen import IDLE, Screen
from sixten.ui.settings import PAUSES_MS

_HURRIED_MS = const(70)
_TAPPING_MS = const(800)
# Longer than any secret takes to hear, so that the time to the next event tells the room nothing.
_SECRET_IN_SPEECH_MS = (7500, 5500, 4500)  # by the rate
_SECRET_IN_TONES_MS = const(3500)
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
        self._is_hurried = self._is_fresh = self._expects_options = self._save_may_stop = False

    def show(self, event: int, pause_ms: int) -> None:
        """The event has just been told, and will stay for that long."""

    def enter(self) -> None:
        self._thought = _NOT_BEGUN
        self._pause_ms = self._tapping_ms = 0
        self._is_hurried = self._expects_options = False
        self._is_fresh = True

    def announce(self) -> bool:
        """The first event is told here, and not in `enter`, where calls are nested deepest."""
        match = self._match
        was_fresh = self._is_fresh
        self._is_fresh = False
        if not was_fresh:
            match.words.event(self.host.teller.begin(), match.told - 1, False)
        elif match.told < match.events.count:
            self._tell_next()
        elif not self._leave_if_due():
            self.host.teller.begin().say(common.TO_PLAY, match.words.who(match.table.turn))
        return True

    def press(self, button: int) -> None:
        host, gate, turn = self.host, self.host.gate, self._match.table.turn
        # Once the turn has passed, the console may be on its way to the next person.
        if button == C and (gate.holder == turn if gate.keeps_secrets else gate.holder != NO_SEAT):
            host.stack.push(self._match.screens.glance)
            return
        if not host.keys.has(MENU) and (button == DOWN or button == UP):
            self._match.pause()
            return
        host.painter.redraw()
        # An A that follows may be meant for this screen, or for the options that DOWN opens.
        self._tapping_ms = _TAPPING_MS if button == A or button == DOWN else 0
        self._expects_options = button == DOWN and self._match.moved_by == turn
        self._pause_ms = 0
        self._is_hurried = self._is_hurried or button == B or not host.gate.room_listens
        host.voice.skip_events(True)
        host.teller.begin_event(ROOM).say(common.FASTER)

    def tick(self, elapsed: int) -> int:
        match, host = self._match, self.host
        self._pause_ms = max(0, self._pause_ms - elapsed)
        self._tapping_ms = max(0, self._tapping_ms - elapsed)
        all_told = match.told == match.events.count
        is_busy = host.painter.progress() < DONE or not host.voice.is_silent()
        if match.save_is_due and not is_busy:  # an erase would stall a sound or an animation
            # A listener's press stops the first try, to be answered in time, but not the second.
            self._save_may_stop = (
                host.voice.speaks and host.chores.is_unsaved and not self._save_may_stop
            )
            match.save_is_due = self._save_may_stop
            if host.chores.is_unsaved:
                host.chores.save(self._save_may_stop)
            return 0
        if all_told and self._thought != _READY and self._computer_is_due():
            self._think()
            return 0
        if host.painter.has_more and not (self._is_hurried or host.gate.room_listens):
            self._pause_ms = self._whole_pause_ms()  # for the last page, once it is turned to
        if self._pause_ms and not match.save_is_due:
            return self._pause_ms
        if is_busy:
            return IDLE if host.voice.is_speaking else _LOOK_AGAIN_MS
        if not all_told:
            self._tell_next()
        elif not self._leave_if_due():
            self._thought = _NOT_BEGUN
            player = match.thinker.player
            if match.play(player.move, player.cargo):  # it is told in a frame of its own
                raise RuntimeError("a computer's move was refused")
        return 0

    def describe(self, line: Line) -> None:
        event = self._match.told - 1
        self._match.words.event(line, event, self.shows_secret(event))

    def shows_secret(self, event: int) -> bool:
        return self._match.is_holders_secret(event) and self.host.gate.shows(HOLDER)

    def action(self) -> bytes:
        return common.FASTER

    def aside(self) -> bytes:
        return b"" if self.host.keys.has(MENU) else common.SHOWN_PAUSE

    def draw(self, canvas: Canvas, whole: bool) -> None:
        line = canvas.line()
        self.describe(line)
        canvas.paragraph.set(line, WIDTH)
        canvas.paragraph.draw_centred(MIDDLE, 3 * BAND)

    def _whole_pause_ms(self) -> int:
        """Large print is slower to read than a picture."""
        return PAUSES_MS[self.host.settings.speed] << self.host.gate.is_large

    def _computer_is_due(self) -> bool:
        return not self._match.rules.is_deal_over() and self._movers_level() != PERSON

    def _movers_level(self) -> int:
        return self._match.book.seats.at[self._match.table.turn].level

    def _think(self) -> None:
        match = self._match
        if self._thought == _NOT_BEGUN:
            self._thought = _THINKING
            match.thinker.begin(self._movers_level())
        elif match.thinker.player.step():
            self._thought = _READY

    def _tell_next(self) -> None:
        match, host = self._match, self.host
        event = match.told
        gate = host.gate
        if gate.keeps_secrets and match.moved_by != gate.holder:
            gate.hand_to(NO_SEAT)  # before anyone else's move is shown
        host.voice.skip_events(self._is_hurried)
        match.tell_next()
        host.painter.redraw()
        eighths = match.words.pause(event, host.settings.brief != 0 and gate.room_listens)
        pause = self._whole_pause_ms() * eighths // WHOLE_PAUSE
        self._pause_ms = pause
        if gate.keeps_secrets and match.is_holders_secret(event) and gate.outlets(HOLDER) & BY_EAR:
            in_speech = _SECRET_IN_SPEECH_MS[host.settings.rate]
            self._pause_ms = in_speech if host.voice.speaks else _SECRET_IN_TONES_MS
        if self._is_hurried:
            self._pause_ms = min(pause, _HURRIED_MS)
        self.show(event, 0 if self._is_hurried else pause)

    def _leave_if_due(self) -> bool:
        """For the ending or a person's turn, once every event has been told."""
        match, host = self._match, self.host
        if self._computer_is_due():
            return False
        if self._expects_options and match.moved_by == match.table.turn:
            host.keys.ignore_next_a()  # in the middle of a turn, where it might discard
        elif self._tapping_ms:
            host.keys.ignore_stray_a()
        gate, screens, is_over = host.gate, match.screens, match.rules.is_deal_over()
        if gate.keeps_secrets and (is_over or match.table.turn != gate.holder):
            gate.hand_to(NO_SEAT)
        if is_over:
            host.stack.open(screens.ending, match, True)
        elif gate.keeps_secrets and gate.holder == NO_SEAT:
            assert screens.cover
            host.stack.replace(screens.cover)
        else:
            gate.hand_to(match.table.turn)
            host.stack.replace(screens.turn)
        return True
