"""The two ways to reach a display. Each sends commands, or the packet that `kernels` fills."""

from machine import I2C, SPI, Pin
from micropython import const

from sixten_board.kernels import ADDRESS, DATA, STEP

_SPI_HERTZ = const(4_000_000)
_I2C_HERTZ = const(400_000)
_I2C_PATIENCE_US = const(10_000)  # a page takes 3 ms
_I2C_ADDRESS = const(0x3C)  # or the next, by a jumper on the module
_PACKET = const(133)


def _spans(packet: bytearray, start: int) -> list[memoryview]:
    """By number of steps. A write takes a whole buffer, and to slice one allocates."""
    whole = memoryview(packet)
    return [whole[start:end] for end in range(DATA, _PACKET + 1, STEP)]


class SpiBus:
    def __init__(self, sck: int, mosi: int, cs: int | None, dc: int) -> None:
        self.is_lost = False  # SPI has no answer by which to tell
        self.packet = bytearray(_PACKET)
        self._address = memoryview(self.packet)[ADDRESS : DATA - 1]
        self._spans = _spans(self.packet, DATA)
        # Without miso=None, SPI would claim a pin that a button or the earphone may use.
        self._spi = SPI((sck & 8) >> 3, _SPI_HERTZ, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        self._cs = None if cs is None else Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(dc, Pin.OUT, value=0)

    def select(self, is_selected: bool) -> None:
        if self._cs:
            self._cs.value(not is_selected)

    def command(self, command: bytes | bytearray) -> None:
        self._spi.write(command)

    def send_packet(self, steps: int) -> None:
        spi, dc = self._spi, self._dc
        spi.write(self._address)
        dc.value(1)
        spi.write(self._spans[steps])
        dc.value(0)

    def restore_speed(self) -> None:
        self._spi.init(baudrate=_SPI_HERTZ)


class I2cBus:
    """A display that does not answer is no fault: the console can be played by ear."""

    def __init__(self, scl: int, sda: int) -> None:
        self.is_lost = False  # once set, nothing is sent until the display clears it
        self.packet = bytearray(_PACKET)
        self.packet[DATA - 1] = 0x40
        self._address = memoryview(self.packet)[: DATA - 1]
        self._spans = _spans(self.packet, DATA - 1)
        self._command = bytearray(b"\x80\x00")
        self._target = _I2C_ADDRESS
        # The stubs lack `timeout`, which the RP2040 port has.
        self._i2c = I2C(  # type: ignore[call-overload]
            (sda & 2) >> 1, scl=Pin(scl), sda=Pin(sda), freq=_I2C_HERTZ, timeout=_I2C_PATIENCE_US
        )

    def select(self, is_selected: bool) -> None:
        """Each write names its target."""

    def command(self, command: bytes | bytearray) -> None:
        for byte in command:
            self._command[1] = byte
            self._write(self._command)

    def send_packet(self, steps: int) -> None:
        self._write(self._address)
        self._write(self._spans[steps])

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
