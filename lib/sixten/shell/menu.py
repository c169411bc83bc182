"""Menus. By ear an item is its place in the list, and a value its place among the options."""

from sixten.base.const import const
from sixten.shell import sounds
from sixten.shell.buttons import DOWN, LEFT, RIGHT, UP, A, B
from sixten.shell.canvas import ALL_LIT, BAND, LAST_BAND, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sixten.shell.console import Console
    from sixten.shell.ports import Term

OFF_ON = (b"Off", b"On")
_ROW_END = const(124)


class Item:
    """A row that does something, or opens a screen."""

    def __init__(
        self, label: bytes, target: "Callable[[], None] | Screen | None", verb: bytes = b"Open"
    ) -> None:
        self.label = label
        self.target = target
        self.verb = verb
        self.shown = True

    def name(self, line: Line) -> None:
        line.add(self.label)

    def choose(self, console: "Console") -> None:
        if isinstance(self.target, Screen):
            console.push(self.target)
        elif self.target:
            self.target()


class Choice(Item):
    """A row that sets one byte: to the place of one of its words, or to a number in a range."""

    def __init__(
        self,
        label: bytes,
        values: bytearray,
        index: int,
        words: tuple[bytes, ...] = OFF_ON,
        low: int = 0,
        high: int = 0,
    ) -> None:
        super().__init__(label, None, b"Change")
        self.values = values
        self.index = index
        self.low = low
        self.count = high - low + 1 if high else len(words)
        self._words = () if high else words

    def place(self) -> int:
        return self.values[self.index] - self.low

    def set_place(self, place: int) -> None:
        self.values[self.index] = self.low + place

    def value(self, line: Line) -> None:
        line.tune(sounds.IS)
        if self._words:
            line.add(self._words[self.place()]).count(self.place() + 1)
        else:
            line.number(self.values[self.index])

    def choose(self, console: "Console") -> None:
        if self.target:
            super().choose(console)
        else:
            self.set_place((self.place() + 1) % self.count)
            console.changed()


class Menu(Screen):
    top = BAND

    def __init__(self, console: "Console", name: "Term", items: list[Item]) -> None:
        super().__init__(console)
        self.name = name
        self.items = items
        self.cursor = 0
        self._rows = list(items)  # those that are shown
        self._count = self._drawn_cursor = 0
        self._all_stale = self._value_changed = False

    def enter(self) -> None:
        self.cursor = 0
        self.resume()

    def resume(self) -> None:
        self.update()
        count = 0
        for item in self.items:
            if item.shown:
                self._rows[count] = item
                count += 1
        self._all_stale = self._all_stale or count != self._count
        self._count = count
        self.cursor = min(self.cursor, count - 1)

    def update(self) -> None:
        """Brings the items up to date with the values."""

    def back(self) -> None:
        self.console.pop()

    def press(self, button: int) -> None:
        item = self._rows[self.cursor]
        self._value_changed = False
        if button == UP or button == DOWN:
            self.cursor = self.step(self.cursor, self._count, button)
        elif button == B:
            self.back()
        elif button == A:
            item.choose(self.console)
            if self.console.screen is self:
                self.resume()
        elif (button == LEFT or button == RIGHT) and isinstance(item, Choice):
            place = self.step(item.place(), item.count, button)
            if place != item.place():
                item.set_place(place)
                self._value_changed = True
                self.console.changed()
                self.resume()

    def title(self, line: Line) -> None:
        self._value_changed = False
        line.term(self.name)

    def describe(self, line: Line) -> None:
        item = self._rows[self.cursor]
        if not self._value_changed:
            line.count(self.cursor + 1)
        item.name(line)
        if isinstance(item, Choice):
            item.value(line.glue(b":"))

    def action(self) -> bytes:
        return self._rows[self.cursor].verb

    def aside(self) -> bytes:
        return b"\x04\x05 Pick" if isinstance(self._rows[self.cursor], Choice) else b"\x02 Back"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        fit = (LAST_BAND - self.top) // BAND
        first = self.cursor - self.cursor % fit
        if whole:
            self.draw_heading(canvas)
        if whole or self._all_stale or self._drawn_cursor // fit != self.cursor // fit:
            if not whole:
                canvas.clear(self.top, LAST_BAND - self.top)
            for row in range(first, min(self._count, first + fit)):
                self._draw_row(canvas, row, self.top + (row - first) * BAND)
            self._draw_scroll_bar(canvas, first // fit, (self._count + fit - 1) // fit)
        else:
            if self._drawn_cursor != self.cursor:
                row = self._drawn_cursor
                self._draw_row(canvas, row, self.top + (row - first) * BAND)
            self._draw_row(canvas, self.cursor, self.top + (self.cursor - first) * BAND)
        self._drawn_cursor = self.cursor
        self._all_stale = False

    def draw_heading(self, canvas: Canvas) -> None:
        line = self.console.line.clear()
        self.title(line)
        end = canvas.text(line, 0, 0)
        canvas.frame.fill_rect(end + 2, 4, WIDTH - end - 2, 1, 1)

    def _draw_row(self, canvas: Canvas, row: int, y: int) -> None:
        item = self._rows[row]
        line = self.console.line
        ink = int(row != self.cursor)
        canvas.bands.fill_rect(0, y >> 3, _ROW_END, 1, 0 if ink else ALL_LIT)
        item.name(line.clear())
        canvas.text(line, 3, y, ink)
        if isinstance(item, Choice):
            item.value(line.clear())
            canvas.text(line, _ROW_END - 1 - canvas.width(line), y, ink)

    def _draw_scroll_bar(self, canvas: Canvas, page: int, pages: int) -> None:
        if pages > 1:
            height = (LAST_BAND - self.top) // pages
            canvas.frame.fill_rect(WIDTH - 1, self.top, 1, height * pages, 1)
            canvas.frame.fill_rect(WIDTH - 3, self.top + page * height, 2, height, 1)


class Question(Menu):
    """NO comes first, so that a stray A does no harm."""

    title_is_news = True

    def __init__(self, console: "Console", question: bytes, on_yes: "Callable[[], None]") -> None:
        items = [Item(b"NO", console.pop, b"Choose"), Item(b"YES", on_yes, b"Choose")]
        super().__init__(console, (question, sounds.QUESTION), items)
