"""One idea from the coach, in a picture and a few words."""

from sixten.audio import sounds
from sixten.base.buttons import A, B
from sixten.base.const import const
from sixten.base.saved import MOST
from sixten.display.canvas import LAST_BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.match.match import Match
from sixten.text import common
from sixten.text.line import Line
from sixten.ui.screen import Screen

PICTURE_HEIGHT = const(31)


class Lesson(Screen):
    """A game adds `draw_picture`, for the top of the screen. B skips the lessons in `skipped`."""

    def __init__(self, match: Match, words: bytes, skipped: int = MOST) -> None:
        self.lesson = match.lesson
        self._words = words
        self._skipped = skipped
        self._match = match

    def draw_picture(self, canvas: Canvas) -> None:
        pass

    def enter(self) -> None:
        self._match.host.keys.heed_a()  # one lesson may follow another, and a tap does no harm here

    def announce(self) -> bool:
        self._match.host.teller.tell_focus(False, sounds.HINT)
        return True

    def press(self, button: int) -> None:
        match = self._match
        if button == A or button == B:
            match.book.taught |= 1 << self.lesson | (self._skipped if button == B else 0)
            match.host.chores.mark_unsaved()
            match.host.stack.pop()
            match.host.keys.ignore_stray_a()

    def describe(self, line: Line) -> None:
        line.say(self._words)

    def shown(self, line: Line) -> None:
        """The words under the picture, where a button is drawn and not named."""
        self.describe(line)

    def action(self) -> bytes:
        return common.OK

    def explain(self, line: Line) -> None:
        if not self._match.book.taught:
            line.say(common.SKIP_COACHING)

    def aside(self) -> bytes:
        return common.SHOWN_SKIP if self._skipped else b""

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.clear()
        self.draw_picture(canvas)
        line = canvas.line()
        self.shown(line)
        canvas.paragraph.set(line, WIDTH)
        canvas.paragraph.draw_centred(MIDDLE, PICTURE_HEIGHT + LAST_BAND >> 1)
