"""What the room sees while someone plays by ear alone."""

from sixten.display.canvas import Canvas
from sixten.match.match import Match
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.screen import Screen


class StandIn(Screen):
    def __init__(self, match: Match) -> None:
        self._match = match

    def prompt(self, line: Line) -> None:
        match = self._match
        line.add(match.name(match.seats, match.viewer)).add(phrases.SHOWN_BY_EAR)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        self._match.draw_public(canvas)
