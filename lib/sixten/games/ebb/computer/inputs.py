"""The places of what the hard player's networks read. Each reads one stretch of them."""

from sixten.base.const import const

# A card, beside what the next boat was seen to take and to spurn.
SAME_NUMBER = const(0)
SAME_MARK = const(1)
SAME_DOCK = const(2)
CLOSE = const(3)  # within two numbers
CLOSE_IN_MARK = const(4)
TAKEN = const(5)
NUMBER_SPURNED = const(6)
MARK_SPURNED = const(7)
OFF_CENTRE = const(8)
NUMBER_SEEN = const(9)

# The near order and then the far: whether it has two piles, and its cards of each kind of pile.
ORDERS = const(10)
AN_ORDER = const(6)

# The race.
RACE = const(22)
ROUND = const(22)
DELIVERED = const(23)  # how many rivals have
CARD_END = const(24)
RIVALS = const(24)  # and the next two: whether there is one, or two, or three
LATER = const(27)  # how many play after this seat in a round
DOWN_TO = const(28)  # and the next two: rivals who have delivered, and hold one card, two, or more
MOVING = const(31)  # how near to going out those are who made a play in their last turn
SEEN_TO_FIT = const(32)  # cards that they took, and can stow
GATHERED = const(33)  # cards that the others took
STARS_UNSEEN = const(34)

# The table as the move would leave it.
MOVE = const(35)  # and the next two: a draw, a take, or a play. A discard is none of them
DRAWS_LEFT = const(38)
LAST_DRAW = const(39)
NO_DRAW = const(40)
STARS = const(41)
OPENINGS = const(42)  # unseen cards that fit a pile
STOWABLE = const(43)  # held ones that do
FEEDS_NEXT = const(44)  # a dock card that the next boat can stow, by how near it is to going out
FEEDS_LATER = const(45)
APPEAL = const(46)  # the chance that the next boat takes a card for its order

# Before delivering: how the hand stands with the near order, and then with the far.
HAND = const(47)
SHORT = const(0)  # and the next three: ready, or one, two or three cards short
DISTANCE = const(4)
HELPERS = const(5)  # and the next two: unseen cards that would help, when short of one, two or more
HELPERS_LATER = const(8)  # those that the next best ways want
ON_DOCK = const(9)  # and the next: a helper on a dock, when short of one, or more
A_FIT = const(11)
SEEKING_END = const(69)

# After delivering, in the same places.
TO_STOW = const(47)  # and the next three: no stow is needed to go out, or one, two or three
STOWS = const(51)
TO_FIND = const(52)  # and the next two: the hand has cards for them all, or lacks one, or two
FITS_LATER = const(55)  # held cards that would fit once a pile has grown
FITS_ON_DOCK = const(56)
STOWING_END = const(57)
