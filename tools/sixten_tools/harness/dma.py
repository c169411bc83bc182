"""The mocked chip's DMA, as far as it feeds PWM from a ring. It runs under `heap_lock` too.

Samples are moved when someone looks, rather than as time passes. That comes to the same, because
the firmware must read a channel's count before it can know which samples to replace.
"""

from array import array

from sixten_tools.harness.chip import Chip, HardwareError, Module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CLOCK_HERTZ = 125_000_000
LEVELS = 1024  # of the carrier, which is one period in this many clocks
_TIMER = 0x50000420
_TIMER_REQUEST = 59
_FIRST_LEVEL = 0x4005000C
_FREE_CHANNELS = 10  # SPI borrows two
_SPARE_START, _SPARE_END = 0x501002C0, 0x50101000  # of the USB controller's RAM


class Controller:
    def __init__(self, chip: Chip) -> None:
        self.chip = chip
        self.channels: list[Channel] = []  # that are claimed
        self.hertz = 0  # of the pacing timer
        self.memory: array[int] | None = None  # that has been laid out, at `address`
        self.address = 0
        # Given the channel, the buffer, and where a run of its levels begins and ends.
        self.on_samples: Callable[[Channel, array[int], int, int], None] | None = None
        chip.memory.writers[_TIMER] = self._set_timer

    def lay_out(self, address: int, fields: "dict[str, tuple[int, int]]") -> Module:
        """`uctypes.struct`, for one array of 16-bit numbers, which begins as garbage."""
        ((name, (_, count)),) = fields.items()
        if not _SPARE_START <= address <= _SPARE_END - 2 * count:
            raise HardwareError("that memory is not free")
        if address % (2 * count):  # here, since arithmetic on so high an address allocates
            raise HardwareError("a ring must start at a multiple of its size")
        self.memory, self.address = array("H", range(count)), address
        return Module(**{name: self.memory})

    def catch_up(self) -> None:
        """Hands `on_samples` all that has been played until now."""
        for channel in self.channels:
            channel.catch_up()

    def _set_timer(self, ratio: int) -> None:
        self.catch_up()
        self.hertz = CLOCK_HERTZ // (ratio & 0xFFFF) * (ratio >> 16)


class Channel:
    """`rp2.DMA`."""

    controller: Controller

    def __init__(self) -> None:
        channels = self.controller.channels
        if len(channels) == _FREE_CHANNELS:
            raise OSError(16)
        self.channel = len(channels)
        channels.append(self)
        self.started_ms = self.sent = 0  # samples, before the run that `on_samples` is given
        self._is_busy = False
        self._slice = self._ring = self._count = self._ms = self._thousandths = 0

    def pack_ctrl(
        self,
        size: int,
        inc_write: bool,
        ring_size: int,
        ring_sel: bool,
        chain_to: int,
        treq_sel: int,
    ) -> int:
        if size != 1:
            raise HardwareError("only a 16-bit write gives a PWM slice one level")
        if inc_write or ring_sel or chain_to != self.channel or treq_sel != _TIMER_REQUEST:
            raise HardwareError("that is not a ring, paced by the timer, into one register")
        return ring_size

    def config(
        self, read: int = 0, write: int = 0, count: int = 0, ctrl: int = 0, trigger: bool = False
    ) -> None:
        if self._is_busy:
            raise HardwareError("a busy channel ignores a trigger")
        if write:
            self._slice = (write - _FIRST_LEVEL) // 20
            if (write - _FIRST_LEVEL) % 20 or not 0 <= self._slice < 8:
                raise HardwareError("that is not a PWM slice's level")
        if ctrl:
            self._ring = 1 << ctrl - 1
        if trigger:
            self._start(read, count)

    @property
    def count(self) -> int:
        self.controller.catch_up()  # the others read the same ring
        return self._count - self.sent

    def active(self, is_active: bool) -> None:
        self.catch_up()
        self._is_busy = is_active

    def close(self) -> None:
        if self._is_busy:
            raise HardwareError("a channel that is closed while busy plays on")
        self.controller.channels.remove(self)

    def reaches(self, pin: "int | None") -> bool:
        if pin is None or pin >> 1 & 7 != self._slice:
            return False
        pwm = self.controller.chip.pwms[pin]
        return bool(pwm and pwm.has_pin)

    def catch_up(self) -> None:
        controller = self.controller
        if not self._is_busy or controller.memory is None or controller.chip.ms == self._ms:
            return
        self._check_carrier()
        self._thousandths += (controller.chip.ms - self._ms) * controller.hertz
        self._ms = controller.chip.ms
        while self._thousandths > 0:
            at = self.sent % self._ring
            run = min((self._thousandths + 999) // 1000, self._ring - at)
            if controller.on_samples:
                controller.on_samples(self, controller.memory, at, at + run)
            self.sent += run
            self._thousandths -= run * 1000

    def _start(self, read: int, count: int) -> None:
        memory = self.controller.memory
        if memory is None or read != self.controller.address or len(memory) != self._ring:
            raise HardwareError("that ring is not the memory that was laid out")
        self._check_carrier()
        self.started_ms = self._ms = self.controller.chip.ms
        self.sent = self._thousandths = 0
        self._count = count
        self._is_busy = True

    def _check_carrier(self) -> None:
        if self.controller.chip.slice_hertz[self._slice] != CLOCK_HERTZ // LEVELS:
            raise HardwareError("samples are going to a slice that has no carrier")
