"""The main loop, and what it does about sleep and faults.

A frame runs with the heap locked. That holds it to allocating nothing, and it is quicker too: a
call with a large frame then uses the stack at once, instead of searching the heap.
"""

import gc
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms, ticks_us

from machine import idle
from micropython import alloc_emergency_exception_buf, const, heap_lock, heap_unlock

from sixten.base.buttons import DOWN, B
from sixten.games.listing import GAMES
from sixten.shell.console import Console
from sixten.ui import warnings
from sixten.ui.chores import NO_GAME
from sixten_board import wiring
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
_ASLEEP_MS = const(1000)
_FAULTS_BEFORE_GIVING_UP = const(3)

_AWAKE = const(0)
_ASLEEP = const(1)
_WAKING = const(2)  # DOWN woke it, and may be held


class Firmware:
    def __init__(self, buttons: Buttons, display: Display) -> None:
        self.display = display
        self.piezo = Piezo(wiring.PIEZO, wiring.EARPHONE, wiring.ENABLE, wiring.SPEAKER)
        self.console: Console | None = None
        self._buttons = buttons
        self._power = Power(wiring.USB_SENSE, wiring.BATTERY_MILLIVOLTS)
        self._narrator = Narrator()
        self.platform = Platform(buttons, self.piezo, self._narrator)
        self._state = _AWAKE
        self._last_tick = self._woken_at = self._release_ms = 0
        self._contrast = -1
        self._faults = self._unpressed_faults = 0
        self._failed_game = NO_GAME
        self._runs_self_test = False
        alloc_emergency_exception_buf(256)  # for a traceback while the heap is locked

    def run(self, self_test: bool) -> None:
        """Until Ctrl-C or, with `self_test`, until that is over."""
        self._runs_self_test = self_test
        try:
            while not (self_test and self._has_reported()):
                wait = self.step()
                if self._state == _ASLEEP:
                    self._power.sleep_until_pressed(self._buttons)
                elif wait:
                    self._wait(wait)
        finally:
            self._silence()
            self._buttons.close()

    def step(self) -> int:
        """One frame, or one piece of work. Returns the milliseconds until the next is due."""
        console = self.console
        try:
            if not console:
                return self._open_console()
            # MicroPython only prints what a callback raises, and mpremote sends one Ctrl-C.
            ctrl_c = self.piezo.ctrl_c or self._buttons.ctrl_c
            if ctrl_c:
                raise ctrl_c
            if self._state != _AWAKE:
                return self._doze(console)
            if console.has_work():
                is_saving = console.host.chores.save_is_due
                if not (is_saving and self._wait_for_release()):
                    console.work()  # the deepest calls of all, so not from a method of its own
                if not is_saving:
                    self._last_tick = ticks_ms()  # an animation begins when its screen is there
                return 0
            heap_lock()
            try:
                return self._frame(console)
            finally:
                heap_unlock()
        except Exception as fault:  # KeyboardInterrupt is not one, and reaches the REPL
            self._survive(fault)
            return 0

    def wants_voice(self) -> bool:
        """Whether the voice's file is about to be opened."""
        return self.console is not None and self.console.loader.is_voice_next()

    def write_cell(self, cell: int) -> None:
        self._buttons.write_cell(cell)

    def _open_console(self) -> int:
        held = self._buttons.held_at_start
        if self._faults:
            gc.collect()
        is_safe = self._unpressed_faults > 1 or (B in held and not self._faults)
        console = self.console = Console(self.platform, self.display.buffer, GAMES, is_safe)
        self.piezo.attach(console.host.voice.tunes)
        if self._runs_self_test:
            console.host.stack.open("sixten.shell.self_test")
        elif self._faults:
            console.recover(self._failed_game, self._faults > 1)
        elif DOWN in held:
            console.turn_ear_on()
        else:
            console.greet()
        self._state = _AWAKE
        self._last_tick = ticks_ms()
        return 0

    def _frame(self, console: Console) -> int:
        """The hot path."""
        began = ticks_us()
        now = ticks_ms()
        elapsed = ticks_diff(now, self._last_tick)
        self._last_tick = now
        wait = console.frame(self._buttons.next(), elapsed)
        contrast = console.idle.contrast()
        if console.has_drawn or contrast != self._contrast:
            self._contrast = contrast
            self.display.show(contrast, console.host.settings.turned != 0)
        wait = min(wait, console.finish_frame())
        self.platform.count_frame(ticks_diff(ticks_us(), began))
        if self._narrator.send():
            wait = 0
        elif self._narrator.is_waiting():
            wait = min(wait, _NARRATION_RETRY_MS)
        alarm = self._power.battery(elapsed)
        if alarm == LOW:
            console.host.warn(warnings.BATTERY_LOW)
        elif alarm == EMPTY:
            console.idle.battery_is_empty()
        if console.idle.is_asleep:
            self._fall_asleep()
        return 0 if alarm else min(wait, self._buttons.due_in())

    def _wait_for_release(self) -> bool:
        """Waits a millisecond, and returns True, while a save should be put off.

        An erase blurs edges: a bounce would pass for a press, and a new press for nothing.
        """
        if self._release_ms >= _RELEASE_PATIENCE_MS or self._buttons.are_at_rest():
            self._release_ms = 0
            return False
        self._release_ms += 1
        sleep_ms(1)
        return True

    def _fall_asleep(self) -> None:
        while self._narrator.send():
            pass
        self.display.off()
        self.piezo.set_amplifier(False)
        self._buttons.forget()
        self._state = _ASLEEP

    def _doze(self, console: Console) -> int:
        """The press that ends sleep does nothing else, unless it is DOWN and stays down."""
        buttons = self._buttons
        if self._state == _ASLEEP:
            if not buttons.waiting:
                return _ASLEEP_MS
            self.piezo.set_amplifier(True)
            self.display.restore_speed()
            self._woken_at = ticks_ms()
            self._state = _WAKING if buttons.next() == DOWN else _AWAKE
        if self._state == _WAKING:
            held_ms = ticks_diff(ticks_ms(), self._woken_at)
            is_held = held_ms < _SETTLE_MS or buttons.is_down(DOWN)
            if is_held and held_ms < _HOLD_FOR_EAR_MS:
                buttons.forget()
                return _SETTLE_MS
            if is_held:
                console.turn_ear_on()
        buttons.forget()
        self._state = _AWAKE
        self._contrast = -1
        self._last_tick = ticks_ms()
        console.wake()
        return 0

    def _wait(self, milliseconds: int) -> None:
        """`idle` lasts a millisecond at most, and a button's interrupt ends it at once."""
        buttons = self._buttons
        due = ticks_add(ticks_ms(), milliseconds)
        while milliseconds > 0:
            for _ in range(milliseconds):
                if buttons.waiting:
                    return
                idle()
            milliseconds = ticks_diff(due, ticks_ms())

    def _has_reported(self) -> bool:
        is_quiet = self.console is not None and self.console.host.voice.is_silent()
        return self.platform.has_tested_itself and is_quiet and not self._narrator.is_waiting()

    def _silence(self) -> None:
        if self.console:
            self.console.host.voice.set_speech(None)
        self.piezo.silence()

    def _survive(self, fault: Exception) -> None:
        """The next step starts a new console, unless faults keep coming with nothing pressed."""
        self._silence()
        console = self.console
        self.console = None
        self.platform.files.log(fault)
        was_pressed = console is not None and console.host.keys.presses > 0
        self._unpressed_faults = 1 if was_pressed else self._unpressed_faults + 1
        if self._unpressed_faults > _FAULTS_BEFORE_GIVING_UP:
            raise fault
        # A second fault from the same save, with no turn played between, blames the save.
        game = console.slots.suspect if console else NO_GAME
        is_same_save = game == self._failed_game and not (console and console.slots.has_moved_on)
        self._faults = self._faults + 1 if is_same_save else 1
        self._failed_game = game
        if console:
            console.slots.close()
