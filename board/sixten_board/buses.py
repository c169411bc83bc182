"""The two ways to reach a display. Each sends commands, or the spans of a picture that changed."""

from machine import I2C, SPI, Pin
from micropython import const

from sixten_board.kernels import ADDRESS, DATA, STEP, STEPS_BITS, pack_span

_SPI_HERTZ = const(4_000_000)
_I2C_HERTZ = const(400_000)
_I2C_PATIENCE_US = const(10_000)  # a page takes 3 ms
_I2C_ADDRESS = const(0x3C)  # or the next, by a jumper on the module
_PACKET = const(133)
_STEPS = (1 << STEPS_BITS) - 1


def _spans(packet: bytearray, start: int) -> list[memoryview]:
    """By number of steps. A write takes a whole buffer, and to slice one allocates."""
    whole = memoryview(packet)
    return [whole[start:end] for end in range(DATA, _PACKET + 1, STEP)]


def _unwired(level: int) -> None:
    """Stands for the CS of a module that has none."""


class SpiBus:
    GAP = 48  # unchanged bytes that take as long to send as a new span takes to begin

    def __init__(self, sck: int, mosi: int, cs: int | None, dc: int) -> None:
        self.is_lost = False  # SPI has no answer by which to tell
        self._packet = bytearray(_PACKET)
        self._address = memoryview(self._packet)[ADDRESS : DATA - 1]
        self._spans = _spans(self._packet, DATA)
        # Without miso=None, SPI would claim a pin that a button or the earphone may use.
        self._spi = SPI((sck & 8) >> 3, _SPI_HERTZ, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        self._write = self._spi.write
        self._cs = _unwired if cs is None else Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(dc, Pin.OUT, value=0)

    def command(self, command: bytes | bytearray) -> None:
        self._cs(0)
        self._write(command)
        self._cs(1)

    def send_changes(self, picture: bytearray, sent: bytearray, gap: int, offset: int) -> None:
        write, dc, packet = self._write, self._dc, self._packet
        span = 0
        self._cs(0)
        while span := pack_span(picture, sent, span >> STEPS_BITS, packet, gap, offset):
            write(self._address)
            dc(1)
            write(self._spans[span & _STEPS])
            dc(0)
        self._cs(1)

    def restore_speed(self) -> None:
        self._spi.init(baudrate=_SPI_HERTZ)


class I2cBus:
    """A display that does not answer is no fault: the console can be played by ear."""

    GAP = 16

    def __init__(self, scl: int, sda: int) -> None:
        self.is_lost = False  # once set, nothing is sent until the display clears it
        self._packet = bytearray(_PACKET)
        self._packet[DATA - 1] = 0x40
        self._address = memoryview(self._packet)[: DATA - 1]
        self._spans = _spans(self._packet, DATA - 1)
        self._command = bytearray(b"\x80\x00")
        self._target = _I2C_ADDRESS
        # The stubs lack `timeout`, which the RP2040 port has.
        self._i2c = I2C(  # type: ignore[call-overload]
            (sda & 2) >> 1, scl=Pin(scl), sda=Pin(sda), freq=_I2C_HERTZ, timeout=_I2C_PATIENCE_US
        )

    def command(self, command: bytes | bytearray) -> None:
        for byte in command:
            self._command[1] = byte
            self._write(self._command)

    def send_changes(self, picture: bytearray, sent: bytearray, gap: int, offset: int) -> None:
        span = 0
        while span := pack_span(picture, sent, span >> STEPS_BITS, self._packet, gap, offset):
            self._write(self._address)
            self._write(self._spans[span & _STEPS])

    def restore_speed(self) -> None:
        """Its clock is the processor's, which lightsleep leaves as it was."""

    def _write(self, data: bytearray | memoryview) -> None:
        if self.is_lost:
            return
        try:
            self.is_lost = self._i2c.writeto(self._target, data) != len(data)
        except OSError:
            self.is_lost = True
            self._target ^= 1
