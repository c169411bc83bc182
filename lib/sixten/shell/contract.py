"""All that the shell asks of a game. `Match` adds what the game gets in return."""

from sixten.shell.canvas import Canvas
from sixten.shell.line import Line
from sixten.shell.menu import Item
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Term


class Contract:
    most_seats = 0
    rules: tuple[bytes, ...] = ()
    groups: "tuple[Term, ...]" = ()  # the first half of a card's sound
    calls: "tuple[Term, ...]" = ()  # the game's other sounds

    # The game sets these before it calls `build_menus`.
    watch: Screen
    turn_screen: Screen
    ending_screen: Screen

    def start_game(self, seed: int) -> None:
        """For `seats`."""
        raise NotImplementedError

    def next_hand(self) -> None:
        """For a game of several hands, after `deal_again`."""

    def turn(self) -> int:
        raise NotImplementedError

    def has_ended(self) -> bool:
        """Whether `ending_screen` is due: the game, or a hand of it, is over."""
        raise NotImplementedError

    def begin_thinking(self, level: int) -> None:
        raise NotImplementedError

    def think(self) -> bool:
        """Does a slice, and returns True when the move is ready."""
        raise NotImplementedError

    def play_thought(self) -> None:
        raise NotImplementedError

    def advise(self, line: Line) -> None:
        """Words the move that was thought of, and puts the turn screen's cursor on it."""
        raise NotImplementedError

    def event_sentence(self, line: Line, event: int, secrets: bool) -> None:
        """With `secrets`, it names a card that the viewer drew."""
        raise NotImplementedError

    def event_tune(self, event: int) -> bytes:
        raise NotImplementedError

    def event_is_secret(self, event: int) -> bool:
        raise NotImplementedError

    def event_needs_pause(self, event: int) -> bool:
        return True

    def draw_public(self, canvas: Canvas) -> None:
        """A whole picture that gives no hand away."""
        raise NotImplementedError

    def numbers_in(self, group: int) -> int:
        raise NotImplementedError

    def update_options(self) -> None:
        """The set-up's values have changed."""

    def seat_items(self) -> list[Item]:
        """Its own rows for a seat's menu."""
        return []

    def edit_seat(self, seat: int) -> None:
        """Those rows are now about that seat."""

    def all_by_ear(self) -> bool:
        return False
