"""Finding a connected board, and talking to it through mpremote."""

import errno
import string
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import serial
from serial.tools import list_ports

from sixten_tools.errors import UserError

_RASPBERRY_PI = 0x2E8A
_ADAFRUIT = 0x239A  # MicroPython for the Feather RP2040, which the MacroPad runs
_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}


def _is_in_bootsel() -> bool:
    drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase if sys.platform == "win32"]
    for parent, pattern in (
        ("/Volumes", "RPI-RP2*"),
        ("/media", "*/RPI-RP2*"),
        ("/run/media", "*/RPI-RP2*"),
    ):
        drives += Path(parent).glob(pattern)
    try:
        if any((drive / "INFO_UF2.TXT").is_file() for drive in drives):
            return True
        # Linux lists it even when nothing has mounted it.
        usb = Path("/sys/bus/usb/devices").glob("*/modalias")
        return any(path.read_text().startswith("usb:v2E8Ap0003") for path in usb)
    except OSError:
        return False


def find_port(wanted: str | None) -> str:
    """Takes mpremote's names for a port too: auto, id:SERIAL, port:PATH, a0, u0, c3."""
    ports = list_ports.comports()
    if wanted and wanted != "auto" and not wanted.startswith("id:"):
        if wanted[0] in _SHORTCUTS and wanted[1:].isdecimal():
            return _SHORTCUTS[wanted[0]] + wanted[1:]
        return wanted.removeprefix("port:")
    if wanted and wanted.startswith("id:"):
        found = [port.device for port in ports if port.serial_number == wanted[3:]]
    else:
        found = sorted(port.device for port in ports if port.vid in (_RASPBERRY_PI, _ADAFRUIT))
    if len(found) > 1:
        raise UserError(
            f"Several boards are connected, so choose one with --port: {', '.join(found)}."
        )
    if found:
        return found[0]
    if _is_in_bootsel():
        raise UserError(
            "The board is in BOOTSEL mode, so copy MicroPython 1.25 or later from micropython.org"
            " to its RPI-RP2 drive and run this again."
        )
    raise UserError(
        "No board was found, so plug the Pico in with a USB data cable, or give --port."
    )


def open_port(port: str) -> serial.SerialBase:
    try:
        return serial.serial_for_url(port, 115200, timeout=0.2, exclusive=True)
    except ValueError as error:
        raise UserError(
            f"{port} is not a port that can be opened, so check the spelling."
        ) from error
    except OSError as error:
        # Windows says "access is denied" of a port that is in use.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "Access is denied" in str(error):
            advice = "is busy, so close the program that has it (Thonny, a terminal, sixten listen)"
        elif error.errno in (errno.EACCES, errno.EPERM):
            advice = (
                "needs permission, so add yourself to its group (dialout or uucp) and log in anew"
            )
        else:
            advice = "has no board on it, so check the cable and the name of the port"
        raise UserError(f"{port} {advice}.") from error


class Board:
    def __init__(self, wanted: str | None) -> None:
        self.port = find_port(wanted)

    def run(self, *commands: list[str], on_line: Callable[[str], None] | None = None) -> list[str]:
        """Runs mpremote commands over one connection, and returns the lines that they print."""
        arguments = ["connect", f"port:{self.port}"]
        for command in commands:
            arguments += ["+", *command]
        lines = []
        with subprocess.Popen(
            [sys.executable, "-u", "-m", "mpremote", *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                if line.strip():
                    lines.append(line.strip())
                    if on_line:
                        on_line(lines[-1])
        if process.returncode:
            raise self._explain("\n".join(lines))
        return lines

    def _explain(self, output: str) -> UserError:
        if "failed to access" in output or "protocol" in output:
            open_port(self.port).close()  # mpremote does not say why; this does
        if "raw repl" in output:
            return UserError(
                f"MicroPython does not answer on {self.port}, so unplug the board and try again,"
                " or install MicroPython 1.25 or later."
            )
        if "ENOSPC" in output or "No space" in output or "OSError: 28" in output:
            return UserError("The board's flash is full, so delete some files and run this again.")
        if "Traceback" in output and "mpremote" not in output:  # the board's own, not ours
            cause = output.rpartition("\n")[2]
            return UserError(f"The board reported {cause}, so run sixten flash again.")
        return UserError("The board stopped answering, so check the cable and run this again.")
