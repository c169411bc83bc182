"""The logbook: voyages, streaks, and each sea's stamps and best miles."""

from sixten.audio import sounds
from sixten.base.bits import ones
from sixten.base.const import const
from sixten.games.ebb import phrases, stamps, words
from sixten.games.ebb.voyage import Voyage
from sixten.text.line import COLON, COMMA, Line
from sixten.text.phrases import NONE_YET
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_FIRST_SEA = const(2)


class _Logbook(Reader):
    def __init__(self, voyage: Voyage) -> None:
        super().__init__(voyage.host, phrases.LOGBOOK)
        self._voyage = voyage

    def count(self) -> int:
        return _FIRST_SEA + stamps.SEAS + (self._voyage.code_miles > 0)

    def sentence(self, line: Line, index: int) -> None:
        voyage = self._voyage
        sea = index - _FIRST_SEA
        line.count(index + 1).tune(sounds.IS)
        if index == 0:
            line.add(phrases.VOYAGES).number(voyage.played).stop().tune(sounds.WIN)
            line.add(phrases.WINS).number(voyage.won)
        elif index == 1:
            line.add(phrases.STREAK).number(voyage.streak).add(COMMA).tune(sounds.IS)
            line.add(phrases.BEST).number(voyage.best_streak)
        elif sea == stamps.SEAS:
            words.miles(words.bottle(line, voyage.last_code).add(COLON), voyage.code_miles)
        elif voyage.best_miles[sea] or voyage.stamps[sea]:
            line.add(phrases.SEAS[sea]).add(COLON).amount(ones(voyage.stamps[sea]), phrases.STAMPS)
            words.miles(line.add(COMMA).add(phrases.BEST), voyage.best_miles[sea])
        else:
            line.add(phrases.SEAS[sea]).add(COLON).add(NONE_YET).count(0)


def open_screen(host: "Host", voyage: Voyage) -> Reader:
    return _Logbook(voyage)
