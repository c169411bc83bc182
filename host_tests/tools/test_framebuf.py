"""The harness's framebuf against MicroPython's own, pixel for pixel."""

import zlib

from sixten_tools.harness import framebuf, wasm

PROGRAM = """
def drawings(FrameBuffer, crc32):
    state = [1]
    def below(limit):
        state[0] = state[0] * 75 % 65537
        return state[0] % limit
    buffer = bytearray(1024)
    frame = FrameBuffer(buffer, 128, 64, 0)
    bands = FrameBuffer(buffer, 128, 8, 6)
    inks = FrameBuffer(bytearray(range(255, -1, -1)), 256, 1, 6)
    for _ in range(3000):
        kind, x, y = below(7), below(160) - 16, below(96) - 16
        width, height = below(20) + 1, below(20) + 1
        pixels = bytearray(below(256) for _ in range(width * 3))
        sprite, strip = FrameBuffer(pixels, width, height, 0), FrameBuffer(pixels, width, 3, 6)
        if kind == 0:
            frame.fill_rect(x, y, width - 1, height - 1, below(2))
        elif kind == 1:
            frame.rect(x, y, width, height, below(2))
        elif kind == 2:
            frame.blit(sprite, x, y, below(3) - 1)
        elif kind == 3:
            palette = FrameBuffer(bytearray((below(2), below(2))), 2, 1, 0)
            frame.blit(sprite, x, y, below(3) - 1, palette)
        elif kind == 4:
            bands.fill_rect(x, y // 8, width - 1, height // 8, below(256))
        else:
            bands.blit(strip, x, y // 8, -1, inks if kind == 5 else None)
        yield crc32(buffer)

def more():
    from binascii import crc32
    from framebuf import FrameBuffer
    for checksum in drawings(FrameBuffer, crc32):
        print(checksum)
    return False
"""


def test_random_drawings_match(node):
    scope = {}
    exec(PROGRAM, scope)
    ours = [str(checksum) for checksum in scope["drawings"](framebuf.FrameBuffer, zlib.crc32)]
    assert wasm.run("drawings", {"drawings.py": PROGRAM.encode()}) == ours
    assert len(set(ours)) > 1000
