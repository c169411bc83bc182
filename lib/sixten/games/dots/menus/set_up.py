"""Who plays Six Dots, and which version."""

from sixten.audio import sounds
from sixten.display.canvas import Canvas
from sixten.games.dots import phrases
from sixten.games.dots.menus.names import NameChoice, Spelling
from sixten.games.dots.rules.deck import MAX_SEATS
from sixten.games.dots.screens.pictures import face
from sixten.games.dots.sitting import LESSONS, Sitting
from sixten.games.phrases import SIX_DOTS
from sixten.match.set_up import Coaching, SeatRow, SetUp
from sixten.text import phrases as shared
from sixten.text.line import Line
from sixten.ui.menu import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _FirstSeat(Choice):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(phrases.WHO_STARTS, sitting.choices, "first", high=MAX_SEATS - 1)
        self._sitting = sitting

    def count(self) -> int:
        return self._sitting.choices.players

    def place(self) -> int:
        return super().place() if super().place() < self.count() else 0

    def value(self, line: Line) -> None:
        line.add(self._sitting.name(self._sitting.choices, self.place()))
        line.tune(sounds.SEAT).count(self.place() + 1)


class _WaysToPlay(Menu):
    explains = True


class _DotsSetUp(SetUp):
    """The faces of those who will play stand in for its title."""

    top = 16

    def __init__(self, sitting: Sitting, rows: "list[Item]") -> None:
        super().__init__(sitting, SIX_DOTS, rows)
        self._choices = sitting.choices

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole or self.has_changed():
            players = self._choices.players
            canvas.clear(0, self.top)
            for seat in range(players):
                canvas.sprite(face(self._choices, seat), 66 - 10 * players + 20 * seat, 0)
        super().draw(canvas, whole)

    def draw_heading(self, canvas: Canvas) -> None:
        pass


def open_screen(host: "Host", sitting: Sitting) -> Menu:
    choices = sitting.choices
    rows: list[Item] = []
    for seat in range(MAX_SEATS):
        spelling = Item(phrases.SPELL_A_NAME, Spelling(sitting, seat))
        rows.append(SeatRow(sitting, seat, [NameChoice(sitting, seat), spelling]))
    ways: list[Item] = [
        Choice(phrases.EASIER, choices, "easier"),
        Choice(phrases.TOGETHER, choices, "together"),
        Choice(phrases.BY_FEEL, choices, "by_feel"),
        _FirstSeat(sitting),
        Coaching(sitting, LESSONS),
    ]
    rows += [
        Item(phrases.OPTIONS, _WaysToPlay(host, (phrases.OPTIONS, sounds.LIST), ways)),
        Item(shared.HOW_TO_PLAY, "sixten.games.dots.menus.rules"),
        Item(shared.LEARN_THE_SOUNDS, "sixten.games.dots.menus.practice"),
        Item(shared.RECORDS, "sixten.games.dots.menus.records", subject=sitting),
    ]
    return _DotsSetUp(sitting, rows)
