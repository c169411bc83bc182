"""Tells Sixten's files from the user's, in a folder or on a board, and plans an install.

Each install leaves a record of what it wrote, as sha256sum would. A file is ours only while it
matches a record.
"""

import hashlib
import itertools
from collections.abc import Container, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from sixten_tools.device import first_release

STAGED = ".sixten-new"  # ends the name of a file until it is whole
VOICE = "sixten-voice.bin"
BUNDLE = "sixten-firmware" + STAGED
RECORD = "lib/sixten_board/firmware.sha256"
VOICE_RECORD = "lib/sixten_board/voice.sha256"
RECORDS = (RECORD, RECORD + STAGED, VOICE_RECORD)
PLACES = (
    "lib/sixten",
    "lib/sixten_board",
    "main.py",
    "main.py" + STAGED,
    VOICE,
    VOICE + STAGED,
    BUNDLE,
)
_MAIN_BEGINS = b'"""Sixten\'s main.py.'


def is_our_main(start: bytes) -> bool:
    """From its first bytes, though it may have been edited. One that was cut short counts too."""
    return _MAIN_BEGINS.startswith(start[: len(_MAIN_BEGINS)])


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def record(files: dict[str, bytes]) -> bytes:
    return "".join(f"{digest(data)}  {name}\n" for name, data in files.items()).encode()


def keeping_name(name: str, taken: Container[str]) -> str:
    """One that no import can find: main.before-sixten.py, main.before-sixten-1.py, and so on."""
    path = PurePosixPath(name)
    marks = (f"-{number}" if number else "" for number in itertools.count())
    names = (str(path.with_name(f"{path.stem}.before-sixten{mark}{path.suffix}")) for mark in marks)
    return next(name for name in names if name not in taken)


class Inventory:
    """What is in our `PLACES`."""

    def __init__(
        self, hashes: dict[str, str], folders: set[str], names: set[str], records: list[bytes]
    ) -> None:
        """`names` is all that is at the top."""
        self.hashes = hashes
        self.folders = folders
        self.names = {*hashes, *folders, *names}
        lines = b"\n".join(records).decode(errors="replace").splitlines()
        self._recorded = {line.partition("  ")[::2] for line in lines}

    def has(self, name: str, data: bytes) -> bool:
        return self.hashes.get(name) == digest(data)

    def is_ours(self, name: str) -> bool:
        found = self.hashes[name]
        if name in RECORDS or name.endswith(STAGED) or (found, name) in self._recorded:
            return True
        # 1.0's files can lie beside a record, after a copy by hand; but its wiring is then gone.
        is_wiring = name == first_release.WIRING
        return first_release.wrote(name, found) or (is_wiring and RECORD not in self.hashes)

    def was_ours(self, name: str) -> bool:
        if RECORD not in self.hashes and name in first_release.HASHES:
            return True
        return any(name == recorded for _, recorded in self._recorded)


@dataclass(frozen=True)
class Plan:
    """In order: remove what is stale, move what is kept, and put what has changed in place."""

    changed: dict[str, bytes]
    kept: dict[str, str]  # the user's, which are in the way, with their new names
    left: list[str]  # once ours, and since changed
    stale: list[str]
    stale_folders: list[str]  # each before its parent

    def notices(self) -> list[str]:
        return [
            *(
                f"{old} is yours or was changed, so it is kept as {new}."
                for old, new in self.kept.items()
            ),
            *(f"{name} is no longer used, but was changed, so it is kept." for name in self.left),
        ]


def plan(found: Inventory, files: dict[str, bytes], apart: Container[str] = ()) -> Plan:
    """Files in `apart` are another step's concern."""
    changed = {name: data for name, data in files.items() if not found.has(name, data)}
    wanted = {*files, *(name + STAGED for name in changed)}
    unwanted = [name for name in sorted(found.hashes) if name not in wanted and name not in apart]
    stale = [name for name in unwanted if found.is_ours(name)]
    stale_folders = sorted(parents(stale) - parents({*files, *found.hashes} - {*stale}))[::-1]
    for folder in found.folders - parents(found.hashes):  # the user's, with no file in it
        stale_folders = [name for name in stale_folders if name not in parents([folder])]

    # An import finds a folder or a `.py` before an `.mpy` of the same name.
    modules = [name.removesuffix(".mpy") for name in files if name.endswith(".mpy")]
    sources = [module + ".py" for module in modules]
    in_the_way = [name for name in (*changed, *sources) if name in found.hashes]
    theirs = [name for name in in_the_way if not found.is_ours(name)]
    theirs += sorted(found.folders.intersection([*modules, *files]).difference(stale_folders))
    return Plan(
        changed=changed,
        kept={name: keeping_name(name, found.names) for name in theirs},
        left=[name for name in unwanted if name not in stale + theirs and found.was_ours(name)],
        stale=stale,
        stale_folders=stale_folders,
    )


def parents(names: Iterable[str]) -> set[str]:
    return {str(parent) for name in names for parent in PurePosixPath(name).parents[:-1]}
