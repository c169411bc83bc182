"""A board's description: read from TOML, checked, and written out as the `wiring` module."""

import io
import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sixten_tools.errors import UserError, excerpt
from sixten_tools.paths import BOARD
from sixten_tools.text import TOO_LONG, read_lines

BUTTONS = ("up", "down", "left", "right", "a", "b", "c", "menu")
BUTTON_ALIASES = {"phase": "c"}
_OPTIONAL_BUTTONS = ("c", "menu")
_SPI_PINS = ("sck", "mosi", "cs", "dc", "reset")
_I2C_PINS = ("sda", "scl", "reset")
CONTROLLERS = ("sh1106", "ssd1306", "ssd1309")
# Low and empty, in millivolts at VSYS: that is, after a Schottky diode's drop of about 0.2 V.
BATTERIES = {"none": None, "2xaa": (2100, 1900), "3xaa": (3200, 2900), "lipo": (3350, 3100)}
_KEYS = {
    "display": ("controller", *_SPI_PINS, "sda", "scl"),
    "buttons": (*BUTTONS, "active"),
    "sound": ("piezo", "earphone", "speaker", "enable"),
    "power": ("usb_sense", "battery"),
}
_GAUGE_PIN = 29
LARGEST_FILE = 256 * 1024
# Apart from comments and spaces. A full pin map has 300, and tomllib is quadratic in a key's dots.
MOST_CHARACTERS = 2000
# A string is matched whole, so that a # in it begins no comment. No match goes back on itself.
_STRING_OR_COMMENT = re.compile(
    r"""( \"{3} (?:[^"\\] | \\. | "(?!""))*+ "{0,5}
        | '{3} (?:[^'] | '(?!''))*+ '{0,5}
        | " (?:[^"\\\n] | \\.)*+ "?
        | ' [^'\n]*+ '?
        ) | \# [^\n]*+""",
    re.VERBOSE | re.DOTALL,
)


class ButtonPins(dict[str, int]):
    """The pins of the buttons that are wired. A button's other name finds it too."""

    def __missing__(self, name: str) -> int:
        return self[BUTTON_ALIASES[name]]


@dataclass(frozen=True)
class PinMap:
    controller: str
    display: dict[str, int]
    buttons: ButtonPins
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
        name = BUTTON_ALIASES.get(button, button)
        return self.buttons.get(name) if name in _OPTIONAL_BUTTONS else self.buttons[name]

    def display_wires(self) -> tuple[int | None, ...]:
        """As `wiring.DISPLAY` has them."""
        clock_and_data = ("scl", "sda") if "sda" in self.display else ("sck", "mosi")
        return tuple(self.display.get(name) for name in (*clock_and_data, "cs", "dc", "reset"))

    def used_pins(self) -> set[int]:
        single = (self.earphone, self.speaker, self.enable, self.usb_sense)
        wired = (*self.display.values(), *self.buttons.values(), *self.piezo, *single)
        return {pin for pin in wired if pin is not None}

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


def parse(text: str) -> PinMap:
    if sum(map(len, _STRING_OR_COMMENT.sub(r"\1", text).split())) > MOST_CHARACTERS:
        raise UserError(
            f"a pin map may have {MOST_CHARACTERS} characters at most, besides comments and spaces"
        )
    try:
        return replace(_Reader(tomllib.loads(text.lower())).pin_map(), text=text)
    except RecursionError as error:
        raise UserError("the values are nested too deeply") from error
    except ValueError as error:
        raise UserError(str(error)) from error


class _Reader:
    def __init__(self, document: dict[str, Any]) -> None:
        self._values: dict[str, Any] = {}
        self._users: dict[int, str] = {}
        for section, table in document.items():
            if section not in _KEYS or not isinstance(table, dict):
                raise UserError(
                    f"unknown key '{excerpt(section)}'; the sections are {', '.join(_KEYS)}"
                )
            for written, value in table.items():
                key = BUTTON_ALIASES.get(written, written) if section == "buttons" else written
                if key != written and key in table:
                    raise UserError(
                        f"buttons.{written} is another name for buttons.{key}; keep one"
                    )
                if key not in _KEYS[section]:
                    known = ", ".join(_KEYS[section])
                    raise UserError(f"unknown key '{section}.{excerpt(key)}'; it may have {known}")
                self._values[f"{section}.{key}"] = value

    def pin_map(self) -> PinMap:
        battery = self._word("power.battery", tuple(BATTERIES), "none")
        if battery != "none":
            self._claim("the gauge of power.battery", _GAUGE_PIN)
        pins = PinMap(
            controller=self._word("display.controller", CONTROLLERS, "sh1106"),
            display=self._display(),
            buttons=ButtonPins(self._pins("buttons", BUTTONS, _OPTIONAL_BUTTONS)),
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
        if value not in options:
            raise UserError(f"{key} must be one of {', '.join(options)}, not '{excerpt(value)}'")
        return str(value)

    def _display(self) -> dict[str, int]:
        if not {"display.sda", "display.scl"} & self._values.keys():
            pins = self._pins("display", _SPI_PINS, ("cs",))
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
        if isinstance(pin, str) and (written := re.fullmatch(r"(?:gp)?([0-9]{1,2})", pin)):
            pin = int(written[1])
        if type(pin) is not int or not 0 <= pin <= 29:
            raise UserError(f"{key} must be a GP number from 0 to 29, not '{excerpt(pin)}'")
        if pin in self._users:
            raise UserError(f"GP{pin} is used twice: by {self._users[pin]} and by {key}")
        self._users[pin] = key
        return pin


def _check_spi(sck: int, mosi: int) -> None:
    for name, pin, remainder in (("sck", sck, 2), ("mosi", mosi, 3)):
        if pin & 3 != remainder:
            usable = ", ".join(str(number) for number in range(remainder, 30, 4))
            raise UserError(
                f"display.{name}: GP{pin} cannot be {name.upper()}; use one of {usable}"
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
