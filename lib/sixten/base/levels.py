"""Who plays a seat."""

from sixten.base.const import const

PERSON = const(0)
EASY = const(1)
NORMAL = const(2)
HARD = const(3)
