"""Ebbmail as the shell sees it."""

from sixten.display.canvas import Canvas
from sixten.games.ebb import phrases, words
from sixten.games.ebb.rules import moves
from sixten.games.ebb.screens.glance import word_glance
from sixten.games.ebb.screens.playback import PAUSES, EbbPlayback
from sixten.games.ebb.screens.prospects import Prospects
from sixten.games.ebb.screens.table import PANEL_Y, TablePicture
from sixten.games.ebb.screens.turn import Turn
from sixten.games.ebb.voyage import Voyage
from sixten.match.furnish import furnish
from sixten.match.glance import Glance
from sixten.match.hint import Hint
from sixten.match.match import Match
from sixten.match.pause import pause_menu
from sixten.text import phrases as shared
from sixten.text.line import Line
from sixten.ui.menu import Choice, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _EbbMatch(Voyage):
    def __init__(self, host: "Host") -> None:
        super().__init__(host)
        self.picture = TablePicture(self)
        self.prospects = Prospects(self)

    def word_event(self, line: Line, event: int, secrets: bool) -> None:
        words.event(self, line, event, secrets)

    def event_cue(self, event: int) -> bytes:
        return words.CUES[self.events.kind(event)]

    def event_pause(self, event: int) -> int:
        kind = self.events.kind(event)
        is_last_round = kind == moves.WATER_FELL and self.events.detail(event) == 1
        return PAUSES[moves.TIDE_OVER if is_last_round else kind]

    def word_glance(self, line: Line, arrow: int) -> None:
        word_glance(self, self.prospects, line, arrow)

    def draw_seat(self, canvas: Canvas, seat: int, middle_x: int, middle_y: int) -> None:
        canvas.enlarge(self.cast.sailors[seat].boat, middle_x - 20, middle_y - 14)

    def draw_public(self, canvas: Canvas) -> None:
        self.picture.draw_race(canvas, self.table.turn, self.table.water())
        self.picture.draw_docks(canvas, False)
        self.picture.draw_piles(canvas)
        canvas.sprite(self.cast.scenery, 0, PANEL_Y + 26)


class _Sorting(Choice):
    """The cursor stays on its card."""

    def __init__(self, voyage: Voyage, turn: Turn) -> None:
        super().__init__(phrases.SORT, voyage, "", phrases.SORTINGS)
        self._voyage = voyage
        self._turn = turn

    def place(self) -> int:
        return self._voyage.sortings[self._voyage.viewer]

    def set_place(self, host: "Host", place: int) -> None:
        card = self._voyage.hold().at[self._turn.slot]
        self._voyage.set_sorting(place)
        self._turn.follow_card(card)


def open_match(host: "Host") -> Match:
    match = _EbbMatch(host)
    turn = Turn(match, match.picture, match.prospects)
    views = [
        Item(phrases.THIS_SEA, "sixten.games.ebb.help.this_sea", subject=match),
        Item(phrases.THE_RACE, "sixten.games.ebb.help.the_race", subject=match),
    ]
    helps = [
        Item(shared.HOW_TO_PLAY, "sixten.games.ebb.help.rules"),
        Item(shared.LEARN_THE_SOUNDS, "sixten.games.ebb.help.practice"),
    ]
    options = [
        Item(shared.HINT, Hint(match, turn.advise), shared.OK),
        _Sorting(match, turn),
        Item(phrases.MOVE_CARDS, "sixten.games.ebb.help.arranging", subject=turn),
    ]
    playback = EbbPlayback(match, match.picture, match.prospects)
    glance = Glance(match, phrases.VIEWS)
    return furnish(match, turn, playback, glance, pause_menu(match, views, helps), options)
