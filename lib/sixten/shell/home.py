"""The home screen. It needs no game to be loaded."""

from sixten.audio import sounds
from sixten.display.canvas import BAND, Canvas
from sixten.shell.art import logo
from sixten.shell.deferred import SET_UP, Deferred
from sixten.shell.slots import Slots
from sixten.shell.stage import Stage
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _GameItem(Item):
    """A retired game has no title, and is here only for someone who has its save."""

    def __init__(self, slots: Slots, deferred: Deferred, game: int) -> None:
        super().__init__(phrases.OLD_RECORDS)
        self._slots = slots
        self._deferred = deferred
        self._game = game

    def is_shown(self) -> bool:
        return self._slots.games[self._game][2] != b"" or self._slots.exists(self._game)

    def name(self, line: Line) -> None:
        listing = self._slots.games[self._game]
        line.add(listing[2] or self.label).tune(listing[3])

    def choose(self, host: "Host") -> None:
        self._deferred.open_game(self._game, SET_UP)


class _ContinueItem(Item):
    """The game that was played last has the first place."""

    def __init__(self, host: "Host", slots: Slots, deferred: Deferred, place: int) -> None:
        super().__init__(phrases.CONTINUE, None, phrases.CONTINUE)
        self._settings = host.settings
        self._slots = slots
        self._deferred = deferred
        self._place = place

    def is_shown(self) -> bool:
        return self._slots.has_game(self._game())

    def name(self, line: Line) -> None:
        listing = self._slots.games[self._game()]
        line.add(self.label if listing[2] else phrases.FINISH_OLD_GAME).tune(sounds.CONTINUE)
        if listing[2]:
            line.add(listing[2])
        line.tune(listing[3])

    def choose(self, host: "Host") -> None:
        self._deferred.open_game(self._game(), "")

    def _game(self) -> int:
        return (self._settings.last_game + self._place) % len(self._slots.games)


class _Home(Menu):
    top = 3 * BAND

    def __init__(self, host: "Host", slots: Slots, deferred: Deferred) -> None:
        games = range(len(slots.games))
        items: list[Item] = [_ContinueItem(host, slots, deferred, place) for place in games]
        items += [_GameItem(slots, deferred, game) for game in games]
        items.append(Item(phrases.SETTINGS, host.open_settings))
        super().__init__(host, (phrases.SIXTEN, sounds.HOME), items)

    def back(self) -> None:
        self.cursor = 0

    def aside(self) -> bytes:
        return phrases.SHOWN_MOVE

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.sprite(logo.LOGO, 2, 0)


def open_screen(stage: Stage, slots: Slots) -> Menu:
    return _Home(stage, slots, stage.deferred)
