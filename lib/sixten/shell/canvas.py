"""Drawing on the 128x64 picture. Text sits in bands of eight rows, like the panel's pages."""

from framebuf import MONO_VLSB, FrameBuffer

from sixten.const import const
from sixten.shell import font, icons
from sixten.shell.line import Line
from sixten.shell.sheet import Sheet

WIDTH = const(128)
HEIGHT = const(64)
BAND = const(8)
LAST_BAND = const(56)
DARK = const(0)
LIT = const(1)


class Canvas:
    def __init__(self, buffer: bytearray) -> None:
        self.frame = FrameBuffer(buffer, WIDTH, HEIGHT, MONO_VLSB)
        self.font = Sheet(font.DATA)
        self.icons = Sheet(icons.DATA)
        self._swap_inks = FrameBuffer(bytearray((LIT, DARK)), 2, 1, MONO_VLSB)

    def clear(self, y: int = 0, height: int = HEIGHT) -> None:
        self.frame.fill_rect(0, y, WIDTH, height, DARK)

    def sprite(self, sheet: Sheet, index: int, x: int, y: int, ink: int = LIT) -> None:
        """Draws the sprite's lit pixels in that ink, and leaves the rest alone."""
        if ink:
            self.frame.blit(sheet.sprites[index], x, y, DARK)
        else:
            self.frame.blit(sheet.sprites[index], x, y, LIT, self._swap_inks)

    def word(self, text: bytes, x: int, y: int, ink: int = LIT) -> int:
        """Draws text in the band that starts at y, and returns the x after it."""
        frame = self.frame
        glyphs = self.font.sprites
        advances = self.font.advances
        y += 1
        if ink:
            for code in text:
                frame.blit(glyphs[code], x, y, DARK)
                x += advances[code]
        else:
            for code in text:
                frame.blit(glyphs[code], x, y, LIT, self._swap_inks)
                x += advances[code]
        return x

    def text(self, line: Line, x: int, y: int, ink: int = LIT) -> int:
        words = line.words
        for index in range(line.size):
            x = self.word(words[index], x, y, ink)
        return x

    def word_width(self, text: bytes) -> int:
        advances = self.font.advances
        width = 0
        for code in text:
            width += advances[code]
        return width

    def width(self, line: Line) -> int:
        width = 0
        for index in range(line.size):
            width += self.word_width(line.words[index])
        return width

    def small_number(self, number: int, x: int, y: int, ink: int = LIT) -> int:
        """In digits of 3x5, up to 99. Returns the x after it."""
        if number > 9:
            self.sprite(self.icons, min(9, number // 10), x, y, ink)
            x += 4
        self.sprite(self.icons, number % 10 if number < 100 else 9, x, y, ink)
        return x + 4

    def title(self, line: Line) -> None:
        self.frame.fill_rect(0, 0, WIDTH, BAND, LIT)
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
