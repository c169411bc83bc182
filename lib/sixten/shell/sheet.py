"""Sprites, unpacked once from a module that the art tool wrote."""

from framebuf import MONO_VLSB, FrameBuffer


class Sheet:
    def __init__(self, data: bytes) -> None:
        self.pixels = memoryview(bytearray(data))  # framebuf takes only a writable buffer
        self.sprites: list[FrameBuffer] = []
        self.starts: list[int] = []
        self.advances = bytearray()  # a sprite's width and one column of space
        blank = FrameBuffer(bytearray(1), 1, 1, MONO_VLSB)
        start = 2
        while start <= len(data):
            width, height = data[start - 2], data[start - 1]
            self.sprites.append(
                FrameBuffer(self.pixels[start:], width, height, MONO_VLSB) if width else blank
            )
            self.starts.append(start)
            self.advances.append(width + 1 if width else 0)
            start += width * ((height + 7) >> 3) + 2
