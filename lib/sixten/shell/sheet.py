"""Sprites, unpacked once from a module that the art tool wrote."""

from framebuf import GS8, MONO_VLSB, FrameBuffer


class Sheet:
    def __init__(self, data: bytes, with_strips: bool = False) -> None:
        self.pixels = memoryview(bytearray(data))  # framebuf takes only a writable buffer
        self.sprites: list[FrameBuffer] = []
        self.strips: list[FrameBuffer] = []  # the same sprites, for `Canvas.bands`
        self.starts: list[int] = []
        self.advances = bytearray()  # a sprite's width and one column of space
        blank = FrameBuffer(bytearray(1), 1, 1, MONO_VLSB)
        blank_strip = new_strip(1)
        start = 2
        while start <= len(data):
            width, height = data[start - 2], data[start - 1]
            pixels = self.pixels[start:]
            self.sprites.append(FrameBuffer(pixels, width, height, MONO_VLSB) if width else blank)
            if with_strips:
                self.strips.append(FrameBuffer(pixels, width, 1, GS8) if width else blank_strip)
            self.starts.append(start)
            self.advances.append(width + 1 if width else 0)
            start += width * ((height + 7) >> 3) + 2


def new_strip(width: int) -> FrameBuffer:
    """Room for a copy of one band of the picture."""
    return FrameBuffer(bytearray(width), width, 1, GS8)
