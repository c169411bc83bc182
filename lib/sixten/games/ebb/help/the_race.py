"""Everyone's miles, from the pause menu."""

from sixten.games.ebb import phrases, words
from sixten.games.ebb.voyage import Voyage
from sixten.text.line import Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _TheRace(Reader):
    def __init__(self, voyage: Voyage) -> None:
        super().__init__(voyage.host, phrases.THE_RACE)
        self._voyage = voyage

    def count(self) -> int:
        return self._voyage.table.players

    def sentence(self, line: Line, index: int) -> None:
        words.standing(self._voyage, line, index)


def open_screen(host: "Host", voyage: Voyage) -> Reader:
    return _TheRace(voyage)
