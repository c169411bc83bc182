"""Phase 10 as the shell sees it."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.computer.player import Computer
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import COLOURS, MAX_SEATS, PHASES, TOP_NUMBER
from sixten.games.retired.rules.game import Game
from sixten.games.retired.rules.piles import Lay
from sixten.games.retired.rules.table import View
from sixten.phases import advice, telling, words
from sixten.phases.arranging import Sorter
from sixten.phases.options import PhasesOptions
from sixten.phases.readers import AllPhases, Records
from sixten.phases.scoring import Scores, Tally
from sixten.phases.table_view import TableView
from sixten.phases.turn import Turn
from sixten.shell import seats
from sixten.shell.canvas import Canvas
from sixten.shell.line import Line
from sixten.shell.match import Match
from sixten.shell.menu import Choice, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

_LAST_PHASE = const(0)  # among the set-up's options


class PhasesMatch(Match):
    SAVED = Match.SAVED + ("has_best", "best", "sorter", "game")

    most_seats = MAX_SEATS
    rules = words.RULES
    groups = words.GROUPS
    calls = words.CALLS

    turn_screen: Turn

    def __init__(self, console: "Console") -> None:
        self.game = Game()
        self.table = self.game.table
        super().__init__(console, self.game.events, MAX_SEATS)
        self.has_best = self.best = 0
        self.choices.values[seats.OPTIONS + _LAST_PHASE] = PHASES
        self.thinker = View(self.table)
        self.computer = Computer(self.thinker)
        self.sorter = Sorter(self)
        self.view = TableView(self)
        self.watch = telling.PhasesWatch(self)
        self.turn_screen = Turn(self)
        self.ending_screen = Tally(self)
        self.options = PhasesOptions(self)
        values = self.choices.values
        self.build_menus(
            [Choice(b"Last phase", values, seats.OPTIONS + _LAST_PHASE, low=1, high=PHASES)],
            [Item(b"Phases", AllPhases(self)), Item(b"Scores", Scores(self))],
            Records(self),
        )

    def start_game(self, seed: int) -> None:
        self.game.start(self.seats.players(), seed, self.seats.values[seats.OPTIONS + _LAST_PHASE])

    def new_round(self) -> None:
        self.view.forget_rows()
        super().new_round()

    def turn(self) -> int:
        return self.table.turn

    def has_ended(self) -> bool:
        return self.game.hand_is_over()

    def begin_thinking(self, level: int) -> None:
        self.game.show(self.thinker, self.table.turn)
        self.computer.begin(level)

    def think(self) -> bool:
        return self.computer.step()

    def play_thought(self) -> None:
        if self._play(self.computer.move, self.computer.lay):
            raise RuntimeError("the computer's move was refused")

    def advise(self, line: Line) -> None:
        advice.advise(self, line)

    def event_sentence(self, line: Line, event: int, secrets: bool) -> None:
        telling.sentence(self, line, event, secrets)

    def event_tune(self, event: int) -> bytes:
        return telling.VERBS[self.events.kind(event)][2]

    def event_is_secret(self, event: int) -> bool:
        return self.events.kind(event) == moves.DREW and self.events.seat(event) == self.viewer

    def event_needs_pause(self, event: int) -> bool:
        """Nobody waits to be told what they just did, or that it is their lead."""
        kind = self.events.kind(event)
        is_own = self.events.seat(event) == self.viewer
        return not is_own or kind == moves.LOST_TURN or kind >= moves.WENT_OUT

    def draw_public(self, canvas: Canvas) -> None:
        self.view.reset().draw(canvas, True)

    def numbers_in(self, group: int) -> int:
        return TOP_NUMBER if group < COLOURS else 0

    def hand(self) -> Cards:
        """Of the seat whose turn it is."""
        return self.game.hands[self.table.turn]

    def act(self, move: int, lay: Lay | None = None) -> None:
        """A person's move."""
        reason = self._play(move, lay or self.computer.lay)
        turn = self.turn_screen
        if reason:
            self.console.refuse(moves.REASONS[reason])
        elif self.table.drawn:
            turn.follow(moves.kind_of(move) <= moves.TAKE)
            self.console.return_to(turn)
        else:
            self.console.restart_at(self.watch)

    def next_hand(self) -> None:
        self.game.next_hand()

    def count_result(self) -> None:
        winners = self.table.winners
        if self.playing and self.finish(winners) and self.table.last_phase == PHASES:
            for index in range(self.table.players):
                score = self.table.seats[index].score
                if winners >> index & 1 and not (self.has_best and self.best <= score):
                    self.has_best, self.best = 1, score

    def owner(self, line: Line, seat: int, your: bytes = b"your") -> Line:
        self.player(line, seat, your)
        return line if seat == self.viewer else line.glue(b"'s")

    def top_discard(self, line: Line) -> None:
        line.add(b"Discard pile:").tune(words.DISCARD_PILE)
        if self.table.discards.size:
            words.card(line, self.table.discards.top())
        else:
            line.add(b"empty").count(0)

    def seat_summary(self, line: Line, index: int) -> None:
        seat = self.table.seats[index]
        self.player(line, index, b"You").glue(b":")
        line.add(b"phase").tune(words.PHASE).number(seat.phase)
        if seat.is_down():
            line.add(b"down").tune(words.LAID)
        words.card_count(line.glue(b","), seat.cards)
        if seat.skipped:
            line.glue(b",").add(b"skipped").tune(words.SKIPPED)

    def _play(self, move: int, lay: Lay) -> int:
        mover = self.table.turn
        reason = self.game.play(move, lay)
        if not reason:
            self.moved(mover, not self.table.drawn)
        return reason


def open_match(console: "Console") -> Match:
    return PhasesMatch(console)
