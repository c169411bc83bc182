"""Warnings that the player must not miss. By ear each is the warning sound, then its number."""

from sixten.base.bits import nth
from sixten.shell import sounds, warnings
from sixten.shell.buttons import MENU, B
from sixten.shell.line import Line
from sixten.shell.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console


class Alerts(Reader):
    takes_menu = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console, b"Take note")
        self.waiting = 0  # a mask of warnings
        self._warning = 0
        self._failed_game = -1

    def warn(self, warning: int) -> None:
        if warning:
            self.waiting |= 1 << warning

    def recover(self, game: int, again: bool) -> None:
        """After a fault in that game, or -1: offers its last save, unless that led to the fault."""
        self._failed_game = game
        if game >= 0 and again:
            self.console.library.set_aside(game)
            self.console.go_home()
            self.warn(warnings.SET_ASIDE)
        else:
            self.warn(warnings.FAULT)

    def enter(self) -> None:
        """The warning stays in `waiting` until it is answered, even if its screen is closed."""
        self._warning = nth(self.waiting, 0)
        self.console.painter.dismiss()
        self.console.painter.forget()
        if self._warning == warnings.CANNOT_SAVE or self._warning == warnings.BATTERY_LOW:
            self.console.ignore_stray_a()  # these come in the middle of play

    def press(self, button: int) -> None:
        super().press(B if button == MENU else button)

    def count(self) -> int:
        return 1

    def announce(self) -> None:
        self.console.tell_focus(False, sounds.WARNING, event=True)

    def sentence(self, line: Line, index: int) -> None:
        line.add(warnings.TEXTS[self._warning]).count(self._warning)

    def action(self) -> bytes:
        return b"OK"

    def back(self) -> None:
        self.waiting &= ~(1 << self._warning)
        self.console.pop()

    def choose(self) -> None:
        console = self.console
        game = self._failed_game
        self.back()
        if self._warning == warnings.FAULT and game >= 0 and console.library.in_progress[game]:
            console.chores.open_game(game, True)
