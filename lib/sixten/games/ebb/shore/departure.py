"""Setting out on a charted or a bottled voyage."""

from sixten.games.ebb.course import set_course
from sixten.games.ebb.voyage import voyage_of
from sixten.match.match import Match
from sixten.storage import fields
from sixten.text.common import END_THE_SAVED_GAME
from sixten.ui.menu import Question


class Departure:
    """It asks first if that would end a saved voyage."""

    def __init__(self, match: Match, kind: int) -> None:
        self._match = match
        self._kind = kind
        self._sea = self._code = 0
        self._rivals = b""
        self._job = self._sail
        self._question = Question(match.host, END_THE_SAVED_GAME, self._cast_off)

    def ask(self, sea: int, code: int, rivals: bytes) -> None:
        self._sea = sea
        self._code = code
        self._rivals = rivals
        if self._match.book.has_game:
            self._match.host.stack.push(self._question)
        else:
            self._cast_off()

    def _cast_off(self) -> None:
        self._match.host.chores.run(self._job)

    def _sail(self, seed: int) -> None:
        voyage = voyage_of(self._match)
        fields.copy(voyage.seats, voyage.choices)  # the person is set up as free play's first seat
        set_course(voyage.seats, self._kind, self._sea, self._code, self._rivals)
        self._match.deal(seed)
