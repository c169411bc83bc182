"""The names, pictures, tunes and remarks of those who are sailing. `casting` fills it in."""

from sixten.games.ebb.rules.deck import MAX_SEATS
from sixten.text.common import NUMBERED


class Sailor:
    def __init__(self, seat: int) -> None:
        self.name: bytes = NUMBERED[seat]
        self.boat = self.boatlet = self.motif = b""
        # These three are empty for all but a captain.
        self.portraits: tuple[bytes, ...] = ()
        self.remarks = b""  # a line for each occasion, with its messages end to end
        self.calls: tuple[bytes, ...] = ()  # the few remarks that are spoken too

    def copy(self) -> "Sailor":
        twin = Sailor(0)
        twin.name, twin.motif = _copy(self.name), _copy(self.motif)
        twin.boat, twin.boatlet = _copy(self.boat), _copy(self.boatlet)
        twin.portraits = tuple(map(_copy, self.portraits))
        twin.remarks = _copy(self.remarks)
        twin.calls = tuple(map(_copy, self.calls))
        return twin


class Cast:
    def __init__(self) -> None:
        self.sailors = [Sailor(seat) for seat in range(MAX_SEATS)]
        self.scenery = self.tune = b""

    def compact(self) -> None:
        """Copies all that it holds, so that it moves down the heap and leaves one free block."""
        self.scenery, self.tune = _copy(self.scenery), _copy(self.tune)
        self.sailors = [sailor.copy() for sailor in self.sailors]


def _copy(data: bytes) -> bytes:
    return bytes(memoryview(data))
