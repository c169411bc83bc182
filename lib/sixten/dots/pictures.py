"""The cards, the hand and the row of players."""

from sixten.const import const
from sixten.dots import art
from sixten.dots.deck import DOT, DOTS, FAMILIES
from sixten.shell import icons
from sixten.shell.canvas import BAND, DARK, LIT, WIDTH
from sixten.shell.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.dots.match import DotsMatch

NONE = const(-1)
HAND_Y = const(24)
HAND_HEIGHT = const(32)
CARD_WIDTH = const(16)
PITCH = const(18)
_CARD_HEIGHT = const(29)
_COLUMN = const(58)


class Pictures:
    def __init__(self, match: "DotsMatch") -> None:
        self.sheet = Sheet(art.DATA)
        self._match = match
        self._canvas = match.console.painter.canvas

    def texture(self, family: int, x: int, y: int) -> None:
        self._canvas.frame.rect(x, y, CARD_WIDTH, 11, LIT)
        self._canvas.sprite(self.sheet, family, x + 1, y + 1)

    def family(self, family: int, held: int, x: int, y: int, choice: int = 0) -> None:
        """A texture over a braille cell: big dots are held, and `choice` has a box round it."""
        canvas = self._canvas
        self.texture(family, x, y)
        canvas.frame.fill_rect(x, y + 11, CARD_WIDTH, _CARD_HEIGHT - 11, LIT)
        if family == art.FACE_DOWN:
            return
        for dot in range(1, DOTS + 1):
            left = x + (3 if dot <= 3 else 9)
            top = y + 13 + (dot - 1) % 3 * 5
            canvas.sprite(self.sheet, art.HELD if held >> dot & 1 else art.MISSING, left, top, DARK)
            if dot == choice:
                canvas.sprite(self.sheet, art.CHOICE, left - 1, top - 1, DARK)

    def card(self, card: int, x: int, y: int, face_up: bool = True) -> None:
        self.family(card >> 3 if face_up else art.FACE_DOWN, 1 << (card & DOT), x, y)

    def player(self, seat: int, active: int, chosen: int) -> None:
        """A name, its cards and its families. The active seat has a pointer."""
        canvas = self._canvas
        table = self._match.table
        x = seat % 2 * _COLUMN
        y = seat // 2 * BAND
        ink = seat != chosen
        canvas.frame.fill_rect(x, y, _COLUMN - 1, BAND, not ink)
        end = canvas.word(self._match.short_name(seat), x + 1, y, ink)
        if seat == active:
            canvas.frame.fill_rect(x + 1, y + 7, end - x - 2, 1, ink)
        canvas.sprite(canvas.icons, icons.CARDS, x + 34, y + 2, ink)
        canvas.small_number(table.cards[seat], x + 39, y + 2, ink)
        canvas.sprite(canvas.icons, icons.STAR, x + 47, y + 2, ink)
        canvas.small_number(table.families(seat), x + 53, y + 2, ink)

    def players(self, active: int, chosen: int = NONE) -> None:
        canvas = self._canvas
        table = self._match.table
        for seat in range(table.players):
            self.player(seat, active, chosen)
        canvas.frame.fill_rect(WIDTH - 10, 0, 10, HAND_Y, DARK)
        if table.stock:
            canvas.sprite(self.sheet, art.STOCK, WIDTH - 10, 1)
        canvas.small_number(table.stock, WIDTH - (9 if table.stock > 9 else 7), 15)

    def left_of_hand(self, hand: bytearray) -> int:
        count = 0
        for family in range(FAMILIES):
            count += hand[family] != 0
        return WIDTH + 2 - count * PITCH >> 1
