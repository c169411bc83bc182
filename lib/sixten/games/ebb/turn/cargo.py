"""The cards of a delivery, and the ways in which the Stars at a pile's ends could lie."""

from sixten.games.ebb.rules.deck import NUMBERS, STAR
from sixten.games.ebb.rules.orders import KIND, ORDER_LIMIT, SIZE, shape_of, stride_of
from sixten.games.ebb.rules.pile import Pile
from sixten.text.kernels import copy


class Cargo:
    """All but `take` need cards that make the order."""

    def __init__(self) -> None:
        self.cards = bytearray(ORDER_LIMIT)  # pile after pile, as the rules take them
        self._order = 0
        self._pile = Pile()

    def take(self, order: int, cards: bytearray) -> None:
        self._order = order
        copy(self.cards, 0, cards, 0, ORDER_LIMIT)

    def piles(self) -> int:
        return 2 if shape_of(self._order, 1) else 1

    def lay(self, pile: int) -> Pile:
        """As it would lie on the table. Each call reuses the same `Pile`."""
        shape = shape_of(self._order, pile)
        self._pile.lay(shape & KIND, self.cards, self._first(pile), shape & SIZE)
        return self._pile

    def has_choice(self) -> bool:
        for pile in range(self.piles()):
            if self._can_fall(pile) or self._can_rise(pile):
                return True
        return False

    def move_a_star(self) -> None:
        """To the next way. A pile that can go no lower goes back up, and the other one moves."""
        cards = self.cards
        for pile in range(self.piles()):
            first, last = self._first(pile), self._last(pile)
            if self._can_fall(pile):
                for slot in range(last, first, -1):
                    cards[slot] = cards[slot - 1]
                cards[first] = STAR
                return
            while self._can_rise(pile):
                copy(cards, first, cards, first + 1, last + 1)
                cards[last] = STAR

    def _first(self, pile: int) -> int:
        return pile and self._order & SIZE

    def _last(self, pile: int) -> int:
        return self._first(pile) + (shape_of(self._order, pile) & SIZE) - 1

    def _can_fall(self, pile: int) -> bool:
        stride = stride_of(shape_of(self._order, pile) & KIND)
        return stride > 0 and self.cards[self._last(pile)] == STAR and self.lay(pile).low() > stride

    def _can_rise(self, pile: int) -> bool:
        stride = stride_of(shape_of(self._order, pile) & KIND)
        has_star = stride > 0 and self.cards[self._first(pile)] == STAR
        return has_star and self.lay(pile).high() + stride <= NUMBERS
