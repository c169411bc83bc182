"""One thing that is kept, in files that survive a power cut. All of this allocates."""

import json

from sixten.base import units
from sixten.base.const import const
from sixten.storage import envelope

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol

    Sections = dict[str, Any]

    class Files(Protocol):
        """Each call may raise OSError."""

        def read(self, name: str) -> bytes | None: ...
        def write(self, name: str, data: bytes) -> None: ...
        def rename(self, old: str, new: str) -> None: ...


# How a read went. They are also the numbers of the warnings.
FINE = const(0)
DAMAGED = const(1)
FELL_BACK = const(2)
NEWER = const(3)


class Save:
    """`NAME.sav`, with the one before it as `NAME.old`."""

    def __init__(self, files: "Files", name: str) -> None:
        self.exists = self.has_game = False  # as of the last read or write
        self.outcome = FINE
        self.attempt = 0
        self._files = files
        self._name = name
        self._is_newer = self._current_is_good = False
        self._kept = b""  # the checksum of what needs no write; a copy would cost the heap 3 KB

    def offers(self, attempts: int = 1) -> "Iterator[Sections]":
        """The newest whole save and then the one before, that many times over, until `accept`.

        Run it to its end, and then see `outcome`. An `attempt` after the first makes do with a part
        of a save. A file that fails is kept as `.bad`, and so warns only once. A callback in place
        of this would put the checks too deep in the C stack.
        """
        self.exists = self.has_game = self._is_newer = self._current_is_good = False
        self._kept = b""
        self.outcome = FINE
        failed: list[str] = []
        for attempt in range(attempts or 1):
            self.attempt = attempt
            for name in (self._name + ".sav", self._name + ".old"):
                try:
                    data = self._files.read(name)
                except OSError:
                    self.outcome = DAMAGED
                    continue
                if data is None:
                    continue
                version = envelope.version_of(data)
                if version > envelope.VERSION:
                    self._is_newer = True
                    self.outcome = NEWER
                    return
                sections = self._sections(version, data, attempts) if version else None
                if sections:
                    yield sections
                if sections and self.exists:
                    self.has_game = "game" in sections
                    self._settle(name, data, failed)
                    return
                if not attempt:
                    failed.append(name)
                self.outcome = DAMAGED
        self._mark_bad(failed)

    def accept(self) -> None:
        self.exists = True

    def look(self) -> int:
        """Checks only the envelope, which is quick. Returns the outcome."""
        for _ in self.offers(0):
            self.accept()
        return self.outcome

    def assume(self, sections: "Sections") -> None:
        """Takes these as needing no write: the flash has them, or no file stands for them."""
        self._kept = self._sealed(sections)[-4:]

    def write(self, sections: "Sections") -> bool:
        """False if the flash failed, in which case the last good save is still there."""
        data = self._sealed(sections)
        if data[-4:] == self._kept or self._is_newer:
            return True
        files, name = self._files, self._name
        try:
            files.write(name + ".new", data)
            if files.read(name + ".new") != data:
                return False
            if self._current_is_good:
                files.rename(name + ".sav", name + ".old")
                self._current_is_good = False
            files.rename(name + ".new", name + ".sav")
        except OSError:
            return False
        self._current_is_good = self.exists = True
        self.has_game = "game" in sections
        self._kept = data[-4:]
        return True

    def set_game_aside(self) -> None:
        """Ends a game that keeps failing, and keeps a copy for a bug report. The records stay."""
        kept: Sections = {}
        for sections in self.offers():
            kept = sections
            self.accept()
        if self.has_game:
            current = self._name + (".sav" if self._current_is_good else ".old")
            self._copy_aside(self._name + ".bad", current)
            kept.pop("game", None)
            self.write(kept)
        self.has_game = False

    def _settle(self, name: str, data: bytes, failed: "list[str]") -> None:
        if self.attempt:  # they stay in place until their good parts are written anew
            for spoilt in failed:
                self._copy_aside(spoilt + ".bad", spoilt)
            return
        self._current_is_good = name.endswith(".sav")
        self._kept = data[-4:] if self._current_is_good else b""
        self._mark_bad(failed)
        self.outcome = self.outcome and FELL_BACK

    def _copy_aside(self, copy: str, name: str) -> None:
        try:
            self._files.write(copy, self._files.read(name) or b"")
        except OSError:
            pass  # the copy is not worth a second fault

    def _mark_bad(self, names: "list[str]") -> None:
        try:
            for name in names:
                self._files.rename(name, name + ".bad")
        except OSError:
            pass  # then it does warn again

    def _sealed(self, sections: "Sections") -> bytes:
        sections["name"] = self._name
        text = json.dumps(sections, separators=(",", ":"))
        return envelope.seal(bytes(("game" in sections,)) + text.encode())

    def _sections(self, version: int, data: bytes, is_opened: int) -> "Sections":
        """None, if the payload is not this save's. Unopened, they tell only if it has a game."""
        payload = envelope.payload_of(data)
        if not is_opened:
            return {"game" if payload[0] else "name": None}
        try:
            if version == 1:
                sections = units.borrow("sixten.storage.version1").open_part(payload, self._name)
            else:
                sections = json.loads(payload[1:])
        except (ValueError, RuntimeError):  # the second is for nesting without end
            return {}
        is_ours = isinstance(sections, dict) and sections.get("name") == self._name
        return sections if is_ours else {}
