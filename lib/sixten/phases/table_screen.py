"""A screen that is the table, with a cursor somewhere."""

from sixten.phases.table_view import PROMPT_Y, TableView
from sixten.shell.canvas import Canvas
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch


class TableScreen(Screen):
    private = True
    prompt_y = PROMPT_Y
    edge = b"End of hand"

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match.console)
        self.match = match
        self.table = match.table
        self.backdrop = match.view

    def aim(self, view: TableView) -> None:
        """Sets the view's cursor and marks."""

    def blinking(self, slots: int) -> int:
        """Those slots, in the dark quarter of a blink."""
        return slots if self.console.painter.beat & 3 == 3 else 0

    def draw(self, canvas: Canvas, whole: bool) -> None:
        view = self.match.view.reset()
        self.aim(view)
        view.draw(canvas, whole)
