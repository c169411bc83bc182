"""Sets, runs and colour piles: what makes one, and what may join it."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.rules import deck
from sixten.games.retired.rules.deck import COLOUR, RANK, RUN, SKIP, TOP_NUMBER, WILD

_PILE_CAPACITY = const(32)  # every card of one colour, and every Wild


def value_given(card: int, kind: int, place: int) -> int:
    """The `value` of a pile that has this numbered card at this place."""
    if kind == COLOUR:
        return card >> 4
    return (card & RANK) - (place if kind == RUN else 0)


class Pile(Cards):
    """`value` is a set's number, a run's lowest number or a colour pile's colour."""

    SAVED = Cards.SAVED + (("kind", 0, 3), ("value", 0, 12))

    def __init__(self) -> None:
        super().__init__(_PILE_CAPACITY)
        self.kind = self.value = 0

    def high(self) -> int:
        return self.value + self.size - 1

    def settle(self, phase: int, index: int) -> bool:
        """Works out `kind` and `value`. False if the cards are not that pile of that phase."""
        self.kind = deck.PILE_KINDS[phase][index]
        if not self.kind:
            return not self.size
        has_value = False
        for place in range(self.size):
            if self.at[place] != WILD:
                value = value_given(self.at[place], self.kind, place)
                if self.at[place] == SKIP or (has_value and value != self.value):
                    return False
                self.value, has_value = value, True
        if self.kind == RUN and (self.value < 1 or self.high() > TOP_NUMBER):
            return False
        return has_value and self.size >= deck.PILE_SIZES[phase][index]

    def refuses(self, card: int, low: bool) -> bool:
        """Whether the card cannot be hit here. `low` picks the end for a Wild on a run."""
        if not self.size or card == SKIP:
            return True
        if self.kind != RUN:
            return card != WILD and value_given(card, self.kind, 0) != self.value
        if card == WILD:
            return self.value == 1 if low else self.high() == TOP_NUMBER
        return card & RANK != self.value - 1 and card & RANK != self.high() + 1

    def hit(self, card: int, low: bool) -> None:
        if self.kind == RUN and (low if card == WILD else card & RANK < self.value):
            self.insert(0, card)
            self.value -= 1
        else:
            self.add(card)
