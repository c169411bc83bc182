"""What anyone who listened to every question could remember."""

from sixten.base.const import const
from sixten.games.dots.rules.deck import (
    CARD_LIMIT,
    DECK_SIZE,
    DOT,
    DOTS,
    FAMILIES,
    MAX_SEATS,
    NOBODY,
)

NEVER = const(255)


class Facts:
    SAVED = (
        ("holder", 0, NOBODY),
        ("draws", 0, DECK_SIZE),
        ("lacked_at", 0, NEVER),
        ("hinted", 0, DECK_SIZE),
    )

    def __init__(self) -> None:
        self.holder = bytearray(CARD_LIMIT)  # of a card that was seen to arrive, or NOBODY
        self.draws = bytearray(MAX_SEATS)  # unseen cards drawn by each seat
        # By seat and card: the seat's `draws` when it last surely lacked the card, or NEVER.
        self.lacked_at = tuple(bytearray(CARD_LIMIT) for _ in range(MAX_SEATS))
        # By seat and family: how many cards it surely holds besides those in `holder`.
        self.hinted = tuple(bytearray(FAMILIES) for _ in range(MAX_SEATS))
        self.clear()

    def clear(self) -> None:
        for card in range(CARD_LIMIT):
            self.holder[card] = NOBODY
        for seat in range(MAX_SEATS):
            self.draws[seat] = 0
            lacked_at = self.lacked_at[seat]
            for card in range(CARD_LIMIT):
                lacked_at[card] = NEVER
            for family in range(FAMILIES):
                self.hinted[seat][family] = 0

    def seen_with(self, seat: int, family: int) -> int:
        count = 0
        for dot in range(1, DOTS + 1):
            count += self.holder[family << 3 | dot] == seat
        return count

    def asked(self, seat: int, card: int) -> None:
        if card & DOT:
            self.lacks(seat, card)
        if not self.seen_with(seat, card >> 3):
            self.hinted[seat][card >> 3] = max(1, self.hinted[seat][card >> 3])

    def lacks(self, seat: int, card: int) -> None:
        """Of one card, or with dot 0 of the whole family."""
        if card & DOT:
            self.lacked_at[seat][card] = self.draws[seat]
        else:
            for dot in range(1, DOTS + 1):
                self.lacks(seat, card | dot)

    def gave(self, giver: int, taker: int, card: int) -> None:
        if self.holder[card] != giver and self.hinted[giver][card >> 3]:
            self.hinted[giver][card >> 3] -= 1
        self.holder[card] = taker

    def drew_lucky(self, seat: int, card: int) -> None:
        if card & DOT:
            self.holder[card] = seat
        else:
            self.draws[seat] += 1
            self.hinted[seat][card >> 3] += 1

    def laid(self, family: int) -> None:
        for dot in range(1, DOTS + 1):
            self.holder[family << 3 | dot] = NOBODY
        for hinted in self.hinted:
            hinted[family] = 0
