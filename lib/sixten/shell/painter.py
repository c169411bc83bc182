"""Decides how the top screen is drawn: whole or in part, large, veiled, or under a notice."""

from sixten.base.const import const
from sixten.shell.canvas import BAND, LAST_BAND, LIT, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.paragraph import Paragraph
from sixten.shell.prompt import Prompt
from sixten.shell.screen import IDLE, Screen

_BEAT_MS = const(125)
_BEATS_A_PAGE = const(24)
_NOTICE_MS = const(3000)


class Painter:
    def __init__(self, buffer: bytearray) -> None:
        self.canvas = Canvas(buffer)
        self.paragraph = Paragraph(self.canvas)
        self.prompt = Prompt(self.canvas)
        self.line = Line()
        self.notice = Line()  # a refusal or a hint, over the screen until the next press
        self.beat = 0  # counts from the last press
        self.large = False
        self.veiled = False  # private screens are not shown
        self.is_new = False  # nothing has been pressed on this screen yet
        self._notice_is_public = False
        self.is_stale = True
        self._backdrop: object = None  # what the canvas has on it
        self._screen: Screen | None = None
        self._beat_ms = self._notice_ms = 0
        self._pages = 1

    def touch(self) -> None:
        """Something on the screen may have changed."""
        self.is_stale = True
        self.beat = self._beat_ms = 0

    def pressed(self) -> None:
        self.is_new = False
        self.dismiss()
        self.touch()

    def forget(self) -> None:
        """The next drawing is a whole one."""
        self._backdrop = self._screen = None
        self.is_stale = True

    def post(self, is_public: bool) -> Line:
        self._notice_is_public = is_public
        self._notice_ms = _NOTICE_MS
        self.forget()
        return self.notice.clear()

    def dismiss(self) -> None:
        if self.notice.size:
            self.notice.clear()
            self.forget()

    def tick(self, screen: Screen, elapsed: int) -> int:
        """Returns how many milliseconds may pass before the picture moves."""
        if self.notice.size and not self.large:
            self._notice_ms -= elapsed
            if self._notice_ms > 0:
                return self._notice_ms
            self.dismiss()
        if not (self._pages > 1 if self.large else screen.animates):
            return IDLE
        self._beat_ms += elapsed
        if self._beat_ms >= _BEAT_MS:
            self._beat_ms = 0
            self.beat += 1
            self.is_stale = self.is_stale or not self.large or self.beat % _BEATS_A_PAGE == 0
        return _BEAT_MS - self._beat_ms

    def paint(self, screen: Screen) -> bool:
        """False if there was nothing to draw."""
        if not self.is_stale:
            return False
        self.is_stale = False
        canvas = self.canvas
        veiled = self.veiled and screen.private
        large = self.large and not veiled
        has_notice = self.notice.size > 0 and (self._notice_is_public or not self.veiled)
        whole = large or veiled or has_notice or screen.backdrop is not self._backdrop
        self._backdrop = None if large or veiled else screen.backdrop
        self._pages = 1
        if whole:
            canvas.clear()
        if whole or screen is not self._screen:
            self.prompt.forget()
        self._screen = screen
        if veiled:
            screen.draw_veiled(canvas)
        elif large:
            self._paint_large(screen, has_notice)
        else:
            screen.draw(canvas, whole)
            screen.draw_prompt(canvas, screen.prompt_y)
        if has_notice and not large:
            self._paint_notice()
        return True

    def _paint_large(self, screen: Screen, has_notice: bool) -> None:
        line = self.notice
        if not has_notice:
            line = self.line.clear()
            if self.is_new:
                screen.headline(line)
                line.stop()
            screen.describe(line)
        self._pages = self.paragraph.draw_large(line, self.beat // _BEATS_A_PAGE)
        screen.draw_prompt(self.canvas, LAST_BAND)

    def _paint_notice(self) -> None:
        frame = self.canvas.frame
        rows = self.paragraph.set(self.notice, WIDTH - 10)
        self.canvas.clear(BAND, 4 * BAND)  # whole bands, so that no text is cut in half
        frame.rect(0, BAND + 1, WIDTH, 4 * BAND - 2, LIT)
        self.paragraph.draw_centred(3 * BAND - rows * 4)
