"""Tells what matters now, and leaves the cursor where it was. Each arrow has its own answer."""

from sixten.base.buttons import DIRECTIONS, RIGHT, UP, A
from sixten.base.const import const
from sixten.base.gate import HOLDER
from sixten.display.canvas import BAND, LAST_BAND, Canvas
from sixten.display.kernels import FLIPPED, WIDTH
from sixten.match.match import Match
from sixten.text import common
from sixten.text.line import Line
from sixten.ui.screen import Screen

_ROWS = const(6)
_LONGEST_EXCHANGE = const(12)  # events, which must fit in one line


class Glance(Screen):
    """A repeats the last exchange."""

    audience = HOLDER

    def __init__(self, match: Match) -> None:
        self.view = UP
        self._match = match
        self._names = match.words.views
        self._page = 0
        self._is_new = False

    def enter(self) -> None:
        self.view = UP
        self._page = 0
        self._is_new = True

    def press(self, button: int) -> None:
        """The same arrow again turns the page, if there is another."""
        self._is_new = False
        if DIRECTIONS[button] or button == A:
            self._page = self._page + 1 if button == self.view else 0
            self.view = button
        else:
            self._match.host.stack.pop()

    def title(self, line: Line) -> None:
        line.say(common.GLANCE)

    def describe(self, line: Line) -> None:
        if self.view == A:
            self.repeat(line)
        else:
            self._match.words.glance(line, self.view, self._match.host.gate.holder)

    def repeat(self, line: Line) -> None:
        match = self._match
        for event in range(self.exchange(), match.told):
            match.words.event(line, event, match.is_holders_secret(event))

    def exchange(self) -> int:
        """The first event of the last one."""
        match = self._match
        first = match.told - 1
        oldest = max(match.events.oldest(), match.told - _LONGEST_EXCHANGE)
        while first > oldest and not match.rules.begins_exchange(first):
            first -= 1
        return first

    def action(self) -> bytes:
        return common.REPEAT

    def explain(self, line: Line) -> None:
        if self._is_new and not self._match.host.settings.brief:
            for arrow in range(UP + 1, RIGHT + 1):
                line.say(common.ARROW_DOES[arrow], self._names[arrow - 1])
            line.say(common.B_GOES_BACK)

    def aside(self) -> bytes:
        return common.SHOWN_BACK

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if not whole:
            canvas.clear()
        x = 1
        for arrow in range(UP, RIGHT + 1):
            end = canvas.word(common.SHOWN_ARROWS[arrow], x, 0)
            end = canvas.word(self._names[arrow - 1], end, 0)
            if arrow == self.view:
                canvas.fill(x - 1, 0, end - x + 1, BAND, FLIPPED)
            x = end + 2
        self.draw_view(canvas)

    def draw_view(self, canvas: Canvas) -> None:
        """Between the first band and the last."""
        line = canvas.line()
        self.describe(line)
        paragraph = canvas.paragraph
        pages = max(1, (paragraph.set(line, WIDTH - 4, True) + _ROWS - 1) // _ROWS)
        page = self._page % pages
        paragraph.draw(0, BAND, page * _ROWS, _ROWS)
        if pages > 1:
            height = (LAST_BAND - BAND) // pages
            canvas.fill(WIDTH - 2, BAND + page * height, 2, height)
