"""Putting the hand in order: sorting it, and moving one card."""

from sixten.base.const import const
from sixten.games.retired.rules.deck import MAX_SEATS, RANK, WILD
from sixten.phases import words
from sixten.phases.table_screen import TableScreen
from sixten.phases.table_view import NONE, TableView
from sixten.shell.buttons import LEFT, RIGHT, UP, A, B
from sixten.shell.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

BY_NUMBER = const(1)
BY_COLOUR = const(2)


def _key(card: int, order: int) -> int:
    if card & RANK >= WILD:
        return 64 + card
    return card if order == BY_COLOUR else (card & RANK) << 2 | card >> 4


class Sorter:
    SAVED = ("kept",)

    def __init__(self, match: "PhasesMatch") -> None:
        self.kept = bytearray(MAX_SEATS)  # the order that each seat's hand is kept in, or 0
        self._match = match

    def keep(self) -> None:
        """At the start of a turn, so that the drawn card stays in the last slot until then."""
        order = self.kept[self._match.turn()]
        if order:
            self.sort(order)

    def sort(self, order: int) -> None:
        hand = self._match.hand()
        at = hand.at
        for slot in range(1, hand.size):
            card = at[slot]
            key = _key(card, order)
            place = slot
            while place and _key(at[place - 1], order) > key:
                at[place] = at[place - 1]
                place -= 1
            at[place] = card
            if place != slot:
                self._match.console.rest.unsaved = True


class Moving(TableScreen):
    """Slides the card under the cursor. UP exchanges it with the last card, the drawn one."""

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self._slot = self._origin = 0

    def enter(self) -> None:
        self._slot = self._origin = self.match.turn_screen.slot

    def press(self, button: int) -> None:
        hand = self.match.hand()
        if button == LEFT or button == RIGHT:
            self._slide(self.step(self._slot, hand.size, button))
        elif button == UP:
            self._slide(self._origin)
            last = hand.size - 1
            hand.at[self._slot], hand.at[last] = hand.at[last], hand.at[self._slot]
            self._finish(True)
        elif button == A:
            self._finish(self._slot != self._origin)
        elif button == B:
            self._slide(self._origin)
            self._finish(False)

    def title(self, line: Line) -> None:
        line.add(b"Move with LEFT and RIGHT. UP swaps with the last card")

    def describe(self, line: Line) -> None:
        words.card(line, self.match.hand().at[self._slot]).add(b"in place").number(self._slot + 1)

    def action(self) -> bytes:
        return b"Put down"

    def aside(self) -> bytes:
        return b"\x04\x05 Move \x06 Swap"

    def aim(self, view: TableView) -> None:
        view.slot = self._slot

    def _slide(self, slot: int) -> None:
        hand = self.match.hand()
        hand.insert(slot, hand.remove(self._slot))
        self._slot = slot
        self.console.rest.unsaved = True

    def _finish(self, moved: bool) -> None:
        turn = self.match.turn_screen
        if moved:
            self.match.sorter.kept[self.table.turn] = 0
        turn.slot = self._slot
        turn.place = NONE
        turn.hand_changed()
        self.console.pop()
