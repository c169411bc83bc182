"""Who sits where, and how each of them plays."""

from sixten.base.const import const
from sixten.base.levels import NORMAL, PERSON

NO_VIEWER = const(-1)
MOST_SEATS = const(6)
NAME_LENGTH = const(6)

# Places in `values`. The last four start a row of one byte a seat.
PLAYERS = const(0)
OPTIONS = const(1)  # seven, for the game's own use
LEVEL = const(8)
SENSE = const(14)
LARGE = const(20)
NAME = const(26)
_SIZE = const(32)

# Senses.
AS_CONSOLE = const(0)
SCREEN = const(1)
EAR = const(2)
BOTH = const(3)

NUMBERED = (b"Player 1", b"Player 2", b"Player 3", b"Player 4", b"Player 5", b"Player 6")
# A seat's name is its number, one of these, or the one that was spelt in.
NAMES = (
    b"Otter", b"Panda", b"Robin", b"Tiger", b"Koala", b"Zebra",
    b"Bunny", b"Bear", b"Fox", b"Owl", b"Mum", b"Dad",
)  # fmt: skip
SPELT = const(13)


class Seats:
    SAVED = ("values", "spelt")

    def __init__(self, players: int) -> None:
        self.values = bytearray(_SIZE)
        self.spelt = tuple(bytearray(NAME_LENGTH) for _ in range(MOST_SEATS))  # padded with 0
        self.values[PLAYERS] = players
        for seat in range(1, MOST_SEATS):
            self.values[LEVEL + seat] = NORMAL

    def copy(self, other: "Seats") -> None:
        for index in range(_SIZE):
            self.values[index] = other.values[index]
        for seat in range(MOST_SEATS):
            for letter in range(NAME_LENGTH):
                self.spelt[seat][letter] = other.spelt[seat][letter]

    def players(self) -> int:
        return self.values[PLAYERS]

    def level(self, seat: int) -> int:
        return self.values[LEVEL + seat]

    def people(self) -> int:
        """A mask of the seats that people play."""
        mask = 0
        for seat in range(self.values[PLAYERS]):
            if self.values[LEVEL + seat] == PERSON:
                mask |= 1 << seat
        return mask

    def name(self, seat: int) -> bytes:
        choice = self.values[NAME + seat]
        if choice == SPELT and self.spelt[seat][0]:
            return self.spelt[seat]  # type: ignore[return-value]  # a copy would allocate
        return NAMES[choice - 1] if 0 < choice < SPELT else NUMBERED[seat]
