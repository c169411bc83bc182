"""The screens that are open, one over another."""

from sixten.base.const import const
from sixten.ui.screen import Screen

_DEEPEST = const(10)


class Stack:
    """A closed screen stays in its slot until `forget_closed`, so that a press can be undone."""

    def __init__(self) -> None:
        self.depth = 0
        self.vacant = Screen()  # in Home's place too, while Home is not in memory
        self._screens = [self.vacant] * _DEEPEST
        self._marked = 0

    def put(self, depth: int, screen: Screen) -> Screen:
        self.depth = depth
        self._screens[depth] = screen
        return screen

    def go_to(self, depth: int) -> Screen:
        self.depth = depth
        return self._screens[depth]

    def find(self, screen: Screen) -> int:
        """Its depth, or -1."""
        for depth in range(self.depth + 1):
            if self._screens[depth] is screen:
                return depth
        return -1

    def mark(self) -> None:
        self._marked = self.depth

    def go_to_mark(self) -> Screen:
        return self.go_to(self._marked)

    def forget_closed(self) -> None:
        """Lets them go, and with an overlay's screen its code."""
        self._marked = min(self._marked, self.depth)
        for depth in range(self.depth + 1, _DEEPEST):
            self._screens[depth] = self.vacant
