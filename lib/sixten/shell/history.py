"""What has happened since a player's last turn: on request, and while the console is passed."""

from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, PHASE
from sixten.shell.line import Line
from sixten.shell.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match


class LastRound(Reader):
    def __init__(self, match: "Match") -> None:
        super().__init__(match.console, b"Last round")
        self._match = match
        self._first = 0
        self.private = False

    def enter(self) -> None:
        match = self._match
        self.cursor = 0
        self._first = min(match.first_event_since(match.turn()), match.events.count - 1)
        # A turn that ended with a draw: its player has not yet seen that card in their hand.
        if self._first > match.events.oldest() and match.event_is_secret(self._first - 1):
            self._first -= 1
        self.private = match.event_is_secret(self._first)

    def press(self, button: int) -> None:
        super().press(button)
        self.private = self._match.event_is_secret(self._first + self.cursor)

    def count(self) -> int:
        return self._match.events.count - self._first

    def sentence(self, line: Line, index: int) -> None:
        match = self._match
        event = self._first + index
        may_tell = match.shows_hand() or index == self.cursor  # by ear, that one is veiled
        match.event_sentence(line, event, may_tell and match.event_is_secret(event))


class Cover(LastRound):
    """Nothing private is shown or sounded until the next person presses A."""

    def __init__(self, match: "Match") -> None:
        super().__init__(match)
        self._has_moved = False

    def announce(self) -> None:
        voice = self.console.voice.begin(False, True)
        if not voice.by_ear:
            voice.effect(sounds.PASS)
        self.title(voice)
        voice.stop().add(b"A:").add(self.action())
        voice.end()

    def enter(self) -> None:
        super().enter()
        self._has_moved = False

    def press(self, button: int) -> None:
        # The first arrow reads the first sentence, which the announcement left out.
        if self._has_moved or not (DIRECTIONS[button] or button == PHASE):
            super().press(button)
        else:
            self._has_moved = True

    def title(self, line: Line) -> None:
        self._match.player(line.add(b"Pass to").tune(sounds.PASS), self._match.turn())

    def describe(self, line: Line) -> None:
        if self._has_moved:
            super().describe(line)
        else:
            self.title(line)

    def action(self) -> bytes:
        return b"Show my cards"

    def back(self) -> None:
        self._has_moved = False

    def choose(self) -> None:
        self._match.set_viewer(self._match.turn())
        self.console.replace(self._match.turn_screen)
