"""The standings after a deal, or after the game."""

from sixten.audio import sounds
from sixten.match.plain.match import PlainMatch
from sixten.text import phrases
from sixten.text.line import COLON, COMMA, Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _Ending(Reader):
    title_is_news = True

    def __init__(self, match: PlainMatch) -> None:
        super().__init__(match.host, phrases.STANDINGS)
        self._match = match

    def enter(self) -> None:
        super().enter()
        self.host.ignore_stray_a()

    def title(self, line: Line) -> None:
        if self._match.winners():
            self._match.name_winners(line)
        else:
            line.add(phrases.STANDINGS).tune(sounds.PAGES)

    def count(self) -> int:
        return self._match.seats.players

    def sentence(self, line: Line, index: int) -> None:
        match = self._match
        match.word_standing(match.player(line, index).add(COLON), index)
        if match.winners() >> index & 1:
            line.add(COMMA).add(phrases.WINS[index != match.viewer]).tune(sounds.WIN)

    def action(self) -> bytes:
        if not self._match.winners():
            return phrases.DEAL
        return phrases.NEW_GAME if self._match.has_new_game else phrases.HOME

    def aside(self) -> bytes:
        return phrases.SHOWN_HOME

    def choose(self) -> None:
        if not self._match.winners():
            self._match.deal_again()
        elif self._match.has_new_game:
            self._match.play_again()
        else:
            self.back()

    def back(self) -> None:
        self.host.go_home()


def open_screen(host: "Host", match: PlainMatch) -> Reader:
    return _Ending(match)
