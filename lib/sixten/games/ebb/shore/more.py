"""The menu under the chart."""

from sixten.audio import sounds
from sixten.display.canvas import BAND, Canvas
from sixten.games.ebb import phrases
from sixten.games.ebb.art import title
from sixten.games.ebb.voyage import LESSONS, Voyage
from sixten.match.set_up import Coaching
from sixten.text import phrases as shared
from sixten.ui.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _More(Menu):
    top = 3 * BAND

    def __init__(self, voyage: Voyage, items: "list[Item]") -> None:
        super().__init__(voyage.host, (shared.MORE, sounds.LIST), items)
        self._voyage = voyage

    def back(self) -> None:
        self.host.open(self._voyage.set_up, self._voyage, True)

    def draw_heading(self, canvas: Canvas) -> None:
        canvas.sprite(title.TITLE, 19, 1)


def open_screen(host: "Host", voyage: Voyage) -> Menu:
    items = [
        Item(phrases.FREE_PLAY, "sixten.games.ebb.shore.free_play", subject=voyage),
        Item(phrases.BOTTLE_CODE, "sixten.games.ebb.shore.bottling", subject=voyage),
        Item(phrases.LOGBOOK, "sixten.games.ebb.shore.logbook", subject=voyage),
        Item(phrases.CAPTAINS_TITLE, "sixten.games.ebb.shore.gallery"),
        Item(shared.HOW_TO_PLAY, "sixten.games.ebb.help.rules"),
        Item(shared.LEARN_THE_SOUNDS, "sixten.games.ebb.help.practice"),
        Coaching(voyage, LESSONS),
    ]
    return _More(voyage, items)
