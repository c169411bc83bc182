"""What a discard may need first: a yes, or the player whom a Skip names."""

from sixten.games.retired.rules import moves
from sixten.phases import words
from sixten.phases.table_screen import TableScreen
from sixten.phases.table_view import TableView
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, A, B
from sixten.shell.line import Line
from sixten.shell.screen import KEY_A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

NOT_LAID = (b"Discard, not lay?", words.READY)
A_WILD = (b"Discard a Wild?", words.GROUPS[4][1])


class Asking(TableScreen):
    """Asks once before a discard that is probably a slip."""

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self._question = A_WILD

    def open(self, question: tuple[bytes, bytes]) -> None:
        self._question = question
        self.console.push(self)

    def announce(self) -> None:
        would_tell_others = self.match.is_passed() and not self.console.voice.private_by_ear
        self.console.tell_focus(False, b"" if would_tell_others else sounds.QUESTION)

    def press(self, button: int) -> None:
        self.console.pop()
        if button == A:
            self.match.turn_screen.discard(self.match.turn_screen.slot)

    def describe(self, line: Line) -> None:
        line.term(self._question)

    def action(self) -> bytes:
        return b"Yes"

    def action_in_full(self, line: Line) -> None:
        line.add(b"Yes. B: No")

    def prompt(self, line: Line) -> None:
        line.term(self._question).add(KEY_A).add(self.action())

    def aside(self) -> bytes:
        return b"\x02 No"

    def aim(self, view: TableView) -> None:
        view.slot = self.match.turn_screen.slot


class Naming(TableScreen):
    """Chooses who loses a turn. With only one to choose from, it does not ask."""

    edge = b"End of players"
    title_is_news = True

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self._seats = bytearray(len(match.table.seats))
        self._count = self._cursor = self._slot = 0

    def open(self, slot: int) -> None:
        self._slot = slot
        self._count = self._cursor = 0
        for seat in range(self.table.players):
            if self.table.can_name(seat):
                self._seats[self._count] = seat
                self._count += 1
        if self._count == 1:
            self.press(A)
        else:
            self.console.push(self)

    def press(self, button: int) -> None:
        if button == A:
            self.match.act(moves.move(moves.DISCARD, self._slot, self._seats[self._cursor]))
        elif button == B:
            self.console.pop()
        elif DIRECTIONS[button]:
            self._cursor = self.step(self._cursor, self._count, button)

    def title(self, line: Line) -> None:
        line.add(b"Skip whom?").tune(sounds.QUESTION)

    def describe(self, line: Line) -> None:
        self.match.seat_summary(line, self._seats[self._cursor])

    def action(self) -> bytes:
        return b"Skip"

    def prompt(self, line: Line) -> None:
        self.match.player(line.add(KEY_A).add(self.action()), self._seats[self._cursor])

    def aside(self) -> bytes:
        return b"\x06\x07 Other"

    def aim(self, view: TableView) -> None:
        view.place = self._seats[self._cursor]
        view.slot = self._slot
