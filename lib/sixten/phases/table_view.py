"""The table on the screen. It remembers what each part shows, and draws only what differs."""

from sixten.const import const
from sixten.levels import PERSON
from sixten.phases import art, words
from sixten.phases.deck import DEALT, MAX_SEATS
from sixten.phases.pictures import BOTH_ENDS, CARD_PITCH, FACE_DOWN, Pictures
from sixten.shell import icons
from sixten.shell.canvas import BAND, DARK, LIT, WIDTH, Canvas
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

NONE = const(-1)
# Places on the table besides the seats.
STOCK = const(4)
DISCARD = const(5)

PROMPT_Y = const(40)
_HAND_Y = const(48)
_SLOTS = const(11)
_ROW_WIDTH = const(105)
_PILES_X = const(56)
_RAISED = const(64)
_MARKED = const(128)
_OUTLINE = const(256)


class TableView:
    """A screen calls `reset`, sets the fields that it needs, and calls `draw`."""

    def __init__(self, match: "PhasesMatch") -> None:
        self.pictures = Pictures(match.console.painter.canvas)
        self._match = match
        self._slots = [NONE] * _SLOTS
        self._rows = [NONE] * MAX_SEATS
        self._top = self._heaps = self._cursors = NONE
        self.reset()

    def reset(self) -> "TableView":
        match = self._match
        self.seat = match.viewer  # whose hand is at the bottom
        self.face_up = match.shows_hand()
        self.active = match.turn()  # whose badge is lit
        self.slot = NONE  # the cursor, in the hand
        self.place = NONE  # or on a seat, the stock or the discards
        self.pile = NONE  # or on a pile
        self.ends = BOTH_ENDS
        self.marked = 0  # masks of slots
        self.hidden = 0
        self.ready = False
        return self

    def draw(self, canvas: Canvas, whole: bool) -> None:
        self.draw_top(canvas, whole)
        match = self._match
        cursors = self.place + 1 | self.pile + 1 << 3 | self.ends << 7 | self.active + 1 << 9
        if whole:
            self._heaps = self._cursors = NONE
            for seat in range(MAX_SEATS):
                self._rows[seat] = NONE
        version = (match.events.count & 0xFFFF) << 12
        if self._cursors != version | cursors:
            self._cursors = version | cursors
            for seat in range(match.table.players):
                self._draw_row(canvas, seat)
            self._draw_heaps(canvas)
        self.draw_hand(canvas, whole)

    def draw_top(self, canvas: Canvas, whole: bool) -> None:
        match = self._match
        phase = match.table.seats[match.turn() if self.seat == NONE else self.seat].phase
        if whole or self._top != phase * 2 + self.ready:
            self._top = phase * 2 + self.ready
            line = match.console.line
            canvas.frame.fill_rect(0, 0, WIDTH, BAND, self.ready)
            end = canvas.text(line.clear().add(b"P").glue_number(phase), 1, 0, not self.ready)
            canvas.text(words.needs(line.clear(), phase), end + 4, 0, not self.ready)

    def draw_hand(self, canvas: Canvas, whole: bool) -> None:
        shown = self._slots
        match = self._match
        hand = match.game.hands[self.seat]
        covered = self.seat == NONE or not self.face_up
        size = DEALT if self.seat == NONE else hand.size
        for slot in range(_SLOTS):
            look = 0
            if slot < size:
                look = FACE_DOWN if covered else hand.at[slot]
                if self.hidden >> slot & 1:
                    look = _OUTLINE
                if slot == self.slot:
                    look |= _RAISED
                elif self.marked >> slot & 1:
                    look |= _MARKED
            if whole or look != shown[slot]:
                shown[slot] = look
                self._draw_slot(canvas, 4 + slot * CARD_PITCH, look, whole)

    def icon(self, seat: int) -> int:
        if self._match.table.seats[seat].skipped:
            return art.SKIPPED
        return art.PERSON if self._match.seats.level(seat) == PERSON else art.COMPUTER

    def _draw_slot(self, canvas: Canvas, x: int, look: int, blank: bool) -> None:
        frame = canvas.frame
        if not blank:
            frame.fill_rect(x, _HAND_Y, CARD_PITCH, 16, DARK)
        if look & _RAISED:
            self.pictures.card(look & 63, x, _HAND_Y)
            frame.fill_rect(x + 2, _HAND_Y + 15, 6, 1, LIT)
        elif look:
            self.pictures.card(look & 63, x, _HAND_Y + 2)
            if look & _MARKED:
                frame.fill_rect(x + 3, _HAND_Y, 4, 1, LIT)

    def _draw_row(self, canvas: Canvas, index: int) -> None:
        seat = self._match.table.seats[index]
        aim = 0 if self.pile == NONE else 1
        if self.pile >> 1 == index:
            aim = self.ends << 2 | 2 | self.pile & 1
        look = aim << 3 | (self.place == index) << 2 | (self.active == index) << 1 | seat.skipped
        look |= seat.cards << 7 | seat.piles[0].size + seat.piles[1].size << 11
        look |= seat.phase << 18 | (seat.wins & 63) << 22
        if look == self._rows[index]:
            return
        y = BAND + 1 + index * BAND
        if self._rows[index] != NONE:
            canvas.frame.fill_rect(0, y, _ROW_WIDTH, 7, DARK)
        self._rows[index] = look
        self.pictures.badge(self.icon(index), index, y, self.active == index)
        ink = self.place != index
        if not ink:
            canvas.frame.fill_rect(12, y, _PILES_X - 13, 7, LIT)
        canvas.sprite(self.pictures.sheet, art.LETTER_P, 13, y + 1, ink)
        canvas.small_number(seat.phase, 17, y + 1, ink)
        canvas.sprite(canvas.icons, icons.CARDS, 27, y + 1, ink)
        canvas.small_number(seat.cards, 32, y + 1, ink)
        canvas.sprite(canvas.icons, icons.STAR, 41, y + 1, ink)
        canvas.small_number(seat.wins, 47, y + 1, ink)
        x = _PILES_X + 1
        for place in range(2):
            if seat.piles[place].size:
                lit = BOTH_ENDS if self.pile == NONE else 0
                if self.pile == index * 2 + place:
                    lit = self.ends
                x = max(_PILES_X + 20, self.pictures.pile(seat.piles[place], x, y, lit) + 2)

    def _draw_heaps(self, canvas: Canvas) -> None:
        top = self._match.table.discards.top()
        look = top << 3 | max(self.place, STOCK - 1)
        if look == self._heaps:
            return
        self._heaps = look
        canvas.frame.fill_rect(_ROW_WIDTH, BAND, WIDTH - _ROW_WIDTH, PROMPT_Y - BAND, DARK)
        for place in range(STOCK, DISCARD + 1):
            x = _ROW_WIDTH + 1 + (place - STOCK) * 12
            raised = self.place == place
            self.pictures.card(FACE_DOWN if place == STOCK else top, x, 13 if raised else 15)
            if raised:
                canvas.sprite(self.pictures.sheet, art.ARROW, x + 1, 29)


class TableScreen(Screen):
    """A screen that is the table with a cursor somewhere."""

    private = True
    prompt_y = PROMPT_Y
    edge = b"End of hand"

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match.console)
        self.match = match
        self.table = match.table
        self.backdrop = match.view

    def aim(self, view: TableView) -> None:
        """Sets the view's cursor and marks."""

    def blinking(self, slots: int) -> int:
        """Those slots, in the dark quarter of a blink."""
        return slots if self.console.painter.beat & 3 == 3 else 0

    def draw(self, canvas: Canvas, whole: bool) -> None:
        view = self.match.view.reset()
        self.aim(view)
        view.draw(canvas, whole)
