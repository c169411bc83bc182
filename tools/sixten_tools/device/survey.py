"""Which board is connected, and what is on it."""

import sys
from collections import defaultdict
from collections.abc import Iterable

from sixten_tools import pinmap
from sixten_tools.build.command import PIN_MAP
from sixten_tools.device import ownership
from sixten_tools.device.board import Board
from sixten_tools.device.hardware import Hardware
from sixten_tools.errors import UserError
from sixten_tools.paths import ON_DEVICE

_OLDEST_MICROPYTHON = (1, 25)
_LONGEST_RECORD = 64 * 1024


class Answers:
    """From calls of the functions in on_device/survey.py."""

    def __init__(self, board: Board, calls: Iterable[str]) -> None:
        self.by_kind: dict[str, dict[str, str]] = defaultdict(dict)  # and then by name
        self.contents: dict[str, bytearray] = defaultdict(bytearray)
        script = (ON_DEVICE / "survey.py").read_text(encoding="utf-8") + "\n".join(calls)
        for line in board.run(script):
            match line.split(" ", 2):
                case "content", digits, path:
                    self.contents[path] += bytes.fromhex(digits)
                case kind, value, name:
                    self.by_kind[kind][name] = value

    def number(self, name: str, default: int) -> int:
        return int(self.by_kind["number"].get(name, default))


def free_bytes(board: Board) -> int:
    return Answers(board, ["show_room()"]).number("free", sys.maxsize)


def hash_of(board: Board, path: str) -> str | None:
    return Answers(board, [f"show({path!r})"]).by_kind["file"].get(path)


def content(board: Board, path: str, size: int) -> bytes:
    return bytes(Answers(board, [f"show_content({path!r}, {size})"]).contents[path])


class Survey:
    def __init__(self, board: Board, places: Iterable[str]) -> None:
        """Looks at those files and folders. Refuses a board that cannot run Sixten."""
        to_read = dict.fromkeys(ownership.RECORDS, _LONGEST_RECORD)
        to_read |= {"main.py": 40, PIN_MAP: pinmap.LARGEST_FILE + 1}
        answers = Answers(
            board,
            [
                *("show_version()", "show_board()", "show_room()", "show_names()"),
                "show_inflating()",
                *(f"show({place!r})" for place in places),
                *(f"show_content({path!r}, {most})" for path, most in to_read.items()),
            ],
        )
        found = answers.by_kind
        self.hardware = Hardware(
            version=_checked_version(found["version"]),
            build=next(iter(found["build"]), "Raspberry Pi Pico with RP2040"),
            heap=answers.number("heap", sys.maxsize),
            flash_megabytes=answers.number("megabytes", 0),
            senses_usb=answers.number("vbus", 1) == 1,
        )
        self.free = answers.number("free", sys.maxsize)
        self.can_inflate = answers.number("inflates", 1) == 1
        self.sizes = {path: int(size) for path, size in found["size"].items()}
        self.pin_map = bytes(answers.contents[PIN_MAP]) if PIN_MAP in self.sizes else None
        self.has_foreign_main = not ownership.is_our_main(bytes(answers.contents["main.py"]))
        self.inventory = ownership.Inventory(
            hashes=found["file"],
            folders=set(found["folder"]),
            names=set(found["name"]),
            records=[bytes(answers.contents[path]) for path in ownership.RECORDS],
        )

    def forget(self, names: Iterable[str]) -> None:
        """They have been removed."""
        for name in names:
            self.sizes.pop(name, None)
            self.inventory.hashes.pop(name, None)

    def arrived(self, name: str, data: bytes) -> int:
        """How many bytes of `data` the file begins with, if it has no others."""
        size = self.sizes.get(name, 0)
        return size if self.inventory.has(name, data[:size]) else 0


def _checked_version(found: dict[str, str]) -> tuple[int, int]:
    (numbers, name), *_ = found.items() or [("0 0 unknown", "unknown")]
    major, minor, platform = numbers.split()
    version = int(major), int(minor)
    if name != "micropython" or platform != "rp2" or version < _OLDEST_MICROPYTHON:
        raise UserError(
            f"The board runs {name} {major}.{minor} for {platform}, so hold BOOTSEL while you plug"
            " it in and copy MicroPython 1.25 or later to it; a MacroPad needs 1.26."
        )
    return version
