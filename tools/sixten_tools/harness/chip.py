"""A mocked RP2040 with a virtual clock: `machine`, `time`, and USB serial.

It raises HardwareError where a board would misbehave. It also runs on 32-bit MicroPython under
`heap_lock`, so once it is set up it allocates nothing.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

ERASE_MS = 45  # how long writing a file stalls the chip
_TICKS = 0x3FFFFFFF
_HALF_TICKS = 0x20000000
_USB_BUFFER = 256
_USB_STALL_MS = 500
_USB_SUSPEND_MS = 3
_USB_FRAME_COUNTER = 0x50110048
_USB_SET_CONTROL = 0x5011204C
_USB_CLEAR_CONTROL = 0x5011304C
_USB_PULL_UP = 1 << 16
_LONGEST_SLEEP_MS = 71 * 60_000
_NEVER = _TICKS


class HardwareError(BaseException):
    """Not an Exception, so that the firmware's own recovery cannot hide it."""


class Memory:
    """`machine.mem32`: the registers that are mocked, by address."""

    def __init__(self) -> None:
        self.readers: dict[int, Callable[[], int]] = {}
        self.writers: dict[int, Callable[[int], None]] = {}

    def __getitem__(self, address: int) -> int:
        if address not in self.readers:
            raise HardwareError(f"there is no register to read at {address:#x}")
        return self.readers[address]()

    def __setitem__(self, address: int, value: int) -> None:
        if address not in self.writers:
            raise HardwareError(f"there is no register to write at {address:#x}")
        self.writers[address](value)


class Chip:
    def __init__(self, first_tick: int = 0) -> None:
        self.ms = 0
        self.levels = bytearray(30)
        self.pressed = bytearray(30)  # pins whose button is closed
        self.pressed_level = 0  # what a button joins its pin to
        self.has_resistors = False  # on the buttons, which outweigh the chip's own pulls
        self.pins: list[Any] = [None] * 30  # the Pin that handles each one's edges
        self.uses = [""] * 30
        self.pwms: list[Any] = [None] * 30
        self.slice_hertz = [0] * 8
        self.timers: list[Timer] = []
        self.timers_due = _NEVER  # none is due before this
        self.gauge_millivolts = 0
        self.is_sleeping = self.is_on_usb = self.interrupts_are_off = False
        self.bus_speed_up = 10  # in tenths
        self.host_slept_at = -1  # in ms; from then on the PC sleeps, or the cable is out
        self.usb_control = _USB_PULL_UP  # without the pull-up, a PC does not see the chip
        self.memory = Memory()
        self.memory.writers[_USB_SET_CONTROL] = self._set_usb_control
        self.memory.writers[_USB_CLEAR_CONTROL] = self._clear_usb_control
        self.memory.readers[_USB_FRAME_COUNTER] = self._usb_frame
        # The outside world.
        self.on_rest: Callable[[], None] = _nothing  # the one moment at which it may act
        self.on_spi: Callable[[SPI, bytes], None] | None = None
        self.on_i2c: Callable[[I2C, int, bytes], bool] | None = None  # True if it is answered
        self.on_level: Callable[[int, int], None] | None = None
        self.on_pwm: Callable[[], None] = _nothing
        self._first_tick = first_tick
        self._us = 0
        self._edges = 0  # pins whose interrupt is waiting

    def claim(self, pin: int, use: str) -> None:
        if self.uses[pin] not in ("", use):
            raise HardwareError(f"GP{pin} is {self.uses[pin]}, and cannot be {use} too")
        self.uses[pin] = use

    def set_pressed(self, pin: int, pressed: bool) -> None:
        if self.pressed[pin] != pressed:
            self.pressed[pin] = pressed
            if self.levels[pin] != self.pressed_level:
                self.edge(pin)

    def edge(self, pin: int) -> None:
        if self.pins[pin]:
            self._edges |= 1 << pin
            self.serve_interrupts()

    def serve_interrupts(self) -> None:
        pin = 0
        while self._edges and not self.interrupts_are_off:
            if self._edges >> pin & 1:
                self._edges &= ~(1 << pin)
                self.is_sleeping = False
                self.pins[pin].handler(self.pins[pin])
            pin += 1

    def disable_irq(self) -> bool:
        were_off = self.interrupts_are_off
        self.interrupts_are_off = True
        return were_off

    def enable_irq(self, were_off: bool) -> None:
        self.interrupts_are_off = were_off
        self.serve_interrupts()

    def spend(self, microseconds: int) -> None:
        if self.timers_due <= self.ms:
            self._run_timers()
        self._us += microseconds
        while self._us >= 1000:
            self._us -= 1000
            self.ms += 1
            self._run_timers()

    def stall(self, milliseconds: int) -> None:
        """As a flash erase does: edges are remembered, and nothing runs."""
        were_off = self.disable_irq()
        self.sleep_ms(milliseconds)
        self.enable_irq(were_off)

    def idle(self) -> None:
        if self.timers_due > self.ms + 1:  # as it mostly is, so it is worth a shorter way
            self.ms += 1
            self._us = 0
        else:
            self.spend(1000 - self._us)
        self.on_rest()

    def sleep_ms(self, milliseconds: int) -> None:
        for _ in range(milliseconds):
            self.idle()

    def lightsleep(self, milliseconds: int = 0) -> None:
        if not 0 < milliseconds <= _LONGEST_SLEEP_MS:
            raise HardwareError("no button ends a lightsleep that has no timeout")
        if self.is_on_usb and self.is_seen_on_usb():
            raise HardwareError("lightsleep on USB locks mpremote out")
        for pwm in self.pwms:
            if pwm and not pwm.is_low():
                raise HardwareError("PWM stops in sleep, and would leave its pin driven")
        self.is_sleeping = True
        self.bus_speed_up = 26
        end = self.ms + milliseconds
        while self.is_sleeping and self.ms < end:
            self.ms += 1
            self.on_rest()
        self.is_sleeping = False

    def ticks_ms(self) -> int:
        return self._first_tick + self.ms & _TICKS

    def ticks_us(self) -> int:
        return self.ms % 1_000_000 * 1000 + self._us

    def usb_is_suspended(self) -> bool:
        return 0 <= self.host_slept_at <= self.ms - _USB_SUSPEND_MS

    def is_seen_on_usb(self) -> bool:
        return self.usb_control & _USB_PULL_UP != 0

    def _set_usb_control(self, bits: int) -> None:
        self.usb_control |= bits

    def _clear_usb_control(self, bits: int) -> None:
        self.usb_control &= ~bits

    def _usb_frame(self) -> int:
        return (self.ms if self.host_slept_at < 0 else self.host_slept_at) & 0x7FF

    def _run_timers(self) -> None:
        for timer in self.timers:
            if timer.callback and timer.due <= self.ms and not self.interrupts_are_off:
                callback = timer.callback
                timer.callback = None
                try:
                    callback(timer)
                except KeyboardInterrupt:
                    pass  # as on a board, where it is printed and goes no further
        self.timers_due = _NEVER
        for timer in self.timers:
            if timer.callback and timer.due < self.timers_due:
                self.timers_due = timer.due


def _nothing() -> None:
    pass


def ticks_diff(later: int, earlier: int) -> int:
    difference = later - earlier & _TICKS
    return difference - _TICKS - 1 if difference >= _HALF_TICKS else difference


def ticks_add(ticks: int, delta: int) -> int:
    return ticks + delta & _TICKS


class Pin:
    IN, OUT, PULL_UP, PULL_DOWN, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 2, 4, 8
    chip: Chip

    def __init__(self, pin: int, mode: int = -1, pull: int = 0, value: int = 0) -> None:
        self.id = pin
        self.handler: Callable[[Pin], None] | None = None
        if mode != -1:
            self.chip.claim(pin, "an output" if mode == Pin.OUT else "an input")
        if mode == Pin.OUT:
            self.value(value)
        elif pull and self.chip.has_resistors:
            self.chip.levels[pin] = 1 - self.chip.pressed_level
        elif pull:
            self.chip.levels[pin] = pull == Pin.PULL_UP

    def value(self, level: int = -1) -> int:
        chip = self.chip
        if level != -1:
            chip.levels[self.id] = level
            if chip.on_level:
                chip.on_level(self.id, level)
        return chip.pressed_level if chip.pressed[self.id] else chip.levels[self.id]

    __call__ = value

    def irq(
        self, handler: "Callable[[Pin], None] | None", trigger: int = 12, hard: bool = False
    ) -> None:
        self.handler = handler
        self.chip.pins[self.id] = self if handler else None


class SPI:
    chip: Chip

    def __init__(self, bus: int, baudrate: int, sck: Pin, mosi: Pin, miso: "Any" = True) -> None:
        if sck.id & 3 != 2 or mosi.id & 3 != 3 or not sck.id >> 3 & 1 == mosi.id >> 3 & 1 == bus:
            raise HardwareError("those pins are not that bus's SCK and MOSI")
        self.sck, self.mosi = sck.id, mosi.id
        for pin in (sck.id, mosi.id) if miso is None else (sck.id, mosi.id, 8 if bus else 16):
            self.chip.claim(pin, "SPI")
        self.init(baudrate)

    def init(self, baudrate: int) -> None:
        self._baudrate = baudrate
        self.chip.bus_speed_up = 10

    def hertz(self) -> int:
        return self._baudrate // 10 * self.chip.bus_speed_up

    def write(self, data: bytes) -> None:
        if self.chip.on_spi:
            self.chip.on_spi(self, data)
        self.chip.spend(len(data) * 8000 // (self.hertz() // 1000))


class I2C:
    chip: Chip

    def __init__(self, bus: int, scl: Pin, sda: Pin, freq: int, timeout: int) -> None:
        if sda.id & 3 != bus * 2 or scl.id & 3 != bus * 2 + 1:
            raise HardwareError("those pins are not that bus's SDA and SCL")
        self.scl, self.sda, self.hertz = scl.id, sda.id, freq
        self.chip.claim(scl.id, "I2C")
        self.chip.claim(sda.id, "I2C")

    def writeto(self, address: int, data: bytes) -> int:
        if not (self.chip.on_i2c and self.chip.on_i2c(self, address, data)):
            raise OSError(5)
        self.chip.spend((len(data) + 1) * 9000 // (self.hertz // 1000))
        return len(data)


class Timer:
    ONE_SHOT = 0
    chip: Chip

    def __init__(self, timer: int) -> None:
        self.due = 0
        self.callback: Callable[[Timer], None] | None = None
        self.chip.timers.append(self)

    def init(self, mode: int, period: int, callback: "Callable[[Timer], None]") -> None:
        self.due = self.chip.ms + period
        self.callback = callback
        self.chip.timers_due = min(self.chip.timers_due, self.due)

    def deinit(self) -> None:
        self.callback = None


class ADC:
    chip: Chip

    def __init__(self, pin: Pin) -> None:
        self.chip.claim(pin.id, "ADC")

    def read_u16(self) -> int:
        return (self.chip.gauge_millivolts << 16) // 9900


class Serial:
    """Stands for `sys.stdout`, its buffer, and a poll of it."""

    def __init__(self, chip: Chip, on_byte: "Callable[[int], None]") -> None:
        self.buffer = self
        self.is_marked = False  # see board/sixten_board/narrator.py
        self.is_read = True  # False for a port that is open and unread
        self.unread = bytearray()
        self.stalls = 0
        self._chip = chip
        self._on_byte = on_byte

    def write(self, data: bytes) -> None:
        for byte in data:
            if self._is_draining():
                self._on_byte(byte)
            elif len(self.unread) < _USB_BUFFER:
                self.unread.append(byte)
            elif self._chip.usb_is_suspended():
                raise HardwareError("a write to the full buffer of a suspended port never returns")
            else:
                self.stalls += 1
                self._chip.sleep_ms(_USB_STALL_MS)
                return

    def start_reading(self) -> None:
        self.is_read = True
        self._chip.host_slept_at = -1
        self.write(bytes(self.unread))
        self.unread = bytearray()

    def suspend(self) -> None:
        """The PC sleeps, or the cable is pulled, with the port open. `start_reading` ends it."""
        self._chip.host_slept_at = self._chip.ms

    def register(self, stream: object, events: int) -> None:
        pass

    def ipoll(self, timeout: int) -> "tuple[int, ...] | Iterator[int]":
        has_room = self._is_draining() or len(self.unread) < _USB_BUFFER
        return (1,) if has_room or self._chip.usb_is_suspended() else ()

    def _is_draining(self) -> bool:
        return self.is_read and self._chip.host_slept_at < 0


class Module:
    def __init__(self, **members: "Any") -> None:
        for name, member in members.items():
            setattr(self, name, member)


IMPLEMENTATION = Module(name="micropython", _machine="Raspberry Pi Pico with RP2040")


def modules(chip: Chip, serial: Serial) -> "dict[str, Any]":
    """By the names that the firmware imports."""
    classes = {
        cls.__name__: type(cls.__name__, (cls,), {"chip": chip})
        for cls in (Pin, SPI, I2C, Timer, ADC)
    }
    return {
        "machine": Module(
            disable_irq=chip.disable_irq,
            enable_irq=chip.enable_irq,
            idle=chip.idle,
            lightsleep=chip.lightsleep,
            mem32=chip.memory,
            **classes,
        ),
        "time": Module(
            ticks_ms=chip.ticks_ms,
            ticks_us=chip.ticks_us,
            ticks_diff=ticks_diff,
            ticks_add=ticks_add,
            sleep_ms=chip.sleep_ms,
            sleep_us=chip.spend,
        ),
        "select": Module(poll=lambda: serial, POLLOUT=4),
    }
