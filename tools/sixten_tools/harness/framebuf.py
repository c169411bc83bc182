"""The calls of MicroPython's `framebuf` that the core uses, for CPython."""

from functools import cache

MONO_VLSB = 0
GS8 = 6

Buffer = bytearray | memoryview


@cache
def _ones(width: int) -> int:
    return int.from_bytes(b"\1" * width, "little")


@cache
def _strips(pixels: bytes, width: int, height: int, shift: int) -> list[tuple[int, int]]:
    """For each page that a sprite touches: its lit and its dark pixels, a byte a column."""
    area = (1 << height) - 1 << shift
    columns = [int.from_bytes(pixels[x::width], "little") << shift & area for x in range(width)]
    strips = []
    for top in range(0, height + shift, 8):
        lit = int.from_bytes(bytes(column >> top & 255 for column in columns), "little")
        strips.append((lit, (area >> top & 255) * _ones(width) ^ lit))
    return strips


class FrameBuffer:
    def __init__(self, buffer: Buffer, width: int, height: int, format: int) -> None:
        self._is_bytes = format == GS8
        size = width * (height if self._is_bytes else height + 7 >> 3)
        if format not in (MONO_VLSB, GS8) or min(width, height) < 1 or len(buffer) < size:
            raise ValueError("invalid format or size")
        if memoryview(buffer).readonly:
            raise TypeError("object with buffer protocol required")
        self.clipped = 0  # drawings that ran off the edge; only the harness has this
        self._buffer = memoryview(buffer)[:size]
        self._width = width
        self._height = height

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        if width > 0 and height > 0 and self._is_bytes:
            self._check_edges(x, y, width, height)
            for row in range(y, y + height):
                self._copy(row, x, bytes((colour,)) * width)
        elif width > 0 and height > 0:
            self._check_edges(x, y, width, height)
            area = (1 << height) - 1 << (y & 7)
            for page in range(height + (y & 7) + 7 >> 3):
                mask = (area >> page * 8 & 255) * _ones(width)
                self._paint((y >> 3) + page, x, width, mask if colour else 0, 0 if colour else mask)

    def rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        self.fill_rect(x, y, width, 1, colour)
        self.fill_rect(x, y + height - 1, width, 1, colour)
        self.fill_rect(x, y, 1, height, colour)
        self.fill_rect(x + width - 1, y, 1, height, colour)

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
        /,
    ) -> None:
        if self._is_bytes:
            self._blit_bytes(source, x, y, key, palette)
            return
        dark_ink, lit_ink = (palette._buffer[0] & 1, palette._buffer[1] & 1) if palette else (0, 1)
        width = source._width
        pixels = bytes(source._buffer)
        if any(pixels):
            self._check_edges(x, y, width, source._height)
        for page, (lit, dark) in enumerate(_strips(pixels, width, source._height, y & 7), y >> 3):
            masks = [0, 0]
            if lit_ink != key:
                masks[lit_ink] = lit
            if dark_ink != key:
                masks[dark_ink] |= dark
            self._paint(page, x, width, masks[1], masks[0])

    def _blit_bytes(
        self, source: "FrameBuffer", x: int, y: int, key: int, palette: "FrameBuffer | None"
    ) -> None:
        if key != -1 or not source._is_bytes:
            raise NotImplementedError("GS8 is only copied whole, from GS8")
        width = source._width
        pixels = bytes(source._buffer)
        if palette:  # only text has one, and text must not run off the edge
            self.clipped += any(pixels) and x + width > self._width
            pixels = pixels.translate(bytes(palette._buffer).ljust(256))
        for row in range(source._height):
            self._copy(y + row, x, pixels[row * width : (row + 1) * width])

    def _copy(self, row: int, x: int, values: bytes) -> None:
        values = values[max(0, -x) : max(0, self._width - x)]
        if 0 <= row < self._height:
            start = row * self._width + max(0, x)
            self._buffer[start : start + len(values)] = values

    def _check_edges(self, x: int, y: int, width: int, height: int) -> None:
        self.clipped += x < 0 or y < 0 or x + width > self._width or y + height > self._height

    def _paint(self, page: int, x: int, width: int, lit: int, dark: int) -> None:
        if x < 0:
            lit, dark, width, x = lit >> -x * 8, dark >> -x * 8, width + x, 0
        width = min(width, self._width - x)
        rows = min(8, self._height - page * 8)
        if width > 0 and page >= 0 and rows > 0:
            inside = ((1 << rows) - 1) * _ones(width)
            strip = self._buffer[page * self._width + x :][:width]
            value = int.from_bytes(strip, "little") & ~(dark & inside) | lit & inside
            strip[:] = value.to_bytes(width, "little")
