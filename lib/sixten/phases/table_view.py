"""The table on the screen. It remembers what each part shows, and draws only what differs."""

from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.games.retired.rules.deck import DEALT, HAND_CAPACITY, MAX_SEATS, SET
from sixten.phases import art, words
from sixten.phases.pictures import BOTH_ENDS, CARD_PITCH, FACE_DOWN, Pictures
from sixten.shell.canvas import ALL_LIT, BAND, DARK, LIT, WIDTH, Canvas
from sixten.shell.sheet import new_strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

NONE = const(-1)
# Places on the table besides the seats.
STOCK = const(4)
DISCARD = const(5)

PROMPT_Y = const(40)
_HAND_Y = const(48)
_HEAPS_Y = const(16)
_SLOTS = const(11)
_ROW_WIDTH = const(105)
_PILES_X = const(56)
_SET_WIDTH = const(20)
_RAISED = const(64)
_MARKED = const(128)


class TableView:
    """A screen calls `reset`, sets the fields that it needs, and calls `draw`."""

    def __init__(self, match: "PhasesMatch") -> None:
        self.pictures = Pictures(match.console.painter.canvas)
        self._match = match
        self._slots = [NONE] * _SLOTS
        self._cards = bytearray(HAND_CAPACITY)
        self._rows = [NONE] * MAX_SEATS
        self._piles = [NONE] * (MAX_SEATS * 2)
        # A copy of each row, since a menu or a notice covers them far more often than they change.
        self._copies = [new_strip(_ROW_WIDTH) for _ in range(MAX_SEATS)]
        self._top_copy = new_strip(WIDTH)
        self._top = self._heaps = self._cursors = self._events = self._hand = self._raised = NONE
        self._cursor_rows = 0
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

    def forget_rows(self) -> None:
        """After a deal: within a hand, a pile's size says all about it."""
        self._events = self._top = NONE
        for seat in range(MAX_SEATS):
            self._rows[seat] = self._piles[seat * 2] = self._piles[seat * 2 + 1] = NONE
            self._copies[seat].fill_rect(0, 0, _ROW_WIDTH, 1, DARK)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        match = self._match
        self.draw_top(canvas, whole)
        if whole:
            self._heaps = NONE
            for seat in range(match.table.players):
                canvas.bands.blit(self._copies[seat], 0, seat + 1)
        cursors = self.place + 1 | self.pile + 1 << 3 | self.ends << 7 | self.active + 1 << 9
        if whole or cursors != self._cursors or match.events.count != self._events:
            # Unless the game has moved on, only a row that a cursor is on or has left can differ.
            rows = 1 << self.place + 1 | 1 << (self.pile >> 1) + 1 | 1 << self.active + 1
            stale = rows | self._cursor_rows if match.events.count == self._events else -1
            self._cursors, self._cursor_rows, self._events = cursors, rows, match.events.count
            for seat in range(match.table.players):
                if stale >> seat + 1 & 1:
                    self._draw_row(canvas, seat)
            self._draw_heaps(canvas)
        self.draw_hand(canvas, whole)

    def draw_top(self, canvas: Canvas, whole: bool) -> None:
        match = self._match
        phase = match.table.seats[match.turn() if self.seat == NONE else self.seat].phase
        if self._top != phase * 2 + self.ready:
            self._top = phase * 2 + self.ready
            canvas.bands.fill_rect(0, 0, WIDTH, 1, ALL_LIT * self.ready)
            canvas.text(words.phase(match.console.line.clear(), phase), 1, 0, not self.ready)
            self._top_copy.blit(canvas.bands, 0, 0)
        elif whole:
            canvas.bands.blit(self._top_copy, 0, 0)

    def draw_hand(self, canvas: Canvas, whole: bool) -> None:
        hand = self._match.game.hands[self.seat]
        size = DEALT if self.seat == NONE else hand.size
        covered = self.seat == NONE or not self.face_up
        signature = size | covered << 4 | self.marked << 5 | self.hidden << 17
        if whole or signature != self._hand or hand.at != self._cards:
            self._hand = signature
            for slot in range(HAND_CAPACITY):
                self._cards[slot] = hand.at[slot]
            for slot in range(_SLOTS):
                self._draw_slot(canvas, slot, whole)
        elif self.slot != self._raised:
            self._draw_slot(canvas, self._raised, False)
            self._draw_slot(canvas, self.slot, False)
        self._raised = self.slot

    def icon(self, seat: int) -> int:
        if self._match.table.seats[seat].skipped:
            return art.SKIPPED
        return art.PERSON if self._match.seats.level(seat) == PERSON else art.COMPUTER

    def _draw_slot(self, canvas: Canvas, slot: int, whole: bool) -> None:
        if not 0 <= slot < _SLOTS:
            return
        look = NONE
        if slot < self._hand & 15:
            look = FACE_DOWN if self._hand & 16 else self._cards[slot]
            if self.hidden >> slot & 1:
                look = 0
            look |= _RAISED if slot == self.slot else (self.marked >> slot & 1) * _MARKED
        if look == self._slots[slot] and not whole:
            return
        self._slots[slot] = look
        x = 4 + slot * CARD_PITCH
        if look == NONE:
            canvas.bands.fill_rect(x, _HAND_Y >> 3, CARD_PITCH, 2, DARK)
        elif look & _RAISED:
            self.pictures.card_in_bands(look & 63, x, _HAND_Y)
            canvas.frame.fill_rect(x + 2, _HAND_Y + 15, 6, 1, LIT)
        else:
            self.pictures.card_in_bands(look & 63, x, _HAND_Y + 2)
            if look & _MARKED:
                canvas.frame.fill_rect(x + 3, _HAND_Y, 4, 1, LIT)

    def _draw_row(self, canvas: Canvas, index: int) -> None:
        seat = self._match.table.seats[index]
        look = (self.place == index) << 2 | (self.active == index) << 1 | seat.skipped
        look |= seat.cards << 3 | seat.phase << 7 | seat.wins << 11
        y = BAND + 1 + index * BAND
        changed = look != self._rows[index]
        if changed:
            self._rows[index] = look
            self._draw_summary(canvas, index, y)
        for place in range(2):
            pile = seat.piles[place]
            aimed = self.ends if self.pile == index * 2 + place else 0
            if pile.size << 2 | aimed != self._piles[index * 2 + place]:
                self._piles[index * 2 + place] = pile.size << 2 | aimed
                changed = True
                x = _PILES_X + place * _SET_WIDTH
                if pile.size:
                    width = _SET_WIDTH if pile.kind == SET else _ROW_WIDTH - x
                    canvas.bands.fill_rect(x, index + 1, width, 1, DARK)
                    self.pictures.pile(pile, x, y, aimed)
        if changed:
            self._copies[index].blit(canvas.bands, 0, -1 - index)

    def _draw_summary(self, canvas: Canvas, index: int, y: int) -> None:
        seat = self._match.table.seats[index]
        canvas.bands.fill_rect(0, index + 1, _PILES_X, 1, DARK)
        self.pictures.badge(self.icon(index), index, y, self.active == index)
        ink = self.place != index
        if not ink:
            canvas.bands.fill_rect(12, index + 1, _PILES_X - 14, 1, ALL_LIT - 1)
        canvas.sprite(self.pictures.sheet, art.SUMMARY, 13, y + 1, ink)
        canvas.small_number(seat.phase, 17, y + 1, ink)
        canvas.small_number(seat.cards, 31, y + 1, ink)
        canvas.small_number(seat.wins, 46, y + 1, ink)

    def _draw_heaps(self, canvas: Canvas) -> None:
        top = self._match.table.discards.top()
        look = top << 3 | max(self.place, STOCK - 1)
        if look == self._heaps:
            return
        self._heaps = look
        canvas.bands.fill_rect(_ROW_WIDTH, _HEAPS_Y + 16 >> 3, WIDTH - _ROW_WIDTH, 1, DARK)
        for place in range(STOCK, DISCARD + 1):
            x = _ROW_WIDTH + 1 + (place - STOCK) * 12
            raised = self.place == place
            card = FACE_DOWN if place == STOCK else top
            self.pictures.card_in_bands(card, x, _HEAPS_Y if raised else _HEAPS_Y + 2)
            if raised:
                canvas.sprite(self.pictures.sheet, art.ARROW, x + 1, _HEAPS_Y + 16)
