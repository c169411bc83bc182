"""An SH1106 or SSD1306 on SPI. It sends only what changed, and allocates nothing to do so."""

from time import sleep_ms, sleep_us, ticks_diff, ticks_ms

from machine import SPI, Pin
from micropython import const

_WIDTH = const(128)
_PAGES = const(8)
_PARTS = const(4)  # of a page, each compared on its own
_PART = const(32)
_BAUDRATE = const(4_000_000)
_SUPPLY_MS = const(100)

# Off; clock; 64 rows; no offset; first line 0; row pins; precharge; VCOM; not inverted; show RAM.
_SET_UP = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xd9\x1f\xdb\x40\xa6\xa4"
_SH1106_SUPPLY = b"\xad\x8b\x33"  # converter on, pump at 9 V
_SSD1306_SUPPLY = b"\x8d\x14\xd9\xf1\x20\x02"  # pump on, its precharge, and page addressing
_UPRIGHT = b"\xa1\xc8"
_TURNED = b"\xa0\xc0"


class _Subscript:
    def __getitem__(self, key: slice) -> slice:
        return key


_ALL = _Subscript()[:]  # writing `[:]` makes a new slice each time, until MicroPython 1.26


def _views(buffer: bytearray, size: int) -> list[memoryview]:
    whole = memoryview(buffer)
    return [whole[start : start + size] for start in range(0, len(buffer), size)]


class Display:
    def __init__(self, pins: tuple[int, int, int, int, int], is_ssd1306: bool) -> None:
        sck, mosi, cs, dc, reset = pins
        self.buffer = bytearray(_WIDTH * _PAGES)
        sent = bytearray(_WIDTH * _PAGES)
        self._pages, self._sent_pages = _views(self.buffer, _WIDTH), _views(sent, _WIDTH)
        self._parts, self._sent_parts = _views(self.buffer, _PART), _views(sent, _PART)
        self._offset = 0 if is_ssd1306 else 2  # an SH1106 shows the middle of 132 columns
        self._address = bytearray(3)
        self._set_contrast = bytearray(b"\x81\x00")
        self._turned = self._is_on = False
        # Without miso=None, SPI would claim a pin that a button or the earphone may use.
        self._spi = SPI((sck & 8) >> 3, _BAUDRATE, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        self._cs = Pin(cs, Pin.OUT, value=1)
        self._dc = Pin(dc, Pin.OUT, value=0)
        reset_pin = Pin(reset, Pin.OUT, value=0)
        sleep_us(20)
        reset_pin.value(1)
        sleep_us(20)
        self._command(_SET_UP + (_SSD1306_SUPPLY if is_ssd1306 else _SH1106_SUPPLY) + _UPRIGHT)
        self._supplied_at = ticks_ms()
        self.ram_is_unknown = True  # it holds garbage at power-up

    def show(self, contrast: int, turned: bool) -> None:
        if contrast != self._set_contrast[1] or not self._is_on:
            self._set_contrast[1] = contrast
            self._command(self._set_contrast)
        if turned != self._turned:
            self._turned = turned
            self._command(_TURNED if turned else _UPRIGHT)
            self.ram_is_unknown = True  # an SSD1306 turns only the columns written afterwards
        for page in range(_PAGES):
            if self.ram_is_unknown:
                self._send_page(page)
            elif self._pages[page] != self._sent_pages[page]:
                self._send_changes(page)
        self.ram_is_unknown = False
        if not self._is_on:
            waited = ticks_diff(ticks_ms(), self._supplied_at)
            if 0 <= waited <= _SUPPLY_MS:
                sleep_ms(_SUPPLY_MS + 1 - waited)
            self._command(b"\xaf")
            self._is_on = True

    def off(self) -> None:
        """The panel keeps its RAM. The next `show` turns it on again."""
        self._command(b"\xae")
        self._is_on = False

    def restore_speed(self) -> None:
        """After lightsleep the peripheral clock is faster, and so would the bus be."""
        self._spi.init(baudrate=_BAUDRATE)

    def _send_page(self, page: int) -> None:
        self._start_data(page, 0)
        self._spi.write(self._pages[page])
        self._cs.value(1)
        self._sent_pages[page][_ALL] = self._pages[page]

    def _send_changes(self, page: int) -> None:
        """From the first part that differs to the last."""
        parts, sent = self._parts, self._sent_parts
        first = page * _PARTS
        last = first + _PARTS - 1
        while parts[first] == sent[first]:
            first += 1
        while parts[last] == sent[last]:
            last -= 1
        if last - first == _PARTS - 1:
            self._send_page(page)  # one write is quicker than four
            return
        self._start_data(page, first % _PARTS * _PART)
        for part in range(first, last + 1):
            self._spi.write(parts[part])
        self._cs.value(1)
        self._sent_pages[page][_ALL] = self._pages[page]

    def _start_data(self, page: int, column: int) -> None:
        address = self._address
        column += self._offset
        address[0] = 0xB0 | page
        address[1] = 0x10 | column >> 4
        address[2] = column & 15
        self._dc.value(0)
        self._cs.value(0)
        self._spi.write(address)
        self._dc.value(1)

    def _command(self, command: bytes | bytearray) -> None:
        self._dc.value(0)
        self._cs.value(0)
        self._spi.write(command)
        self._cs.value(1)
