"""One plain player for every level. It keeps what is nearest to its phase, and sheds points."""

from sixten.base.const import const
from sixten.base.parts import Player
from sixten.games.retired.rules import deck, moves
from sixten.games.retired.rules.deck import RANK, SKIP, TOP_NUMBER, WILD
from sixten.games.retired.rules.piles import value_given
from sixten.games.retired.rules.table import View

_HOPELESS = const(99)
# A hand this long may be stuck on cards that players keep. So every few turns, any card may go.
_STUCK_TURNS = const(100)
_LETS_GO_EVERY = const(7)


def _copy(cargo: bytearray, source: "bytes | bytearray") -> None:
    """An empty source clears it."""
    for slot in range(deck.HAND_CAPACITY):
        cargo[slot] = source[slot] if source else 0


class Computer(Player):
    """A goal is a value for each pile of the phase. Each step tries one."""

    view: View

    def __init__(self, view: View) -> None:
        self.view = view
        self.move = self._goal = self._best_cost = 0
        self.cargo = self._best = bytearray(deck.HAND_CAPACITY)
        self._trial = bytearray(deck.HAND_CAPACITY)

    def begin(self, level: int) -> None:
        table = self.view.table
        seat = table.seats[table.turn]
        self._goal = 0 if seat.is_down() else TOP_NUMBER ** deck.pile_count(seat.phase)
        self._best_cost = _HOPELESS
        _copy(self._best, b"")
        if not table.drawn:  # it plans as if it had taken the top discard
            self.view.hand.add(table.discards.top() or SKIP)

    def step(self) -> bool:
        table, hand = self.view.table, self.view.hand
        if not self._goal:
            is_down = table.seats[table.turn].is_down()
            self.move = self._play(is_down) if table.drawn else self._draw(is_down)
            return True
        self._goal -= 1
        _copy(self._trial, b"")
        lacking = self._fill(0, self._goal % TOP_NUMBER) + self._fill(1, self._goal // TOP_NUMBER)
        # Of equal goals, one that does without the newest card is better.
        cost = 2 * lacking + (self._trial[hand.size - 1] > 0)
        if cost < self._best_cost:
            self._best_cost = cost
            _copy(self._best, self._trial)
        return False

    def _fill(self, index: int, value: int) -> int:
        """Puts cards in one pile of the trial. Returns how many more it needs."""
        table, hand, cargo = self.view.table, self.view.hand, self._trial
        phase = table.seats[table.turn].phase
        kind, size = deck.PILE_KINDS[phase][index], deck.PILE_SIZES[phase][index]
        value += kind != deck.COLOUR  # numbers start at 1, and colours at 0
        lacking = numbered = 0
        for place in range(size):
            found = -1
            for slot in range(hand.size):
                card = SKIP if cargo[slot] else hand.at[slot]
                if card == WILD and found < 0:
                    found = slot
                elif card & RANK < WILD and value_given(card, kind, place) == value:
                    found = slot
                    numbered += 1
                    break
            if found < 0:
                lacking += 1
            else:
                cargo[found] = (index + 1) << 4 | place + 1
        is_too_high = kind == deck.RUN and value + size - 1 > TOP_NUMBER
        return _HOPELESS if is_too_high or (size and not numbered) else lacking

    def _draw(self, is_down: bool) -> int:
        table, hand = self.view.table, self.view.hand
        is_wanted = table.hit_for(hand.top()) if is_down else self.cargo[hand.size - 1]
        return moves.TAKE if is_wanted else moves.DRAW

    def _play(self, is_down: bool) -> int:
        table, hand = self.view.table, self.view.hand
        if self._best_cost < 2:
            return moves.LAY
        worst = most = 0
        for slot in range(hand.size):
            card = hand.at[slot]
            if is_down and table.hit_for(card):
                return table.hit_for(card, hand.find(card))
            points = 0 if self.cargo[slot] or card == WILD else deck.POINTS[card & RANK]
            if points > most:
                worst, most = slot, points
        if table.turns >= _STUCK_TURNS and table.turns % _LETS_GO_EVERY == 0:
            worst = table.turns % hand.size
        return moves.move(moves.DISCARD, hand.find(hand.at[worst]), table.next_to_name())
