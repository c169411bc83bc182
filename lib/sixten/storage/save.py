"""One thing that is kept, in files that survive a power cut. All of this allocates."""

import json

from sixten.base import units
from sixten.base.const import const
from sixten.storage import envelope

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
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
        self._files = files
        self._name = name
        self._is_newer = self._current_is_good = False
        self._kept = b""  # the checksum of what needs no write; a copy would cost the heap 3 KB

    def read(self, accept: "Callable[[Sections], bool] | None" = None) -> int:
        """Offers the newest whole save, and then the one before, until one is accepted.

        With no `accept`, only the envelope is checked. A file that fails gets `.bad` on its name,
        so that it is kept, is never taken for the good one, and warns only once.
        """
        outcome = FINE
        self.exists = self.has_game = self._is_newer = self._current_is_good = False
        for name in (self._name + ".sav", self._name + ".old"):
            try:
                data = self._files.read(name)
                if data is None:
                    continue
                version = envelope.version_of(data)
                if version > envelope.VERSION:
                    self._is_newer = True
                    return NEWER
                payload = envelope.payload_of(data)
                if version and (not accept or accept(self._sections(version, payload))):
                    self.exists = True
                    self.has_game = payload[0] != 0
                    self._current_is_good = name.endswith(".sav")
                    self._kept = data[-4:] if self._current_is_good else b""
                    return outcome and FELL_BACK
                self._files.rename(name, name + ".bad")
            except OSError:
                pass
            outcome = DAMAGED
        return outcome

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

        def keep(sections: "Sections") -> bool:
            kept.update(sections)
            return bool(sections)

        self.read(keep)
        if self.has_game:
            try:
                current = self._name + (".sav" if self._current_is_good else ".old")
                self._files.write(self._name + ".bad", self._files.read(current) or b"")
            except OSError:
                pass  # the report is not worth a second fault
            kept.pop("game", None)
            self.write(kept)
        self.has_game = False

    def _sealed(self, sections: "Sections") -> bytes:
        sections["name"] = self._name
        text = json.dumps(sections, separators=(",", ":"))
        return envelope.seal(bytes(("game" in sections,)) + text.encode())

    def _sections(self, version: int, payload: bytes) -> "Sections":
        """None of them, if the payload is not this save's."""
        try:
            if version == 1:
                sections = units.borrow("sixten.storage.version1").open_part(payload, self._name)
            else:
                sections = json.loads(payload[1:])
        except (ValueError, RuntimeError):  # the second is for nesting without end
            return {}
        is_ours = isinstance(sections, dict) and sections.get("name") == self._name
        return sections if is_ours else {}
