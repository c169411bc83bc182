"""What the core needs from a board. Only type checkers read this file; it is not on the device."""

from typing import Protocol

from sixten.shell.console import Console
from sixten.shell.match import Match

Term = tuple[bytes, bytes]  # a word and its tune


class Files(Protocol):
    """Each call may raise OSError."""

    def read(self, name: str) -> bytes | None: ...
    def write(self, name: str, data: bytes) -> None: ...
    def rename(self, old: str, new: str) -> None: ...
    def checksum(self, data: bytes) -> int: ...


class Narrator(Protocol):
    def queue(self, words: list[bytes], count: int) -> None:
        """Takes whole lines, each ended by a newline. It must not block."""


class Platform(Protocol):
    button_pins: tuple[int, ...]
    has_earphone: bool
    longest_frame_us: int

    @property
    def files(self) -> Files: ...
    def wake_speaker(self) -> None:
        """The queue of tunes has changed."""

    def seed(self) -> int:
        """A number below 2**30 that nobody can foresee."""

    def open_game(self, package: str, console: Console) -> Match:
        """Imports that game, after dropping any other."""

    def free_memory(self) -> int: ...
