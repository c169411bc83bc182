"""Screens that are only read: a list of sentences, or pages."""

from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, PHASE, A, B
from sixten.shell.canvas import BAND, LAST_BAND, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console


class Reader(Screen):
    """Shows the sentence under the cursor, and as many of the next as fit."""

    following = 3  # at most, to keep a step quick

    def __init__(self, console: "Console", name: bytes) -> None:
        super().__init__(console)
        self.name = name
        self.cursor = 0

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
        line = self.console.line
        paragraph = self.console.paragraph
        if whole:
            self.title(line.clear())
            canvas.title(line)
        else:
            canvas.clear(BAND, LAST_BAND - BAND)
        count = self.count()
        height = max(2, (LAST_BAND - BAND) // count)
        if count > 1:
            top = BAND + 1 + (LAST_BAND - BAND - 2 - height) * self.cursor // (count - 1)
            canvas.frame.fill_rect(WIDTH - 2, top, 2, height, 1)
        y = BAND + 1
        for index in range(self.cursor, min(count, self.cursor + 1 + self.following)):
            self.sentence(line.clear(), index)
            rows = paragraph.set(line, WIDTH - 8)
            if y + rows * BAND > LAST_BAND:
                break
            if index == self.cursor:
                canvas.frame.fill_rect(0, y + 1, 2, rows * BAND - 2, 1)
            paragraph.draw(4, y)
            y += rows * BAND + 2
            if y + BAND > LAST_BAND:
                break


class Pages(Reader):
    following = 0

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
