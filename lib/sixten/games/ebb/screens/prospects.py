"""How near the viewer's hand is to each order. It is worked out once for each change of hand."""

from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING, size_of
from sixten.games.ebb.screens.tiles import Tiles
from sixten.games.ebb.voyage import Voyage


class Prospects:
    def __init__(self, voyage: Voyage) -> None:
        self.finder = Finder()
        self.short = bytearray(2)
        self.rows = (Tiles(), Tiles())
        self._voyage = voyage
        self._as_of = -1

    def update(self) -> "Prospects":
        voyage = self._voyage
        now = voyage.hand_changes << 2 | voyage.viewer
        if now != self._as_of and not self.has_delivered():
            self._as_of = now
            for which in (NEAR, FAR):
                order = voyage.table.order(which)
                self.short[which] = self.finder.find(voyage.hold(), order)
                self.rows[which].set_order(order, self.finder.cargo)
        return self

    def has_delivered(self) -> bool:
        return self._voyage.table.delivered[self._voyage.viewer] != NOTHING

    def is_ready(self, which: int) -> bool:
        """A delivery must leave a card to discard."""
        voyage = self._voyage
        if self.has_delivered() or self.update().short[which]:
            return False
        return voyage.hold().size > size_of(voyage.table.order(which))
