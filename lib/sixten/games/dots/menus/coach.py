"""The first game's lessons."""

from sixten.base.buttons import DOWN, LEFT, RIGHT, UP
from sixten.display.canvas import Canvas
from sixten.display.kernels import WIDTH
from sixten.games.dots import phrases
from sixten.games.dots.art import cards
from sixten.games.dots.rules.deck import DOTS
from sixten.games.dots.screens import pictures
from sixten.games.dots.sitting import GOAL, LOOK_AROUND, PICK_A_FAMILY, Sitting
from sixten.match.lesson import Lesson
from sixten.text.phrases import SHOWN_ARROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


def _draw_arrow(canvas: Canvas, arrow: int, x: int) -> None:
    canvas.paragraph.set(canvas.line().add(SHOWN_ARROWS[arrow]), WIDTH)
    canvas.paragraph.draw_centred(x, 17, 3)


class _DotsLesson(Lesson):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, phrases.LESSONS[sitting.lesson])
        self._sitting = sitting

    def draw_picture(self, canvas: Canvas) -> None:
        if self.lesson == GOAL:
            for dot in range(1, DOTS + 1):
                pictures.draw_card(canvas, dot, 15 * dot - 15, 0)
            canvas.enlarge(cards.CALL[3], 99, 2)
        elif self.lesson == PICK_A_FAMILY:
            for place in range(3):
                y = 0 if place == 1 else 2
                pictures.draw_family(canvas, 2 * place, 0b100110 >> place & ~1, 38 + 18 * place, y)
            _draw_arrow(canvas, LEFT, 22)
            _draw_arrow(canvas, RIGHT, 106)
        elif self.lesson == PICK_A_FAMILY + 1:
            pictures.draw_family(canvas, 0, 0b0010110, 30, 0)
            _draw_arrow(canvas, RIGHT, 60)
            pictures.draw_card(canvas, 3, 72, 0)
            canvas.enlarge(cards.QUESTION, 92, 5)
        elif self.lesson == LOOK_AROUND:
            _draw_arrow(canvas, UP, 16)
            canvas.enlarge(cards.CALL[3], 28, 2)
            _draw_arrow(canvas, DOWN, 82)
            canvas.enlarge(cards.QUESTION, 96, 5)
        else:
            sitting = self._sitting
            other = (sitting.viewer + 1) % sitting.seats.players
            canvas.sprite(pictures.face(sitting.seats, sitting.viewer), 14, 7)
            _draw_arrow(canvas, LEFT, 43)
            pictures.draw_card(canvas, 3, 56, 0)
            _draw_arrow(canvas, LEFT, 84)
            canvas.sprite(pictures.face(sitting.seats, other), 98, 7)


def open_screen(host: "Host", sitting: Sitting) -> Lesson:
    return _DotsLesson(sitting)
