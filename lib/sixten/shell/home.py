"""The home screen. It needs no game to be loaded."""

from sixten.games.listing import GAMES
from sixten.shell import icons, settings, sounds
from sixten.shell.canvas import BAND, Canvas
from sixten.shell.line import Line
from sixten.shell.menu import Item, Menu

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
