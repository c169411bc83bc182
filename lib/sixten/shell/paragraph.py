"""A line broken into rows at its spaces, at any size."""

from sixten.base.const import const
from sixten.shell.canvas import LAST_BAND, WIDTH, Canvas
from sixten.shell.line import Line

_SPACE = const(32)
_ZERO = const(48)
_NINE = const(57)
_SMALL_A = const(97)
_MOST_LETTERS = const(160)
_MOST_ROWS = const(20)
_GLYPH_ROWS = const(7)
_LARGEST = const(6)


class Paragraph:
    def __init__(self, canvas: Canvas) -> None:
        self.rows = 0
        self._canvas = canvas
        self._letters = bytearray(_MOST_LETTERS)
        self._length = self._total_width = 0
        self._starts = bytearray(_MOST_ROWS + 1)
        self._widths = bytearray(_MOST_ROWS)

    def set(self, line: Line, width: int) -> int:
        """Takes the line, and returns how many rows of that width it needs."""
        letters = self._letters
        length = 0
        for index in range(line.size):
            for code in line.words[index]:
                letters[length] = code
                length += 1
        letters[length] = _SPACE
        self._length = length + 1
        self._break_rows(width)
        return self.rows

    def draw(self, x: int, y: int, most_rows: int = _MOST_ROWS) -> None:
        for row in range(min(self.rows, most_rows)):
            self._draw_row(row, x, y + row * 8 + 1, 1)

    def draw_centred(self, y: int) -> None:
        for row in range(self.rows):
            self._draw_row(row, (WIDTH - self._widths[row]) >> 1, y + row * 8 + 1, 1)

    def draw_double(self, line: Line, left: int, middle: int) -> None:
        """At twice the size, centred between `left` and the right edge, and on the row `middle`."""
        self.set(line, (WIDTH - left) // 2)
        for row in range(self.rows):
            x = (WIDTH + left >> 1) - self._widths[row]
            self._draw_row(row, x, middle + (2 * row - self.rows) * _GLYPH_ROWS, 2)

    def draw_large(self, line: Line, page: int) -> int:
        """Fills the screen above the prompt. Returns how many pages that takes."""
        self.set(line, WIDTH // 2)
        scale = 2
        if self.rows <= 2:
            scale = _LARGEST
            while scale > 2 and not self._fits(scale):
                scale -= 1
            self._break_rows(WIDTH // scale)
        pitch = _GLYPH_ROWS * scale
        fit = LAST_BAND // pitch
        pages = (self.rows + fit - 1) // fit
        first = page % pages * fit
        count = min(fit, self.rows - first)
        pitch = min(pitch + scale, LAST_BAND // count)  # a gap under descenders, if there is room
        for row in range(count):
            x = (WIDTH - self._widths[first + row] * scale) >> 1
            self._draw_row(first + row, x, (LAST_BAND - count * pitch >> 1) + row * pitch, scale)
        return pages

    def _fits(self, scale: int) -> bool:
        rows = LAST_BAND // (_GLYPH_ROWS * scale)
        if self._total_width * scale > (WIDTH + 3 * scale) * rows:
            return False
        return self._break_rows(WIDTH // scale) and self.rows <= rows

    def _break_rows(self, limit: int) -> bool:
        """False if a word was too wide for a row and had to be cut."""
        advances = self._canvas.font.advances
        letters = self._letters
        whole = True
        rows = width = last_space = width_at_space = total = 0
        for index in range(self._length):
            code = letters[index]
            if code == _SPACE and not (limit >= WIDTH // 2 and self._joins_a_number(index)):
                last_space = index + 1
                width_at_space = width
            width += advances[code]
            if width > limit + 1 and code != _SPACE:
                if last_space <= self._starts[rows]:
                    whole = False
                    last_space = index
                    width_at_space = width - advances[code]
                else:
                    width -= advances[_SPACE]
                self._widths[rows] = width_at_space - 1
                total += width_at_space
                width -= width_at_space
                rows += 1
                self._starts[rows] = last_space
        self._widths[rows] = max(0, width_at_space - 1)
        self._total_width = total + width_at_space
        self.rows = rows + 1
        self._starts[rows + 1] = self._length
        return whole

    def _joins_a_number(self, space: int) -> bool:
        """As in "Green 2" and "Player 4", which read badly across two rows."""
        letters = self._letters
        return (
            space + 1 < self._length
            and letters[space - 1] >= _SMALL_A
            and _ZERO <= letters[space + 1] <= _NINE
        )

    def _draw_row(self, row: int, x: int, y: int, scale: int) -> None:
        canvas = self._canvas
        frame = canvas.frame
        font = canvas.font
        letters = self._letters
        for index in range(self._starts[row], self._starts[row + 1]):
            code = letters[index]
            if code != _SPACE:
                if scale == 1:
                    frame.blit(font.sprites[code], x, y, 0)
                else:
                    canvas.enlarge(font, code, x, y, scale)
            x += font.advances[code] * scale
