"""The orders of every tide of the voyage, from the pause menu."""

from sixten.audio import sounds
from sixten.games.ebb import phrases, words
from sixten.games.ebb.crews import BOTTLED
from sixten.games.ebb.rules.orders import FAR, NEAR
from sixten.games.ebb.voyage import Voyage
from sixten.text.line import COMMA, Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _ThisSea(Reader):
    def __init__(self, voyage: Voyage) -> None:
        is_bottle = voyage.seats.kind == BOTTLED
        super().__init__(
            voyage.host, phrases.BOTTLE if is_bottle else phrases.SEAS[voyage.seats.sea]
        )
        self._table = voyage.table

    def enter(self) -> None:
        super().enter()
        self.cursor = self._table.tide

    def count(self) -> int:
        return self._table.sea.tides + 1

    def sentence(self, line: Line, index: int) -> None:
        sea = self._table.sea
        if index == sea.tides:
            line.number(sea.rounds).add(phrases.ROUNDS).add(COMMA).tune(sounds.IS)
            line.number(sea.stars).add(phrases.STARS)
            return
        line.add(phrases.TIDE).number(index + 1)
        if index == self._table.tide:
            line.add(COMMA).add(phrases.NOW)
        words.named_order(line.stop(), NEAR, sea.order(index, NEAR))
        words.named_order(line.stop(), FAR, sea.order(index, FAR))


def open_screen(host: "Host", voyage: Voyage) -> Reader:
    return _ThisSea(voyage)
