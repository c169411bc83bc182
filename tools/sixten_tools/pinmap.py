"""A board's description: read from TOML, checked, and written out as the `wiring` module."""

import io
import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sixten_tools.errors import UserError, excerpt
from sixten_tools.paths import BOARD
from sixten_tools.pico_header import INNER_PINS, SIGNALS
from sixten_tools.text import TOO_LONG, read_lines

BUTTONS = ("up", "down", "left", "right", "a", "b", "c", "menu")
_OPTIONAL_BUTTONS = ("c", "menu")
_SPI_PINS = ("sck", "mosi", "cs", "dc", "reset")
_I2C_PINS = ("sda", "scl", "reset")
# Each name that a module is sold under, and the controller whose commands it takes.
CONTROLLERS = {
    "sh1106": "sh1106",
    "ssd1306": "ssd1306",
    "ssd1309": "ssd1309",
    "ssd1315": "ssd1306",
}
# Low and empty, in millivolts at VSYS: that is, after a Schottky diode's drop of about 0.2 V.
BATTERIES = {"none": None, "2xaa": (2100, 1900), "3xaa": (3200, 2900), "lipo": (3350, 3100)}
_KEYS = {
    "display": ("controller", *_SPI_PINS, "sda", "scl"),
    "buttons": (*BUTTONS, "active"),
    "sound": ("piezo", "earphone", "speaker", "enable"),
    "power": ("usb_sense", "battery"),
}
# What modules print beside a terminal, and the pin map's name for it.
_PRINTED_NAMES = {
    **dict.fromkeys(("clk", "sclk", "d0"), "sck"),
    **dict.fromkeys(("din", "data", "sdi", "d1"), "mosi"),
    **dict.fromkeys(("res", "rst"), "reset"),
    **dict.fromkeys(("a0", "rs"), "dc"),
    **dict.fromkeys(("sd", "shutdown"), "enable"),
    "buzzer": "piezo",
}
_SUPPLY_NAMES = ("vcc", "vdd", "vin", "gnd")
_GP_NUMBER = re.compile(r"(?:(?:gpio|gp|io)[ _-]?)?([0-9]{1,2})")
_UNWIRED = ("", "-1", "False", "none", "nc")  # as other programs write it
_USB_SENSE_PIN = 24
_GAUGE_PIN = 29
LARGEST_FILE = 256 * 1024
# Apart from comments and spaces. A full pin map has 300, and tomllib is quadratic in a key's dots.
MOST_CHARACTERS = 2000


@dataclass(frozen=True)
class PinMap:
    controller: str
    display: dict[str, int]
    buttons: dict[str, int]
    active_high: bool
    piezo: tuple[int, ...]
    earphone: int | None
    speaker: int | None  # an amplifier's input
    enable: int | None
    usb_sense: int | None
    battery: str
    text: str = field(default="", compare=False)  # that it was read from

    def button_pin(self, button: str) -> int | None:
        """None for a button that this console lacks."""
        return self.buttons.get(button) if button in _OPTIONAL_BUTTONS else self.buttons[button]

    def display_wires(self) -> tuple[int | None, ...]:
        """As `wiring.DISPLAY` has them."""
        clock_and_data = ("scl", "sda") if "sda" in self.display else ("sck", "mosi")
        return tuple(self.display.get(name) for name in (*clock_and_data, "cs", "dc", "reset"))

    def uses(self) -> list[tuple[str, int]]:
        """Each pin that is wired, after its key."""
        uses = [
            *((f"display.{name}", pin) for name, pin in self.display.items()),
            *((f"buttons.{name}", pin) for name, pin in self.buttons.items()),
            *(("sound.piezo", pin) for pin in self.piezo),
            ("sound.earphone", self.earphone),
            ("sound.speaker", self.speaker),
            ("sound.enable", self.enable),
            ("power.usb_sense", self.usb_sense),
        ]
        return [(key, pin) for key, pin in uses if pin is not None]

    def module_text(self) -> str:
        values = {
            "DISPLAY": self.display_wires(),
            "CONTROLLER": self.controller,
            "BUTTONS": tuple(self.buttons.get(name, -1) for name in BUTTONS),
            "ACTIVE_HIGH": self.active_high,
            "PIEZO": self.piezo,
            "EARPHONE": self.earphone,
            "SPEAKER": self.speaker,
            "ENABLE": self.enable,
            "USB_SENSE": self.usb_sense,
            "BATTERY_MILLIVOLTS": BATTERIES[self.battery],
        }
        return "".join(f"{name} = {value!r}\n" for name, value in values.items())


def boards() -> list[str]:
    return sorted(path.stem for path in (BOARD / "pinmaps").glob("*.toml"))


def load_board(name: str = "pico") -> PinMap:
    return load(BOARD / "pinmaps" / f"{name}.toml")


def load(path: Path) -> PinMap:
    try:
        with path.open("rb") as file:
            return decode(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def decode(data: bytes) -> PinMap:
    if len(data) > LARGEST_FILE:
        raise UserError(f"a pin map may be {LARGEST_FILE // 1024} KB at most")
    lines = list(read_lines(io.BytesIO(data)))
    if None in lines:
        raise UserError(f"line {lines.index(None) + 1}: {TOO_LONG}")
    return parse("".join(f"{line}\n" for line in lines))


def decode_stored(data: bytes) -> PinMap:
    """The copy on a board, which is UTF-8. Releases before 3.0 let it call the C button `phase`."""
    return decode(re.sub(rb"""(?i)\bphase(?=["']?[ \t]*=)""", b"c", data))


def parse(text: str) -> PinMap:
    settings = re.sub("#.*", "", text.lower())  # no name or value has a # in it
    if len("".join(settings.split())) > MOST_CHARACTERS:
        raise UserError(
            f"a pin map may have {MOST_CHARACTERS} characters at most, besides comments and spaces"
        )
    try:
        document = tomllib.loads(settings)
    except RecursionError as error:
        raise UserError("the values are nested too deeply") from error
    except tomllib.TOMLDecodeError as error:
        raise UserError(_explain(error, text)) from error
    return replace(_Reader(document).pin_map(), text=text)


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    """tomllib says where it stopped, but not what it found there or what would be right."""
    cause, _, place = str(error).rpartition(" (at ")
    lines = text.rstrip().split("\n")
    number = int(found[0]) if (found := re.search("[0-9]+", place)) else len(lines)
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        advice = "this is given twice; keep one"
    else:
        advice = (
            f'{cause}; write [section], name = 17 or name = "GP17", with words in straight quotes'
            " and # before a comment"
        )
    return f"line {number}, '{excerpt(lines[min(number, len(lines)) - 1].strip())}': {advice}"


def cautions(pins: PinMap) -> list[str]:
    """What is probably a mistake, though on some boards it is right."""
    found = []
    if pins.display != load_board("macropad").display:
        found += [
            f"{key} is GP{pin}, which has no terminal on a Pico: it {INNER_PINS[pin]}."
            + _terminal_hint(pin)
            for key, pin in pins.uses()
            if pin in INNER_PINS and (key, pin) != ("power.usb_sense", _USB_SENSE_PIN)
        ]
    if "dc" in pins.display and not {"cs", "reset"} & pins.display.keys():
        found.append(
            "display has neither cs nor reset, so noise on its clock wire can garble the picture"
            " until the power is cut. Wire one of them if the module has it."
        )
    return found


def _terminal_hint(number: object) -> str:
    """For someone who has counted the terminals, in place of reading their GP numbers."""
    signal = SIGNALS.get(number, "") if type(number) is int else ""
    return f" If you mean the Pico's pin {number}, write {signal[2:]}." if "GP" in signal else ""


def _key_hint(section: str, key: str) -> str:
    meant = _PRINTED_NAMES.get(key, key)
    if homes := [f"{home}.{meant}" for home in _KEYS if meant in _KEYS[home]]:
        return f"write it as {homes[0]}"
    if key in _SUPPLY_NAMES:
        return "leave out the supply and ground wires"
    if section in _KEYS:
        return f"it may have {', '.join(_KEYS[section])}"
    return f"the sections are {', '.join(_KEYS)}"


class _Reader:
    def __init__(self, document: dict[str, Any]) -> None:
        self._values: dict[str, Any] = {}
        self._users: dict[int, str] = {}
        for section, table in document.items():
            if section not in _KEYS or not isinstance(table, dict):
                raise UserError(f"unknown key '{excerpt(section)}'; {_key_hint('', section)}")
            for key, value in table.items():
                if (section, key) == ("buttons", "phase"):
                    raise UserError("buttons.phase is now buttons.c; write c in place of phase")
                if key not in _KEYS[section]:
                    hint = _key_hint(section, key)
                    raise UserError(f"unknown key '{section}.{excerpt(key)}'; {hint}")
                self._values[f"{section}.{key}"] = value

    def pin_map(self) -> PinMap:
        battery = self._word("power.battery", tuple(BATTERIES), "none")
        if battery != "none":
            self._claim("the gauge of power.battery", _GAUGE_PIN)
        pins = PinMap(
            controller=CONTROLLERS[self._word("display.controller", tuple(CONTROLLERS), "sh1106")],
            display=self._display(),
            buttons=self._pins("buttons", BUTTONS, _OPTIONAL_BUTTONS),
            active_high=self._word("buttons.active", ("low", "high"), "low") == "high",
            piezo=self._piezo(),
            earphone=self._optional_pin("sound.earphone"),
            speaker=self._optional_pin("sound.speaker"),
            enable=self._optional_pin("sound.enable"),
            usb_sense=self._optional_pin("power.usb_sense"),
            battery=battery,
        )
        _check_pwm(pins)
        return pins

    def _word(self, key: str, options: tuple[str, ...], default: str) -> str:
        value = self._values.get(key, default)
        word = _unspaced(value)
        if word not in options:
            raise UserError(f"{key} must be one of {', '.join(options)}, not '{excerpt(value)}'")
        return word

    def _display(self) -> dict[str, int]:
        if not {"display.sda", "display.scl"} & self._values.keys():
            pins = self._pins("display", _SPI_PINS, ("cs", "reset"))
            _check_spi(pins["sck"], pins["mosi"])
            return pins
        for name in _SPI_PINS:
            if name not in _I2C_PINS and f"display.{name}" in self._values:
                raise UserError(
                    f"display.{name} is for SPI, but sda and scl are for I2C; if the module has"
                    " a DC pin, write its SDA as mosi and its SCL as sck"
                )
        pins = self._pins("display", _I2C_PINS, ("reset",))
        _check_i2c(pins["sda"], pins["scl"])
        return pins

    def _piezo(self) -> tuple[int, ...]:
        pins = self._required("sound.piezo")
        pins = pins if isinstance(pins, list) else [pins]
        if not 1 <= len(pins) <= 2:
            raise UserError("sound.piezo must be one pin or two")
        return tuple(self._claim("sound.piezo", pin) for pin in pins)

    def _required(self, key: str) -> Any:
        if key not in self._values:
            raise UserError(f"{key} is missing")
        return self._values[key]

    def _pin(self, key: str) -> int:
        return self._claim(key, self._required(key))

    def _pins(
        self, section: str, names: tuple[str, ...], optional: tuple[str, ...]
    ) -> dict[str, int]:
        return {
            name: self._pin(f"{section}.{name}")
            for name in names
            if name not in optional or f"{section}.{name}" in self._values
        }

    def _optional_pin(self, key: str) -> int | None:
        return self._pin(key) if key in self._values else None

    def _claim(self, key: str, pin: Any) -> int:
        if isinstance(pin, str) and (written := _GP_NUMBER.fullmatch(pin.strip())):
            pin = int(written[1])
        if type(pin) is not int or not 0 <= pin <= 29:
            hint = _terminal_hint(pin)
            if str(pin) in _UNWIRED:
                hint = " Leave the line out for a pin that is not wired."
            raise UserError(f"{key} must be a GP number from 0 to 29, not '{excerpt(pin)}'.{hint}")
        if pin in self._users:
            raise UserError(f"GP{pin} is used twice: by {self._users[pin]} and by {key}")
        self._users[pin] = key
        return pin


def _unspaced(value: object) -> str:
    return re.sub(r"[\s_-]", "", str(value))


def _check_spi(sck: int, mosi: int) -> None:
    for name, pin, remainder in (("sck", sck, 2), ("mosi", mosi, 3)):
        if pin & 3 != remainder:
            usable = ", ".join(str(number) for number in range(remainder, 30, 4))
            raise UserError(
                f"display.{name}: GP{pin} cannot be {name.upper()}; use one of {usable}."
                + _terminal_hint(pin)
            )
    if sck & 8 != mosi & 8:
        raise UserError(
            f"display.mosi: GP{mosi} is on another SPI bus than GP{sck}; try GP{sck + 1}"
        )


def _check_i2c(sda: int, scl: int) -> None:
    if sda & 1:
        raise UserError(f"display.sda: GP{sda} cannot be SDA; use an even pin, and SCL the next")
    if scl & 3 != (sda & 3) + 1:
        raise UserError(f"display.scl: GP{scl} cannot be SCL with SDA on GP{sda}; try GP{sda + 1}")


def _check_pwm(pins: PinMap) -> None:
    """Pins 16 apart are one PWM output, and only the two outputs of one slice keep in step."""
    first, *second = pins.piezo
    if second and second[0] & 15 != (first & 15) ^ 1:
        raise UserError(
            f"sound.piezo: the two pins must be a PWM pair, as {first} and {first ^ 1} are"
        )
    outputs = {pin & 15: "piezo" for pin in pins.piezo}
    for name, pin in (("earphone", pins.earphone), ("speaker", pins.speaker)):
        if pin is not None and (user := outputs.setdefault(pin & 15, name)) != name:
            raise UserError(f"sound.{name}: GP{pin} shares a PWM output with the {user}")
