"""Stands in for main.py, and times the display's driver on some typical changes."""

from time import ticks_diff, ticks_us

from framebuf import MONO_VLSB, FrameBuffer
from micropython import heap_lock, heap_unlock

from sixten_board import wiring
from sixten_board.start import Display

_LINE = (0, 24, 90, 8)
_CHANGES = (
    ("A cursor steps: two cards and a line of text", [(40, 36, 27, 28), _LINE]),
    ("A cursor wraps round the hand", [(0, 36, 13, 28), (115, 36, 13, 28), _LINE]),
    ("The whole picture", [(0, 0, 128, 64)]),
)

display = Display(wiring.DISPLAY, wiring.CONTROLLER)
frame = FrameBuffer(display.buffer, 128, 64, MONO_VLSB)
for name, rectangles in _CHANGES:
    frame.fill(0)
    display.show(128, False)
    for rectangle in rectangles:
        frame.fill_rect(*rectangle, 1)
    heap_lock()
    began = ticks_us()
    display.show(128, False)
    spent = ticks_diff(ticks_us(), began)
    heap_unlock()
    print("took", spent, name)
print("finished")
