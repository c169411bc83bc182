"""What the console needs from a screen. Each is made once, and then entered again and again."""

from sixten.base.const import const
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS
from sixten.shell.canvas import LAST_BAND, Canvas
from sixten.shell.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

IDLE = const(1000)  # the longest that the main loop rests, in milliseconds
KEY_A = b"\x01"


class Screen:
    private = False  # it tells what only the player at the console may know
    animates = False  # it is drawn again at each `painter.beat`
    needs_sound = False  # it is played by ear, whatever the settings
    saves_itself = False  # it picks its own moments, because the game moves on unpressed
    title_is_news = False  # and so is the headline
    takes_menu = False  # MENU comes to `press` like any other button
    edge = b"End of list"
    prompt_y = LAST_BAND

    def __init__(self, console: "Console") -> None:
        self.console = console
        # Screens that share a backdrop hand over to each other with no need to draw it whole.
        self.backdrop: object = self
        self._at_edge = 0

    def enter(self) -> None:
        """It has been opened. Coming back from a screen above it calls `resume` instead."""

    def resume(self) -> None:
        pass

    def announce(self) -> None:
        """Says where the player now is."""
        self.console.tell_focus(True)

    def press(self, button: int) -> None:
        """If this says nothing, the console answers with the item under the cursor."""

    def tick(self, elapsed: int) -> int:
        """Returns how many milliseconds may pass before the next tick."""
        return IDLE

    def title(self, line: Line) -> None:
        pass

    def describe(self, line: Line) -> None:
        """The item under the cursor: for narration, tones and large print."""

    def action(self) -> bytes:
        """What A will do."""
        return b"Back"

    def action_in_full(self, line: Line) -> None:
        """The same for narration, which has no picture to lean on."""
        line.add(self.action())

    def headline(self, line: Line) -> None:
        """What large print shows before the item, until the first press."""
        if self.title_is_news:
            self.title(line)

    def prompt(self, line: Line) -> None:
        line.add(KEY_A).add(self.action())

    def aside(self) -> bytes:
        """A hint about another button, at the right of the prompt where it fits."""
        return b""

    def draw(self, canvas: Canvas, whole: bool) -> None:
        """All but the prompt. With `whole` the canvas is blank; else it has the last drawing."""

    def draw_veiled(self, canvas: Canvas) -> None:
        """Stands in for a private screen whose player chose not to be shown."""
        match = self.console.match
        if match:
            match.draw_public(canvas)
            line = self.console.line.clear().add(match.seats.name(match.viewer))
            canvas.text(line.add(b"plays by ear"), 0, match.turn_screen.prompt_y)

    def draw_prompt(self, canvas: Canvas, y: int) -> None:
        line = self.console.line.clear()
        self.prompt(line)
        self.console.painter.prompt.draw(line, self.aside(), y)

    def step(self, index: int, count: int, button: int) -> int:
        """Moves through a list. It stops at an end and says so; a fresh press then goes round."""
        direction = DIRECTIONS[button]
        if 0 <= index + direction < count:
            self._at_edge = 0
            return index + direction
        if (
            self._at_edge == self.console.presses - 1 > 0
            and not self.console.repeating
            and count > 1
        ):
            self._at_edge = 0
            return (index + direction) % count
        self._at_edge = self.console.presses
        self.console.voice.begin(self.private).effect(sounds.EDGE).add(self.edge)
        self.console.voice.end()
        return index
