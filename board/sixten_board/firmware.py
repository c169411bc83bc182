"""The main loop, and what it does about sleep and faults.

The loop runs with the heap locked. That holds it to allocating nothing, and it is quicker too: a
call with a large frame then uses the stack at once, instead of searching the heap.
"""

import gc
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms, ticks_us

from micropython import alloc_emergency_exception_buf, const, heap_lock, heap_unlock

from sixten.shell import settings, warnings
from sixten.shell.buttons import DOWN, B
from sixten.shell.chores import SAVE
from sixten.shell.console import Console
from sixten_board.buttons import Buttons
from sixten_board.display import Display
from sixten_board.narrator import Narrator
from sixten_board.piezo import Piezo
from sixten_board.platform import Platform
from sixten_board.power import EMPTY, LOW, Power

_HOLD_FOR_EAR_MS = const(600)
_RELEASE_PATIENCE_MS = const(150)
_SETTLE_MS = const(15)
_NARRATION_RETRY_MS = const(20)
_FAULTS_BEFORE_GIVING_UP = const(3)
_NO_GAME = const(-1)


class Firmware:
    def __init__(self, buttons: Buttons, display: Display, piezo: Piezo, power: Power) -> None:
        self._buttons = buttons
        self.display = display
        self.piezo = piezo
        self._power = power
        self.platform = Platform(buttons.pins, piezo)
        self._narrator = Narrator()
        alloc_emergency_exception_buf(256)  # for a traceback while the heap is locked

    def run(self, self_test: bool) -> None:
        """Until Ctrl-C or, with `self_test`, until that is over."""
        try:
            self._run_through_faults(self_test)
        finally:
            self.piezo.silence()
            self._buttons.close()

    def _run_through_faults(self, self_test: bool) -> None:
        held = self._buttons.held_at_start
        faults = unpressed_faults = 0
        game = _NO_GAME
        while True:
            console = None
            gc.collect()
            try:
                safe = unpressed_faults > 1 or (B in held and not faults)
                console = Console(self.platform, self.display.buffer, safe)
                self.piezo.attach(console.voice.tunes)
                if self_test:
                    console.chores.self_test()
                elif faults:
                    console.alerts.recover(game, faults > 1)
                elif DOWN in held:
                    console.senses.toggle_ear()
                self._loop(console, self_test)
                return
            except Exception as fault:  # KeyboardInterrupt is not one, and reaches the REPL
                self.piezo.silence()
                self.platform.files.log(fault)
                unpressed_faults = 1 if console and console.presses else unpressed_faults + 1
                if unpressed_faults > _FAULTS_BEFORE_GIVING_UP:
                    raise
                # A second fault from the same save, with no turn played between, blames the save.
                failed = console.library.suspect if console else _NO_GAME
                same_save = failed == game and not (console and console.library.has_moved_on)
                faults = faults + 1 if same_save else 1
                game = failed

    def _loop(self, console: Console, self_test: bool) -> None:
        last = ticks_ms()
        while not (self_test and console.self_tests):
            gc.collect()
            heap_lock()
            try:
                last = self._frames(console, last, self_test)
            finally:
                heap_unlock()
            if console.chores.due:
                if console.chores.due == SAVE:
                    self._await_release()
                console.chores.run()
            elif console.rest.asleep:
                self._sleep(console)
                last = ticks_ms()

    def _frames(self, console: Console, last: int, self_test: bool) -> int:
        """The hot path. It ends when there is work that allocates, and returns the last tick."""
        buttons, display, narrator = self._buttons, self.display, self._narrator
        contrast = -1
        while True:
            # MicroPython only prints what a callback raises, and mpremote sends one Ctrl-C.
            ctrl_c = self.piezo.ctrl_c or buttons.ctrl_c
            if ctrl_c:
                raise ctrl_c
            began = ticks_us()
            now = ticks_ms()
            elapsed = ticks_diff(now, last)
            last = now
            wait = console.frame(0 if console.holds_presses else buttons.next(), elapsed)
            if console.drawn or contrast != console.rest.contrast():
                contrast = console.rest.contrast()
                display.show(contrast, console.settings.values[settings.TURNED] != 0)
            console.narrate(narrator)
            spent = ticks_diff(ticks_us(), began)
            if spent > self.platform.longest_frame_us:
                self.platform.longest_frame_us = spent
            if console.chores.due or console.rest.asleep:
                self._flush_narration()
                return last
            if narrator.send():
                wait = 0
            elif narrator.is_waiting():
                wait = min(wait, _NARRATION_RETRY_MS)
            elif self_test and console.self_tests and console.voice.tunes.is_silent():
                return last
            battery = self._power.battery(elapsed)
            if battery == LOW:
                console.alerts.warn(warnings.BATTERY_LOW)
            elif battery == EMPTY:
                console.rest.battery_is_empty()
            if wait and not battery:
                self._wait(min(wait, buttons.due_in()))

    def _await_release(self) -> None:
        """An erase blurs edges: a bounce would pass for a press, and a new press for nothing."""
        for _ in range(_RELEASE_PATIENCE_MS):
            if self._buttons.are_at_rest():
                return
            sleep_ms(1)

    def _flush_narration(self) -> None:
        while self._narrator.send():
            pass

    def _wait(self, milliseconds: int) -> None:
        """Not `machine.idle`, which would come back to Python at every interrupt."""
        buttons = self._buttons
        for _ in range(milliseconds):
            if buttons.waiting:
                return
            sleep_ms(1)

    def _sleep(self, console: Console) -> None:
        """The press that ends it does nothing else, unless it is DOWN and stays down."""
        buttons = self._buttons
        self.display.off()
        self.piezo.set_amplifier(False)
        buttons.forget()
        self._power.sleep_until_pressed(buttons)
        self.piezo.set_amplifier(True)
        self.display.restore_speed()
        button = buttons.next()
        buttons.forget()
        deadline = ticks_add(ticks_ms(), _HOLD_FOR_EAR_MS)
        sleep_ms(_SETTLE_MS)
        while button == DOWN and buttons.is_down(DOWN) and ticks_diff(deadline, ticks_ms()) > 0:
            sleep_ms(1)
        console.wake(button == DOWN and buttons.is_down(DOWN))
