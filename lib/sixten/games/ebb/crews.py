"""Who sails, on which sea, and why."""

from sixten.base.const import const
from sixten.base.seats import Seats
from sixten.games.ebb.computer.captains import CONGER, MULLY, NIB
from sixten.games.ebb.rules.deck import MAX_SEATS
from sixten.games.ebb.stamps import SEAS

# Kinds of voyage.
FREE_PLAY = const(0)
CHARTED = const(1)  # it can earn stamps
BOTTLED = const(2)

LAST_CODE = const(99999)
_OPTIONS = (("sea", 0, SEAS - 1), ("kind", 0, BOTTLED), ("code", 0, LAST_CODE), ("winter", 0, 1))


class Crews(Seats):
    def __init__(self) -> None:
        super().__init__(MAX_SEATS, 3, _OPTIONS, CONGER)
        self.sea = self.code = self.winter = 0
        self.kind = FREE_PLAY
        self.at[1].level = NIB
        self.at[2].level = MULLY
        self.at[3].level = CONGER
