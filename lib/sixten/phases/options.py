"""The list under the hand: sorting, and moving a card."""

from sixten.phases.arranging import BY_COLOUR, BY_NUMBER, Moving
from sixten.phases.readers import Status
from sixten.shell import sounds
from sixten.shell.menu import Choice, Item
from sixten.shell.options import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch


class PhasesOptions(Options):
    def __init__(self, match: "PhasesMatch") -> None:
        self.match = match
        self._moving = Moving(match)
        self._keep = Choice(b"Keep sorted", match.sorter.kept, 0, (b"Off", b"Number", b"Colour"))
        self._kept = 0
        items = [
            Item(b"Sort by number", self._by_number, b"Sort"),
            Item(b"Sort by colour", self._by_colour, b"Sort"),
            self._keep,
            Item(b"Move this card", self._move, b"Pick it up"),
        ]
        super().__init__(match, items, Status(match))

    def enter(self) -> None:
        self._keep.index = self.match.turn()
        self._kept = self._keep.place()
        super().enter()

    def update(self) -> None:
        if self._keep.place() != self._kept:
            self._kept = self._keep.place()
            self.match.sorter.keep()
            self.match.turn_screen.hand_changed()

    def _move(self) -> None:
        self.console.replace(self._moving)

    def _by_number(self) -> None:
        self._sort(BY_NUMBER)

    def _by_colour(self) -> None:
        self._sort(BY_COLOUR)

    def _sort(self, order: int) -> None:
        if self._kept:
            self._keep.set_place(order)
            self.console.changed()
        self.match.sorter.sort(order)
        self.match.turn_screen.hand_changed()
        self.console.voice.begin().effect(sounds.RIGHT).add(b"Sorted")
        self.console.voice.end()
        self.console.pop()
