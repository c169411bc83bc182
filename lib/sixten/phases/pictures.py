"""Cards, piles and seat badges."""

from sixten.base.const import const
from sixten.games.retired.rules.deck import COLOUR, RANK, SET, WILD
from sixten.games.retired.rules.piles import Pile
from sixten.phases import art
from sixten.shell import icons
from sixten.shell.canvas import DARK, LIT, Canvas
from sixten.shell.sheet import Sheet

CARD_WIDTH = const(10)
CARD_HEIGHT = const(14)
CARD_PITCH = const(11)
FACE_DOWN = const(15)  # drawn like a card

_PLATE = const(0b11111110)  # columns of a band
_LINK = const(0b10000010)

# Which of a pile's plates the cursor is on.
LOW_END = const(1)
HIGH_END = const(2)
BOTH_ENDS = const(3)


class Pictures:
    def __init__(self, canvas: Canvas) -> None:
        self.sheet = Sheet(art.DATA)
        self._canvas = canvas

    def card(self, card: int, x: int, y: int) -> None:
        """Card 0 is an empty place."""
        if card & RANK < WILD and card:
            self._canvas.frame.fill_rect(x, y, CARD_WIDTH, CARD_HEIGHT, LIT)
        self._face(card, x, y)

    def card_in_bands(self, card: int, x: int, y: int) -> None:
        """The same but quicker, where the card has two bands to itself. It clears them first."""
        bands = self._canvas.bands
        body = (1 << CARD_HEIGHT) - 1 << (y & 7) if card & RANK < WILD and card else 0
        bands.fill_rect(x, y >> 3, CARD_WIDTH, 1, body & 255)
        bands.fill_rect(x, (y >> 3) + 1, CARD_WIDTH, 1, body >> 8)
        self._face(card, x, y)

    def _face(self, card: int, x: int, y: int) -> None:
        canvas = self._canvas
        rank = card & RANK
        if not card or card == FACE_DOWN:
            canvas.sprite(self.sheet, art.BACK if card else art.EMPTY, x, y)
        elif rank >= WILD:
            canvas.sprite(self.sheet, rank, x, y)
        else:
            canvas.sprite(self.sheet, rank, x + 1, y + 1, DARK)
            canvas.sprite(self.sheet, art.SHAPES + (card >> 4), x + 2, y + 8, DARK)

    def badge(self, icon: int, seat: int, y: int, lit: bool) -> None:
        if lit:
            self._canvas.frame.fill_rect(0, y, 11, 7, LIT)
        self._canvas.sprite(self.sheet, icon, 1, y + 1, not lit)
        self._canvas.small_number(seat + 1, 7, y + 1, not lit)

    def pile(self, pile: Pile, x: int, y: int, aimed: int) -> None:
        """The count at the upper left, then a plate. A run has two, joined above and below.

        Under the cursor, a pointer stands for the count, and the plates in `aimed` are dark.
        """
        canvas = self._canvas
        if aimed:
            canvas.sprite(canvas.icons, icons.POINTER, x + (4 if pile.size > 9 else 0), y + 1)
            x += 8 if pile.size > 9 else 4
        else:
            x = canvas.small_number(pile.size, x, y)
        if pile.kind == COLOUR:
            canvas.bands.fill_rect(x, y >> 3, 14, 1, 0 if aimed else _PLATE)
            canvas.sprite(self.sheet, art.LETTER_C, x + 2, y + 1, aimed != 0)
            canvas.sprite(self.sheet, art.SHAPES + pile.value, x + 6, y + 1, aimed != 0)
        elif pile.kind == SET:
            self._plate(pile.value, x, y, aimed)
        else:
            x = self._plate(pile.value, x, y, aimed & LOW_END)
            canvas.bands.fill_rect(x, y >> 3, 4, 1, _LINK)
            self._plate(pile.high(), x + 4, y, aimed & HIGH_END)

    def _plate(self, number: int, x: int, y: int, is_dark: int) -> int:
        width = 9 if number > 9 else 7
        if not is_dark:
            self._canvas.bands.fill_rect(x, y >> 3, width, 1, _PLATE)
        self._canvas.small_number(number, x + (1 if number > 9 else 2), y + 1, is_dark != 0)
        return x + width
