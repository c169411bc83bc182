"""An SH1106 or SSD1306, from the bytes that it is sent. It runs on MicroPython too."""

from sixten_tools.harness.chip import SPI, Chip, HardwareError

WIDTH = 128
HEIGHT = 64
_COLUMNS = 132
_FASTEST_HERTZ = 4_000_000
_SUPPLY_MS = 100
_RESET_US = 10
_TAKE_A_BYTE = (0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_SH1106_SUPPLY, _SSD1306_SUPPLY, _SSD1306_ADDRESSING = 0xAD, 0x8D, 0x20


class Panel:
    def __init__(self, is_ssd1306: bool = False) -> None:
        self.is_ssd1306 = is_ssd1306
        self.ram = bytearray((place * 167 + 13) % 251 for place in range(_COLUMNS * 8))  # garbage
        self.settings = bytearray(256)  # the byte that each two-byte command was last given
        self.bytes_received = self.changes = 0
        self.unknown_commands = 0
        self.reset()

    def reset(self) -> None:
        self.is_on = self.mirrored = self.flipped = self.inverted = self.all_lit = False
        self.page = self.column = self.first_line = self._command = 0
        self.pump_voltage = 2
        self.settings[0x81] = 0x80
        self.settings[0xA8] = 0x3F
        self.settings[0xDA] = 0x12
        self.settings[_SH1106_SUPPLY] = 0x8B
        self.settings[_SSD1306_SUPPLY] = 0x10

    def receive(self, is_data: bool, data: bytes) -> None:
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

    def is_lit(self) -> bool:
        supply = (
            self.settings[_SSD1306_SUPPLY] & 4
            if self.is_ssd1306
            else self.settings[_SH1106_SUPPLY] & 1
        )
        return self.is_on and supply != 0

    def rows(self) -> list[bytes]:
        """What the glass shows, a byte a pixel. Modules are built to be upright with A1 and C8."""
        if not self.is_lit() or self.all_lit:
            return [bytes([self.is_lit()]) * WIDTH] * HEIGHT
        offset = 0 if self.is_ssd1306 else 2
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
        elif byte in _TAKE_A_BYTE or (
            byte in (_SSD1306_SUPPLY, _SSD1306_ADDRESSING)
            if self.is_ssd1306
            else byte == _SH1106_SUPPLY
        ):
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
        if 0x30 <= byte <= 0x33 and not self.is_ssd1306:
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
        else:
            self.unknown_commands += 1


class PanelWires:
    """Joins a panel to the mocked chip, and holds the driver to the panel's timing."""

    def __init__(self, chip: Chip, panel: Panel, pins: tuple[int, ...]) -> None:
        self._chip = chip
        self._panel = panel
        self._sck, self._mosi, self._cs, self._dc, self._reset = pins
        self._reset_began = self._reset_ended = -1
        chip.on_spi = self._on_spi
        chip.on_level = self._on_level

    def _on_level(self, pin: int, level: int) -> None:
        if pin == self._reset and not level:
            self._reset_began = self._chip.ticks_us()
        elif pin == self._reset and 0 <= self._reset_began <= self._chip.ticks_us() - _RESET_US:
            self._reset_ended = self._chip.ms
            self._panel.reset()

    def _on_spi(self, spi: SPI, data: bytes) -> None:
        chip, panel = self._chip, self._panel
        if spi.sck != self._sck or spi.mosi != self._mosi or chip.levels[self._cs]:
            return
        if spi.hertz() > _FASTEST_HERTZ:
            raise HardwareError("the panel takes 4 MHz at most")
        if self._reset_ended < 0:
            raise HardwareError("the panel was not reset for 10 microseconds")
        panel.receive(chip.levels[self._dc] == 1, data)
        if panel.is_on and chip.ms - self._reset_ended < _SUPPLY_MS:
            raise HardwareError("the panel was turned on before its supply had settled")
        if panel.unknown_commands:
            raise HardwareError("the panel was sent a command that it does not have")
