"""Decides how the top screen is drawn: whole or in part, large, veiled, or under a notice."""

from sixten.audio.voice import LARGE, VEILED
from sixten.base.const import const
from sixten.display.canvas import BAND, LAST_BAND, MIDDLE, Canvas
from sixten.display.kernels import FLIPPED, WIDTH
from sixten.display.motion import DONE, FRAME_MS, Motion
from sixten.text.line import Line
from sixten.ui.screen import IDLE, Screen

_PAGE_MS = const(3000)
_NOTICE_MS = const(3000)
_NOTICE_PARTS = const(32)
_PROMPT_GAP = const(4)


class Painter:
    def __init__(self, picture: bytearray) -> None:
        self.canvas = Canvas(picture)
        self.motion = Motion()
        self.is_stale = True
        self._notice = Line(_NOTICE_PARTS)  # a refusal or a hint, until the next press
        self._policy = self._notice_ms = self._page_ms = self._frame_ms = 0
        self._pages = 1
        self._is_whole = self._has_headline = True

    def set_policy(self, policy: int) -> None:
        if (policy ^ self._policy) & (LARGE | VEILED):
            self.forget()
        self._policy = policy

    def forget(self) -> None:
        """The next drawing is a whole one."""
        self.is_stale = self._is_whole = True
        self._page_ms = 0

    def begin_screen(self) -> None:
        self._has_headline = True
        self.motion.finish()
        self.dismiss()
        self.forget()

    def show_headline(self) -> None:
        self._has_headline = True

    def pressed(self) -> bool:
        """True if the press ended an animation."""
        self.is_stale = True
        self._has_headline = False
        self._page_ms = 0
        if self._notice.size:
            self.dismiss()
        if self.motion.progress == DONE:
            return False
        self.forget()
        return self.motion.finish()

    def post(self, line: Line) -> None:
        if not (line.is_private and self._policy & VEILED):
            self._notice.copy(line)
            self._notice_ms = _NOTICE_MS
            self.forget()

    def dismiss(self) -> None:
        if self._notice.size:
            self._notice.clear()
            self.forget()

    def tick(self, elapsed: int) -> int:
        """Returns how many milliseconds may pass before the picture moves."""
        if self.motion.progress < DONE:
            self._frame_ms += elapsed
            if self._frame_ms >= FRAME_MS:
                self.motion.advance(self._frame_ms)
                self._frame_ms = 0
                self.forget()
            return FRAME_MS - self._frame_ms
        self._frame_ms = 0
        if self._pages > 1:
            left = _PAGE_MS - self._page_ms % _PAGE_MS
            self._page_ms += elapsed
            self.is_stale = self.is_stale or elapsed >= left
            return max(0, left - elapsed)
        if self._notice.size and not self._policy & LARGE:
            self._notice_ms -= elapsed
            if self._notice_ms > 0:
                return self._notice_ms
            self.dismiss()
        return IDLE

    def paint(self, screen: Screen, stand_in: Screen) -> None:
        """`stand_in` is drawn for a private screen that must not be shown."""
        canvas = self.canvas
        is_veiled = screen.is_private and self._policy & VEILED != 0
        is_large = self._policy & LARGE != 0 and not is_veiled
        whole = self._is_whole or is_large or is_veiled or self._notice.size > 0
        self.is_stale = self._is_whole = False
        self._pages = 1
        if whole:
            canvas.clear()
        if is_large:
            self._paint_large(screen)
            return
        if not is_veiled:
            screen.draw(canvas, whole)
        elif not screen.draw_veiled(canvas):
            screen = stand_in
            screen.draw(canvas, True)
        self._paint_prompt(screen, screen.prompt_y)
        if whole and not is_veiled:
            screen.draw_over(canvas)
        if self._notice.size:
            self._paint_notice(screen.prompt_y)

    def _paint_prompt(self, screen: Screen, y: int) -> None:
        if y < 0:
            return
        canvas = self.canvas
        line = canvas.line()
        screen.prompt(line)
        canvas.clear(y, BAND)
        end = canvas.text(line, 0, y)
        aside = screen.aside()
        if aside:
            x = WIDTH + 1 - canvas.word_width(aside)
            if end + _PROMPT_GAP <= x:
                canvas.word(aside, x, y)

    def _paint_large(self, screen: Screen) -> None:
        line = self._notice
        if not line.size:
            line = self.canvas.line()
            if self._has_headline:
                screen.headline(line)
                line.stop()
            screen.describe(line)
        self._pages = self.canvas.paragraph.draw_large(line, self._page_ms // _PAGE_MS)
        self._paint_prompt(screen, LAST_BAND)

    def _paint_notice(self, prompt_y: int) -> None:
        """One row takes the prompt's place. More go in a box above it, clear of any hand."""
        canvas = self.canvas
        rows = canvas.paragraph.set(self._notice, WIDTH - 6)
        bottom = prompt_y + BAND if prompt_y >= 0 else LAST_BAND
        top = max(0, bottom - rows * BAND - 1)
        canvas.clear(top - 1, rows * BAND + 3)
        canvas.paragraph.draw_centred(MIDDLE, top + rows * 4)
        canvas.fill(0, top, WIDTH, rows * BAND + 1, FLIPPED)
