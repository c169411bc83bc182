"""The cards, the hand and the row of players."""

from sixten.base.const import const
from sixten.dots import art
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DOT, DOTS, FAMILIES
from sixten.shell.canvas import ALL_LIT, BAND, DARK, LIT, WIDTH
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
        canvas.sprite(self.sheet, art.SIDES + (held >> 1 & 7), x + 3, y + 13, DARK)
        canvas.sprite(self.sheet, art.SIDES + (held >> 4 & 7), x + 9, y + 13, DARK)
        if choice:
            left = x + (2 if choice <= 3 else 8)
            canvas.sprite(self.sheet, art.CHOICE, left, y + 12 + (choice - 1) % 3 * 5, DARK)

    def card(self, card: int, x: int, y: int, face_up: bool = True) -> None:
        self.family(card >> 3 if face_up else art.FACE_DOWN, 1 << (card & DOT), x, y)

    def player(self, seat: int, active: int, chosen: int) -> None:
        """A name, its cards and its families. The active seat is underlined, the chosen one lit."""
        canvas = self._canvas
        table = self._match.table
        x = seat % 2 * _COLUMN
        y = seat // 2 * BAND
        ink = seat != chosen
        canvas.bands.fill_rect(x, y >> 3, _COLUMN - 2, 1, 0 if ink else ALL_LIT)
        end = canvas.word(self._match.short_name(seat), x + 1, y, ink)
        if seat == active and ink:
            canvas.frame.fill_rect(x + 1, y + 7, end - x - 2, 1, ink)
        # The numbers keep close to a short name, so that they are not read as the next one's.
        x = min(x + 32, max(x + 22, end + 2))
        canvas.sprite(self.sheet, art.SUMMARY, x, y + 2, ink)
        canvas.small_number(table.cards[seat] - self._still_to_come(seat), x + 5, y + 2, ink)
        canvas.small_number(
            table.families(seat) - self._untold(moves.LAID, seat), x + 19, y + 2, ink
        )

    def players(self, active: int, chosen: int = NONE) -> None:
        canvas = self._canvas
        table = self._match.table
        for seat in range(table.players):
            self.player(seat, active, chosen)
        canvas.bands.fill_rect(WIDTH - 10, 0, 10, HAND_Y >> 3, DARK)
        stock = table.stock + self._untold(moves.DREW, NONE)
        if stock:
            canvas.sprite(self.sheet, art.STOCK, WIDTH - 10, 1)
        canvas.small_number(stock, WIDTH - (9 if stock > 9 else 7), 15)

    def left_of_hand(self, hand: bytearray) -> int:
        count = 0
        for family in range(FAMILIES):
            count += hand[family] != 0
        return WIDTH + 2 - count * PITCH >> 1

    def _untold(self, kind: int, seat: int) -> int:
        """The rules are ahead of the telling, and the counts must not give the outcome away."""
        events = self._match.events
        count = 0
        for event in range(self._match.told, events.count):
            count += events.kind(event) == kind and (seat == NONE or events.seat(event) == seat)
        return count

    def _still_to_come(self, seat: int) -> int:
        """How many cards the seat gains in the events that are still to be told."""
        events = self._match.events
        gain = 0
        for event in range(self._match.told, events.count):
            kind = events.kind(event)
            if kind == moves.GAVE:
                gain += (events.detail(event) == seat) - (events.seat(event) == seat)
            elif events.seat(event) == seat:
                gain += (kind == moves.DREW) - (kind == moves.LAID) * DOTS
        return gain
