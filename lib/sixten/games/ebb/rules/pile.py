"""A pile on the table, and what may be stowed on it."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import MOON, NUMBER, NUMBERS, STAR
from sixten.games.ebb.rules.orders import CHAIN, CRATE, stride_of

PILE_LIMIT = const(24)  # a crate of a whole mark, and every Star


class Pile:
    """`cards` rise from the first, and are none until the pile is delivered."""

    SAVED = (("kind", 0, CHAIN), ("mark", 0, MOON), ("cards",))

    def __init__(self) -> None:
        self.kind = 0
        self.mark = 0  # of a crate or a chain
        self.cards = Cards(PILE_LIMIT)

    def low(self) -> int:
        """The lowest number, or a bundle's only one. It means nothing for a crate."""
        return self.cards.at[0] & NUMBER

    def high(self) -> int:
        return self.cards.top() & NUMBER

    def lay(self, kind: int, cargo: "bytes | bytearray", start: int, size: int) -> int:
        """Becomes those cards of the cargo. Returns OK, or why they are no such pile."""
        anchor = 0
        while anchor < size and cargo[start + anchor] >= STAR:
            anchor += 1
        if anchor == size:
            return moves.ONLY_STARS
        stride = stride_of(kind)
        self.kind = kind
        self.mark = cargo[start + anchor] >> 4
        self.cards.size = 0
        number = (cargo[start + anchor] & NUMBER) - anchor * stride
        for slot in range(start, start + size):
            card = cargo[slot]
            if not 1 <= number <= NUMBERS:
                return moves.NOT_THE_ORDER
            if card >= STAR:
                card = STAR if kind == CRATE else STAR | number
            elif (kind >= CRATE and card >> 4 != self.mark) or (
                kind != CRATE and card & NUMBER != number
            ):
                return moves.NOT_THE_ORDER
            self.cards.add(card)
            number += stride
        return moves.OK

    def ends(self, card: int) -> int:
        """Where the card fits: a mask of LOW and HIGH."""
        cards = self.cards
        kind = self.kind
        if not cards.size or (kind >= CRATE and card != STAR and card >> 4 != self.mark):
            return 0
        if kind == CRATE:
            return moves.HIGH
        stride = stride_of(kind)
        below = (cards.at[0] & NUMBER) - stride if stride else 0
        above = (cards.at[cards.size - 1] & NUMBER) + stride
        if card == STAR:
            return (below > 0) * moves.LOW | (above <= NUMBERS) * moves.HIGH
        return (card & NUMBER == below) * moves.LOW | (card & NUMBER == above) * moves.HIGH

    def end_for(self, card: int, chosen: int) -> int:
        """The end that a stow would use: 0 if none, EITHER if it must choose and did not."""
        ends = self.ends(card)
        if card == STAR and ends and stride_of(self.kind):
            return ends & chosen if chosen in (moves.LOW, moves.HIGH) else moves.EITHER
        return ends

    def stow(self, card: int, end: int) -> int:
        """Returns the card as it now lies."""
        if card == STAR and self.kind != CRATE:
            stride = stride_of(self.kind)
            card |= self.low() - stride if end == moves.LOW else self.high() + stride
        self.cards.insert(0 if end == moves.LOW else self.cards.size, card)
        return card
