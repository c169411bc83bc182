"""Six Dots as the shell sees it."""

from sixten.base.levels import PERSON
from sixten.dots import telling, words
from sixten.dots.names import NameChoice, Spelling
from sixten.dots.pictures import HAND_Y, Pictures
from sixten.dots.readers import Families, Records, Result, Status
from sixten.dots.turn import Turn
from sixten.games.dots.computer.player import Computer
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DOTS, MAX_SEATS, TEAM_SIZES
from sixten.games.dots.rules.game import Game
from sixten.games.dots.rules.table import View
from sixten.shell import seats, sounds
from sixten.shell.canvas import Canvas
from sixten.shell.line import Line
from sixten.shell.match import Match
from sixten.shell.menu import Choice, Item
from sixten.shell.options import Options
from sixten.shell.rest import CLOCK_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

# Places in the set-up's values.
_EASIER = seats.OPTIONS
_TOGETHER = seats.OPTIONS + 1
_BY_FEEL = seats.OPTIONS + 2
_FIRST = seats.OPTIONS + 3

_SHORT_NAMES = (b"Pl. 1", b"Pl. 2", b"Pl. 3", b"Pl. 4", b"Pl. 5", b"Pl. 6")


class _FirstSeat(Choice):
    def __init__(self, choices: seats.Seats) -> None:
        super().__init__(b"Who starts", choices.values, _FIRST, high=MAX_SEATS - 1)
        self._choices = choices

    def value(self, line: Line) -> None:
        line.add(self._choices.name(self.place())).tune(sounds.SEAT).count(self.place() + 1)


class DotsMatch(Match):
    SAVED = Match.SAVED + ("most_families", "best_questions", "best_seconds", "play_ms", "game")

    most_seats = MAX_SEATS
    rules = words.RULES
    groups = words.FAMILIES
    calls = words.CALLS

    turn_screen: Turn

    def __init__(self, console: "Console") -> None:
        self.game = Game()
        self.table = self.game.table
        super().__init__(console, self.game.events, 3)
        self.most_families = self.play_ms = self._clock = 0
        # For teams of two to six, then the same in the easier version.
        self.best_questions = [0] * (2 * TEAM_SIZES)
        self.best_seconds = [0] * (2 * TEAM_SIZES)
        self._thinker = View(self.table)
        self.computer = Computer(self._thinker)
        self.pictures = Pictures(self)
        self.watch = telling.DotsWatch(self)
        self.turn_screen = Turn(self)
        self.ending_screen = Result(self)
        self.families_screen = Families(self)
        self.options = Options(self, [], Status(self))
        values = self.choices.values
        self._first = _FirstSeat(self.choices)
        self._name = NameChoice(self.choices)
        self._spelling = Spelling(console, self.choices)
        options: list[Item] = [
            self._first,
            Choice(b"Easier", values, _EASIER),
            Choice(b"Cooperative", values, _TOGETHER),
            Choice(b"By feel", values, _BY_FEEL),
        ]
        self.build_menus(options, [Item(b"Table", self.families_screen)], Records(self))

    def seat_items(self) -> list[Item]:
        return [self._name, Item(b"Spell a name", self._spelling)]

    def edit_seat(self, seat: int) -> None:
        self._name.point_at(seat)
        self._spelling.seat = seat

    def update_options(self) -> None:
        self._first.count = self.choices.players()
        if self._first.place() >= self._first.count:
            self._first.set_place(0)

    def start_game(self, seed: int) -> None:
        values = self.seats.values
        self.game.start(
            self.seats.players(), seed, values[_EASIER], values[_TOGETHER], values[_FIRST]
        )
        self.play_ms = 0
        self._clock = self.console.rest.playing_ms

    def resume(self) -> None:
        self._clock = self.console.rest.playing_ms
        super().resume()

    def turn(self) -> int:
        return self.table.turn

    def has_ended(self) -> bool:
        return self.table.winners != 0

    def begin_thinking(self, level: int) -> None:
        self.game.show(self._thinker, self.table.turn)
        self.computer.begin(level)

    def think(self) -> bool:
        return self.computer.step()

    def play_thought(self) -> None:
        self._play(self.computer.move)

    def advise(self, line: Line) -> None:
        move = self.computer.move
        self.turn_screen.point_at(move)
        self.player(line.add(b"ask").tune(words.ASKS), moves.seat_of(move))
        words.card(line.add(b"for"), moves.card_of(move))

    def event_sentence(self, line: Line, event: int, secrets: bool) -> None:
        telling.sentence(self, line, event, secrets)

    def event_tune(self, event: int) -> bytes:
        return telling.tune(self, event)

    def event_is_secret(self, event: int) -> bool:
        return self.events.kind(event) == moves.DREW and self.events.seat(event) == self.viewer

    def event_needs_pause(self, event: int) -> bool:
        return self.events.kind(event) != moves.DEALT_HAND or self.events.seat(event) != self.viewer

    def draw_public(self, canvas: Canvas) -> None:
        self.pictures.players(self.table.turn)
        self.pictures.card(0, 56, HAND_Y + 2, False)

    def numbers_in(self, group: int) -> int:
        return DOTS

    def all_by_ear(self) -> bool:
        return self.seats.values[_BY_FEEL] != 0

    def hand(self) -> bytearray:
        """Of the seat whose turn it is."""
        return self.game.hands[self.table.turn]

    def short_name(self, seat: int) -> bytes:
        name = self.seats.name(seat)
        return _SHORT_NAMES[seat] if name is seats.NUMBERED[seat] else name

    def ask(self, move: int) -> None:
        """A person's move."""
        self._play(move)
        self.console.restart_at(self.watch)

    def count_result(self) -> bool:
        """True for a team's new best."""
        table = self.table
        people = self.seats.people()
        if not self.playing:
            return False
        self.finish(table.winners)
        for seat in range(table.players):
            if people >> seat & 1 and not table.coop:
                self.most_families = max(self.most_families, table.families(seat))
        team = table.easy * TEAM_SIZES + table.players - 2
        best = self.best_questions[team]
        seconds = self.play_ms // 1000
        is_worse = table.questions > best or (
            table.questions == best and seconds >= self.best_seconds[team]
        )
        if not (table.coop and people) or (best and is_worse):
            return False
        self.best_questions[team] = table.questions
        self.best_seconds[team] = seconds
        return True

    def _play(self, move: int) -> None:
        """The screens offer only legal questions, so a refusal is a fault."""
        mover = self.table.turn
        if self.game.play(move):
            raise RuntimeError("a question was refused")
        # The clock moves only with a question, so that a still console has nothing to save.
        now = self.console.rest.playing_ms
        self.play_ms = min(CLOCK_MASK, self.play_ms + (now - self._clock & CLOCK_MASK))
        self._clock = now
        self.moved(mover, self.table.turn != mover)
        self.save_is_due |= self.has_ended() or self.seats.level(mover) == PERSON


def open_match(console: "Console") -> Match:
    return DotsMatch(console)
