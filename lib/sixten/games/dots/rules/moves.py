"""The one move, the reasons for refusing it, and the events that it causes."""

from sixten.base.const import const

# Events. The card of DREW is private to its seat; everything else is public.
DEALT_HAND = const(1)  # seat starts
ASKED = const(2)  # detail: who is asked
GAVE = const(3)  # detail: who asked; or, if the card has no dot, a mask of the dots given
MISSED = const(4)  # seat has not got it; detail: 0 or 1, for the two ways to say so
DREW = const(5)
LUCKY = const(6)  # card: what was asked for
LAID = const(7)  # card: the family
TUG_OF_WAR = const(8)

# Reasons.
OK = const(0)
GAME_OVER = const(1)
NOT_ANOTHER_PLAYER = const(2)
EMPTY_HANDED = const(3)
JUST_ASKED = const(4)
NO_SUCH_CARD = const(5)
NEEDS_DOT = const(6)
NEEDS_NO_DOT = const(7)
FAMILY_NOT_HELD = const(8)
CARD_HELD = const(9)


def ask(seat: int, card: int) -> int:
    return seat | card << 3


def seat_of(move: int) -> int:
    return move & 7


def card_of(move: int) -> int:
    return move >> 3
