"""What has happened since a player's last turn."""

from sixten.match.match import Match
from sixten.match.seats import NO_VIEWER
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _LastRound(Reader):
    def __init__(self, match: Match) -> None:
        super().__init__(match.host, phrases.LAST_ROUND)
        self._match = match
        self._first = 0
        self.is_private = False

    def enter(self) -> None:
        super().enter()
        match = self._match
        seat = match.turn() if match.viewer == NO_VIEWER else match.viewer
        self._first = min(match.first_event_since(seat), match.told - 1)
        # A turn that ended with a draw: its player has not yet seen that card in their hand.
        if self._first > match.events.oldest() and match.is_secret(self._first - 1):
            self._first -= 1
        self.is_private = match.is_secret(self._first)

    def press(self, button: int) -> None:
        super().press(button)
        if self.is_private != self._match.is_secret(self._first + self.cursor):
            self.is_private = not self.is_private
            self.host.redraw()

    def count(self) -> int:
        return self._match.told - self._first

    def sentence(self, line: Line, index: int) -> None:
        match = self._match
        event = self._first + index
        may_tell = match.shows_hand() or index == self.cursor  # by ear, that one is veiled
        match.word_event(line, event, may_tell and match.is_secret(event))


def open_screen(host: "Host", match: Match) -> Reader:
    return _LastRound(match)
