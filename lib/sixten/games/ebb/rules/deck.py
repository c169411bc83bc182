"""The cards. One is `mark << 4 | number`, and 0 is no card."""

from sixten.base.const import const

MOON = const(3)  # the last of the marks, after Fish, Bell and Key
MARKS = const(4)
NUMBERS = const(9)
NUMBER = const(15)  # the mask that leaves a card's number
STAR = const(0x40)  # on a pile it is `STAR | number`, except in a crate
COPIES = const(2)
MAX_STARS = const(6)
DECK_LIMIT = const(78)
DEALT = const(8)
HAND_LIMIT = const(10)  # play never passes nine, but a position may hold nine before its draw
MAX_SEATS = const(4)
NOBODY = const(4)

EVEN = const(0)
ODD = const(1)

FACES = bytes(mark << 4 | number for mark in range(MARKS) for number in range(1, NUMBERS + 1))


def dock_of(card: int) -> int:
    return ODD if card == STAR else card & 1


def face_of(card: int) -> int:
    """A card from a pile as it was in the hand: a Star loses its number."""
    return min(card, STAR)
