"""Cards, piles and seat badges."""

from sixten.const import const
from sixten.phases import art
from sixten.phases.deck import COLOUR, RANK, SET, WILD
from sixten.phases.piles import Pile
from sixten.shell.canvas import DARK, LIT, Canvas
from sixten.shell.sheet import Sheet

CARD_WIDTH = const(10)
CARD_HEIGHT = const(14)
CARD_PITCH = const(11)
FACE_DOWN = const(15)  # drawn like a card

# Which of a pile's plates are lit.
LOW_END = const(1)
HIGH_END = const(2)
BOTH_ENDS = const(3)


class Pictures:
    def __init__(self, canvas: Canvas) -> None:
        self.sheet = Sheet(art.DATA)
        self._canvas = canvas

    def card(self, card: int, x: int, y: int) -> None:
        """Card 0 is an empty place."""
        canvas = self._canvas
        rank = card & RANK
        if not card or card == FACE_DOWN:
            canvas.sprite(self.sheet, art.BACK if card else art.EMPTY, x, y)
        elif rank >= WILD:
            canvas.sprite(self.sheet, rank, x, y)
        else:
            canvas.frame.fill_rect(x, y, CARD_WIDTH, CARD_HEIGHT, LIT)
            canvas.sprite(self.sheet, rank, x + 1, y + 1, DARK)
            canvas.sprite(self.sheet, art.SHAPES + (card >> 4), x + 2, y + 8, DARK)

    def badge(self, icon: int, seat: int, y: int, lit: bool) -> None:
        if lit:
            self._canvas.frame.fill_rect(0, y, 11, 7, LIT)
        self._canvas.sprite(self.sheet, icon, 1, y + 1, not lit)
        self._canvas.small_number(seat + 1, 7, y + 1, not lit)

    def pile(self, pile: Pile, x: int, y: int, lit: int) -> int:
        """The count at the upper left, then a plate. A run has two, joined above and below."""
        canvas = self._canvas
        x = canvas.small_number(pile.size, x, y)
        if pile.kind == COLOUR:
            canvas.frame.fill_rect(x, y, 14, 7, lit != 0)
            canvas.sprite(self.sheet, art.LETTER_C, x + 2, y + 1, not lit)
            canvas.sprite(self.sheet, art.SHAPES + pile.value, x + 6, y + 1, not lit)
            return x + 14
        if pile.kind == SET:
            return self._plate(pile.value, x, y, lit)
        x = self._plate(pile.value, x, y, lit & LOW_END)
        canvas.frame.fill_rect(x, y, 4, 1, LIT)
        canvas.frame.fill_rect(x, y + 6, 4, 1, LIT)
        return self._plate(pile.high(), x + 4, y, lit & HIGH_END)

    def _plate(self, number: int, x: int, y: int, lit: int) -> int:
        width = 9 if number > 9 else 7
        if lit:
            self._canvas.frame.fill_rect(x, y, width, 7, LIT)
        self._canvas.small_number(number, x + (1 if number > 9 else 2), y + 1, not lit)
        return x + width
