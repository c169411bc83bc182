"""Moves, and the events that they cause."""

from sixten.base.const import const

# A move is `kind | slot << 3 | target << 7`, where slot is a place in the mover's hand.
DRAW = const(1)
TAKE = const(2)
# The cargo of LAY has a byte for each slot of the hand: 0 for a card that stays, or else
# `pile << 4 | place`. Both of those count from 1.
LAY = const(3)
HIT_LOW = const(4)  # target: seat * 2 + pile. The end matters only for a Wild on a run
HIT_HIGH = const(5)
DISCARD = const(6)  # target: the seat that a Skip names
NOBODY = const(7)

REFUSED = const(1)  # the only reason, since the screens offer little that is not allowed

# Events. The card of DREW is private to its seat; everything else is public.
DEALT_HAND = const(1)  # seat leads; card was turned up
DREW = const(2)
TOOK = const(3)
LAID = const(4)  # detail: the phase
HIT = const(5)  # detail: seat * 2 + pile
DISCARDED = const(6)
NAMED = const(7)  # detail: the seat that is now due to lose a turn
LOST_TURN = const(8)
RESHUFFLED = const(9)
WENT_OUT = const(10)  # from here on, an event ends the hand
BLOCKED = const(11)


def move(kind: int, slot: int = 0, target: int = 0) -> int:
    return kind | slot << 3 | target << 7


def kind_of(move: int) -> int:
    return move & 7


def slot_of(move: int) -> int:
    return move >> 3 & 15


def target_of(move: int) -> int:
    return move >> 7
