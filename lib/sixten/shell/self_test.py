"""Checks a newly built console. Its narration is the report."""

from sixten.audio import sounds
from sixten.base.buttons import MENU
from sixten.base.const import const
from sixten.base.rng import Rng
from sixten.display.canvas import Canvas
from sixten.display.kernels import HEIGHT, WIDTH
from sixten.text import phrases
from sixten.text.line import COLON, Line
from sixten.ui.screen import IDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Platform
    from sixten.ui.host import Host

EMULATOR_WORKLOAD_MS = const(56)  # with MicroPython 1.25; an emulator test holds it to that
_WORKLOAD_STEPS = const(1000)
_TICKS_MASK = const(0x3FFFFFFF)
_PATIENCE_MS = const(10_000)  # for a button that does not answer
_SWEEP = b"ABCDEFG"


def _time_workload(platform: "Platform") -> int:
    """Calls, fields and small sums, as in play. The emulator has no flash waits; a board has."""
    rng = Rng()
    began = platform.microseconds()
    for _ in range(_WORKLOAD_STEPS):
        rng.below(6)
    return ((platform.microseconds() - began & _TICKS_MASK) + 500) // 1000


class _SelfTest(Screen):
    takes_menu = True
    needs_sound = True
    prompt_y = -1

    def __init__(self, host: "Host", platform: "Platform") -> None:
        self._host = host
        self._platform = platform
        self._button = 1
        self._faults = self._answers = self._waited_ms = self._free_kb = self._frame_ms = 0
        self._workload_ms = _time_workload(platform)
        platform.take_longest_frame()

    def announce(self) -> bool:
        voice = self._host.say().signal(sounds.SETTINGS)
        voice.add(phrases.SELF_TEST[0]).stop().add(phrases.WHOLE_FRAME)
        self.describe(self._host.say())
        return True

    def press(self, button: int) -> None:
        if self._button > MENU:
            self._host.pop()
        elif not self._host.is_repeat():
            self._report(button)

    def tick(self, elapsed: int) -> int:
        self._waited_ms += elapsed
        if self._button <= MENU and self._waited_ms >= _PATIENCE_MS:
            self._report(0)
        return IDLE

    def describe(self, line: Line) -> None:
        if self._button <= MENU:
            self._button_and_pin(line.add(phrases.PRESS), self._button)
        else:
            line.add(phrases.FAULTS).number(self._faults)

    def action(self) -> bytes:
        return phrases.TEST if self._button <= MENU else phrases.FINISH

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.box(0, 0, WIDTH, HEIGHT)
        canvas.word(phrases.SHOWN_TOP_LEFT, 3, 2)
        for x in range(2, WIDTH - 4, 4):
            canvas.fill(x, 11 + (x & 4) // 2, 4, 2)
        line = canvas.line()
        self.describe(line)
        canvas.text(line, 4, 17)
        if self._button > MENU:
            canvas.word(phrases.SHOWN_FINISH, 88, 17)
            for row in range(3):
                canvas.text(self._figure(canvas.line(), row), 2, 30 + 10 * row)

    def _figure(self, line: Line, row: int) -> Line:
        if row == 0:
            return line.add(phrases.FREE_MEMORY).add(self._free_kb).add(phrases.KB)
        if row == 1:
            return line.add(phrases.LONGEST_FRAME).add(self._frame_ms).add(phrases.MS)
        line.add(phrases.WORKLOAD).add(self._workload_ms).add(phrases.ON_THE_EMULATOR)
        return line.add(EMULATOR_WORKLOAD_MS)

    def _button_and_pin(self, line: Line, button: int) -> Line:
        pin = self._platform.button_pins[button - 1]
        return line.add(phrases.BUTTONS[button]).count(button).add(phrases.ON_PIN).add(pin)

    def _report(self, pressed: int) -> None:
        host = self._host
        is_right = pressed == self._button
        self._answers += pressed != 0
        voice = host.say().signal(sounds.RIGHT if is_right else sounds.REFUSED)
        self._button_and_pin(voice, self._button).add(COLON)
        if is_right:
            voice.add(phrases.OK)
        else:
            self._faults += 1
            voice.add(phrases.WRONG_WIRE if pressed else phrases.NO_PRESS)
            if pressed:
                self._button_and_pin(voice, pressed)
            host.show_said()
        self._waited_ms = 0
        self._button += 1
        while self._button <= MENU and not host.has(self._button):
            self._button += 1
        if self._button > MENU:
            self._conclude()
        self.describe(host.say())
        host.redraw()

    def _conclude(self) -> None:
        host, platform = self._host, self._platform
        self._free_kb = platform.free_memory() // 1024
        self._frame_ms = (platform.take_longest_frame() + 999) // 1000
        host.say().signal(_SWEEP).add(phrases.RISING_NOTES)
        is_inverted = platform.buttons_look_inverted()
        self._faults += is_inverted
        if is_inverted or not self._answers:  # the pull resistor may hide the wrong polarity
            host.say().add(phrases.WRONG_WAY if is_inverted else phrases.ALL_DEAD)
            host.show_said()
        for row in range(3):
            self._figure(host.say(), row)
        platform.end_self_test()


def open_screen(host: "Host", platform: "Platform") -> Screen:
    return _SelfTest(host, platform)
