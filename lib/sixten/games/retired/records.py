"""The retired rummy's records, which stand where another game has its set-up."""

from sixten.games.retired import phrases
from sixten.games.retired.sitting import Sitting
from sixten.match.plain.records import Records
from sixten.text import phrases as shared
from sixten.text.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _OldRecords(Records):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, shared.OLD_RECORDS)
        self._sitting = sitting

    def count(self) -> int:
        return 3

    def sentence(self, line: Line, index: int) -> None:
        super().sentence(line, index)
        if index == 2 and self._sitting.has_best:
            line.add(phrases.BEST_SCORE).number(self._sitting.best)
        elif index == 2:
            line.add(phrases.BEST_SCORE).add(shared.NONE_YET)


def open_screen(host: "Host", sitting: Sitting) -> Records:
    return _OldRecords(sitting)
