"""The five captains, as levels for `Computer.begin`. Saves hold these numbers."""

from sixten.base.const import const

SEDGE = const(3)  # the hard player, and the hint: counts every card
NIB = const(4)  # snatches the near order
MULLY = const(5)  # dreams of the far one
BRACK = const(6)  # covers the card that you want
CONGER = const(7)  # sits on Stars, and strikes late

OF_SEAS = bytes((NIB, MULLY, BRACK, CONGER, SEDGE))  # whose each of the five seas is
