"""Moves, the reasons for refusing one, and the events that they cause."""

from sixten.base.const import const

# A move is `kind | slot << 3 | target << 7`, where slot is a place in the mover's hand.
DRAW = const(1)
TAKE = const(2)
LAY = const(3)  # the piles travel beside the move, in a Lay
HIT_LOW = const(4)  # target: seat * 2 + pile. The end matters only for a Wild on a run
HIT_HIGH = const(5)
DISCARD = const(6)  # target: the seat that a Skip names
NOBODY = const(7)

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

# Reasons.
OK = const(0)
NOT_IN_PLAY = const(1)
DRAW_FIRST = const(2)
ALREADY_DRAWN = const(3)
NO_DISCARD = const(4)
SKIP_NOT_TAKEN = const(5)
NO_STOCK = const(6)
NOT_HELD = const(7)
ALREADY_DOWN = const(8)
NOT_DOWN = const(9)
PILE_COUNT = const(10)
TOO_FEW = const(11)
ONLY_WILDS = const(12)
SKIP_IN_PILE = const(13)
NOT_A_SET = const(14)
NOT_A_RUN = const(15)
NOT_ONE_COLOUR = const(16)
PAST_TWELVE = const(17)
BELOW_ONE = const(18)
NO_SUCH_PILE = const(19)
NAME_A_PLAYER = const(20)
ALREADY_SKIPPED = const(21)
NO_SUCH_MOVE = const(22)

REASONS = (
    b"",
    b"the game is over",
    b"draw a card first",
    b"you have already drawn",
    b"the discard pile is empty",
    b"a Skip is never taken",
    b"there is nothing to draw",
    b"that card is not in hand",
    b"your phase is already down",
    b"lay your phase first",
    b"wrong number of piles",
    b"a pile is too short",
    b"Wilds alone make no pile",
    b"a Skip joins no pile",
    b"a set is all one number",
    b"a run rises one by one",
    b"the pile is all one colour",
    b"a run cannot go past 12",
    b"a run cannot go below 1",
    b"there is no such pile",
    b"a Skip must name another player",
    b"that player is already skipped",
    b"there is no such move",
)


def move(kind: int, slot: int = 0, target: int = 0) -> int:
    return kind | slot << 3 | target << 7


def kind_of(move: int) -> int:
    return move & 7


def slot_of(move: int) -> int:
    return move >> 3 & 15


def target_of(move: int) -> int:
    return move >> 7
