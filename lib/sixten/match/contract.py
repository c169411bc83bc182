"""All that the shell asks of a game. `Match` adds what the game gets in return."""

from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.text.line import Line

WHOLE_PAUSE = const(8)


class Contract:
    # The rules.

    def start_game(self, seed: int) -> None:
        """For `seats`. It may allocate."""
        raise NotImplementedError

    def next_round(self) -> None:
        """For a game of several deals, after `deal_again`."""

    def turn(self) -> int:
        raise NotImplementedError

    def winners(self) -> int:
        """A mask of seats, which is 0 until the game is over."""
        raise NotImplementedError

    def has_ended(self) -> bool:
        """Whether the ending is due: the game, or one deal of it, is over."""
        return self.winners() != 0

    def count_result(self) -> None:
        """Puts the game that has just finished into its own records."""

    def is_sound(self) -> bool:
        """Whether play can go on from what was loaded. Each field is already in its range."""
        return True

    # The computer players.

    def begin_thinking(self, level: int) -> None:
        pass

    def think(self) -> bool:
        """Does a slice, and returns True when the move is ready."""
        return True

    def play_thought(self) -> None:
        """Makes that move, and calls `moved`."""
        raise NotImplementedError

    # Words.

    def word_event(self, line: Line, event: int, secrets: bool) -> None:
        """With `secrets`, it may name a card that only the viewer knows."""
        raise NotImplementedError

    def event_cue(self, event: int) -> bytes:
        """A tune for those who only look."""
        return b""

    def is_secret(self, event: int) -> bool:
        """Whether it has something for the viewer alone."""
        return False

    def begins_exchange(self, event: int) -> bool:
        """Whether Repeat should go back no further than this."""
        return True

    def event_pause(self, event: int) -> int:
        """How long it stays on the screen, in eighths of the usual."""
        return WHOLE_PAUSE

    def word_glance(self, line: Line, arrow: int) -> None:
        """What the viewer asks for with that arrow. DOWN is the hand, and RIGHT the standings."""

    # Pictures.

    def draw_seat(self, canvas: Canvas, seat: int, middle_x: int, middle_y: int) -> None:
        """A picture of up to 40x32 that stands for the player."""

    def draw_public(self, canvas: Canvas) -> None:
        """The table, above the last band, with no hand given away."""

    def all_by_ear(self) -> bool:
        return False
