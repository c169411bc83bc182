"""The first game's lessons. Each picture acts out its idea, for a child who cannot read."""

from sixten.audio.voice import LARGE
from sixten.base.buttons import DOWN, LEFT, RIGHT, UP
from sixten.base.const import const
from sixten.base.saved import MOST
from sixten.display.canvas import Canvas
from sixten.display.kernels import WIDTH
from sixten.games.dots import phrases
from sixten.games.dots.art import cards
from sixten.games.dots.rules.deck import DOTS
from sixten.games.dots.screens import pictures
from sixten.games.dots.sitting import GOAL, LOOK_AROUND, PICK_A_FAMILY, REPEATING, Sitting
from sixten.games.dots.words import FAMILY_CALL
from sixten.match.lesson import Lesson
from sixten.text.phrases import SHOWN_ARROWS
from sixten.ui.screen import IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_BEAT_MS = const(600)
_BEATS = const(8)  # in one showing, whose last picture says the most
_ALL_BEATS = const(32)  # and then it is still, so that the console can sleep
_FAMILIES = b"\x01\x02\x02\x01\x00\x00\x01\x01"  # under the cursor, by beat
_DOTS = b"\x03\x03\x06\x06\x05\x05\x05\x05"
_HELD = const(0b0010110)
_ASKED_FOR = const(5)


def _draw_key(canvas: Canvas, key: bytes, x: int, scale: int = 3) -> None:
    canvas.paragraph.set(canvas.line().add(key), WIDTH)
    canvas.paragraph.draw_centred(x, 16, scale)


class _DotsLesson(Lesson):
    def __init__(self, sitting: Sitting) -> None:
        skipped = 0 if sitting.lesson == REPEATING else MOST  # its picture invites a press of B
        super().__init__(sitting, phrases.LESSONS[sitting.lesson], skipped)
        self.is_private = False  # none depends on the hand, so all may learn from it
        self._sitting = sitting
        self._host = sitting.host
        self._beat = _BEATS - 1
        self._ms = 0

    def tick(self, elapsed: int) -> int:
        host = self._host
        is_still = host.settings.less_motion or host.policy() & LARGE
        if is_still or self._beat == _ALL_BEATS - 1 or self.lesson >= LOOK_AROUND:
            return IDLE
        self._ms += elapsed
        if self._ms >= _BEAT_MS:
            self._ms = 0
            self._beat += 1
            host.redraw()
        return _BEAT_MS - self._ms

    def draw_picture(self, canvas: Canvas) -> None:
        beat = self._beat % _BEATS
        if self.lesson == GOAL:
            for dot in range(1, min(DOTS, beat + 1) + 1):
                pictures.draw_card(canvas, dot, 15 * dot - 15, 1)
            if beat >= DOTS:
                canvas.enlarge(cards.CALL[FAMILY_CALL], 99, 2)
        elif self.lesson == PICK_A_FAMILY:
            for place in range(3):
                is_picked = place == _FAMILIES[beat]
                held, x = 0b100110 >> place & ~1, 38 + 18 * place
                pictures.draw_family(canvas, 2 * place, held, x, 3 - 3 * is_picked, is_picked)
            step = _FAMILIES[beat] - _FAMILIES[beat - 1]
            _draw_key(canvas, SHOWN_ARROWS[LEFT], 22, 4 if step < 0 else 2)
            _draw_key(canvas, SHOWN_ARROWS[RIGHT], 106, 4 if step > 0 else 2)
        elif self.lesson == PICK_A_FAMILY + 1:
            pictures.draw_cell(canvas, 0, _HELD, 0)
            pictures.flip_dot(canvas, _DOTS[beat], 0)
            pictures.draw_card(canvas, _DOTS[beat], pictures.WANTED_X, 2)
        elif self.lesson == LOOK_AROUND:
            _draw_key(canvas, SHOWN_ARROWS[UP], 16)
            canvas.enlarge(cards.CALL[FAMILY_CALL], 28, 2)
            _draw_key(canvas, SHOWN_ARROWS[DOWN], 82)
            canvas.enlarge(cards.QUESTION, 96, 5)
        else:
            self._draw_asking(canvas, beat)

    def _draw_asking(self, canvas: Canvas, beat: int) -> None:
        """The question, and then the card on its way to the asker."""
        sitting = self._sitting
        other = (sitting.viewer + 1) % sitting.seats.players
        canvas.sprite(pictures.face(sitting.seats, other), 108, 7)
        if self.lesson == REPEATING:
            _draw_key(canvas, phrases.SHOWN_B, 20)
        else:
            canvas.sprite(pictures.face(sitting.seats, sitting.viewer), 4, 7)
        if beat < 3 or self.lesson == REPEATING:
            canvas.box(42, 0, 46, 32)
            pictures.draw_card(canvas, _ASKED_FOR, 47, 2)
            canvas.enlarge(cards.QUESTION, 67, 7)
            return
        pictures.draw_card(canvas, _ASKED_FOR, max(24, 88 - 22 * (beat - 3)), 2)
        if beat >= DOTS:
            canvas.enlarge(cards.TICK, 56, 3)


def open_screen(host: "Host", sitting: Sitting) -> Lesson:
    return _DotsLesson(sitting)
