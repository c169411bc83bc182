"""Checks a newly built console. Its narration is the report."""

from sixten.base.const import const
from sixten.shell import sounds
from sixten.shell.buttons import MENU, NAMES
from sixten.shell.canvas import HEIGHT, LIT, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console

_PATIENCE_MS = const(10_000)  # for a button that does not answer
_SWEEP = b"ABCDEFG"


class SelfTest(Screen):
    takes_menu = True
    needs_sound = True
    prompt_y = 52

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._button = 1
        self._faults = self._waited_ms = self._free_kb = self._frame_ms = 0
        console.platform.longest_frame_us = 0

    def announce(self) -> None:
        voice = self.console.voice.begin().effect(sounds.SETTINGS)
        voice.add(b"Self-test. The screen should show a whole frame, with TOP LEFT at the top left")
        voice.end()
        self._ask()

    def press(self, button: int) -> None:
        if self._button > MENU:
            self.console.pop()
        elif not self.console.repeating:
            self._report(button)

    def tick(self, elapsed: int) -> int:
        self._waited_ms += elapsed
        if self._button <= MENU and self._waited_ms >= _PATIENCE_MS:
            self._report(0)
        return IDLE

    def describe(self, line: Line) -> None:
        if self._button <= MENU:
            self._button_and_pin(line.add(b"Press"), self._button)
        else:
            line.add(b"Faults:").number(self._faults)

    def action(self) -> bytes:
        return b"Test" if self._button <= MENU else b"Finish"

    def draw_prompt(self, canvas: Canvas, y: int) -> None:
        if self._button > MENU:
            canvas.word(b"\x01 Finish", 4, y)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        frame = canvas.frame
        line = self.console.line.clear()
        canvas.clear()
        frame.rect(0, 0, WIDTH, HEIGHT, LIT)
        canvas.word(b"\x04\x06 TOP LEFT", 3, 2)
        for x in range(2, WIDTH - 4, 4):
            frame.fill_rect(x, 13 + (x & 4) // 2, 4, 2, LIT)
        self.describe(line)
        canvas.text(line, 4, 22)
        if self._button > MENU:
            canvas.text(line.clear().add(b"Free:").digits(self._free_kb).add(b"KB"), 4, 31)
            canvas.text(line.clear().add(b"Frame:").digits(self._frame_ms).add(b"ms"), 4, 40)

    def _button_and_pin(self, line: Line, button: int) -> Line:
        pin = self.console.platform.button_pins[button - 1]
        return line.add(NAMES[button]).count(button).add(b"on pin GP").glue_number(pin)

    def _ask(self) -> None:
        self.describe(self.console.voice.begin())
        self.console.voice.end()

    def _report(self, pressed: int) -> None:
        voice = self.console.voice.begin()
        voice.effect(sounds.RIGHT if pressed == self._button else sounds.REFUSED)
        self._verdict(voice, pressed)
        voice.end()
        if pressed != self._button:
            self._faults += 1
            self._verdict(self.console.notice(), pressed)
        self._button += 1
        self._waited_ms = 0
        self.console.painter.touch()
        if self._button > MENU:
            self._conclude()
        self._ask()

    def _verdict(self, line: Line, pressed: int) -> None:
        self._button_and_pin(line, self._button).glue(b":")
        if pressed == self._button:
            line.add(b"ok")
        elif pressed:
            self._button_and_pin(line.add(b"wrong wire, got"), pressed)
        else:
            line.add(b"no press seen")

    def _conclude(self) -> None:
        platform = self.console.platform
        self.console.self_tests += 1
        self._free_kb = platform.free_memory() // 1024
        self._frame_ms = (platform.longest_frame_us + 999) // 1000
        voice = self.console.voice.begin().effect(_SWEEP)
        voice.add(b"Sound: seven rising notes, 1 to 4 kHz, should play now")
        voice.end()
        voice.begin().add(b"Free memory:").digits(self._free_kb).add(b"KB. Longest frame:")
        voice.digits(self._frame_ms).add(b"ms")
        voice.end()
