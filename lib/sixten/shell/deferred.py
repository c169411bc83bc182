"""The work that may allocate. A frame asks for it, and the console does it between frames."""

from sixten.base.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NO_GAME = const(-1)
SET_UP = "set-up"


class Deferred:
    """At most one of an overlay, a game and a job is waiting; a save may be too."""

    def __init__(self) -> None:
        self.is_loading = False  # the screen is about to change, so it waits, and so do presses
        self.save_is_due = False
        self.overlay = ""
        self.subject: object = None
        self.replaces = False
        self.game = NO_GAME
        self.job: Callable[[], None] | None = None

    def open(self, overlay: str, subject: object, replaces: bool) -> None:
        self.overlay = overlay
        self.subject = subject
        self.replaces = replaces
        self.is_loading = True

    def open_game(self, game: int, overlay: str) -> None:
        """With no overlay named, it is continued. `SET_UP` stands for the game's own."""
        self.game = game
        self.open(overlay, None, False)

    def run(self, job: "Callable[[], None]") -> None:
        self.job = job
        self.is_loading = True

    def open_home(self) -> None:
        """Unless something else is asked for meanwhile."""
        self.is_loading = True

    def save(self, is_due: bool = True) -> None:
        self.save_is_due = is_due

    def clear(self) -> None:
        self.is_loading = False
        self.overlay = ""
        self.subject = self.job = None
        self.game = NO_GAME
