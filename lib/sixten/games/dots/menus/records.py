"""The records of Six Dots."""

from sixten.audio import sounds
from sixten.games.dots import phrases
from sixten.games.dots.menus.team import team_result
from sixten.games.dots.rules.deck import TEAM_SIZES
from sixten.games.dots.sitting import Sitting
from sixten.text import phrases as shared
from sixten.text.line import COLON, Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _Records(Reader):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.host, shared.RECORDS)
        self._sitting = sitting

    def count(self) -> int:
        return 3 + 2 * TEAM_SIZES

    def sentence(self, line: Line, index: int) -> None:
        sitting = self._sitting
        line.count(index + 1).tune(sounds.IS)
        team = index - 3
        if index == 0:
            line.add(shared.GAMES_PLAYED).number(sitting.played)
        elif index == 1:
            line.add(shared.GAMES_WON).number(sitting.won)
        elif index == 2:
            line.add(phrases.MOST_FAMILIES).number(sitting.most_families)
        else:
            line.add(phrases.TEAM_OF[team // TEAM_SIZES]).add(2 + team % TEAM_SIZES).add(COLON)
            if sitting.best_questions[team]:
                team_result(line, sitting.best_questions[team], sitting.best_seconds[team])
            else:
                line.add(shared.NONE_YET).count(0)


def open_screen(host: "Host", sitting: Sitting) -> Reader:
    return _Records(sitting)
