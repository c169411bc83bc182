"""The work that may allocate. A frame asks for it, and the board runs it between frames."""

from sixten.base.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

SAVE = const(1)
_SET_UP = const(2)
_CONTINUE = const(3)
_SELF_TEST = const(4)
_PRACTICE = const(5)


class Chores:
    def __init__(self, console: "Console") -> None:
        self.due = 0
        self._console = console
        self._game = 0

    def save(self) -> None:
        self.due = self.due or SAVE

    def open_game(self, game: int, continues: bool) -> None:
        self._game = game
        self.due = _CONTINUE if continues else _SET_UP
        if game != self._console.library.loaded:
            self._console.notice().add(b"Loading")

    def self_test(self) -> None:
        self.due = _SELF_TEST

    def practice(self) -> None:
        self.due = _PRACTICE

    def run(self) -> None:
        console = self._console
        chore = self.due
        self.due = 0
        if chore == SAVE:
            console.rest.unsaved = False
            console.library.save()
        elif chore == _SELF_TEST:
            from sixten.shell.self_test import SelfTest

            console.push(SelfTest(console))
        elif chore == _PRACTICE and console.match:
            from sixten.shell.practice import Practice

            console.push(Practice(console.match))
        else:
            console.forget_screens()
            match = console.library.open(self._game)
            console.painter.dismiss()
            if chore == _CONTINUE and match.playing:
                match.resume()
            else:
                console.restart_at(match.set_up, False)
