"""Any sea, for any table."""

from sixten.games.ebb import phrases
from sixten.games.ebb.rules.deck import MAX_SEATS
from sixten.games.ebb.voyage import Voyage
from sixten.match.set_up import SeatRow, SetUp
from sixten.text.phrases import LEVELS
from sixten.ui.menu import Choice, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


def open_screen(host: "Host", voyage: Voyage) -> SetUp:
    levels = LEVELS[:-1] + phrases.CAPTAINS  # the hard player is Sedge
    rows: list[Item] = [SeatRow(voyage, seat, [], levels) for seat in range(MAX_SEATS)]
    rows.append(Choice(phrases.SEA, voyage.choices, "sea", phrases.SEAS))
    return SetUp(voyage, phrases.FREE_PLAY, rows)
