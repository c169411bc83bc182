"""The records that every game has. A game with more of them adds sentences."""

from sixten.audio import sounds
from sixten.match.match import Match
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.reader import Reader


class Records(Reader):
    def __init__(self, match: Match, name: bytes = phrases.RECORDS) -> None:
        super().__init__(match.host, name)
        self._match = match

    def count(self) -> int:
        return 2

    def sentence(self, line: Line, index: int) -> None:
        line.count(index + 1).tune(sounds.IS)
        if index == 0:
            line.add(phrases.GAMES_PLAYED).number(self._match.played)
        elif index == 1:
            line.add(phrases.GAMES_WON).number(self._match.won)
