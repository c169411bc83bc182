"""Sets, runs and colour piles: what makes one, and what may join it."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import (
    COLOUR,
    HAND_CAPACITY,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    RUN,
    SET,
    SKIP,
    TOP_NUMBER,
    WILD,
)

PILE_CAPACITY = const(32)  # every card of one colour, and every Wild


class Pile(Cards):
    """`value` is a set's number, a run's lowest number or a colour pile's colour."""

    SAVED = Cards.SAVED + (("kind", 0, 3), ("value", 0, 12))

    def __init__(self) -> None:
        super().__init__(PILE_CAPACITY)
        self.kind = 0
        self.value = 0

    def high(self) -> int:
        return self.value + self.size - 1

    def settle(self, phase: int, index: int) -> int:
        """Reads the cards as that pile of that phase. Returns the reason why they are not."""
        self.kind = PILE_KINDS[phase][index]
        if self.size < PILE_SIZES[phase][index]:
            return moves.TOO_FEW
        if self.find(SKIP) >= 0:
            return moves.SKIP_IN_PILE
        anchored = False
        for slot in range(self.size):
            card = self.at[slot]
            if card == WILD:
                continue
            value = card >> 4 if self.kind == COLOUR else card & RANK
            if self.kind == RUN:
                value -= slot
            if anchored and value != self.value:
                return self._mismatch()
            self.value = value
            anchored = True
        if not anchored:
            return moves.ONLY_WILDS
        if self.kind == RUN and self.value < 1:
            return moves.BELOW_ONE
        if self.kind == RUN and self.high() > TOP_NUMBER:
            return moves.PAST_TWELVE
        return moves.OK

    def refuses(self, card: int, low: bool) -> int:
        """The reason why the card cannot be hit here. `low` picks the end for a Wild on a run."""
        if not self.size:
            return moves.NO_SUCH_PILE
        if card == SKIP:
            return moves.SKIP_IN_PILE
        if card == WILD:
            if self.kind != RUN:
                return moves.OK
            if low:
                return moves.BELOW_ONE if self.value == 1 else moves.OK
            return moves.PAST_TWELVE if self.high() == TOP_NUMBER else moves.OK
        return moves.OK if self.takes(card) else self._mismatch()

    def takes(self, card: int) -> bool:
        """Whether the card fits anywhere on this pile."""
        size = self.size
        if not size or card == SKIP:
            return False
        if self.kind == RUN:
            if card == WILD:
                return size < TOP_NUMBER
            return card & RANK == self.value - 1 or card & RANK == self.value + size
        return card == WILD or self.value == (card & RANK if self.kind == SET else card >> 4)

    def hit(self, card: int, low: bool) -> None:
        if self.kind == RUN and (low if card == WILD else card & RANK < self.value):
            self.insert(0, card)
            self.value -= 1
        else:
            self.add(card)

    def _mismatch(self) -> int:
        if self.kind == SET:
            return moves.NOT_A_SET
        return moves.NOT_A_RUN if self.kind == RUN else moves.NOT_ONE_COLOUR


class Lay:
    """A phase about to be laid: for each pile, slots of the hand in the pile's order."""

    def __init__(self) -> None:
        self.piles = (Cards(HAND_CAPACITY), Cards(HAND_CAPACITY))

    def clear(self) -> None:
        self.piles[0].size = self.piles[1].size = 0

    def copy(self, other: "Lay") -> None:
        self.piles[0].copy(other.piles[0])
        self.piles[1].copy(other.piles[1])

    def slots(self) -> int:
        """A mask of the slots in use."""
        mask = 0
        for pile in self.piles:
            for place in range(pile.size):
                mask |= 1 << pile.at[place]
        return mask

    def build(self, pile: Pile, index: int, hand: Cards, phase: int) -> int:
        """Fills `pile` with the cards of one of the piles. Returns the reason against it."""
        slots = self.piles[index]
        pile.size = 0
        for place in range(slots.size):
            pile.add(hand.at[slots.at[place]])
        return pile.settle(phase, index)
