"""What is on a connected board."""

import hashlib
from collections import defaultdict

from sixten_tools.device.board import Board
from sixten_tools.device.folder import is_our_main
from sixten_tools.errors import UserError
from sixten_tools.paths import ON_DEVICE

_OLDEST_MICROPYTHON = (1, 25)


class Survey:
    def __init__(self, board: Board) -> None:
        """Refuses a board that cannot run Sixten."""
        found: dict[str, dict[str, str]] = defaultdict(dict)  # by kind of line, then by path
        for line in board.run(["run", str(ON_DEVICE / "survey.py")]):
            if line.count(" ") >= 2:
                kind, detail, path = line.split(" ", 2)
                found[kind][path] = detail
        self.micropython = _checked_version(found["version"])
        self.files = found["file"]  # ours, with their hashes
        self.names = {*found["folder"], *found["root"]}  # our folders, and all at the top
        self._starts = found["start"]

    def has(self, name: str, data: bytes) -> bool:
        return self.files.get(name) == hashlib.sha256(data).hexdigest()

    def start_of(self, name: str) -> bytes:
        """Of `main.py`, or all of the pin map."""
        return bytes.fromhex(self._starts.get(name, "").lstrip("-"))

    def has_foreign_main(self) -> bool:
        return not is_our_main(self.start_of("main.py"))


def _checked_version(found: dict[str, str]) -> str:
    (numbers, name), *_ = found.items() or [("0 0 unknown", "unknown")]
    major, minor, platform = numbers.split()
    if name != "micropython" or platform != "rp2" or (int(major), int(minor)) < _OLDEST_MICROPYTHON:
        raise UserError(
            f"The board runs {name} {major}.{minor} for {platform}, so hold BOOTSEL while you plug"
            " it in and copy MicroPython 1.25 or later for the RP2040 to it."
        )
    return f"MicroPython {major}.{minor}"
