"""Chooses the best of the legal moves for one seat's view, a slice of thought at a time."""

from sixten.base.const import const
from sixten.base.levels import HARD
from sixten.base.parts import Player
from sixten.games.ebb.computer.judge import Judge
from sixten.games.ebb.computer.plain import Plain
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import MAX_SEATS
from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.orders import NOTHING, size_of
from sixten.games.ebb.rules.table import DRAWING, PLAYING, View

_STAGES = const(3)  # of a mind's `prepare`
_WORST = const(-(1 << 28))


class Computer(Player):
    view: View

    def __init__(self, view: View) -> None:
        self.finder = Finder()
        self.judge = Judge(view, self.finder)
        self.move = 0
        self.cargo = self.finder.cargo
        self.view = view
        self._plain = Plain(view, self.finder)
        self._mind: Judge | Plain = self._plain
        self._moves = [0] * (4 * MAX_SEATS + 1)  # a Star's: both ends of every pile, and a discard
        self._level = self._stage = self._listed = self._best = 0

    def begin(self, level: int) -> None:
        """The level is EASY, NORMAL, or one of `captains`."""
        self._level = level
        self._mind = self._plain if level < HARD else self.judge
        self._stage = self._listed = 0
        self._best = _WORST

    def step(self) -> bool:
        if self._listed:
            self._listed -= 1
            move = self._moves[self._listed]
            value = self._mind.value(move)
            if value > self._best:
                self._best = value
                self.move = move
            return False
        view = self.view
        stage = self._stage
        slot = stage - _STAGES - 1
        self._stage += 1
        if stage < _STAGES:
            self._mind.prepare(self._level, stage)
        elif slot < 0:
            self._list_draws_or_deliveries()
        elif slot < view.hand.size and view.table.step != DRAWING:
            if view.hand.find(view.hand.at[slot]) == slot:  # of equal cards, one will do
                self._list_uses(view.hand.at[slot])
        else:
            if moves.verb_of(self.move) == moves.DELIVER:
                self.finder.find(view.hand, view.table.order(moves.target_of(self.move)))
            return True
        return False

    def _list_draws_or_deliveries(self) -> None:
        table = self.view.table
        hand = self.view.hand
        if table.step == DRAWING:
            for dock in range(2):
                if table.docks[dock].size:
                    self._list(moves.take(dock))
            if table.stock:
                self._list(moves.DRAW)
        elif table.step == PLAYING and table.delivered[self.view.seat] == NOTHING:
            self.finder.load(hand)
            for which in range(2):
                order = table.order(which)
                if hand.size > size_of(order) and not self.finder.measure(order):
                    self._list(moves.deliver(which))

    def _list_uses(self, card: int) -> None:
        table = self.view.table
        hand = self.view.hand
        if table.may_discard(hand, card):
            self._list(moves.discard(card))
        if table.step == PLAYING and table.delivered[self.view.seat] != NOTHING and hand.size > 1:
            for place in range(2 * table.players):
                ends = table.piles[place].ends(card)
                if ends & moves.LOW:
                    self._list(moves.stow(card, place, moves.LOW))
                if ends & moves.HIGH:
                    self._list(moves.stow(card, place, moves.HIGH))

    def _list(self, move: int) -> None:
        self._moves[self._listed] = move
        self._listed += 1
