"""Run as boot.py: makes the firmware draw every screen whole and send it whole, the usual way."""

from sixten_board.display import Display
from sixten_board.firmware import Painter

_paint, _show = Painter.paint, Display.show


def _paint_whole(painter: Painter, screen: object, stand_in: object) -> None:
    painter.forget()
    _paint(painter, screen, stand_in)


def _show_whole(display: Display, contrast: int, turned: bool) -> None:
    display.ram_is_unknown = True
    _show(display, contrast, turned)


Painter.paint = _paint_whole
Display.show = _show_whole
