"""The pause menu."""

from sixten.shell import seats, sounds
from sixten.shell.buttons import PHASE
from sixten.shell.menu import Item, Menu, Question
from sixten.shell.set_up import large_choice, sense_choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match


class Pause(Menu):
    """PHASE opens the first of the game's own views."""

    def __init__(self, match: "Match", views: list[Item], help_items: list[Item]) -> None:
        console = match.console
        self._match = match
        self._first_view = views[0]
        self._sense = sense_choice(match.seats)
        self._large = large_choice(match.seats)
        items = [Item(b"Resume", console.pop, b"Resume")] + views
        items.append(Item(b"New game", Question(console, b"New game?", match.play_again)))
        items.append(Item(b"Home", console.go_home, b"Save and leave"))
        items.append(Item(b"Settings", console.settings_menu))
        super().__init__(
            console, (b"Paused", sounds.PAUSE), items + help_items + [self._sense, self._large]
        )

    def update(self) -> None:
        viewer = self._match.viewer
        self._sense.shown = self._large.shown = viewer >= 0
        self._sense.index = seats.SENSE + viewer
        self._large.index = seats.LARGE + viewer

    def press(self, button: int) -> None:
        if button == PHASE:
            self._first_view.choose(self.console)
        else:
            super().press(button)
