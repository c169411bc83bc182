"""What a seat knows before it weighs its moves: the cards seen, the race, and the next boat."""

from array import array

from sixten.base import network
from sixten.base.cards import Cards
from sixten.base.network import ONE, UNIT
from sixten.games.ebb.computer import inputs as at
from sixten.games.ebb.computer import weights
from sixten.games.ebb.rules import fitting
from sixten.games.ebb.rules.deck import NUMBER, STAR
from sixten.games.ebb.rules.finder import wanted
from sixten.games.ebb.rules.orders import CRATE, NOTHING, SIZE, stride_of
from sixten.games.ebb.rules.pile import Pile
from sixten.games.ebb.rules.table import SPURNED_MARKS, View


class Survey:
    def __init__(self, view: View) -> None:
        self.inputs = bytearray(at.SEEKING_END)
        self.seen = bytearray(fitting.TALLY_SIZE)
        # Laid out as `Finder.wants`: at 0 gaps what fits a pile now, at 1 what fits next.
        self.openings = array("H", bytes(32))
        self.next_urge = 0  # how near the next boat is to going out: 0 until it has delivered
        self.later_urge = 0  # the same, added up over the other rivals
        self.is_late = False
        self._view = view
        self._sums = array("i", bytes(4 * network.MOST_UNITS))

    def run(self, net: bytes) -> int:
        return network.run(net, self.inputs, self._sums)

    def count_cards(self, remembers: int) -> None:
        view = self._view
        table = view.table
        fitting.clear(self.seen, 0, fitting.FIRST)
        self._see(view.hand)
        if remembers:
            for dock in table.docks:
                self._see(dock)
            for pile in table.piles:
                self._see(pile.cards)
            for seat in range(table.players):
                if seat != view.seat:
                    self._see(table.known[seat])
        self.open_piles(None)

    def open_piles(self, but: "Pile | None") -> None:
        """Finds the openings of the table's piles, but for that one."""
        fitting.forget(self.openings, len(self.openings))
        for pile in self._view.table.piles:
            if pile.cards.size and pile is not but:
                self.open(pile)

    def open(self, pile: Pile) -> None:
        line = pile.mark if pile.kind >= CRATE else 4
        stride = stride_of(pile.kind)
        low = 1 << pile.low() >> stride
        high = 1 << pile.high() << stride
        self.openings[line] |= 1 if pile.kind == CRATE else (low | high) & 0x3FE
        if stride:
            self.openings[8 | line] |= (low >> stride | high << stride) & 0x3FE

    def read_race(self) -> None:
        table = self._view.table
        me = self._view.seat
        inputs = self.inputs
        fitting.clear(inputs, at.ORDERS, at.MOVE)
        for which in range(2):
            order = table.order(which)
            place = at.ORDERS + which * at.AN_ORDER
            inputs[place] = (order > 0xFF) * ONE
            while order:
                inputs[place + (order >> 4 & 7)] += (order & SIZE) * 4
                order >>= 8
        inputs[at.ROUND] = table.round * 4
        inputs[at.RIVALS + table.players - 2] = ONE
        inputs[at.LATER] = (table.first - me - 1) % table.players * 8
        inputs[at.STARS_UNSEEN] = (table.sea.stars - self.seen[STAR]) * 8
        inputs[at.FALLING] = table.sea.falling * ONE
        self.next_urge = self.later_urge = 0
        for later in range(1, table.players):
            seat = (me + later) % table.players
            known = table.known[seat]
            if table.delivered[seat] == NOTHING:
                inputs[at.GATHERED] += known.size * 4
                inputs[at.WASH] += table.sea.wash * 8
                if later * 8 <= inputs[at.LATER]:
                    inputs[at.WASH_LATER] += table.sea.wash * 8
                continue
            cards = min(3, table.cards[seat])
            urge = 32 >> cards
            inputs[at.DELIVERED] += ONE
            inputs[at.DOWN_TO + cards - 1] += ONE
            inputs[at.MOVING] += table.played[seat] * urge
            for slot in range(known.size):
                inputs[at.SEEN_TO_FIT] += wanted(self.openings, 0, known.at[slot]) * urge
            if later == 1:
                self.next_urge = urge
            else:
                self.later_urge += urge
        self.is_late = 2 * table.water() <= table.sea.rounds or inputs[at.DOWN_TO] > 0

    def appeal(self, card: int) -> int:
        """The chance, out of UNIT, that the next boat would take the card from a dock."""
        if not card:
            return 0
        if self.next_urge or card == STAR:
            return wanted(self.openings, 0, card) * UNIT
        table = self._view.table
        seat = (self._view.seat + 1) % table.players
        known = table.known[seat]
        inputs = self.inputs
        number = card & NUMBER
        fitting.clear(inputs, 0, at.ORDERS)
        for slot in range(known.size):
            other = known.at[slot]
            if other != STAR:
                apart = abs((other & NUMBER) - number)
                in_mark = (other ^ card < 16) * ONE
                inputs[at.SAME_MARK] += in_mark
                inputs[at.SAME_DOCK] += (~apart & 1) * ONE
                if not apart:
                    inputs[at.SAME_NUMBER] += ONE
                elif apart <= 2:
                    inputs[at.CLOSE] += ONE
                    inputs[at.CLOSE_IN_MARK] += in_mark
        inputs[at.TAKEN] = known.size * 8
        inputs[at.NUMBER_SPURNED] = min(2, table.spurned[seat << 4 | number]) * ONE
        inputs[at.MARK_SPURNED] = table.spurned[seat << 4 | SPURNED_MARKS + (card >> 4)] * 8
        inputs[at.OFF_CENTRE] = abs(number - 5) * 8
        inputs[at.NUMBER_SEEN] = self.seen[STAR | number] * 4
        return max(0, min(UNIT, self.run(weights.TAKING)))

    def _see(self, cards: Cards) -> None:
        fitting.count(self.seen, cards.at, cards.size)
