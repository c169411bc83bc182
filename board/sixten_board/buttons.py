"""The buttons. An interrupt queues each press on its first edge, so none is lost."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin
from micropython import const

from sixten.base.buttons import HELD, MENU, REPEATED, RIGHT, WRITTEN

_BOUNCE_MS = const(12)
_QUEUE = const(32)
_REPEAT_AFTER_MS = const(400)
_REPEAT_EVERY_MS = const(110)
_MOST_REPEATS = const(40)  # then it is taken to be stuck, and lets the console sleep
_HOLD_MS = const(1000)
_NOT_DUE = const(1000)


class Buttons:
    def __init__(self, pins: tuple[int, ...], active_high: bool) -> None:
        self.pins = pins  # -1 for a button that is missing
        self.up_level = 0 if active_high else 1
        self.looks_inverted = False  # whether the pin map seems to have the wrong polarity
        self.waiting = False  # whether a press is queued
        self.ctrl_c: KeyboardInterrupt | None = None  # one that landed in the interrupt
        self.queue = bytearray(_QUEUE)
        self.head = self.tail = 0  # the interrupt writes only the tail
        self._held = self._due = self._repeats = 0
        pull = Pin.PULL_DOWN if active_high else Pin.PULL_UP
        self._buttons = [
            _Button(self, index + 1, Pin(pin, Pin.IN, pull))
            for index, pin in enumerate(pins)
            if pin >= 0
        ]
        self._check_polarity()
        self.held_at_start = [each.button for each in self._buttons if each.level != self.up_level]

    def is_down(self, button: int) -> bool:
        for wired in self._buttons:
            if wired.button == button:
                return wired.pin.value() != self.up_level
        return False

    def are_at_rest(self) -> bool:
        """Whether all are up, and have stopped bouncing."""
        for button in self._buttons:
            is_bouncing = 0 <= ticks_diff(ticks_ms(), button.last_edge) < _BOUNCE_MS
            if is_bouncing or button.level != self.up_level:
                return False
        return True

    def next(self) -> int:
        """A press, a repeat of a held arrow, MENU once it has been held, or 0."""
        self.waiting = False
        if self.looks_inverted and self.head != self.tail:
            self._check_polarity()  # they may truly have been held, as in a full bag
        if self.head != self.tail:
            button = self.queue[self.head]
            self.head = (self.head + 1) % _QUEUE
            if self.head != self.tail:
                self.waiting = True
            self._held = button if button <= RIGHT or button == MENU else 0
            self._due = ticks_add(ticks_ms(), _HOLD_MS if button == MENU else _REPEAT_AFTER_MS)
            self._repeats = 0
            return button
        button = self._held
        if not button or self.due_in():
            return 0
        self._repeats += 1
        self._due = ticks_add(ticks_ms(), _REPEAT_EVERY_MS)
        if not self.is_down(button) or self._repeats > _MOST_REPEATS:
            self._held = 0
            return 0
        if button == MENU:
            self._held = 0
            return MENU | HELD
        return button | REPEATED

    def write_cell(self, cell: int) -> None:
        """Queues a braille cell among the presses. Only a computer has the keys for one."""
        tail = (self.tail + 1) % _QUEUE
        if tail != self.head:
            self.queue[self.tail] = WRITTEN | cell
            self.tail = tail
        self.waiting = True

    def due_in(self) -> int:
        """Milliseconds until a held button needs another look."""
        return max(0, ticks_diff(self._due, ticks_ms())) if self._held else _NOT_DUE

    def forget(self) -> None:
        self.head = self.tail
        self._held = 0
        self.waiting = False

    def close(self) -> None:
        for button in self._buttons:
            button.pin.irq(None)

    def _check_polarity(self) -> None:
        """Nobody holds most of the buttons at once, so the level that most have means up."""
        down = 0
        for button in self._buttons:
            if button.pin.value() != self.up_level:
                down += 1
        if down * 2 > len(self._buttons):
            self.up_level ^= 1
            self.looks_inverted = not self.looks_inverted
            self.forget()


class _Button:
    def __init__(self, owner: Buttons, button: int, pin: Pin) -> None:
        self.pin = pin
        self.button = button
        self._owner = owner
        self.last_edge = ticks_add(ticks_ms(), -_BOUNCE_MS)
        self.level = self.pin.value()
        self.pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _on_edge(self, pin: Pin) -> None:
        """Any edge of a button that was up, and had stopped bouncing, is a press.

        The level now does not matter: a flash erase may have held this call back until after the
        release. This runs on top of any other call, and MicroPython disables a handler that
        overflows the C stack, so it calls none of our functions.
        """
        owner = self._owner
        try:
            now = ticks_ms()
            quiet_ms = ticks_diff(now, self.last_edge)
            if self.level == owner.up_level and not 0 <= quiet_ms < _BOUNCE_MS:
                tail = (owner.tail + 1) % _QUEUE
                if tail != owner.head:
                    owner.queue[owner.tail] = self.button
                    owner.tail = tail
                owner.waiting = True
            self.last_edge = now
            self.level = pin.value()
        except KeyboardInterrupt as ctrl_c:
            owner.ctrl_c = ctrl_c
