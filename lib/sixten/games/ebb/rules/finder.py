"""Fits a hand to any allowed order."""

from array import array

from sixten.base.cards import Cards
from sixten.games.ebb.rules import fitting
from sixten.games.ebb.rules.deck import NUMBER, STAR
from sixten.games.ebb.rules.orders import ORDER_LIMIT, SIZE, size_of


class Finder:
    def __init__(self) -> None:
        self.short = 0  # how many more cards the order needs
        # The cards chosen, as `Game.play` takes them: pile after pile, with 0 for one missing.
        self.cargo = bytearray(ORDER_LIMIT)
        self.have = bytearray(2)  # how many of them each pile has
        self.tally = bytearray(fitting.TALLY_SIZE)
        self.wants = array("H", bytes(2 * fitting.WANTS_SIZE))

    def load(self, cards: Cards) -> None:
        fitting.count(self.tally, cards.at, cards.size)

    def adjust(self, card: int, change: int) -> None:
        """Adds a card to those loaded, or with -1 takes it away."""
        tally = self.tally
        tally[card] += change
        if card != STAR:
            tally[card & 0x30] += change
            tally[STAR | card & NUMBER] += change

    def measure(self, order: int) -> int:
        """How many cards short the loaded ones are. It chooses none."""
        if order >> 8 & SIZE > order & SIZE:
            order = order >> 8 | (order & 0xFF) << 8
        return fitting.fit(self.tally, self.wants, order)

    def find(self, cards: Cards, order: int) -> int:
        """Sets `cargo` and `have`, with as few Stars as it can, and returns `short`."""
        self.load(cards)
        self.short = self.measure(order)
        split = order & SIZE
        if order >> 8 & SIZE > split:
            self._choose(order >> 8, split, order & 0xFF, 0)
        else:
            self._choose(order & 0xFF, 0, order >> 8, split)
        self._add_stars(0, 0, split)
        self._add_stars(1, split, size_of(order))
        return self.short

    def arrange(self, picked: Cards, order: int) -> bool:
        """Whether exactly those cards make the order. If so, `cargo` is their delivery."""
        return not self.find(picked, order) and picked.size == size_of(order)

    def _choose(self, larger: int, larger_at: int, smaller: int, smaller_at: int) -> None:
        tally = self.tally
        cargo = self.cargo
        gaps = tally[fitting.GAPS]
        chosen = fitting.pick(cargo, tally, larger, larger_at)
        self.have[larger_at > 0] = chosen
        self.have[not larger_at] = 0
        if smaller:
            if chosen > 1 and chosen + gaps == (larger & SIZE) + (smaller & SIZE):
                # Nothing is left to begin the other pile with, so this one lends a card.
                slot = larger_at
                while not cargo[slot]:
                    slot += 1
                self.adjust(cargo[slot], 1)
                cargo[slot] = 0
                self.have[larger_at > 0] -= 1
            self.measure(smaller)
            self.have[not larger_at] = fitting.pick(cargo, tally, smaller, smaller_at)

    def _add_stars(self, pile: int, start: int, end: int) -> None:
        tally = self.tally
        room = end - start - (self.have[pile] or 1)  # a pile is never Stars alone
        while room > 0 and tally[STAR]:
            while self.cargo[start]:
                start += 1
            self.cargo[start] = STAR
            self.have[pile] += 1
            tally[STAR] -= 1
            room -= 1
