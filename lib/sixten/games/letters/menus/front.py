"""Who is playing? The six children, and then the way to the grown-ups' menu."""

from sixten.base.buttons import DIRECTIONS, A, B
from sixten.display.canvas import MIDDLE, Canvas
from sixten.games.letters import text
from sixten.games.letters.classroom import Classroom
from sixten.games.letters.register import CHILDREN, LEARNT
from sixten.text import common
from sixten.text.line import Line, phrase
from sixten.ui.host import Host
from sixten.ui.screen import Screen

_GROWN_UPS = "sixten.games.letters.menus.grown_ups"


class _Front(Screen):
    is_large = True

    def __init__(self, room: Classroom) -> None:
        self.needs_sound = room.needs_sound()
        self._room = room
        self._cursor = room.book.playing

    def resume(self) -> None:
        self._cursor = self._room.book.playing

    def press(self, button: int) -> None:
        room, host = self._room, self._room.host
        if DIRECTIONS[button]:
            self._cursor = (self._cursor + DIRECTIONS[button]) % (CHILDREN + 1)
        elif button == B:
            host.stack.pop()
        elif button == A and self._cursor == CHILDREN:
            host.stack.open(_GROWN_UPS, room)
        elif button == A:
            room.book.playing = self._cursor
            host.chores.mark_unsaved()
            room.start()

    def ahead(self) -> "tuple[str, ...]":
        return (_GROWN_UPS,) if self._cursor == CHILDREN else ()

    def title(self, line: Line) -> None:
        line.say(text.TITLE).say(text.WHO_IS_PLAYING)

    def describe(self, line: Line) -> None:
        if self._cursor == CHILDREN:
            line.say(text.GROWN_UPS)
            return
        line.say(self._room.book.name_of(self._cursor))
        if self._known():
            line.item(text.LETTER_COUNT, self._known())

    def action(self) -> bytes:
        return common.OPEN if self._cursor == CHILDREN else common.START

    def remind(self, line: Line) -> None:
        line.say(common.DOWN_FOR_NEXT)

    def aside(self) -> bytes:
        return common.SHOWN_MOVE

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.clear()
        if self._cursor == CHILDREN:
            canvas.paragraph.set(canvas.line().say(text.GROWN_UPS), MIDDLE)
            canvas.paragraph.draw_centred(MIDDLE, 28, 2)
            return
        name = self._room.book.name_of(self._cursor)
        canvas.title(canvas.line().say(text.WHO_IS_PLAYING))
        canvas.large_word(name, MIDDLE, 23, 3 if canvas.word_width(name) < 43 else 2)
        canvas.large_word(phrase(text.LETTER_COUNT, self._known()), MIDDLE, 45, 2)

    def _known(self) -> int:
        return self._room.book.children[self._cursor].count(self._room.alphabet.cells, LEARNT)


def open_screen(host: Host, room: Classroom) -> Screen:
    return _Front(room)
