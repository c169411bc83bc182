"""Answers the press at once, and shuffles in a frame of its own."""

from sixten.shell.canvas import Canvas
from sixten.shell.line import Line
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match


class Dealing(Screen):
    def __init__(self, match: "Match") -> None:
        super().__init__(match.console)
        self._match = match
        self._is_dealt = False

    def enter(self) -> None:
        self._is_dealt = False
        self.console.holds_presses = True

    def announce(self) -> None:
        """The deal speaks for itself, two frames on."""

    def tick(self, elapsed: int) -> int:
        if self._is_dealt:
            self.console.holds_presses = False
            self._match.new_round()
        else:
            self._is_dealt = True
            self._match.deal()
        return 0

    def describe(self, line: Line) -> None:
        line.add(b"Dealing")

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.word(b"Dealing...", 44, 24)

    def draw_prompt(self, canvas: Canvas, y: int) -> None:
        """There is no time to press anything."""
