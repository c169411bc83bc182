"""Asks the hard player what it would do in the person's place."""

from sixten.audio import sounds
from sixten.base.levels import HARD
from sixten.display.canvas import Canvas
from sixten.match.match import Match
from sixten.text import phrases
from sixten.text.line import COLON, Line
from sixten.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Hint(Screen):
    """`advise` words the move that was thought of, and puts the turn screen's cursor on it."""

    is_private = True

    def __init__(self, match: Match, advise: "Callable[[Line], None]") -> None:
        self._match = match
        self._advise = advise
        self._has_begun = self._is_ready = False

    def enter(self) -> None:
        self._has_begun = self._is_ready = False

    def announce(self) -> bool:
        return True

    def press(self, button: int) -> None:
        self._match.host.pop()

    def tick(self, elapsed: int) -> int:
        host = self._match.host
        if not self._has_begun:
            self._has_begun = True
            self._match.begin_thinking(HARD)
            return 0
        if not self._is_ready:
            self._is_ready = self._match.think()
            return 0
        host.pop()
        host.pop()  # and the options
        self._advise(host.say(True).cue(sounds.HINT).add(phrases.HINT).add(COLON))
        host.show_said()
        return 0

    def describe(self, line: Line) -> None:
        line.add(phrases.THINKING)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole:
            canvas.word(phrases.SHOWN_THINKING, 42, 24)
