"""The coach's lessons. Each has a picture made of the table's own parts."""

from sixten.base.buttons import DOWN, LEFT, RIGHT, UP
from sixten.base.saved import MOST
from sixten.display.canvas import Canvas
from sixten.games.ebb import text
from sixten.games.ebb.art import boats, cards
from sixten.games.ebb.rules.orders import FAR, NEAR
from sixten.games.ebb.rules.sea import GOING_OUT
from sixten.games.ebb.screens.table import draw_card
from sixten.games.ebb.screens.tiles import Tiles
from sixten.games.ebb.turn import coaching as lessons
from sixten.games.ebb.turn.turn import Turn
from sixten.games.ebb.voyage import voyage_of
from sixten.match.match import Match
from sixten.match.screens.lesson import Lesson
from sixten.text.common import HINT, SHOWN_ARROWS
from sixten.text.line import Line, phrase
from sixten.ui.host import Host

# An example of each kind of pile.
_PILES = (
    b"\x06\x16\x36",
    b"\x23\x04\x15\x36\x07",
    b"\x11\x33\x05\x27",
    b"\x12\x19\x14\x17",
    b"\x24\x25\x26\x27",
)
_WITH_ORDERS = (lessons.GOAL, lessons.DELIVERING_LESSON, lessons.SPRING_LESSON)
# Skipping the first lessons leaves those of the piles and the wash that later seas bring.
_FIRST_LESSONS = (1 << lessons.PILE_LESSONS + 2) - 1 | 3 << lessons.FALLING_LESSON


def _draw_cards(canvas: Canvas, row: bytes, x: int) -> None:
    for card in row:
        draw_card(canvas, card, x, 7)
        x += 15


def _draw_arrow(canvas: Canvas, arrow: int, x: int) -> None:
    canvas.large_word(SHOWN_ARROWS[arrow], x, 17, 2)


def _turn_of(match: Match) -> Turn:
    assert isinstance(match.screens.turn, Turn)
    return match.screens.turn


def _order_rows(match: Match) -> "tuple[Tiles, Tiles]":
    """As the table draws them. A lesson on delivering that comes early makes up a ready one."""
    turn = _turn_of(match)
    near, far = turn.prospects.rows()
    if match.lesson == lessons.DELIVERING_LESSON and match.host.gate.keeps_secrets:
        near = Tiles().set_example(turn.table.order(NEAR))
    return near, far


def _words(match: Match) -> bytes:
    """The lesson on delivering fits the offer, unless it is given before there is one."""
    turn = _turn_of(match)
    if match.lesson != lessons.DELIVERING_LESSON or match.host.gate.keeps_secrets:
        return text.LESSONS[match.lesson]
    if turn.cursor.order == FAR:
        return text.FAR_IS_READY
    return text.LAST_CHANCE if turn.table.water() == 1 else text.NEAR_IS_READY


class _EbbLesson(Lesson):
    def __init__(self, match: Match) -> None:
        voyage = voyage_of(match)
        skipped = _FIRST_LESSONS if _FIRST_LESSONS >> match.lesson & 1 else MOST
        super().__init__(match, _words(match), skipped)
        self._sailor = voyage.cast.sailors[voyage.table.turn]
        self._rows = _order_rows(match)
        self._table = voyage.table

    def describe(self, line: Line) -> None:
        table = self._table
        near, far, out = table.pay(NEAR), table.pay(FAR), table.pay(GOING_OUT)
        line.say(
            self._words,
            table.sea.wash if self.lesson == lessons.WASH_LESSON else near,
            far,
            out,
            table.sea.tides,
        )

    def draw_picture(self, canvas: Canvas) -> None:
        lesson = self.lesson
        if lesson in _WITH_ORDERS:
            self._draw_orders(canvas)
        elif lesson == lessons.WASH_LESSON:
            self._draw_wash(canvas)
        elif lesson == lessons.FALLING_LESSON:
            for step in range(4):
                self._draw_gauge(canvas, 8 + 32 * step, 4, 10 - 2 * step)
                pay = phrase(text.SHOWN_PLUS, self._table.sea.rounds - step)
                canvas.word(pay, 9 + 32 * step, 18)
                if step:
                    canvas.word(SHOWN_ARROWS[RIGHT], 32 * step - 4, 7)
        elif lesson >= lessons.PILE_LESSONS:
            row = _PILES[lesson - lessons.PILE_LESSONS]
            _draw_cards(canvas, row, 65 - 15 * len(row) // 2)
        elif lesson == lessons.DRAWING_LESSON or lesson == lessons.DISCARDING_LESSON:
            self._draw_docks(canvas, lesson == lessons.DISCARDING_LESSON)
        elif lesson == lessons.STOWING_LESSON:
            draw_card(canvas, 0x32, 14, 7, True)
            _draw_arrow(canvas, RIGHT, 38)
            _draw_cards(canvas, b"\x23\x04\x15\x36", 50)
        elif lesson == lessons.WATER_LESSON:
            for step in range(4):
                canvas.sprite(self._sailor.boatlet, 11 + 28 * step, 6 * step)
                self._draw_gauge(canvas, 24 + 28 * step, 16, 9 - 3 * step)
                for y in range(8 + 6 * step, 28, 3):
                    canvas.fill(10 + 28 * step + (y & 1), y, 11, 1)
        elif lesson == lessons.RACE_LESSON:
            self._draw_own_boat(canvas)
        elif lesson == lessons.STAR_LESSON:
            _draw_cards(canvas, b"\x13\x04\x40\x26", 35)
        else:
            _draw_arrow(canvas, UP, 12)
            canvas.word(text.VIEWS[0], 22, 12)
            _draw_arrow(canvas, DOWN, 84)
            canvas.word(HINT, 94, 12)

    def _draw_gauge(self, canvas: Canvas, x: int, y: int, level: int) -> None:
        canvas.sprite(cards.GAUGE, x, y)
        canvas.fill(x + 2, y + 10 - level, 7, level)

    def _draw_wash(self, canvas: Canvas) -> None:
        canvas.sprite(boats.WAKE[0], 14, 16)
        canvas.sprite(self._sailor.boat, 22, 8)
        self._draw_gauge(canvas, 66, 10, 9)
        _draw_arrow(canvas, RIGHT, 88)
        self._draw_gauge(canvas, 99, 10, 5)

    def _draw_own_boat(self, canvas: Canvas) -> None:
        """As a boat that has delivered is at the top of the table, and what its marks are."""
        canvas.sprite(self._sailor.boatlet, 38, 6)
        canvas.word(phrase(text.SHOWN_NUMBER, 12), 48, 5)
        for card in range(3):
            canvas.fill(38 + 5 * card, 15, 4, 4)
        canvas.word(text.SHOWN_MILES_WORD, canvas.word(SHOWN_ARROWS[LEFT], 62, 5) + 1, 5)
        canvas.word(text.SHOWN_CARDS, canvas.word(SHOWN_ARROWS[LEFT], 62, 13) + 1, 13)

    def _draw_orders(self, canvas: Canvas) -> None:
        for which in range(2):
            x = 60 + 30 * which
            end = self._rows[which].draw(canvas, 0, 4 + 15 * which)
            for wake in range(x - 6, end + 1, -4):
                canvas.fill(wake, 12 + 15 * which, 2, 1)
            canvas.sprite(self._sailor.boat, x, 15 * which)
            canvas.word(phrase(text.SHOWN_PLUS, self._table.pay(which)), x + 23, 4 + 15 * which)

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


def open_screen(host: Host, match: Match) -> Lesson:
    return _EbbLesson(match)
