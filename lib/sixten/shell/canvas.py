"""Drawing on the 128x64 picture.

framebuf works a pixel at a time. So `bands` sees the same buffer as eight rows of bytes, each byte
a column of eight pixels, and whatever lines up with those is drawn eight pixels at a stroke.
"""

from framebuf import GS8, MONO_VLSB, FrameBuffer

from sixten.base.const import const
from sixten.shell import font, icons
from sixten.shell.line import SPACE, Line
from sixten.shell.sheet import Sheet

WIDTH = const(128)
HEIGHT = const(64)
BAND = const(8)
LAST_BAND = const(56)
DARK = const(0)
LIT = const(1)
ALL_LIT = const(255)  # a column of a band


class Canvas:
    def __init__(self, buffer: bytearray) -> None:
        self.frame = FrameBuffer(buffer, WIDTH, HEIGHT, MONO_VLSB)
        self.bands = FrameBuffer(buffer, WIDTH, HEIGHT // BAND, GS8)
        self.font = Sheet(font.DATA, True)
        self.icons = Sheet(icons.DATA)
        self._swap_inks = FrameBuffer(bytearray((LIT, DARK)), 2, 1, MONO_VLSB)
        # By ink: palettes that move a glyph's column down a row, and for DARK invert it.
        self._text_inks = (
            FrameBuffer(bytearray(range(255, 0, -2)), 128, 1, GS8),
            FrameBuffer(bytearray(range(0, 256, 2)), 128, 1, GS8),
        )

    def clear(self, y: int = 0, height: int = HEIGHT) -> None:
        if (y | height) & 7:
            self.frame.fill_rect(0, y, WIDTH, height, DARK)
        else:
            self.bands.fill_rect(0, y >> 3, WIDTH, height >> 3, DARK)

    def sprite(self, sheet: Sheet, index: int, x: int, y: int, ink: int = LIT) -> None:
        """Draws the sprite's lit pixels in that ink, and leaves the rest alone."""
        if ink:
            self.frame.blit(sheet.sprites[index], x, y, DARK)
        else:
            self.frame.blit(sheet.sprites[index], x, y, LIT, self._swap_inks)

    def word(self, text: bytes, x: int, y: int, ink: int = LIT) -> int:
        """Draws text in the eight rows from y, and returns the x after it."""
        advances = self.font.advances
        if y & 7:
            for code in text:
                self.sprite(self.font, code, x, y + 1, ink)
                x += advances[code]
            return x
        bands = self.bands
        strips = self.font.strips
        palette = self._text_inks[ink]
        y >>= 3
        for code in text:
            bands.blit(strips[code], x, y, -1, palette)
            x += advances[code]
        return x

    def text(self, line: Line, x: int, y: int, ink: int = LIT) -> int:
        words = line.words
        for index in range(line.size):
            word = words[index]
            x = x + self.font.advances[32] if word is SPACE else self.word(word, x, y, ink)
        return x

    def word_width(self, text: bytes) -> int:
        advances = self.font.advances
        width = 0
        for code in text:
            width += advances[code]
        return width

    def width(self, line: Line) -> int:
        advances = self.font.advances
        width = 0
        for index in range(line.size):
            for code in line.words[index]:
                width += advances[code]
        return width

    def small_number(self, number: int, x: int, y: int, ink: int = LIT) -> int:
        """In digits of 3x5, up to 99. Returns the x after it."""
        digits = self.icons.sprites
        palette = None if ink else self._swap_inks
        if number > 9:
            number = min(99, number)
            self.frame.blit(digits[number // 10], x, y, 1 - ink, palette)
            x += 4
        self.frame.blit(digits[number % 10], x, y, 1 - ink, palette)
        return x + 4

    def title(self, line: Line) -> None:
        self.bands.fill_rect(0, 0, WIDTH, 1, ALL_LIT)
        self.text(line, 2, 0, DARK)

    def enlarge(self, sheet: Sheet, index: int, x: int, y: int, scale: int) -> None:
        """Draws a sprite of up to 16 rows, one rectangle for each lit stretch of a column."""
        pixels = sheet.pixels
        start = sheet.starts[index]
        width = pixels[start - 2]
        second_page = width if pixels[start - 1] > 8 else 0
        for column in range(start, start + width):
            bits = (
                pixels[column] | pixels[column + second_page] << 8
                if second_page
                else pixels[column]
            )
            top = y
            while bits:
                while not bits & 1:
                    bits >>= 1
                    top += scale
                height = 0
                while bits & 1:
                    bits >>= 1
                    height += scale
                self.frame.fill_rect(x, top, scale, height, LIT)
                top += height
            x += scale

    def large_word(self, text: bytes, x: int, y: int, scale: int) -> None:
        for code in text:
            self.enlarge(self.font, code, x, y, scale)
            x += self.font.advances[code] * scale
