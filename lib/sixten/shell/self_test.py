"""Checks a newly built console. Its narration is the report."""

from sixten.audio import sounds
from sixten.base.buttons import MENU
from sixten.base.const import const
from sixten.base.rng import Rng
from sixten.display.canvas import Canvas
from sixten.display.kernels import HEIGHT, WIDTH
from sixten.text import common
from sixten.text.line import Line, Text, phrase
from sixten.ui.host import Host
from sixten.ui.screen import IDLE, Screen

EMULATOR_WORKLOAD_MS = const(91)  # with 1.28 and a Pico's flash; a test holds it to the emulator
_WORKLOAD_STEPS = const(1000)
_TICKS_MASK = const(0x3FFFFFFF)
_PATIENCE_MS = const(10_000)  # for a button that does not answer
_SWEEP = b"ABCDEFG"


class _SelfTest(Screen):
    takes_menu = True
    needs_sound = True
    prompt_y = -1

    def __init__(self, host: Host) -> None:
        self._host = host
        self._platform = host.platform
        self._button = 1
        self._faults = self._answers = self._waited_ms = self._free_kb = self._frame_ms = 0
        self._workload_ms = -1
        self._workload = self._time_workload  # a frame may not bind a method

    def announce(self) -> bool:
        voice = self._host.teller.begin().signal(sounds.SETTINGS)
        voice.say(common.SELF_TEST[0]).say(common.WHOLE_FRAME)
        self.describe(self._host.teller.begin())
        return True

    def press(self, button: int) -> None:
        if self._button > MENU:
            self._host.stack.pop()
        elif not self._host.keys.is_repeat:
            self._report(button)
        self._ask_for_workload()

    def tick(self, elapsed: int) -> int:
        if not self._host.painter.is_stale:
            self._ask_for_workload()
        self._waited_ms += elapsed
        if self._button <= MENU and self._waited_ms >= _PATIENCE_MS:
            self._report(0)
        return IDLE

    def describe(self, line: Line) -> None:
        if self._button <= MENU:
            line.say(common.PRESS, self._on_pin(self._button))
        else:
            line.say(common.FAULTS, self._faults)

    def action(self) -> bytes:
        return common.TEST if self._button <= MENU else common.FINISH

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.box(0, 0, WIDTH, HEIGHT)
        canvas.word(common.SHOWN_TOP_LEFT, 3, 2)
        for x in range(2, WIDTH - 4, 4):
            canvas.fill(x, 11 + (x & 4) // 2, 4, 2)
        line = canvas.line()
        self.describe(line)
        canvas.text(line, 4, 17)
        if self._button > MENU:
            canvas.word(common.SHOWN_FINISH, 88, 17)
            for row in range(3):
                canvas.text(self._figure(canvas.line(), row), 2, 30 + 10 * row)

    def _ask_for_workload(self) -> None:
        if self._workload_ms < 0:
            self._host.chores.run(self._workload)

    def _time_workload(self, seed: int) -> None:
        """Calls, fields and small sums, as in play. A board's time checks the emulator's."""
        rng, platform = Rng(), self._platform
        began = platform.microseconds()
        for _ in range(_WORKLOAD_STEPS):
            rng.below(6)
        self._workload_ms = ((platform.microseconds() - began & _TICKS_MASK) + 500) // 1000
        platform.take_longest_frame()

    def _figure(self, line: Line, row: int) -> Line:
        if row == 0:
            return line.say(common.FREE_MEMORY, self._free_kb)
        if row == 1:
            return line.say(common.LONGEST_FRAME, self._frame_ms)
        return line.say(common.WORKLOAD, self._workload_ms, EMULATOR_WORKLOAD_MS)

    def _on_pin(self, button: int) -> Text:
        pin = self._platform.button_pins[button - 1]
        return phrase(common.ON_PIN, common.BUTTONS[button], pin)

    def _report(self, pressed: int) -> None:
        host = self._host
        is_right = pressed == self._button
        self._answers += pressed != 0
        voice = host.teller.begin().signal(sounds.RIGHT if is_right else sounds.REFUSED)
        if is_right:
            voice.say(common.BUTTON_WORKS, self._on_pin(self._button))
        else:
            self._faults += 1
            if pressed:
                voice.say(common.WRONG_WIRE, self._on_pin(self._button), self._on_pin(pressed))
            else:
                voice.say(common.NO_PRESS, self._on_pin(self._button))
            host.teller.show_said()
        self._waited_ms = 0
        self._button += 1
        while self._button <= MENU and not host.keys.has(self._button):
            self._button += 1
        if self._button > MENU:
            self._conclude()
        self.describe(host.teller.begin())
        host.painter.redraw()

    def _conclude(self) -> None:
        host, platform = self._host, self._platform
        self._free_kb = platform.free_memory() // 1024
        self._frame_ms = (platform.take_longest_frame() + 999) // 1000
        host.teller.begin().signal(_SWEEP).say(common.RISING_NOTES)
        is_inverted = platform.buttons_look_inverted()
        self._faults += is_inverted
        if is_inverted or not self._answers:  # the pull resistor may hide the wrong polarity
            host.teller.begin().say(common.WRONG_WAY if is_inverted else common.ALL_DEAD)
            host.teller.show_said()
        for row in range(3):
            self._figure(host.teller.begin(), row)
        platform.end_self_test()


def open_screen(host: Host, subject: object) -> Screen:
    return _SelfTest(host)
