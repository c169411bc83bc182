"""The logbook: voyages, streaks, and each sea's stamps, best miles and best against par."""

from sixten.audio import sounds
from sixten.base.bits import ones
from sixten.base.const import const
from sixten.games.ebb import stamps, text, words
from sixten.games.ebb.shore.goals import has_sailed_a_bottle, word_against_par
from sixten.games.ebb.voyage import LEVEL_WITH_PAR, voyage_of
from sixten.match.match import Match
from sixten.text.common import NONE_YET
from sixten.text.line import Line, phrase
from sixten.ui.host import Host
from sixten.ui.reader import Reader

_FIRST_SEA = const(2)


class _Logbook(Reader):
    def __init__(self, match: Match) -> None:
        super().__init__(match.host, text.LOGBOOK)
        self._voyage = voyage_of(match)
        self._seas = stamps.SEAS * (2 if self._voyage.stamps[-1] & stamps.WIN else 1)

    def count(self) -> int:
        return _FIRST_SEA + self._seas + has_sailed_a_bottle(self._voyage)

    def sentence(self, line: Line, index: int) -> None:
        voyage = self._voyage
        sea = index - _FIRST_SEA
        line.count(index + 1).tune(sounds.IS)
        if index == 0:
            line.say(text.VOYAGES, voyage.played, voyage.won)
        elif index == 1:
            line.say(text.STREAK, voyage.streak, voyage.best_streak)
        elif sea == self._seas:
            miles = phrase(text.MILES, voyage.code_miles)
            line.say(text.LOGGED, words.bottle_name(voyage.last_code), miles)
            line.item(text.PAR if voyage.code_par else b"", voyage.code_par)
        else:
            self._word_sea(line, sea % stamps.SEAS, sea // stamps.SEAS, voyage.against_par[sea])

    def _word_sea(self, line: Line, sea: int, winter: int, against_par: int) -> None:
        earned, best = self._voyage.stamps_in(winter)[sea], self._voyage.miles_in(winter)[sea]
        entry = phrase(text.STAMPS, ones(earned)) if best or earned else NONE_YET
        line.say(text.LOGGED, words.sea_name(sea, winter), entry)
        line.item(text.BEST_MILES if best or earned else b"", best)
        if against_par:
            word_against_par(line, against_par - LEVEL_WITH_PAR)


def open_screen(host: Host, match: Match) -> Reader:
    return _Logbook(match)
