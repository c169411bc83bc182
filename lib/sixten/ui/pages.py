"""Text that is read a page at a time."""

from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


class Pages(Reader):
    most_shown = 1

    def __init__(self, host: "Host", name: bytes, pages: "tuple[bytes, ...]") -> None:
        super().__init__(host, name)
        self._pages = pages

    def count(self) -> int:
        return len(self._pages)

    def sentence(self, line: Line, index: int) -> None:
        line.add(self._pages[index]).count(index + 1)

    def action(self) -> bytes:
        return phrases.NEXT if self.cursor + 1 < self.count() else phrases.BACK

    def choose(self) -> None:
        if self.cursor + 1 < self.count():
            self.cursor += 1
        else:
            self.host.pop()
