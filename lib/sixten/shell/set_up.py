"""Choosing who plays, and how, before a game."""

from sixten.base.levels import PERSON
from sixten.games.listing import GAMES
from sixten.shell import seats, sounds
from sixten.shell.line import Line
from sixten.shell.menu import Choice, Item, Menu, Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console
    from sixten.shell.match import Match

_LEVELS = (b"Person", b"Easy CPU", b"Normal CPU", b"Hard CPU")


def sense_choice(of: seats.Seats) -> Choice:
    return Choice(b"My cards", of.values, seats.SENSE, (b"As console", b"Screen", b"Ear", b"Both"))


def large_choice(of: seats.Seats) -> Choice:
    return Choice(b"My large print", of.values, seats.LARGE)


class _SeatMenu(Menu):
    def __init__(self, match: "Match") -> None:
        choices = self._choices = match.choices
        self.seat = 0
        self._level = Choice(b"Played by", choices.values, seats.LEVEL, _LEVELS)
        self._sense = sense_choice(choices)
        self._large = large_choice(choices)
        self._match = match
        items: list[Item] = [self._level, self._sense, self._large]
        items += match.seat_items()
        super().__init__(match.console, (b"Seat", sounds.SEAT_MENU), items)

    def update(self) -> None:
        seat = self.seat
        self._level.index = seats.LEVEL + seat
        self._sense.index = seats.SENSE + seat
        self._large.index = seats.LARGE + seat
        self._match.edit_seat(seat)
        self._sense.shown = self._large.shown = self._choices.level(seat) == PERSON

    def title(self, line: Line) -> None:
        super().title(line)
        line.number(self.seat + 1)


class _SeatRow(Choice):
    """LEFT and RIGHT choose who plays the seat; A opens the rest."""

    def __init__(self, choices: seats.Seats, seat: int, menu: _SeatMenu) -> None:
        super().__init__(b"", choices.values, seats.LEVEL + seat, _LEVELS)
        self.verb = b"More"
        self._choices = choices
        self._seat = seat
        self._menu = menu

    def name(self, line: Line) -> None:
        line.add(self._choices.name(self._seat)).tune(sounds.SEAT).count(self._seat + 1)

    def choose(self, console: "Console") -> None:
        self._menu.seat = self._seat
        console.push(self._menu)


class SetUp(Menu):
    def __init__(self, match: "Match", own_items: list[Item]) -> None:
        choices = match.choices
        seat_menu = _SeatMenu(match)
        self._match = match
        self._question = Question(match.console, b"End the saved game?", match.start)
        self._seat_rows = [_SeatRow(choices, seat, seat_menu) for seat in range(match.most_seats)]
        items = [
            Item(b"START", self._start, b"Deal"),
            Choice(b"Players", choices.values, seats.PLAYERS, low=2, high=match.most_seats),
        ]
        items.extend(self._seat_rows)
        name = (GAMES[match.console.library.loaded][1], sounds.SET_UP)
        super().__init__(match.console, name, items + own_items)

    def update(self) -> None:
        for seat in range(len(self._seat_rows)):
            self._seat_rows[seat].shown = seat < self._match.choices.players()
        self._match.update_options()

    def back(self) -> None:
        self.console.go_home()

    def _start(self) -> None:
        if self._match.playing:
            self.console.push(self._question)
        else:
            self._match.start()
