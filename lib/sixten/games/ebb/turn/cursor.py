"""Where the cursor is in a turn, and what A would do there.

Where it starts is worked out from the game alone, so it is the same after a draw, a pause or a
power cut.
"""

from sixten.base.bits import nth
from sixten.base.const import const
from sixten.games.ebb.prospects import Prospects
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import EVEN, ODD
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING
from sixten.games.ebb.rules.table import DRAWING, PLAYING
from sixten.games.ebb.screens.table import SACK
from sixten.games.ebb.voyage import Voyage

SOURCES = (ODD, SACK, EVEN)  # from left to right

# What A does is one of the rules' verbs, or else it is refused for one of these reasons.
EMPTY_DOCK = const(5)
JUST_TAKEN = const(6)


class Cursor:
    def __init__(self, voyage: Voyage, prospects: Prospects) -> None:
        self.source = 0  # a place in SOURCES
        self.slot = 0
        self.order = NOTHING  # the ready order that it is on
        self.stowable = 0  # a mask of slots
        self._ready = 0  # a mask of orders
        self._table = voyage.table
        self._events = voyage.game.events
        self._prospects = prospects

    def start(self) -> None:
        """Before the draw, on the sack. After it, on the best thing to do with the new card."""
        table, prospects = self._table, self._prospects
        self.source = SOURCES.index(SACK)
        self.order = NOTHING
        self._ready = prospects.ready() if table.step == PLAYING else 0
        drawn = self.drawn_card()
        self.follow(drawn)
        if table.step == DRAWING:
            return
        if self.stowable and not self.can_stow(self.slot):
            self.slot = nth(self.stowable, 0)
        if self.job() == JUST_TAKEN:
            self.slot = self._least_needed_slot()
        if self._is_ready(FAR):
            self.order = FAR
        elif self._is_ready(NEAR):
            # One that was passed over is offered again only when it may be the last chance.
            is_news = not (table.round and drawn) or prospects.short_without(drawn, NEAR) > 0
            self.order = NEAR if is_news or table.water() <= 1 + table.sea.wash else NOTHING

    def follow(self, card: int) -> None:
        """Goes to that card, in a hand that may be in a new order."""
        table, hold = self._table, self._prospects.hold()
        self.slot = max(0, hold.find(card))
        self.stowable = 0
        if self._prospects.has_delivered() and table.step <= PLAYING:
            for slot in range(hold.size):
                self.stowable |= (table.piles_for(hold.at[slot]) != 0) << slot

    def point_at(self, move: int) -> None:
        verb, target = moves.verb_of(move), moves.target_of(move)
        self.order = target if verb == moves.DELIVER else NOTHING
        if verb <= moves.TAKE:
            self.source = SOURCES.index(SACK if verb == moves.DRAW else target)
        elif verb != moves.DELIVER:
            self.slot = self._prospects.hold().find(moves.card_of(move))

    def drawn_card(self) -> int:
        """The one that has just been drawn or taken, or 0."""
        last = self._events.count - 1
        is_draw = moves.DREW <= self._events.kind(last) <= moves.TOOK
        return self._events.card(last) if is_draw else 0

    def card(self) -> int:
        return self._prospects.hold().at[self.slot]

    def can_stow(self, slot: int) -> bool:
        return self.stowable >> slot & 1 != 0

    def job(self) -> int:
        table = self._table
        if table.step == DRAWING:
            source = SOURCES[self.source]
            if source == SACK:
                return moves.DRAW
            return moves.TAKE if table.docks[source].size else EMPTY_DOCK
        if self.order != NOTHING:
            return moves.DELIVER
        if self.can_stow(self.slot):
            return moves.STOW
        is_allowed = not table.taken or table.may_discard(self._prospects.hold(), self.card())
        return moves.DISCARD if is_allowed else JUST_TAKEN

    def order_above(self) -> int:
        """The ready one that UP would go to. The far one is drawn nearer the hand."""
        if self.order > FAR and self._is_ready(FAR):
            return FAR
        return NEAR if self.order > NEAR and self._is_ready(NEAR) else NOTHING

    def _is_ready(self, which: int) -> bool:
        return self._ready >> which & 1 != 0

    def _least_needed_slot(self) -> int:
        prospects, hold = self._prospects, self._prospects.hold()
        best = best_cost = -1
        prospects.rows()
        for slot in range(hold.size):
            cost = abs(slot - self.slot)
            if hold.at[slot] != self._table.taken and (best < 0 or cost < best_cost):
                cost += prospects.orders_needing(hold.at[slot]) * hold.size
                if best < 0 or cost < best_cost:
                    best, best_cost = slot, cost
        return best
