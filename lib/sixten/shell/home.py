"""The home screen and the settings. Neither needs a game to be loaded."""

from sixten.games import GAMES
from sixten.shell import icons, settings, sounds
from sixten.shell.canvas import BAND, Canvas
from sixten.shell.line import Line
from sixten.shell.menu import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console


class _GameItem(Item):
    def __init__(self, continues: bool, game: int) -> None:
        super().__init__(b"Continue", None, b"Continue" if continues else b"Set up")
        self.game = game
        self._continues = continues

    def name(self, line: Line) -> None:
        if self._continues:
            line.add(self.label).tune(sounds.CONTINUE)
        line.add(GAMES[self.game][1]).tune(GAMES[self.game][2])

    def choose(self, console: "Console") -> None:
        console.chores.open_game(self.game, self._continues)


class Home(Menu):
    top = 2 * BAND

    def __init__(self, console: "Console") -> None:
        self._continues = [_GameItem(True, game) for game in range(len(GAMES))]
        items: list[Item] = list(self._continues)
        items += [_GameItem(False, game) for game in range(len(GAMES))]
        items.append(Item(b"Settings", console.settings_menu))
        super().__init__(console, (b"Sixten", sounds.HOME), items)

    def update(self) -> None:
        """The game that was played last comes first."""
        last = self.console.settings.values[settings.LAST_GAME]
        for place in range(len(GAMES)):
            item = self._continues[place]
            item.game = (last + place) % len(GAMES)
            item.shown = self.console.library.in_progress[item.game] != 0

    def back(self) -> None:
        self.cursor = 0

    def aside(self) -> bytes:
        return b"\x06\x07 Move"

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.sprite(canvas.icons, icons.LOGO, 19, 1)
        canvas.large_word(self.name[0], 53, 1, 2)


def settings_menu(console: "Console") -> Menu:
    values = console.settings.values
    earphone = Choice(b"Earphone", values, settings.EARPHONE, (b"Out", b"In"))
    earphone.shown = console.platform.has_earphone
    minutes = (b"1 minute", b"2 minutes", b"5 minutes", b"15 minutes", b"1 hour")
    items = [
        Choice(b"Sound", values, settings.SOUND, (b"Off", b"Quiet", b"Loud")),
        Choice(b"Play by ear", values, settings.BY_EAR),
        Choice(b"Large print", values, settings.LARGE_PRINT),
        Choice(b"Speed", values, settings.SPEED, (b"Slow", b"Normal", b"Fast")),
        Choice(b"Brightness", values, settings.BRIGHTNESS, low=1, high=4),
        Choice(b"Screen", values, settings.TURNED, (b"Upright", b"Turned")),
        Choice(b"Sleep after", values, settings.SLEEP, minutes),
        Item(b"Self-test", console.chores.self_test, b"Start"),
        earphone,
    ]
    return Menu(console, (b"Settings", sounds.SETTINGS), items)
