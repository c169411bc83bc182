"""How near the holder's hand is to each order. It is worked out once for each change of hand."""

from sixten.base.cards import Cards
from sixten.base.gate import Gate
from sixten.games.ebb.rules.deck import MAX_SEATS
from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.fitting import clear
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING, ORDER_LIMIT, size_of
from sixten.games.ebb.screens.tiles import Tiles
from sixten.games.ebb.voyage import Voyage
from sixten.text.kernels import copy


class Prospects:
    def __init__(self, voyage: Voyage, gate: Gate) -> None:
        self.finder = Finder()
        self._voyage = voyage
        self._gate = gate
        self._short = bytearray(2)
        self._rows = (Tiles(), Tiles())
        self._cargoes = bytearray(2 * ORDER_LIMIT)  # the cards that are lit in the rows
        self._wanted = bytearray(1)  # MicroPython's `count` takes no integer
        self._short_as_of = self._rows_as_of = -1

    def hold(self) -> Cards:
        return self._voyage.holds[self._gate.holder]

    def has_delivered(self) -> bool:
        return self._voyage.table.delivered[self._gate.holder] != NOTHING

    def short(self, which: int) -> int:
        voyage = self._voyage
        now = self._version()
        if now != self._short_as_of:
            self._short_as_of = now
            self.finder.load(self.hold())
            for each in (NEAR, FAR):
                self._short[each] = self.finder.measure(voyage.table.order(each))
        return self._short[which]

    def short_without(self, card: int, which: int) -> int:
        self.finder.load(self.hold())
        self.finder.adjust(card, -1)
        return self.finder.measure(self._voyage.table.order(which))

    def ready(self) -> int:
        """A mask of the orders that could be delivered. That must leave a card to discard."""
        voyage = self._voyage
        mask = 0
        for which in () if self.has_delivered() else (NEAR, FAR):
            if not self.short(which) and self.hold().size > size_of(voyage.table.order(which)):
                mask |= 1 << which
        return mask

    def rows(self, may_lag: bool = False) -> "tuple[Tiles, Tiles]":
        """In the first frame of a slide they may be one card behind, so that it comes sooner."""
        voyage = self._voyage
        now = self._version()
        if now != self._rows_as_of and not (may_lag and now == self._rows_as_of + MAX_SEATS):
            self._rows_as_of = now
            for which in (NEAR, FAR):
                order = voyage.table.order(which)
                self.finder.find(self.hold(), order)
                self._rows[which].set_order(order, self.finder.cargo)
                start = which * ORDER_LIMIT
                end = copy(self._cargoes, start, self.finder.cargo, 0, size_of(order))
                clear(self._cargoes, end, start + ORDER_LIMIT)
        return self._rows

    def orders_needing(self, card: int) -> int:
        """A mask of those whose row has every such card of the hand. 0 while the rows lag."""
        if self.has_delivered() or self._rows_as_of != self._version():
            return 0
        wanted, hold = self._wanted, self.hold()
        wanted[0] = card
        held = hold.at.count(wanted, 0, hold.size)
        mask = 0
        for which in (NEAR, FAR):
            used = self._cargoes.count(wanted, which * ORDER_LIMIT, (which + 1) * ORDER_LIMIT)
            mask |= (used == held) << which
        return mask

    def would_help(self, card: int) -> bool:
        """Whether it would bring an order nearer, or fits a pile."""
        table = self._voyage.table
        if self.has_delivered():
            return table.piles_for(card) != 0
        short = self.short(NEAR) + self.short(FAR)
        self.finder.load(self.hold())
        self.finder.adjust(card, 1)
        return (
            self.finder.measure(table.order(NEAR)) + self.finder.measure(table.order(FAR)) < short
        )

    def _version(self) -> int:
        """A number that changes whenever the holder or a hand does."""
        return self._voyage.hand_changes * MAX_SEATS + self._gate.holder
