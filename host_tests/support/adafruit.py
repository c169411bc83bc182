"""Draws the 1024 bytes on standard input with Adafruit's driver, and prints what it sent."""

import json
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

DC_PIN = object()
pins = {}
sent = []


class DigitalInOut:
    def __init__(self, pin):
        self.value = False
        pins[pin] = self

    def switch_to_output(self, value=False):
        self.value = value


class Bus:
    is_locked = False

    def try_lock(self):
        was_free, self.is_locked = not self.is_locked, True
        return was_free

    def unlock(self):
        self.is_locked = False

    def configure(self, **settings):
        pass

    def write(self, data):
        sent.append((bool(pins[DC_PIN].value), list(bytes(data))))


def main():
    sys.modules["digitalio"] = SimpleNamespace(DigitalInOut=DigitalInOut)
    for name in ("busio", "microcontroller", "pwmio", "board"):
        sys.modules[name] = MagicMock()
    import displayio
    from adafruit_displayio_sh1106 import SH1106
    from fourwire import FourWire

    bus = FourWire(Bus(), command=DC_PIN, chip_select=object(), reset=object())
    display = SH1106(bus, width=128, height=64, colstart=2, auto_refresh=False)
    picture = sys.stdin.buffer.read()
    bitmap, palette, group = displayio.Bitmap(128, 64, 2), displayio.Palette(2), displayio.Group()
    palette[1] = 0xFFFFFF
    for y in range(64):
        for x in range(128):
            bitmap[x, y] = picture[y // 8 * 128 + x] >> (y & 7) & 1
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    display.root_group = group
    display.refresh()
    print(json.dumps(sent))


if __name__ == "__main__":
    main()
