"""What has happened in a game, as a ring that picture, sound and words all read."""

from sixten.base.const import const
from sixten.base.saved import MOST

CAPACITY = const(256)


class Events:
    """Event number n lives at `n % CAPACITY`. Each game defines its own kinds."""

    SAVED = (
        ("count", 0, MOST),
        ("_kinds_and_seats", 0, 255),
        ("_cards", 0, 255),
        ("_details", 0, 255),
    )

    def __init__(self) -> None:
        self.count = 0
        self._kinds_and_seats = bytearray(CAPACITY)
        self._cards = bytearray(CAPACITY)
        self._details = bytearray(CAPACITY)

    def add(self, kind: int, seat: int, card: int = 0, detail: int = 0) -> None:
        place = self.count % CAPACITY
        self._kinds_and_seats[place] = kind << 3 | seat
        self._cards[place] = card
        self._details[place] = detail
        self.count += 1

    def oldest(self) -> int:
        return max(0, self.count - CAPACITY)

    def kind(self, event: int) -> int:
        return self._kinds_and_seats[event % CAPACITY] >> 3

    def seat(self, event: int) -> int:
        return self._kinds_and_seats[event % CAPACITY] & 7

    def card(self, event: int) -> int:
        return self._cards[event % CAPACITY]

    def detail(self, event: int) -> int:
        return self._details[event % CAPACITY]
