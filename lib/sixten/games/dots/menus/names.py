"""A seat's name: picked from a list, or spelt a letter at a time."""

from sixten.audio import sounds
from sixten.base.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, UP, A, B
from sixten.base.const import const
from sixten.display.canvas import BAND, LAST_BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.games.dots import phrases
from sixten.games.dots.screens.pictures import face, face_of
from sixten.games.dots.sitting import SPELT, Sitting
from sixten.match.seats import NAME_LENGTH
from sixten.text.line import COLON, Line
from sixten.text.phrases import KEEP, SHOWN_PICK
from sixten.ui.menu import Choice
from sixten.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_LETTERS = const(26)
_BEFORE_A = const(64)
_SMALL = const(32)
_PITCH = const(20)


class NameChoice(Choice):
    def __init__(self, sitting: Sitting, seat: int) -> None:
        super().__init__(phrases.NAME, sitting.choices.at[seat], "name", high=SPELT)
        self._sitting = sitting
        self._seat = seat
        self._faces = _Faces(sitting, seat, self)

    def count(self) -> int:
        return SPELT + (self._sitting.choices.at[self._seat].spelt[0] != 0)

    def value(self, line: Line) -> None:
        line.add(self._sitting.name(self._sitting.choices, self._seat))
        line.tune(sounds.IS).count(self.place() + 1)

    def choose(self, host: "Host") -> None:
        host.push(self._faces)


class _Faces(Screen):
    """The names as a row of faces, with the seat's own in the middle."""

    def __init__(self, sitting: Sitting, seat: int, choice: NameChoice) -> None:
        self._host = sitting.host
        self._sitting = sitting
        self._seat = seat
        self._choice = choice

    def press(self, button: int) -> None:
        choice = self._choice
        if DIRECTIONS[button]:
            choice.set_place(self._host, self._host.step(choice.place(), choice.count(), button))
        elif button == A or button == B:
            self._host.pop()

    def title(self, line: Line) -> None:
        line.add(phrases.NAME[0]).add(COLON).tune(sounds.QUESTION)

    def describe(self, line: Line) -> None:
        self._choice.value(line)

    def action(self) -> bytes:
        return KEEP

    def aside(self) -> bytes:
        return SHOWN_PICK

    def draw(self, canvas: Canvas, whole: bool) -> None:
        choice, seats = self._choice, self._sitting.choices
        canvas.clear(0, LAST_BAND)
        canvas.box(44, 0, 40, 38)
        canvas.enlarge(face(seats, self._seat), 48, 3)
        for step in (-2, -1, 1, 2):
            name = choice.place() + step
            if 0 <= name < choice.count():
                x = 56 + 21 * step + (12 if step > 0 else -12)
                canvas.sprite(face_of(name, seats.at[self._seat].level, self._seat), x, 11)
        canvas.paragraph.set(canvas.line().add(self._sitting.name(seats, self._seat)), WIDTH)
        canvas.paragraph.draw_centred(MIDDLE, 47, 2)


class Spelling(Screen):
    def __init__(self, sitting: Sitting, seat: int) -> None:
        self._host = sitting.host
        self._seat = sitting.choices.at[seat]
        self._letters = bytearray(NAME_LENGTH)  # 1 to 26, or 0 for none
        self._letter = bytearray(1)
        self._cursor = 0

    def enter(self) -> None:
        self._cursor = 0
        for place in range(NAME_LENGTH):
            self._letters[place] = self._seat.spelt[place] % _SMALL % (_LETTERS + 1)

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._cursor = self._host.step(self._cursor, NAME_LENGTH, button)
        elif button == UP or button == DOWN:
            step = 1 if button == DOWN else _LETTERS
            self._letters[self._cursor] = (self._letters[self._cursor] + step) % (_LETTERS + 1)
        elif button == A:
            self._keep()
            self._host.pop()
        elif button == B:
            self._host.pop()

    def title(self, line: Line) -> None:
        line.add(phrases.SPELL_A_NAME[0]).tune(sounds.QUESTION)

    def describe(self, line: Line) -> None:
        letter = self._letters[self._cursor]
        line.add(phrases.LETTER).number(self._cursor + 1).add(COLON).tune(sounds.IS).count(letter)
        line.add(self._as_text(letter) if letter else phrases.NONE)

    def action(self) -> bytes:
        return KEEP

    def aside(self) -> bytes:
        return phrases.SHOWN_LETTER

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole:
            canvas.title(canvas.line().add(phrases.SPELL_A_NAME[0]))
        canvas.clear(BAND, LAST_BAND - BAND)
        for place in range(NAME_LENGTH):
            x = 6 + place * _PITCH
            if self._letters[place]:
                canvas.paragraph.set(canvas.line().add(self._as_text(self._letters[place])), WIDTH)
                canvas.paragraph.draw_centred(x + 8, 31, 3)
            canvas.fill(x, 41, 16, 4 if place == self._cursor else 1)

    def _as_text(self, letter: int) -> bytearray:
        self._letter[0] = _BEFORE_A + letter
        return self._letter

    def _keep(self) -> None:
        spelt = self._seat.spelt
        length = 0
        for letter in self._letters:
            if letter:
                spelt[length] = _BEFORE_A + letter + (_SMALL if length else 0)
                length += 1
        if length or self._seat.name == SPELT:
            self._seat.set_name(SPELT if length else 0)
        for place in range(length, NAME_LENGTH):
            spelt[place] = 0
        self._host.changed()
