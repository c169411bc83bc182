"""The coach's lessons. Each has a picture made of the table's own parts."""

from sixten.base.buttons import DOWN, LEFT, RIGHT, UP
from sixten.base.saved import MOST
from sixten.display.canvas import Canvas
from sixten.display.kernels import WIDTH
from sixten.games.ebb import phrases
from sixten.games.ebb import voyage as lessons
from sixten.games.ebb.art import cards
from sixten.games.ebb.rules.orders import BUNDLE, ROW, both
from sixten.games.ebb.screens.table import draw_card
from sixten.games.ebb.screens.tiles import NARROW, Tiles
from sixten.games.ebb.voyage import Voyage
from sixten.match.lesson import Lesson
from sixten.text.phrases import CARDS, HINT, SHOWN_ARROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

# An example of each kind of pile.
_PILES = (
    b"\x06\x16\x36",
    b"\x23\x04\x15\x36\x07",
    b"\x11\x33\x05\x27",
    b"\x12\x19\x14\x17",
    b"\x24\x25\x26\x27",
)
# Skipping the first lessons leaves those of the piles that later seas bring.
_FIRST_LESSONS = (1 << lessons.PILE_LESSONS + 2) - 1


def _draw_cards(canvas: Canvas, row: bytes, x: int) -> None:
    for card in row:
        draw_card(canvas, card, x, 7)
        x += 15


def _draw_arrow(canvas: Canvas, arrow: int, x: int) -> None:
    canvas.paragraph.set(canvas.line().add(SHOWN_ARROWS[arrow]), WIDTH)
    canvas.paragraph.draw_centred(x, 17, 2)


class _EbbLesson(Lesson):
    def __init__(self, voyage: Voyage) -> None:
        skipped = _FIRST_LESSONS if _FIRST_LESSONS >> voyage.lesson & 1 else MOST
        super().__init__(voyage, phrases.LESSONS[voyage.lesson], skipped)
        self._sailor = voyage.cast.sailors[voyage.viewer]
        self._tiles = Tiles()
        self._voyage = voyage

    def draw_picture(self, canvas: Canvas) -> None:
        lesson = self.lesson
        if lesson >= lessons.PILE_LESSONS:
            row = _PILES[lesson - lessons.PILE_LESSONS]
            _draw_cards(canvas, row, 65 - 15 * len(row) // 2)
        elif lesson == lessons.GOAL or lesson == lessons.DELIVERING_LESSON:
            self._draw_orders(canvas, lesson == lessons.DELIVERING_LESSON)
        elif lesson == lessons.DRAWING_LESSON or lesson == lessons.DISCARDING_LESSON:
            self._draw_docks(canvas, lesson == lessons.DISCARDING_LESSON)
        elif lesson == lessons.STOWING_LESSON:
            draw_card(canvas, 0x32, 14, 7, True)
            _draw_arrow(canvas, RIGHT, 38)
            _draw_cards(canvas, b"\x23\x04\x15\x36", 50)
        elif lesson == lessons.WATER_LESSON:
            for step in range(4):
                canvas.sprite(self._sailor.boatlet, 11 + 28 * step, 6 * step)
                canvas.sprite(cards.GAUGE, 24 + 28 * step, 16)
                canvas.fill(26 + 28 * step, 17 + 3 * step, 7, 9 - 3 * step)
                for y in range(8 + 6 * step, 28, 3):
                    canvas.fill(10 + 28 * step + (y & 1), y, 11, 1)
        elif lesson == lessons.RACE_LESSON:
            self._draw_own_boat(canvas)
        elif lesson == lessons.STAR_LESSON:
            _draw_cards(canvas, b"\x13\x04\x40\x26", 35)
        else:
            _draw_arrow(canvas, UP, 12)
            canvas.word(phrases.VIEWS[0], 22, 12)
            _draw_arrow(canvas, DOWN, 84)
            canvas.word(HINT, 94, 12)

    def _draw_own_boat(self, canvas: Canvas) -> None:
        """As it is at the top of the table, and what its two numbers are."""
        voyage, tiles = self._voyage, self._tiles
        canvas.sprite(self._sailor.boatlet, 52, 7)
        tiles.draw_one(canvas, NARROW + min(9, voyage.hold().size), 62, 7)
        tiles.set_miles(voyage.table.miles[voyage.viewer], 0)
        tiles.draw(canvas, 55, 16)
        canvas.word(CARDS[1], canvas.word(SHOWN_ARROWS[LEFT], 72, 7) + 1, 7)
        canvas.word(SHOWN_ARROWS[RIGHT], canvas.word(phrases.MILES[1], 24, 15) + 2, 15)

    def _draw_orders(self, canvas: Canvas, is_ready: bool) -> None:
        near = b"\x03\x04\x05\x06\x07" if is_ready else b"\x03\x04\0\x06\0"
        self._tiles.set_order(ROW | 5, near).draw(canvas, 0, 4)
        self._tiles.set_order(both(BUNDLE | 4, BUNDLE | 2), b"\x04\x04\0\0\x09\0").draw(
            canvas, 0, 19
        )
        for which in range(2):
            x = 60 + 30 * which
            for wake in range(54, x - 2, 4):
                canvas.fill(wake, 12 + 15 * which, 2, 1)
            canvas.sprite(self._sailor.boat, x, 15 * which)
            canvas.word(phrases.SHOWN_MILES[which], x + 23, 4 + 15 * which)

    def _draw_docks(self, canvas: Canvas, is_discarding: bool) -> None:
        left = 62 if is_discarding else 38
        draw_card(canvas, 0x27, left, 4)
        canvas.sprite(cards.SACK, left + 20, 4)
        draw_card(canvas, 0x04, left + 40, 4)
        canvas.sprite(cards.LABEL[1], left + 1, 23)
        canvas.sprite(cards.LABEL[0], left + 39, 23)
        if is_discarding:
            draw_card(canvas, 0x19, 18, 4)
            _draw_arrow(canvas, RIGHT, 46)


def open_screen(host: "Host", voyage: Voyage) -> Lesson:
    return _EbbLesson(voyage)
