"""The work that may allocate. A frame asks for it, and the console does it between frames."""

from sixten.base.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NO_GAME = const(-1)


class Chores:
    """At most one of an overlay, a game and a job is waiting; a save may be too."""

    def __init__(self) -> None:
        self.is_unsaved = False  # the console saves at its next quiet moment
        self.save_is_due = False  # it saves now
        self.save_can_wait = False  # so a press stops it
        self.saves_before_words = False  # so speech waits
        self.is_loading = False  # the screen is about to change, so it waits, and so do presses
        self.overlay = ""
        self.subject: object = None
        self.replaces = self.continues = False
        self.game = NO_GAME
        self.job: Callable[[int], None] | None = None

    def mark_unsaved(self) -> None:
        self.is_unsaved = True

    def save(self, can_wait: bool = False) -> None:
        self.save_is_due = True
        self.save_can_wait = can_wait

    def save_before_words(self) -> None:
        """After the frame's tune and before its speech, where a pause is not noticed."""
        self.saves_before_words = True

    def run(self, job: "Callable[[int], None]") -> None:
        """It is given a fresh seed. Binding a method allocates, so keep the job from `__init__`."""
        self.job = job
        self.is_loading = True

    def open_overlay(self, overlay: str, subject: object, replaces: bool) -> None:
        self.overlay = overlay
        self.subject = subject
        self.replaces = replaces
        self.is_loading = True

    def open_game(self, game: int, continues: bool) -> None:
        """At its saved game, or else at its front screen."""
        self.game = game
        self.continues = continues
        self.is_loading = True

    def clear(self) -> None:
        self.is_loading = False
        self.overlay = ""
        self.subject = self.job = None
        self.game = NO_GAME
