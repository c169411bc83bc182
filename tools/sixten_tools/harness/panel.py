"""An SH1106, SSD1306 or SSD1309, from the bytes that it is sent. It runs on MicroPython too."""

from sixten_tools.harness.chip import I2C, SPI, Chip, HardwareError

WIDTH = 128
HEIGHT = 64
I2C_ADDRESS = 0x3C
_COLUMNS = 132
_FASTEST_SPI_HERTZ = 4_000_000
_FASTEST_I2C_HERTZ = 400_000
_SUPPLY_MS = 100
_RESET_US = 10
OWN_RESET_MS = 300  # how long a module with no reset pin may hold itself in reset at power-up
_CONTRAST = 0x81
_TAKE_A_BYTE = (_CONTRAST, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_SH1106_SUPPLY, _SSD1306_SUPPLY, _ADDRESSING, _STOP_SCROLLING = 0xAD, 0x8D, 0x20, 0x2E
_OWN_THAT_TAKE_A_BYTE = {
    "sh1106": (_SH1106_SUPPLY,),
    "ssd1306": (_SSD1306_SUPPLY, _ADDRESSING),
    "ssd1309": (_ADDRESSING,),
}
_ONE_BYTE_FOLLOWS, _DATA_FOLLOWS = 0x80, 0x40  # the bits of I2C's control byte


class Panel:
    def __init__(self, controller: str = "sh1106") -> None:
        self.controller = controller
        self._is_sh1106 = controller == "sh1106"
        self._take_a_byte = _TAKE_A_BYTE + _OWN_THAT_TAKE_A_BYTE[controller]
        self._control = -1  # until an I2C write has given its control byte
        self._byte = bytearray(1)
        self.ram = bytearray((place * 167 + 13) % 251 for place in range(_COLUMNS * 8))  # garbage
        self.settings = bytearray(256)  # the byte that each two-byte command was last given
        self.bytes_received = self.changes = 0
        self.unknown_commands = 0
        self.reset()

    def reset(self) -> None:
        self.is_on = self.mirrored = self.flipped = self.inverted = self.all_lit = False
        self.page = self.column = self.first_line = self._command = 0
        self.pump_voltage = 2
        self.settings[_CONTRAST] = 0x80
        self.settings[0xA8] = 0x3F
        self.settings[0xDA] = 0x12
        self.settings[_SH1106_SUPPLY] = 0x8B
        self.settings[_SSD1306_SUPPLY] = 0x10

    def receive(self, is_data: bool, data: bytes | bytearray) -> None:
        self.bytes_received += len(data)
        if not is_data:
            for byte in data:
                self._obey(byte)
            return
        ram = self.ram
        start = self.page * _COLUMNS
        column = self.column
        for byte in data:
            if column < _COLUMNS:
                if ram[start + column] != byte:
                    ram[start + column] = byte
                    self.changes += 1
                column += 1
        self.column = column

    def begin_i2c(self) -> None:
        self._control = -1

    def receive_i2c(self, byte: int) -> None:
        if self._control < 0:
            self._control = byte
            return
        self._byte[0] = byte
        self.receive(self._control & _DATA_FOLLOWS != 0, self._byte)
        if self._control & _ONE_BYTE_FOLLOWS:
            self._control = -1

    def is_lit(self) -> bool:
        """An SSD1309's supply is on its module, and always on."""
        if self.controller == "ssd1306":
            return self.is_on and self.settings[_SSD1306_SUPPLY] & 4 != 0
        return self.is_on and self.settings[_SH1106_SUPPLY] & 1 != 0

    def contrast(self) -> int:
        return self.settings[_CONTRAST]

    def rows(self) -> list[bytes]:
        """What the glass shows, a byte a pixel. Modules are built to be upright with A1 and C8."""
        if not self.is_lit() or self.all_lit:
            return [bytes([self.is_lit()]) * WIDTH] * HEIGHT
        offset = 2 if self._is_sh1106 else 0
        rows = []
        for y in range(HEIGHT):
            line = (y if self.flipped else HEIGHT - 1 - y) + self.first_line + self.settings[
                0xD3
            ] & 63
            start = (line >> 3) * _COLUMNS + offset
            row = [
                byte >> (line & 7) & 1 ^ self.inverted for byte in self.ram[start : start + WIDTH]
            ]
            rows.append(bytes(row if self.mirrored else row[::-1]))
        return rows

    def _obey(self, byte: int) -> None:
        if self._command:
            self.settings[self._command] = byte
            self._command = 0
        elif byte in self._take_a_byte:
            self._command = byte
        elif byte < 0x10:
            self.column = self.column & 0xF0 | byte
        elif byte < 0x20:
            self.column = self.column & 15 | (byte & 15) << 4
        elif 0xB0 <= byte <= 0xB7:
            self.page = byte & 7
        else:
            self._set_mode(byte)

    def _set_mode(self, byte: int) -> None:
        is_set = byte & 1 == 1
        self.changes += 1
        if 0x30 <= byte <= 0x33 and self._is_sh1106:
            self.pump_voltage = byte & 3
        elif 0x40 <= byte < 0x80:
            self.first_line = byte & 63
        elif byte | 1 == 0xA1:
            self.mirrored = is_set
        elif byte | 1 == 0xA5:
            self.all_lit = is_set
        elif byte | 1 == 0xA7:
            self.inverted = is_set
        elif byte | 1 == 0xAF:
            self.is_on = is_set
        elif byte >> 4 == 0xC:
            self.flipped = byte & 8 != 0
        elif byte != _STOP_SCROLLING or self._is_sh1106:
            self.unknown_commands += 1


class PanelWires:
    """Joins a panel to the mocked chip, and holds the driver to the panel's timing."""

    def __init__(self, chip: Chip, panel: Panel, pins: "tuple[int | None, ...]") -> None:
        """The pins are those of `wiring.DISPLAY`."""
        self.address = I2C_ADDRESS
        self._chip = chip
        self._panel = panel
        self._clock, self._data, self._cs, self._dc, self._reset = pins
        self._reset_began = -1
        self._reset_ended = 0 if self._reset is None else -1  # such a module resets itself
        chip.on_spi = self._on_spi
        chip.on_i2c = self._on_i2c
        chip.on_level = self._on_level

    def _on_level(self, pin: int, level: int) -> None:
        if pin == self._reset and not level:
            self._reset_began = self._chip.ticks_us()
        elif pin == self._reset and 0 <= self._reset_began <= self._chip.ticks_us() - _RESET_US:
            self._reset_ended = self._chip.ms
            self._panel.reset()

    def _on_spi(self, spi: SPI, data: bytes) -> None:
        levels = self._chip.levels
        if spi.sck != self._clock or spi.mosi != self._data or self._dc is None:
            return
        if self._cs is not None and levels[self._cs]:
            return
        if self._reset is None and self._chip.ms < OWN_RESET_MS:
            return
        if spi.hertz() > _FASTEST_SPI_HERTZ:
            raise HardwareError("the panel takes 4 MHz at most")
        self._panel.receive(levels[self._dc] == 1, data)
        self._check()

    def _on_i2c(self, i2c: I2C, address: int, data: bytes) -> bool:
        if i2c.scl != self._clock or i2c.sda != self._data or address != self.address:
            return False
        if i2c.hertz > _FASTEST_I2C_HERTZ:
            raise HardwareError("the panel takes 400 kHz at most")
        self._panel.begin_i2c()
        for byte in data:
            self._panel.receive_i2c(byte)
        self._check()
        return True

    def _check(self) -> None:
        if self._reset_ended < 0:
            raise HardwareError("the panel was not reset for 10 microseconds")
        if self._panel.is_on and self._chip.ms - self._reset_ended < _SUPPLY_MS:
            raise HardwareError("the panel was turned on before its supply had settled")
        if not self._panel.contrast():
            raise HardwareError("contrast 0 is black on some panels")
        if self._panel.unknown_commands:
            raise HardwareError("the panel was sent a command that it does not have")
