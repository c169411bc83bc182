"""The computer players. They see one seat's view, and think a slice at a time."""

from sixten.games.ebb.rules import fitting, moves
from sixten.games.ebb.rules.deck import EVEN, FACES, ODD, STAR
from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING, size_of
from sixten.games.ebb.rules.table import DRAWING, PLAYING, View


class Computer:
    """Fill the view, call `begin`, then `step` until it is True; then play `move` and `cargo`."""

    def __init__(self, view: View) -> None:
        self.move = 0
        self._view = view
        self._finder = Finder()
        self.cargo = self._finder.cargo
        self._faces = bytearray(fitting.TALLY_SIZE)
        fitting.count(self._faces, FACES, len(FACES))
        self._slot = self._best = self._aim = 0

    def begin(self, player: int) -> None:
        self._slot = -1
        self._best = -1

    def step(self) -> bool:
        view = self._view
        table = view.table
        if self._slot < 0:
            self._slot = 0
            self._finder.load(view.hand)
            self._aim = self._choose_aim()
            if table.step == DRAWING:
                self.move = self._draw()
                return True
            return table.step == PLAYING and self._play()
        card = view.hand.at[self._slot]
        if table.may_discard(view.hand, card):
            worth = self._worth_without(card)
            if worth > self._best:
                self._best = worth
                self.move = moves.discard(card)
        self._slot += 1
        return self._slot == view.hand.size

    def _choose_aim(self) -> int:
        table = self._view.table
        if table.delivered[self._view.seat] != NOTHING:
            return NOTHING
        far = self._finder.measure(table.order(FAR))
        is_calm = min(table.delivered) == NOTHING
        return (
            FAR
            if (far <= 2 and is_calm) or far <= self._finder.measure(table.order(NEAR))
            else NEAR
        )

    def _draw(self) -> int:
        table = self._view.table
        finder = self._finder
        for dock in (EVEN, ODD):
            card = table.docks[dock].top()
            if card and not table.stock:
                return moves.take(dock)
            if card and self._aim == NOTHING:
                if table.piles_for(card):
                    return moves.take(dock)
            elif card:
                short = finder.measure(table.order(self._aim))
                finder.adjust(card, 1)
                if finder.measure(table.order(self._aim)) < short:
                    return moves.take(dock)
                finder.adjust(card, -1)
        return moves.DRAW

    def _play(self) -> bool:
        table = self._view.table
        hand = self._view.hand
        if self._aim == NOTHING:
            for slot in range(hand.size if hand.size > 1 else 0):
                for place in range(2 * table.players):
                    ends = table.piles[place].ends(hand.at[slot])
                    if ends:
                        self.move = moves.stow(hand.at[slot], place, min(ends, moves.HIGH))
                        return True
            return False
        for which in (FAR, NEAR):
            order = table.order(which)
            wanted = which == FAR or self._aim == NEAR or table.water() == 1
            if wanted and hand.size > size_of(order) and not self._finder.find(hand, order):
                self.move = moves.deliver(which)
                return True
        self._finder.load(hand)
        return False

    def _worth_without(self, card: int) -> int:
        table = self._view.table
        if self._aim == NOTHING:
            return 0 if card == STAR else 1 if table.piles_for(card) else 2
        finder = self._finder
        finder.adjust(card, -1)
        worth = 0
        for other in range(2):
            short = finder.measure(table.order(self._aim ^ other))
            helpers = fitting.helpers(finder.wants, finder.tally[fitting.GAPS], self._faces)
            worth = worth << 10 | (15 - short) << 6 | helpers
        finder.adjust(card, 1)
        return worth
