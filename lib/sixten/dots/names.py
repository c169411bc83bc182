"""A seat's name: picked from a list, or spelt a letter at a time."""

from sixten.base.const import const
from sixten.shell import seats, sounds
from sixten.shell.buttons import DOWN, LEFT, RIGHT, UP, A, B
from sixten.shell.canvas import BAND, LAST_BAND, Canvas
from sixten.shell.line import Line
from sixten.shell.menu import Choice
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

_LETTERS = const(26)
_BEFORE_A = const(64)
_SMALL = const(32)
_PITCH = const(20)


class NameChoice(Choice):
    def __init__(self, choices: seats.Seats) -> None:
        super().__init__(b"Name", choices.values, seats.NAME, high=seats.SPELT)
        self._choices = choices

    def point_at(self, seat: int) -> None:
        self.index = seats.NAME + seat
        self.count = seats.SPELT + (self._choices.spelt[seat][0] != 0)

    def value(self, line: Line) -> None:
        line.add(self._choices.name(self.index - seats.NAME))
        line.tune(sounds.IS).count(self.place() + 1)


class Spelling(Screen):
    def __init__(self, console: "Console", choices: seats.Seats) -> None:
        super().__init__(console)
        self.seat = 0
        self._choices = choices
        self._letters = bytearray(seats.NAME_LENGTH)  # 1 to 26, or 0 for none
        self._letter = bytearray(1)
        self._cursor = 0

    def enter(self) -> None:
        self._cursor = 0
        for place in range(seats.NAME_LENGTH):
            self._letters[place] = self._choices.spelt[self.seat][place] % _SMALL

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._cursor = self.step(self._cursor, seats.NAME_LENGTH, button)
        elif button == UP or button == DOWN:
            step = 1 if button == DOWN else _LETTERS
            self._letters[self._cursor] = (self._letters[self._cursor] + step) % (_LETTERS + 1)
        elif button == A:
            self._keep()
            self.console.pop()
        elif button == B:
            self.console.pop()

    def title(self, line: Line) -> None:
        line.add(b"Spell a name").tune(sounds.QUESTION)

    def describe(self, line: Line) -> None:
        letter = self._letters[self._cursor]
        self._letter[0] = _BEFORE_A + letter
        line.add(b"Letter").number(self._cursor + 1).glue(b":").tune(sounds.IS).count(letter)
        line.add(self._letter if letter else b"none")  # type: ignore[arg-type]  # no copy

    def action(self) -> bytes:
        return b"Keep"

    def aside(self) -> bytes:
        return b"\x06\x07 Letter"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole:
            self.title(self.console.line.clear())
            canvas.title(self.console.line)
        canvas.clear(BAND, LAST_BAND - BAND)
        for place in range(seats.NAME_LENGTH):
            x = 6 + place * _PITCH
            if self._letters[place]:
                canvas.enlarge(canvas.font, _BEFORE_A + self._letters[place], x + 1, 20, 3)
            canvas.frame.fill_rect(x, 41, 16, 4 if place == self._cursor else 1, 1)

    def _keep(self) -> None:
        spelt = self._choices.spelt[self.seat]
        length = 0
        for letter in self._letters:
            if letter:
                spelt[length] = _BEFORE_A + letter + (_SMALL if length else 0)
                length += 1
        name = seats.NAME + self.seat
        if length or self._choices.values[name] == seats.SPELT:
            self._choices.values[name] = seats.SPELT if length else 0
        for place in range(length, seats.NAME_LENGTH):
            spelt[place] = 0
        self.console.changed()
