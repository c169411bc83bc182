"""One idea from the coach, in a picture and a few words."""

from sixten.audio import sounds
from sixten.base.buttons import A, B
from sixten.base.const import const
from sixten.base.saved import MOST
from sixten.display.canvas import LAST_BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.match.match import Match
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.screen import Screen

PICTURE_HEIGHT = const(31)


class Lesson(Screen):
    """A game adds `draw_picture`, for the top of the screen. B skips the lessons in `skipped`."""

    def __init__(self, match: Match, words: bytes, skipped: int = MOST) -> None:
        self.lesson = match.lesson
        # That a lesson is due may say something of the hand: a Star, or a ready order.
        self.is_private = match.is_passed()
        self._words = words
        self._skipped = skipped
        self._match = match

    def draw_picture(self, canvas: Canvas) -> None:
        pass

    def announce(self) -> bool:
        self._match.host.tell_focus(False, sounds.HINT)
        return True

    def press(self, button: int) -> None:
        match = self._match
        if button == A or button == B:
            match.set_taught(
                match.taught | 1 << self.lesson | (self._skipped if button == B else 0)
            )
            match.host.pop()

    def describe(self, line: Line) -> None:
        line.add(self._words)

    def action(self) -> bytes:
        return phrases.OK

    def explain(self, line: Line) -> None:
        if not self._match.taught:
            line.stop().add(phrases.SKIP_COACHING)

    def aside(self) -> bytes:
        return phrases.SHOWN_SKIP if self._skipped else b""

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.clear()
        self.draw_picture(canvas)
        line = canvas.line()
        self.describe(line)
        canvas.paragraph.set(line, WIDTH)
        canvas.paragraph.draw_centred(MIDDLE, PICTURE_HEIGHT + LAST_BAND >> 1)
