"""Choosing who plays, and how, before a game."""

from sixten.audio import sounds
from sixten.base.levels import PERSON
from sixten.base.saved import MOST
from sixten.match.match import Match
from sixten.match.seats import Seat
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.menu import Choice, Item, Menu, Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sixten.ui.host import Host


class _PersonsChoice(Choice):
    def is_shown(self) -> bool:
        seat = self.owner()
        return isinstance(seat, Seat) and seat.level == PERSON


class _SeatMenu(Menu):
    explains = True

    def __init__(
        self, match: Match, seat: int, levels: "tuple[bytes, ...]", own: "list[Item]"
    ) -> None:
        self._seat = seat
        chosen = match.choices.at[seat]
        items: list[Item] = [
            Choice(phrases.PLAYED_BY, chosen, "level", levels),
            _PersonsChoice(phrases.MY_CARDS, chosen, "sense", phrases.SENSES),
            _PersonsChoice(phrases.MY_LARGE_PRINT, chosen, "large"),
        ]
        super().__init__(match.host, (phrases.SEAT, sounds.SEAT), items + own)

    def title(self, line: Line) -> None:
        super().title(line)
        line.number(self._seat + 1)


class SeatRow(Choice):
    """LEFT and RIGHT choose who plays the seat; A opens the rest, with the game's `own` rows."""

    def __init__(
        self,
        match: Match,
        seat: int,
        own: "list[Item]",
        levels: "tuple[bytes, ...]" = phrases.LEVELS,
    ) -> None:
        super().__init__(phrases.PLAYED_BY, match.choices.at[seat], "level", levels)
        self.verb = phrases.MORE
        self.seat = seat
        self._match = match
        self._menu = _SeatMenu(match, seat, levels, own)

    def is_shown(self) -> bool:
        return self.seat < self._match.choices.players

    def name(self, line: Line) -> None:
        match = self._match
        line.add(match.name(match.choices, self.seat)).tune(sounds.SEAT).count(self.seat + 1)

    def choose(self, host: "Host") -> None:
        host.push(self._menu)


class Coaching(Choice):
    """On while any lesson is still to come. Turning it on starts from the first."""

    def __init__(self, match: Match, lessons: int) -> None:
        super().__init__(phrases.COACHING, match, "taught")
        self._match = match
        self._all = (1 << lessons) - 1

    def place(self) -> int:
        return int(self._match.taught & self._all != self._all)

    def set_place(self, host: "Host", place: int) -> None:
        self._match.set_taught(0 if place else MOST)


class Start(Item):
    """Asks first if it would end a saved game."""

    def __init__(self, match: Match, start: "Callable[[], None]") -> None:
        super().__init__(phrases.START, start, phrases.DEAL)
        self._match = match
        self._question = Question(match.host, phrases.END_THE_SAVED_GAME, start)

    def choose(self, host: "Host") -> None:
        if self._match.is_playing:
            host.push(self._question)
        else:
            super().choose(host)


class SetUp(Menu):
    """`rows` are a `SeatRow` for each seat, and then the game's own."""

    def __init__(self, match: Match, title: bytes, rows: "list[Item]") -> None:
        most = len(match.choices.at)
        players = Choice(phrases.PLAYERS, match.choices, "players", low=2, high=most)
        items = [Start(match, match.start), players] + rows
        super().__init__(match.host, (title, sounds.SET_UP), items)
