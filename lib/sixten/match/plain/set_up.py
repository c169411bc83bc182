"""The set-up of a game on the plain lists."""

from sixten.match.plain.match import PlainMatch
from sixten.match.plain.records import Records
from sixten.match.set_up import SeatRow, SetUp
from sixten.text import phrases
from sixten.ui.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


def open_screen(host: "Host", match: PlainMatch) -> SetUp:
    rows: list[Item] = [SeatRow(match, seat, []) for seat in range(len(match.choices.at))]
    rows += match.how_to_play() + [Item(phrases.RECORDS, Records(match))]
    return SetUp(match, match.title, rows)
