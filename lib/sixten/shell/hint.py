"""Asks the hard player what it would do in the person's place."""

from sixten.base.levels import HARD
from sixten.shell import sounds
from sixten.shell.canvas import Canvas
from sixten.shell.line import Line
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match


class Hint(Screen):
    private = True

    def __init__(self, match: "Match") -> None:
        super().__init__(match.console)
        self._match = match

    def enter(self) -> None:
        self._match.begin_thinking(HARD)

    def press(self, button: int) -> None:
        self.console.pop()

    def tick(self, elapsed: int) -> int:
        match = self._match
        if match.think():
            self.console.return_to(match.turn_screen)
            match.turn_screen.resume()
            match.advise(self.console.notice().add(b"Hint:"))
            match.advise(self.console.voice.begin(True).effect(sounds.HINT).add(b"Hint:"))
            self.console.voice.end()
        return 0

    def describe(self, line: Line) -> None:
        line.add(b"Thinking")

    def action(self) -> bytes:
        return b"Cancel"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.word(b"Thinking...", 42, 24)
