"""Screens that are only read: a list of sentences, or pages."""

from sixten.base.const import const
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, PHASE, A, B
from sixten.shell.canvas import BAND, DARK, LAST_BAND, LIT, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

_MOST_SHOWN = const(4)  # to keep turning a page quick
_BANDS = const(6)  # between the title and the prompt


class Reader(Screen):
    """Shows a page of sentences, and marks the one under the cursor."""

    most_shown = _MOST_SHOWN

    def __init__(self, console: "Console", name: bytes) -> None:
        super().__init__(console)
        self.name = name
        self.cursor = 0
        self._page_start = self._shown = 0
        self._tops = bytearray(_MOST_SHOWN + 1)  # each shown sentence's y, then the end

    def count(self) -> int:
        raise NotImplementedError

    def sentence(self, line: Line, index: int) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        self.cursor = 0

    def choose(self) -> None:
        self.console.pop()

    def back(self) -> None:
        self.console.pop()

    def press(self, button: int) -> None:
        if DIRECTIONS[button]:
            self.cursor = self.step(self.cursor, self.count(), button)
        elif button == PHASE:
            self.cursor = (self.cursor + 1) % self.count()
        elif button == A:
            self.choose()
        elif button == B:
            self.back()

    def title(self, line: Line) -> None:
        line.add(self.name).tune(sounds.PAGES)

    def describe(self, line: Line) -> None:
        self.sentence(line, self.cursor)

    def aside(self) -> bytes:
        return b"\x06\x07 Read" if self.count() > 1 else b""

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole:
            self.title(self.console.line.clear())
            canvas.title(self.console.line)
        if not 0 <= self.cursor - self._page_start < self._shown:
            self._page_start = self.cursor
            whole = True
        if whole:
            self._draw_page(canvas)
        place = self.cursor - self._page_start
        top = self._tops[place]
        canvas.bands.fill_rect(0, 1, 2, _BANDS, DARK)
        canvas.frame.fill_rect(0, top + 1, 2, self._tops[place + 1] - top - 4, LIT)

    def _draw_page(self, canvas: Canvas) -> None:
        line = self.console.line
        paragraph = self.console.paragraph
        first, count = self._page_start, self.count()
        canvas.clear(BAND, LAST_BAND - BAND)
        y = self._tops[0] = BAND + 1
        self._shown = 0
        while self._shown < min(count - first, self.most_shown) and y + BAND <= LAST_BAND:
            self.sentence(line.clear(), first + self._shown)
            bottom = y + paragraph.set(line, WIDTH - 8) * BAND
            if bottom > LAST_BAND:
                break
            paragraph.draw(4, y)
            self._shown += 1
            y = self._tops[self._shown] = bottom + 2
        if self._shown < count:
            room = LAST_BAND - BAND - 2
            top = BAND + 1 + room * first // count
            canvas.frame.fill_rect(WIDTH - 2, top, 2, max(2, room * self._shown // count), LIT)


class Pages(Reader):
    most_shown = 1

    def __init__(self, console: "Console", name: bytes, pages: tuple[bytes, ...]) -> None:
        super().__init__(console, name)
        self._pages = pages

    def count(self) -> int:
        return len(self._pages)

    def sentence(self, line: Line, index: int) -> None:
        line.add(self._pages[index]).count(index + 1)

    def action(self) -> bytes:
        return b"Next page" if self.cursor + 1 < self.count() else b"Back"

    def choose(self) -> None:
        if self.cursor + 1 < self.count():
            self.cursor += 1
        else:
            self.console.pop()
