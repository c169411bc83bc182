"""Fits a hand to any allowed order."""

from array import array

from sixten.base.cards import Cards
from sixten.games.ebb.rules import fitting
from sixten.games.ebb.rules.deck import NUMBER, STAR
from sixten.games.ebb.rules.orders import KIND, ORDER_LIMIT, SIZE, size_of, stride_of


def wanted(wants: "array[int]", gaps: int, card: int) -> int:
    """1 if a way with that many gaps wants the card, else 0. They all want a Star."""
    if card >= STAR:
        return 1
    of_mark = wants[gaps << 3 | card >> 4]
    return ((of_mark | wants[gaps << 3 | 4]) >> (card & NUMBER) | of_mark) & 1


class Finder:
    def __init__(self) -> None:
        # The cards chosen, as `Game.play` takes them: pile after pile, with 0 for one missing.
        self.cargo = bytearray(ORDER_LIMIT)
        self.have = bytearray(2)  # how many of them each pile has
        self.tally = bytearray(fitting.TALLY_SIZE)
        self.wants = array("H", bytes(2 * fitting.WANTS_SIZE))

    def load(self, cards: Cards) -> None:
        fitting.clear(self.tally, 0, fitting.FIRST)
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
        tally = self.tally
        fitting.forget(self.wants, fitting.WANTS_SIZE)
        if order >> 8 & SIZE > order & SIZE:
            return fitting.fit_two(tally, self.wants, order >> 8, order & 0xFF)
        if order >> 8:
            return fitting.fit_two(tally, self.wants, order & 0xFF, order >> 8)
        gaps = fitting.fit_one(tally, self.wants, order, 0)
        return max(gaps - tally[STAR], gaps // (order & SIZE))  # Stars alone are no pile

    def find(self, cards: Cards, order: int) -> int:
        """Sets `cargo` and `have`, with as few Stars as it can, and returns how many are short.

        The cards that it did not choose stay loaded.
        """
        self.load(cards)
        short = self.measure(order)
        split = order & SIZE
        if order >> 8 & SIZE > split:
            self._choose(order >> 8, split, order & 0xFF, 0)
        else:
            self._choose(order & 0xFF, 0, order >> 8, split)
        self._add_stars(0, 0, split)
        self._add_stars(1, split, size_of(order))
        return short

    def arrange(self, picked: Cards, order: int) -> bool:
        """Whether exactly those cards make the order. If so, `cargo` is their delivery."""
        return not self.find(picked, order) and picked.size == size_of(order)

    def _choose(self, larger: int, larger_at: int, smaller: int, smaller_at: int) -> None:
        cargo = self.cargo
        gaps = self.tally[fitting.GAPS]
        chosen = self._pick(larger, larger_at)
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
            self.have[not larger_at] = self._pick(smaller, smaller_at)

    def _pick(self, shape: int, start: int) -> int:
        """Moves the best way's cards from the tally to the cargo, and returns how many."""
        tally = self.tally
        cell = tally[fitting.FIRST]
        stride = stride_of(shape & KIND)
        moved = 0
        for slot in range(start, start + (shape & SIZE)):
            card = 0
            if tally[cell]:
                card = cell & NUMBER if cell > STAR else cell
                while not (card & NUMBER and tally[card]):
                    card += 16 if cell > STAR else 1
                self.adjust(card, -1)
                moved += 1
            self.cargo[slot] = card
            cell += stride
        return moved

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
