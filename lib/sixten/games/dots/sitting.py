"""What is kept of Six Dots: the game with its players, and the records."""

from sixten.base.bits import nth, ones
from sixten.base.const import const
from sixten.base.events import Events
from sixten.base.levels import EASY, HARD, PERSON
from sixten.base.saved import MOST
from sixten.base.seats import Seats
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import (
    DOT,
    DOTS,
    FAMILIES,
    LEFT_OUT,
    MAX_SEATS,
    NOBODY,
    TEAM_SIZES,
)
from sixten.games.dots.rules.game import Game
from sixten.match.book import Book
from sixten.match.match import Match
from sixten.storage import fields

SPELT = const(13)  # a seat's name is its number, one of the twelve, or this

# The coach's lessons.
GOAL = const(0)
PICK_A_FAMILY = const(1)  # then the dot, then the player
LOOK_AROUND = const(4)
REPEATING = const(5)
LESSONS = const(6)

# The small game's steps: whether it asks for a family alone, the families, and the cards dealt.
SMALL_STEPS = ((1, 3, 6), (1, 4, 8), (0, 2, 5), (0, 3, 8))
LAST_STEP = const(3)

_OPTIONS = (
    ("easier", 0, 1),
    ("together", 0, 1),
    ("by_feel", 0, 1),
    ("first", 0, MAX_SEATS - 1),
    ("small", 0, 1),
)


class DotsSeats(Seats):
    def __init__(self) -> None:
        super().__init__(MAX_SEATS, 3, _OPTIONS, HARD, SPELT)
        self.easier = self.together = self.first = self.small = 0
        for seat in self.at[1:]:
            seat.level = EASY


def name_of(seats: Seats, seat: int) -> int:
    """0 for its number, which is also what a seat gets whose name an earlier one has."""
    chosen = seats.at[seat]
    for earlier in range(seat):
        other = seats.at[earlier]
        if other.name == chosen.name and (chosen.name != SPELT or other.spelt == chosen.spelt):
            return 0
    return 0 if chosen.name == SPELT and not chosen.spelt[0] else chosen.name


def dots_given(events: Events, event: int) -> int:
    """A mask, for an event of the kind GAVE."""
    dot = events.card(event) & DOT
    return 1 << dot if dot else events.detail(event)


def give_a_name(seats: Seats, seat: int) -> None:
    """To one of two who has none. Among the numbers of dots, "Player 2" is hard to follow."""
    if not name_of(seats, seat):
        seats.at[seat].name = 2 if seats.at[1 - seat].name == 1 else 1


def _seat_two(seats: DotsSeats) -> None:
    """A small game is for the set-up's first two people, or for one and a rival with a name."""
    people = seats.people()
    for place in range(min(2, ones(people))):
        fields.copy(seats.at[place], seats.at[nth(people, place)])
    seats.players = 2
    seats.together = 0
    seats.at[0].level = PERSON
    if ones(people) < 2:
        seats.at[1].level = EASY
        give_a_name(seats, 1)


class Sitting(Book):
    RECORDS = Book.RECORDS + (
        ("most_families", 0, FAMILIES),
        ("best_questions", 0, MOST),
        ("best_seconds", 0, MOST),
        ("small_step", 0, LAST_STEP),
    )
    GAME = Book.GAME + (("play_ms", 0, MOST), ("is_best", 0, 1))

    saves_each_move = True
    game: Game
    choices: DotsSeats
    seats: DotsSeats

    def __init__(self) -> None:
        super().__init__(Game(), DotsSeats(), DotsSeats())
        self.table = self.game.table
        self.most_families = self.play_ms = self.small_step = 0
        # For teams of two to six, then the same in the easier version.
        self.best_questions = [0] * (2 * TEAM_SIZES)
        self.best_seconds = [0] * (2 * TEAM_SIZES)
        self.is_best = 0
        self.cards_told = bytearray(MAX_SEATS)  # these two are set by `count_as_told`
        self.families_told = bytearray(MAX_SEATS)
        self._unspent_ms = 0

    def deal(self, seed: int) -> None:
        seats = self.seats
        first = seats.first if seats.first < seats.players else 0
        if seats.small:
            _seat_two(seats)
            easy, families, each = SMALL_STEPS[self.small_step]
            self.game.start_small(seed, easy, families, each)
        else:
            self.game.start(seats.players, seed, seats.easier, seats.together, first)
        self.play_ms = self._unspent_ms = 0
        self.is_best = 0

    def take_up(self, is_dealt: bool) -> None:
        has_rival = self.table.is_small() and self.seats.at[1].level != PERSON
        self.game.gentle = 1 if has_rival else NOBODY

    def step_played(self) -> int:
        """Of the small game that is on the table."""
        families = FAMILIES - self.table.families(LEFT_OUT)
        for step in range(LAST_STEP):
            if SMALL_STEPS[step][0] == self.table.easy and SMALL_STEPS[step][1] == families:
                return step
        return LAST_STEP

    def follow(self, seat: int, move: int, cargo: "bytes | bytearray") -> None:
        """The clock moves only with a question, so that a still console has nothing to save."""
        self.play_ms = min(MOST, self.play_ms + self._unspent_ms)
        self._unspent_ms = 0

    def count_time(self, elapsed: int) -> None:
        self._unspent_ms = min(MOST, self._unspent_ms + elapsed)

    def count_result(self) -> None:
        table = self.table
        if table.is_small():  # it is in no record, but a win makes it grow
            if table.winners & self.seats.people():
                self.small_step = min(LAST_STEP, self.step_played() + 1)
                self.choices.small = int(self.step_played() < LAST_STEP)
            return
        if not table.coop:
            super().count_result()
            for seat in range(table.players):
                if self.seats.at[seat].level == PERSON:
                    self.most_families = max(self.most_families, table.families(seat))
            return
        self.played += 1  # a team beats nobody, so it is no win
        team = table.easy * TEAM_SIZES + table.players - 2
        best = self.best_questions[team]
        seconds = self.play_ms // 1000
        is_quicker = table.questions == best and seconds < self.best_seconds[team]
        self.is_best = int(not best or table.questions < best or is_quicker)
        if self.is_best:
            self.best_questions[team] = table.questions
            self.best_seconds[team] = seconds

    def count_as_told(self, told: int) -> int:
        """Counts as if the events from `told` on had not happened, so as not to give them away.

        Returns the size of the stock.
        """
        table, events = self.table, self.game.events
        cards, families, stock = self.cards_told, self.families_told, table.stock
        for seat in range(table.players):
            cards[seat], families[seat] = table.cards[seat], 0
        for owner in table.laid_by:
            if owner < MAX_SEATS:
                families[owner] += 1
        for event in range(events.count - 1, told - 1, -1):
            kind, seat = events.kind(event), events.seat(event)
            if kind == moves.GAVE:
                count = ones(dots_given(events, event))
                cards[seat] += count
                cards[events.seat(event - 1)] -= count
            elif kind == moves.DREW:
                cards[seat] -= 1
                stock += 1
            elif kind == moves.LAID:
                cards[seat] += DOTS
                families[seat] -= 1
        return stock


def sitting_of(match: Match) -> Sitting:
    assert isinstance(match.book, Sitting)
    return match.book
