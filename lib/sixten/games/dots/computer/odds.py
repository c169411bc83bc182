"""Where each unseen card probably is, from the public facts and one's own hand."""

from sixten.base.const import const
from sixten.games.dots.rules.deck import CARD_LIMIT, DECK, DOT, DOTS, FAMILIES, MAX_SEATS, NOBODY
from sixten.games.dots.rules.facts import NEVER
from sixten.games.dots.rules.table import View

SURE = const(1024)
STOCK = const(6)  # the stock's place, after the seats
_ROUNDS = const(3)


class Odds:
    """Call `begin`, then `step` until it is True. `chance[place][card]` is then out of SURE.

    Each round scales the chances to fit what is known of the families, the hand sizes, and the
    fact that every card is in one place.
    """

    def __init__(self, view: View) -> None:
        self.chance = tuple([0] * CARD_LIMIT for _ in range(MAX_SEATS + 1))
        self._view = view
        self._unplaced = bytearray(len(DECK))  # cards whose place we do not know
        self._count = 0
        self._room = bytearray(MAX_SEATS + 1)  # how many of those each place holds
        self._steps = 0

    def begin(self) -> None:
        table = self._view.table
        for seat in range(MAX_SEATS):
            self._room[seat] = 0 if seat == self._view.seat else table.cards[seat]
        self._room[STOCK] = table.stock
        self._count = self._steps = 0
        for card in DECK:
            holder = table.facts.holder[card]
            if self._view.hand[card >> 3] >> (card & DOT) & 1 or table.laid_by[card >> 3] != NOBODY:
                continue
            if holder == NOBODY:
                self._unplaced[self._count] = card
                self._count += 1
            else:
                self._room[holder] -= 1

    def step(self) -> bool:
        """One place at a time, then one step for the cards."""
        place = self._steps % (STOCK + 2)
        first_round = self._steps <= STOCK
        self._steps += 1
        if place > STOCK:
            self._fit_cards()
            return self._steps >= _ROUNDS * (STOCK + 2)
        if first_round:
            self._guess(place)
        if self._room[place]:
            self._fit_size(place)
            if place != STOCK and not first_round:
                self._fit_families(place)
        return False

    def _guess(self, place: int) -> None:
        facts = self._view.table.facts
        chance = self.chance[place]
        room = self._room[place]
        for card in DECK:
            chance[card] = SURE if place != STOCK and facts.holder[card] == place else 0
        for index in range(self._count if room else 0):
            card = self._unplaced[index]
            slots = room
            if place != STOCK and facts.lacked_at[place][card] != NEVER:
                slots = min(room, facts.draws[place] - facts.lacked_at[place][card])
            chance[card] = slots * SURE // room

    def _fit_size(self, place: int) -> None:
        chance = self.chance[place]
        unplaced = self._unplaced
        total = 1
        for index in range(self._count):
            total += chance[unplaced[index]]
        wanted = self._room[place] * SURE
        for index in range(self._count):
            card = unplaced[index]
            chance[card] = min(SURE * 8, chance[card] * wanted // total)

    def _fit_families(self, seat: int) -> None:
        """A seat that asked for a family holds a card of it, and perhaps more by luck."""
        facts = self._view.table.facts
        chance = self.chance[seat]
        for family in range(FAMILIES):
            if not facts.hinted[seat][family]:
                continue
            total = 1
            for card in range(family << 3 | 1, (family << 3) + DOTS + 1):
                if facts.holder[card] == NOBODY:
                    total += chance[card]
            wanted = facts.hinted[seat][family] * SURE + (total >> 2)
            for card in range(family << 3 | 1, (family << 3) + DOTS + 1):
                if facts.holder[card] == NOBODY and total < wanted:
                    chance[card] = chance[card] * wanted // total

    def _fit_cards(self) -> None:
        for index in range(self._count):
            card = self._unplaced[index]
            total = 0
            for chance in self.chance:
                total += chance[card]
            if total:
                for chance in self.chance:
                    chance[card] = chance[card] * SURE // total
