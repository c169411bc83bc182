"""The home screen. It needs no game to be loaded."""

from sixten.audio import sounds
from sixten.display.canvas import BAND, Canvas
from sixten.shell.art import logo
from sixten.shell.slots import Slots
from sixten.text import common
from sixten.text.line import Line, Text, phrase
from sixten.ui.host import Host
from sixten.ui.menu import Item, Menu


class _GameItem(Item):
    """A retired game has no title, and is here only for someone who has its save."""

    def __init__(self, slots: Slots, game: int) -> None:
        super().__init__(slots.games[game][2] or common.OLD_RECORDS)
        self._slots = slots
        self._game = game

    def is_shown(self) -> bool:
        return self._slots.games[self._game][2] != b"" or self._slots.exists(self._game)

    def ahead(self) -> "tuple[str, ...]":
        return (self._slots.module(self._game),)

    def choose(self, host: Host) -> None:
        host.chores.open_game(self._game, False)


class _ContinueItem(Item):
    """The game that was played last has the first place."""

    def __init__(self, host: Host, slots: Slots, place: int) -> None:
        super().__init__(common.CONTINUE, None, common.CONTINUE)
        self._settings = host.settings
        self._slots = slots
        self._place = place

    def is_shown(self) -> bool:
        return self._slots.has_game(self._game())

    def name(self) -> Text:
        title = self._slots.games[self._game()][2]
        return phrase(common.CONTINUE_GAME, title) if title else common.FINISH_OLD_GAME

    def ahead(self) -> "tuple[str, ...]":
        return (self._slots.module(self._game()),)

    def choose(self, host: Host) -> None:
        host.chores.open_game(self._game(), True)

    def _game(self) -> int:
        return (self._settings.last_game + self._place) % len(self._slots.games)


class _Home(Menu):
    top = 3 * BAND

    def __init__(self, host: Host, slots: Slots) -> None:
        games = range(len(slots.games))
        items: list[Item] = [_ContinueItem(host, slots, place) for place in games]
        items += [_GameItem(slots, game) for game in games]
        items.append(Item(common.SETTINGS, "sixten.shell.settings_menu"))
        super().__init__(host, common.SIXTEN, sounds.HOME, items)
        self._is_new = False

    def announce(self) -> bool:
        if not self.host.is_first_hearing():
            return False
        self.host.stack.open("sixten.shell.finding")
        return True

    def title(self, line: Line) -> None:
        super().title(line)
        self._is_new = True

    def explain(self, line: Line) -> None:
        """On arriving, all that is on offer; but not in tones, nor in brief."""
        host = self.host
        has_words = host.voice.speaks or not host.gate.room_listens
        if self._is_new and has_words and not host.settings.brief:
            line.say(common.THERE_IS_ALSO)
            for row in range(self._count):
                if row != self.cursor:
                    line.item(self._rows[row].name())
            self.remind(line)
        self._is_new = False

    def back(self) -> None:
        self.cursor = 0

    def aside(self) -> bytes:
        return common.SHOWN_MOVE

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.sprite(logo.LOGO, 2, 0)


def open_screen(host: Host, slots: Slots) -> Menu:
    return _Home(host, slots)
