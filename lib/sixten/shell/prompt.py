"""The line that says what A will do. Only the words that changed are drawn again."""

from sixten.base.const import const
from sixten.shell.canvas import DARK, WIDTH, Canvas
from sixten.shell.line import Line

_MOST_WORDS = const(24)
_GAP = const(4)


class Prompt:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._words = [b""] * _MOST_WORDS
        self._starts = bytearray(_MOST_WORDS + 1)  # each word's x, then the end
        self._aside = b""
        self.forget()

    def forget(self) -> None:
        self._size = -1
        self._aside_x = self._aside_width = 0  # x is WIDTH where it did not fit

    def draw(self, line: Line, aside: bytes, y: int) -> None:
        """`aside` goes at the right, if there is room."""
        canvas = self._canvas
        words, starts = self._words, self._starts
        if self._size < 0 or aside is not self._aside:
            self._aside = aside
            self._aside_width = canvas.word_width(aside)
            self._aside_x = WIDTH
        same = 0
        while same < self._size and same < line.size and words[same] is line.words[same]:
            same += 1
        x = starts[same]
        canvas.bands.fill_rect(x, y >> 3, self._aside_x - x, 1, DARK)
        for index in range(same, line.size):
            words[index] = line.words[index]
            x = starts[index + 1] = canvas.word(words[index], x, y)
        self._size = line.size
        aside_x = WIDTH + 1 - self._aside_width
        if x + _GAP > aside_x:
            if self._aside_x < WIDTH:  # it was there, and the line may have run into it
                self.forget()
                self.draw(line, aside, y)
        elif aside and self._aside_x == WIDTH:
            self._aside_x = aside_x
            canvas.word(aside, aside_x, y)
