"""Phase mode: the piles of the phase as boxes, already filled if the hand holds them."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import (
    HAND_CAPACITY,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    RUN,
    SKIP,
    TOP_NUMBER,
    WILD,
    pile_count,
)
from sixten.games.retired.rules.piles import Lay, Pile
from sixten.phases import art, words
from sixten.phases.pictures import CARD_PITCH
from sixten.phases.table_screen import TableScreen
from sixten.phases.table_view import NONE, PROMPT_Y
from sixten.shell import sounds
from sixten.shell.buttons import LEFT, PHASE, RIGHT, UP, A, B
from sixten.shell.canvas import BAND, DARK, LIT, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import KEY_A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

_BOX_Y = const(19)
_BOX_HEIGHT = const(18)
_BOX_GAP = const(8)


class Laying(TableScreen):
    animates = True
    title_is_news = True

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self.backdrop = self
        self._lay = Lay()
        self._pile = Pile()
        self._picked = Cards(HAND_CAPACITY)
        self._cursor = NONE  # NONE is on the full boxes
        self._phase = self._chosen = self._swirl_x = 0
        self._is_offer = self._boxes_stale = False

    def enter(self) -> None:
        turn = self.match.turn_screen
        self._phase = self.table.seats[self.table.turn].phase
        self._is_offer = turn.holds_phase()
        self._lay.clear()
        self._cursor = turn.slot
        if self._is_offer:
            self._lay.copy(turn.finder.lay)
        self._boxes_changed()

    def press(self, button: int) -> None:
        size = self.match.hand().size
        if button == PHASE:
            self.console.pop()
        elif button == B:
            self._take_back()
        elif button == A and self._cursor == NONE:
            self.console.voice.begin(True).tune(sounds.RIGHT)  # by ear, in place of the click
            self.match.act(moves.LAY, self._lay)
        elif button == A:
            self._toggle(self._cursor)
        elif self._cursor == NONE and button != UP:
            self._cursor = size - 1 if button == LEFT else 0
        elif button == UP and self._open_box() == NONE:
            self._cursor = NONE
        elif button == LEFT or button == RIGHT:
            self._cursor = self.step(self._cursor, size, button)

    def title(self, line: Line) -> None:
        line.add(b"Phase mode").tune(words.PHASE)
        if self._open_box() != NONE:
            words.need(line.glue(b":").add(b"pick a"), self._phase, self._open_box())

    def describe(self, line: Line) -> None:
        hand = self.match.hand()
        if self._cursor != NONE:
            words.card(line, hand.at[self._cursor])
            if self._chosen >> self._cursor & 1:
                line.glue(b",").add(b"chosen").tune(words.CHOSEN)
            return
        for index in range(pile_count(self._phase)):
            self._lay.build(self._pile, index, hand, self._phase)
            words.pile(line.add(b"and" if index else b"Lay"), self._pile)

    def action(self) -> bytes:
        if self._cursor == NONE:
            return b"Lay these"
        return b"Put back" if self._chosen >> self._cursor & 1 else b"Pick"

    def prompt(self, line: Line) -> None:
        line.add(KEY_A).add(self.action())
        if self._cursor != NONE:
            words.card(line, self.match.hand().at[self._cursor])

    def aside(self) -> bytes:
        if self._cursor == NONE:
            return b"\x02 Change"
        return b"\x06 Lay" if self._open_box() == NONE else b"\x02 Back"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        view = self.match.view.reset()
        view.slot = self._cursor
        view.hidden = self.blinking(self._chosen)
        view.draw_top(canvas, whole)
        view.draw_hand(canvas, whole)
        if whole or self._boxes_stale:
            self._boxes_stale = False
            self._draw_boxes(canvas)
        if self._swirl_x:
            canvas.frame.fill_rect(self._swirl_x, _BOX_Y + 4, 10, 10, DARK)
            frame = art.SWIRL + (self.console.painter.beat & 3)
            canvas.enlarge(view.pictures.sheet, frame, self._swirl_x, _BOX_Y + 4, 2)

    def _draw_boxes(self, canvas: Canvas) -> None:
        sizes = PILE_SIZES[self._phase]
        piles = pile_count(self._phase)
        canvas.clear(BAND, PROMPT_Y - BAND)
        x = WIDTH - (sizes[0] + sizes[1]) * CARD_PITCH - piles * 3 - (piles - 1) * _BOX_GAP >> 1
        self._swirl_x = 0
        for index in range(piles):
            slots = self._lay.piles[index]
            canvas.text(words.need(self.console.line.clear(), self._phase, index), x, _BOX_Y - 9)
            canvas.frame.rect(x, _BOX_Y, sizes[index] * CARD_PITCH + 3, _BOX_HEIGHT, LIT)
            for place in range(slots.size):
                card = self.match.hand().at[slots.at[place]]
                self.match.view.pictures.card(card, x + 2 + place * CARD_PITCH, _BOX_Y + 2)
            if index == self._open_box():
                self._swirl_x = x + 2 + slots.size * CARD_PITCH
            x += sizes[index] * CARD_PITCH + 3 + _BOX_GAP

    def _open_box(self) -> int:
        for index in range(2):
            if self._lay.piles[index].size < PILE_SIZES[self._phase][index]:
                return index
        return NONE

    def _boxes_changed(self) -> None:
        self._chosen = self._lay.slots()
        self._boxes_stale = True
        if self._open_box() == NONE:
            self._cursor = NONE
        elif self._cursor == NONE:
            self._cursor = 0

    def _take_back(self) -> None:
        piles = self._lay.piles
        if not self._chosen:
            self.console.pop()
            return
        if self._is_offer:
            self._lay.clear()
        else:
            self._cursor = piles[1 if piles[1].size else 0].pop()
        self._is_offer = False
        self._boxes_changed()
        self.console.tell_focus(True)

    def _toggle(self, slot: int) -> None:
        box = self._open_box()
        if self._chosen >> slot & 1:
            for slots in self._lay.piles:
                if slots.find(slot) >= 0:
                    slots.remove(slots.find(slot))
        elif box == NONE:
            self.console.refuse(b"the boxes are full. Put a card back first")
            return
        elif self.match.hand().at[slot] == SKIP:
            self.console.refuse(moves.REASONS[moves.SKIP_IN_PILE])
            return
        else:
            self._lay.piles[box].add(slot)
        self._is_offer = False
        filled = box != NONE and self._lay.piles[box].size == PILE_SIZES[self._phase][box]
        right = filled and self._check(box)
        if filled and not right:
            self._lay.clear()
        self._boxes_changed()
        if right:
            self.console.painter.is_new = True
            self.console.tell_focus(True, sounds.RIGHT)

    def _check(self, box: int) -> bool:
        """Says why, if the full box is not the pile that the phase asks for."""
        if PILE_KINDS[self._phase][box] == RUN:
            gap = self._arrange_run(self._lay.piles[box])
            if gap:
                self.console.refuse(b"run needs an" if gap in (8, 11) else b"run needs a", gap)
                return False
        reason = self._lay.build(self._pile, box, self.match.hand(), self._phase)
        if reason:
            self.console.refuse(moves.REASONS[reason])
        return not reason

    def _arrange_run(self, slots: Cards) -> int:
        """Puts the picks in rising order, or returns the first number that nothing can fill.

        Spare Wilds go on the low end if they were picked first, and else on the high end.
        """
        hand = self.match.hand()
        picked = self._picked
        picked.copy(slots)
        low, high, leading = TOP_NUMBER + 1, 0, 0
        for place in range(picked.size):
            number = hand.at[picked.at[place]] & RANK
            if number != WILD:
                low, high = min(low, number), max(high, number)
            leading += not high
        if not high:
            return 0
        size = picked.size
        start = min(low, max(1, low - leading, high - size + 1), TOP_NUMBER + 1 - size)
        for place in range(size):
            found = NONE
            for index in range(picked.size):
                number = hand.at[picked.at[index]] & RANK
                if number == start + place or (number == WILD and found == NONE):
                    found = index
            if found == NONE:
                return start + place
            slots.at[place] = picked.remove(found)
        return 0
