"""For a parent or a teacher: each child's progress and name."""

from sixten.audio import sounds
from sixten.games.letters import text
from sixten.games.letters.alphabet import CELLS, DOTS
from sixten.games.letters.classroom import Classroom
from sixten.games.letters.register import Child, Register
from sixten.text.line import Text
from sixten.ui.host import Host
from sixten.ui.menu import Choice, Item, Menu, Question


def _forget_progress(child: Child) -> None:
    for cell in range(CELLS):
        child.places[cell % DOTS] = child.levels[cell] = child.waits[cell] = 0
    child.words = child.has_written_name = 0


class _WhichChild(Choice):
    def __init__(self, book: Register) -> None:
        super().__init__(text.CHILD, book, "playing", text.NAMES)
        self._book = book

    def value(self) -> Text:
        return self._book.name_of(self._book.playing)


def open_screen(host: Host, room: Classroom) -> Menu:
    def start_again() -> None:
        _forget_progress(room.book.child())
        host.chores.mark_unsaved()
        host.stack.pop()

    items = [
        _WhichChild(room.book),
        Item(text.PROGRESS, "sixten.games.letters.menus.progress", subject=room),
        Item(text.SPELL_THE_NAME, "sixten.games.letters.menus.spelling", subject=room),
        Item(text.START_AGAIN, Question(host, text.ASK_START_AGAIN, start_again)),
    ]
    return Menu(host, text.GROWN_UPS, sounds.LIST, items)
