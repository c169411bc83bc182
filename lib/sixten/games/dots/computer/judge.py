"""How the hard player values a question: its chance, and what a network makes of the rest."""

from array import array

from sixten.base import network
from sixten.base.const import const
from sixten.base.network import ONE
from sixten.games.dots.computer import inputs as at
from sixten.games.dots.computer import odds, weights
from sixten.games.dots.rules.deck import DOT, MAX_SEATS, NOBODY
from sixten.games.dots.rules.table import TUG_OF_WAR_SWAPS, View

_FITS = const(4)
_POINTLESS = const(-(1 << 20))  # outweighs anything that a network says


class Judge:
    """Call `begin`, and `prepare` until it is True. Then `consider` a family before its `value`."""

    def __init__(self, view: View) -> None:
        self.inputs = bytearray(at.END)
        self.network = b""
        self.card = 0  # the one to ask for, of the last question valued
        self._view = view
        self._chance = array("H", bytes(2 * odds.CHANCE_SIZE))
        self._notes = bytearray(odds.NOTES_SIZE)
        self._sums = array("i", bytes(4 * network.MOST_UNITS))
        self._family = self._stage = self._rivals = 0

    def begin(self) -> None:
        table = self._view.table
        self._stage = 0
        self.network = weights.DUEL if table.players == 2 else weights.CROWD
        # The team's network plays to finish the game, which also ends a tug of war.
        if table.coop or table.swaps == TUG_OF_WAR_SWAPS:
            self.network = weights.TEAM

    def prepare(self) -> bool:
        self._stage += 1
        if self._stage == 1:
            self._read_table()
        elif self._stage <= 1 + _FITS:
            odds.fit(self._chance, self._notes)
        else:
            odds.add_up(self._chance)
            return True
        return False

    def consider(self, family: int) -> None:
        view = self._view
        inputs = self.inputs
        chance = self._chance
        lacked_at = view.table.facts.lacked_at[view.seat]
        self._family = family
        at.read_own(inputs, chance, self._notes, view.hand, lacked_at, view.seat, family)
        at.read_rivals(inputs, chance, self._notes, view.hand, view.seat, family)
        at.read_missing(inputs, chance, view.hand[family], family)

    def value(self, seat: int, tie_break: int) -> int:
        """Of asking that seat for the card of the family that it most likely has."""
        view = self._view
        table = view.table
        inputs = self.inputs
        chance = self._chance
        card = at.likeliest(chance, view.hand[self._family], seat, self._family, tie_break)
        hit = at.read_question(inputs, chance, seat, card, table.stock)
        others = self._rivals & ~(1 << seat)
        if not others or table.swaps == TUG_OF_WAR_SWAPS:
            others = self._rivals
        at.read_follow_ups(inputs, chance, view.hand, others, card)
        inputs[at.SEEN] = (table.facts.holder[card] == seat) * ONE
        inputs[at.TURNS_AWAY] = (seat - view.seat) % table.players * 4
        self.card = card & ~DOT if table.easy else card
        if not hit and not table.stock:
            return _POINTLESS  # if all could pass the turn like this, a game might never end
        return hit + network.run(self.network, inputs, self._sums)

    def _read_table(self) -> None:
        view = self._view
        table = view.table
        facts = table.facts
        notes = self._notes
        inputs = self.inputs
        inputs[at.STOCK_LEFT] = table.stock
        inputs[at.NO_STOCK] = (not table.stock) * ONE
        inputs[at.PLAYERS] = table.players * 4
        inputs[at.EASIER] = table.easy * ONE
        inputs[at.SWAPS] = table.swaps
        inputs[at.FAMILIES_LEFT] = table.families(NOBODY) * 3
        self._rivals = 0
        for seat in range(MAX_SEATS):
            cards = 0 if seat == view.seat else table.cards[seat]
            notes[odds.ROOM + seat] = cards
            self._rivals |= (cards > 0) << seat
        notes[odds.ROOM + odds.STOCK] = table.stock
        odds.list_unplaced(notes, view.hand, facts.holder, table.laid_by)
        for place in range(odds.STOCK + 1):
            seat = place % MAX_SEATS  # the stock has no facts, and reads none
            odds.guess(
                self._chance,
                notes,
                place,
                facts.holder,
                facts.hinted[seat],
                facts.lacked_at[seat],
                facts.draws[seat],
            )
