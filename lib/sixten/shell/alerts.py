"""Warnings that the player must not miss. By tones each is the warning sound, then its number."""

from sixten.audio import sounds
from sixten.base.bits import nth
from sixten.base.buttons import MENU, B
from sixten.shell.deferred import NO_GAME
from sixten.shell.stage import Stage
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui import warnings
from sixten.ui.reader import Reader


class _Alert(Reader):
    """The warning stays due until it is answered, even if its screen is closed."""

    takes_menu = is_warning = True

    def __init__(self, stage: Stage, game_to_resume: int) -> None:
        super().__init__(stage, phrases.TAKE_NOTE)
        self._stage = stage
        self._warning = nth(stage.warnings, 0)
        self._game_to_resume = game_to_resume

    def enter(self) -> None:
        if self._warning == warnings.CANNOT_SAVE or self._warning == warnings.BATTERY_LOW:
            self.host.ignore_stray_a()  # these come in the middle of play

    def announce(self) -> bool:
        self.host.say().signal(sounds.WARNING)
        self.host.tell_focus()
        return True

    def press(self, button: int) -> None:
        super().press(B if button == MENU else button)

    def count(self) -> int:
        return 1

    def sentence(self, line: Line, index: int) -> None:
        line.add(phrases.WARNINGS[self._warning]).count(self._warning)

    def action(self) -> bytes:
        return phrases.OK

    def back(self) -> None:
        self._stage.answer_warning(self._warning)
        self.host.pop()

    def choose(self) -> None:
        self.back()
        if self._warning == warnings.FAULT and self._game_to_resume != NO_GAME:
            self._stage.deferred.open_game(self._game_to_resume, "")


def open_screen(stage: Stage, game_to_resume: int) -> Reader:
    """After a fault, A goes back to that game's last save."""
    return _Alert(stage, game_to_resume)
