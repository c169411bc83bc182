"""What the hard player weighs: the places in a table of `weights`.

"Near" is 1 for a hand that is one card short of its phase, 0 for two, and -1 for more.
"""

from sixten.base.const import const

# Our own phase.
STEP = const(0)  # one card further from it
WAIT_LAST = const(1)  # the wait for its last card
WAIT = const(2)  # for the one before
FAR_WAIT = const(3)  # for any earlier one
WIDE = const(4)  # eighths, for each card that helps a goal one further away
ROUTES = const(5)  # each nearest goal that stays open
OWN_IN_DANGER = const(6)  # 64ths more of those five, for each level of danger
WILD_OUTS = const(7)  # 64ths of a copy that an unseen Wild counts for
COLLECTED = const(8)  # 64ths of a number's copies that a collector keeps from us
ON_PILES = const(9)  # and that go to piles

# Spare cards, before we lay.
OWN_FIT = const(10)  # our own set or colour pile will take it
OWN_RUN_FIT = const(11)  # our own run will
FIT = const(12)  # a pile on the table does
NEAR_FIT = const(13)  # a run does after one more card
LIKELY_FIT = const(14)  # each player who is seen to collect it
SPARE_IN_DANGER = const(15)  # 64ths more of those five
SPARE_NEAR = const(16)

# Spare cards, once we are down.
DOWN_NEAR_FIT = const(17)
DOWN_FAR_FIT = const(18)
DOWN_NEIGHBOUR = const(19)  # we hold the next number too, so both may follow one card
DOWN_LIKELY_FIT = const(20)
DOWN_UNSEEN = const(21)  # each unseen copy may be in a set to come
DOWN_TWIN = const(22)  # two of a number can rarely both go on a run

POINTS = const(23)
POINTS_IN_DANGER = const(24)
POINTS_AT_THE_END = const(25)  # on our last phase, where they break a tie

# What an unseen card is worth, against a discard that brings the phase no nearer.
TAKE = const(26)
TAKE_OUTS = const(27)  # each card that would help
LONE_RUN_TAKE = const(28)  # the phase is one run

# Offering a card to a next player who is still to lay.
FEED_TAKEN = const(29)  # they collect its like
FEED_UNTESTED = const(30)  # they have not been seen to refuse it
FEED_UNSEEN = const(31)  # each unseen copy may be in their set
FEED_COLOUR = const(32)  # their colour is not yet known
FEED_RUN_UNTESTED = const(33)
FEED_RUN_UNSEEN = const(34)
FEED_MIDDLE = const(35)  # every run needs the middle numbers
FEED_ROUND = const(36)  # 64ths more of those seven, for each round played
FEED_BEHIND = const(37)  # and less for each phase that they trail: they may stop the leader
DOWN_FEED_BEHIND = const(38)
DOWN_FEED = const(39)  # sixteenths of it all that count once we are down

# Offering a card that the next player can hit. Far from our phase, we may want the hand to end.
FEED_DOWN = const(40)
FEED_DOWN_NEAR = const(41)
FEED_DOWN_AHEAD = const(42)  # each phase that we lead by
FEED_LAST = const(43)  # they would go out
FEED_LAST_NEAR = const(44)

# When to play a Skip.
SKIP_NOW = const(45)
SKIP_ROUND = const(46)
SKIP_NEAR = const(47)
SKIP_TO_LAY = const(48)  # each rival who is still to lay
SKIP_AT_THE_END = const(49)  # a rival is on the last phase
SKIP_AT_LAST_CARD = const(50)  # a rival holds one card
DOWN_SKIP_NOW = const(51)
DOWN_SKIP_ROUND = const(52)
DOWN_SKIP_AT_THE_END = const(53)

# Whom to skip.
AIM_NEXT = const(54)
AIM_BEHIND = const(55)  # less, for each phase that a player who is still to lay trails
AIM_KNOWN = const(56)  # each card that they were seen to take
AIM_FINAL = const(57)  # they are on the last phase
AIM_DOWN = const(58)
AIM_DOWN_NEAR = const(59)
AIM_CARDS = const(60)  # less, for each card that a player who is down holds
AIM_LAST_CARD = const(61)
DOWN_AIM_DOWN = const(62)  # once we are down, those who are not may be the better aim
