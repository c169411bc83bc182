"""Ripples: its state, its rules and its words."""

from sixten.audio import sounds
from sixten.base.buttons import DOWN, RIGHT
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.base.events import Events
from sixten.base.levels import EASY
from sixten.base.rng import Rng
from sixten.games.example import phrases
from sixten.match.plain.match import PlainMatch
from sixten.match.seats import Seats
from sixten.text.line import COMMA, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_SEATS = const(4)
_STONES = const(5)
_DEALT = const(0)  # the kinds of event
_DROPPED = const(1)


class Game:
    SAVED = (
        ("turn", 0, _SEATS - 1), ("last", 1, 9), ("ripple", 0, 8), ("scores", 0, 99),
        ("hands",), ("events",),
    )  # fmt: skip

    def __init__(self) -> None:
        self.turn, self.last, self.ripple = 0, 5, 4
        self.scores = bytearray(_SEATS)
        self.hands = tuple(Cards(_STONES) for _ in range(_SEATS))
        self.events = Events()


class Ripples(PlainMatch):
    title = phrases.TITLE
    rules = phrases.RULES
    views = phrases.VIEWS

    def __init__(self, host: "Host") -> None:
        self.game = Game()
        super().__init__(host, self.game.events, Seats(_SEATS, 2), Seats(_SEATS, 2))
        self._thought = 0

    def start_game(self, seed: int) -> None:
        game, rng = self.game, Rng(seed)
        game.turn, game.last, game.ripple, game.events.count = 0, 5, 4, 0
        for seat in range(_SEATS):
            game.scores[seat] = game.hands[seat].size = 0
            for _ in range(_STONES if seat < self.seats.players else 0):
                game.hands[seat].add(1 + rng.below(9))
        game.events.add(_DEALT, 0)

    def turn(self) -> int:
        return self.game.turn

    def winners(self) -> int:
        mask = best = 0
        for seat in range(0 if self.row_count() else self.seats.players):
            if self.game.scores[seat] > best:
                mask, best = 0, self.game.scores[seat]
            mask |= (self.game.scores[seat] == best) << seat
        return mask

    def is_sound(self) -> bool:
        stones = [stone for hand in self.game.hands for stone in hand.at[: hand.size]]
        return self.game.turn < self.seats.players and all(1 <= stone <= 9 for stone in stones)

    def row_count(self) -> int:
        return self.game.hands[self.game.turn].size

    def choose_row(self, row: int) -> None:
        game, mover, ripple = self.game, self.game.turn, self._ripple_of(row)
        game.scores[mover] += max(0, game.ripple - ripple)
        game.last, game.ripple = game.hands[mover].remove(row), ripple
        game.events.add(_DROPPED, mover, game.last, game.scores[mover])
        game.turn = (mover + 1) % self.seats.players
        self.made_move(mover, True)

    def begin_thinking(self, level: int) -> None:
        self._thought = 0
        for row in range(0 if level == EASY else self.row_count()):
            if self._ripple_of(row) < self._ripple_of(self._thought):
                self._thought = row

    def play_thought(self) -> None:
        self.choose_row(self._thought)

    def advise(self, line: Line) -> None:
        self.word_row(line, self._thought)
        self.show_row(self._thought)

    def word_list(self, line: Line) -> None:
        line.add(phrases.LAST).number(self.game.last).add(COMMA)
        line.add(phrases.RIPPLE).tune(sounds.IS).number(self.game.ripple)

    def word_row(self, line: Line, row: int) -> None:
        line.number(self.game.hands[self.game.turn].at[row]).add(COMMA)
        line.add(phrases.RIPPLE).tune(sounds.IS).number(self._ripple_of(row))

    def word_standing(self, line: Line, seat: int) -> None:
        line.add(phrases.SCORE).tune(sounds.IS).number(self.game.scores[seat])

    def word_event(self, line: Line, event: int, secrets: bool) -> None:
        self.subject(line, self.events.seat(event), phrases.VERBS[self.events.kind(event)])
        if self.events.kind(event) == _DROPPED:
            line.tune(sounds.CARDS).number(self.events.card(event)).add(COMMA)
            line.add(phrases.SCORE).tune(sounds.IS).number(self.events.detail(event))

    def word_glance(self, line: Line, arrow: int) -> None:
        if arrow == DOWN:
            for slot in range(self.game.hands[self.viewer].size):
                line.tune(sounds.IS).number(self.game.hands[self.viewer].at[slot])
        elif arrow == RIGHT:
            self.word_standings(line)
        else:
            self.word_list(line)

    def _ripple_of(self, row: int) -> int:
        return abs(self.game.hands[self.game.turn].at[row] - self.game.last)


def open_match(host: "Host") -> PlainMatch:
    return Ripples(host).furnish([])
