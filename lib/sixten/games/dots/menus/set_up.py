"""Who plays Six Dots, and which version."""

from sixten.audio import sounds
from sixten.base.const import const
from sixten.base.levels import EASY, PERSON
from sixten.base.seats import AS_CONSOLE, EAR, SCREEN, Seats
from sixten.display.canvas import Canvas
from sixten.games.dots import text
from sixten.games.dots.menus.names import NameChoice, Spelling
from sixten.games.dots.rules.deck import MAX_SEATS
from sixten.games.dots.screens.pictures import face
from sixten.games.dots.sitting import GOAL, LESSONS, give_a_name, sitting_of
from sixten.match.match import Match
from sixten.match.screens.set_up import Coaching, HowCards, SeatRow, seating_rows
from sixten.text import common
from sixten.text.line import Line, Text
from sixten.ui.host import Host
from sixten.ui.menu import Choice, Item, Menu

_FIRST_TWO = const(0b11)
_PAIR_ROW = const(1)
_FULL_ROW = const(2)


def _is_pair(seats: Seats) -> bool:
    has_senses = seats.at[0].sense == EAR and seats.at[1].sense == SCREEN
    return seats.people() == _FIRST_TWO and has_senses


class _FirstSeat(Choice):
    def __init__(self, match: Match) -> None:
        super().__init__(text.WHO_STARTS, match.book.choices, "first", high=MAX_SEATS - 1)
        self._match = match

    def count(self) -> int:
        return self._match.book.choices.players

    def place(self) -> int:
        return super().place() if super().place() < self.count() else 0

    def value(self) -> Text:
        return self._match.words.player(self._match.book.choices, self.place())


class _Start(Item):
    def __init__(self, match: Match, label: bytes, small: int, asking: HowCards) -> None:
        super().__init__(label, asking.go_on, common.PLAY if small else common.DEAL)
        self._choices = sitting_of(match).choices
        self._small = small

    def choose(self, host: Host) -> None:
        self._choices.small = self._small
        host.chores.mark_unsaved()
        super().choose(host)


class _TwoChildren(Choice):
    """One row for a blind child and a sighted one. It only sets what the seats' own rows could."""

    def __init__(self, match: Match) -> None:
        super().__init__(text.TWO_CHILDREN, None, "")
        self._seats = match.book.choices

    def place(self) -> int:
        return int(_is_pair(self._seats))

    def set_place(self, host: Host, place: int) -> None:
        seats = self._seats
        listener, looker = seats.at[0], seats.at[1]
        listener.level, looker.level = PERSON, PERSON if place else EASY
        listener.sense = EAR if place else AS_CONSOLE
        looker.sense = SCREEN if place else AS_CONSOLE
        if place:
            seats.players = 2
            seats.open_hands = seats.by_feel = 0
            give_a_name(seats, 0)
            give_a_name(seats, 1)
            host.settings.turn_ear_on()  # the blind child needs the menus too
        host.chores.mark_unsaved()
        host.apply_settings()


class _SetUp(Menu):
    """The faces of those who will play stand in for its title."""

    top = 16

    def __init__(self, match: Match, rows: "list[Item]") -> None:
        super().__init__(match.host, text.TITLE, sounds.SET_UP, rows)
        self._match = match
        self._choices = sitting_of(match).choices

    def enter(self) -> None:
        """At the small game for a newcomer, and for whoever played that last."""
        super().enter()
        book = self._match.book
        if (book.has_game or book.taught >> GOAL & 1) and not self._choices.small:
            self.cursor = _FULL_ROW

    def explain(self, line: Line) -> None:
        words, seats = self._match.words, self._choices
        if self.cursor == _PAIR_ROW and _is_pair(seats):
            line.say(text.WHO_HEARS, words.name(seats, 0), words.name(seats, 1))
        super().explain(line)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole or self.has_changed():
            players = self._choices.players
            canvas.clear(0, self.top)
            for seat in range(players):
                canvas.sprite(face(self._choices, seat), 66 - 10 * players + 20 * seat, 0)
        super().draw(canvas, whole)

    def draw_heading(self, canvas: Canvas) -> None:
        pass


def open_screen(host: Host, match: Match) -> Menu:
    choices = match.book.choices
    rows: list[Item] = []
    for seat in range(MAX_SEATS):
        spelling = Item(text.SPELL_A_NAME, Spelling(match, seat))
        rows.append(SeatRow(match, seat, [NameChoice(match, seat), spelling]))
    ways: list[Item] = [
        Choice(text.EASIER, choices, "easier"),
        Choice(text.TOGETHER, choices, "together"),
        Choice(text.BY_FEEL, choices, "by_feel"),
        _FirstSeat(match),
        Choice(text.SMALL_STEP, match.book, "small_step", text.SMALL_STEPS),
        Coaching(match.book, LESSONS),
    ]
    asking = HowCards(match)
    starts: list[Item] = [
        _Start(match, text.SMALL_GAME, 1, asking),
        _TwoChildren(match),
        _Start(match, text.FULL_GAME, 0, asking),
    ]
    rows = (
        starts
        + seating_rows(match, rows)
        + [
            Item(text.WAYS_TO_PLAY, Menu(host, text.WAYS_TO_PLAY, sounds.LIST, ways, True)),
            Item(common.HOW_TO_PLAY, "sixten.games.dots.menus.rules"),
            Item(common.LEARN_THE_SOUNDS, "sixten.games.dots.menus.practice"),
            Item(common.RECORDS, "sixten.games.dots.menus.records", subject=match),
        ]
    )
    return _SetUp(match, rows)
