"""Putting the hand in any order: lift a card, carry it, and put it down."""

from sixten.audio import sounds
from sixten.base.buttons import LEFT, RIGHT, A, B
from sixten.display.canvas import Canvas
from sixten.games.ebb import phrases, words
from sixten.games.ebb.art import cards
from sixten.games.ebb.hold import FREE
from sixten.games.ebb.screens.at_table import AtTable
from sixten.games.ebb.screens.table import HAND_Y, slot_x
from sixten.games.ebb.screens.turn import Turn
from sixten.text import phrases as shared
from sixten.text.line import COMMA, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class _Arranging(AtTable):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.voyage, turn.picture, turn.prospects)
        self._turn = turn
        self._slot = turn.slot
        self._is_lifted = False

    def press(self, button: int) -> None:
        hold = self.voyage.hold()
        if button == LEFT or button == RIGHT:
            slot = self.host.step(self._slot, hold.size, button, shared.END_OF_HAND)
            if self._is_lifted and slot != self._slot:
                hold.insert(slot, hold.remove(self._slot))
                self.voyage.set_sorting(FREE)
            self._slot = slot
        elif button == A:
            self._is_lifted = not self._is_lifted
        elif button == B:
            self._turn.follow_card(hold.at[self._slot])
            self.host.pop()
            self.host.pop()  # and the options

    def title(self, line: Line) -> None:
        line.add(phrases.MOVE_CARDS).tune(sounds.LIST)

    def describe(self, line: Line) -> None:
        words.card(line, self.voyage.hold().at[self._slot])
        if self._is_lifted:
            line.add(COMMA).add(phrases.PLACE).tune(sounds.IS).number(self._slot + 1)

    def action(self) -> bytes:
        return phrases.PUT_DOWN if self._is_lifted else phrases.LIFT

    def aside(self) -> bytes:
        return shared.SHOWN_BACK

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole:
            self.draw_surroundings(canvas)
            canvas.word(phrases.MOVE_CARDS, 0, 20)
        canvas.clear(HAND_Y - 3, 20)
        self.picture.draw_hand(canvas, self._is_lifted << self._slot, 0)
        if not self._is_lifted:
            canvas.sprite(
                cards.CURSOR[1], slot_x(self._slot, self.voyage.hold().size) + 2, HAND_Y - 3
            )


def open_screen(host: "Host", turn: Turn) -> AtTable:
    return _Arranging(turn)
