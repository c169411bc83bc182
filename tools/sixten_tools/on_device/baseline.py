"""Run as boot.py: makes the firmware draw every screen whole and send it whole, the usual way."""

from sixten_board.display import Display
from sixten_board.firmware import Painter

_paint, _show = Painter.paint, Display.show


def _paint_whole(painter: Painter, screen: object) -> bool:
    if painter.is_stale:
        painter.forget()
        if hasattr(screen.backdrop, "forget_rows"):
            screen.backdrop.forget_rows()  # the table keeps copies of its rows
    return _paint(painter, screen)


def _show_whole(display: Display, contrast: int, turned: bool) -> None:
    display.ram_is_unknown = True
    _show(display, contrast, turned)


Painter.paint = _paint_whole
Display.show = _show_whole
