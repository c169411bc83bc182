"""One thing that is kept, in files that survive a power cut. All of this allocates."""

import json

from sixten.base import units
from sixten.base.const import const
from sixten.storage import envelope
from sixten.storage.fields import never

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol

    from sixten.storage.fields import MustStop

    Sections = dict[str, Any]

    class Files(Protocol):
        """Each call may raise OSError."""

        def read(self, name: str) -> bytes | None: ...
        def write(self, name: str, parts: tuple[bytes, ...], must_stop: MustStop = ...) -> None:
            """It also reads them back. If it has to stop, the file may hold only some of them."""

        def rename(self, old: str, new: str) -> None: ...


# How a read went. They are also the numbers of the warnings.
FINE = const(0)
DAMAGED = const(1)
FELL_BACK = const(2)
NEWER = const(3)

_ASIDE = (".bad", ".bad2", ".bad3")


class Save:
    """`NAME.sav`, with the one before it as `NAME.old`."""

    def __init__(self, files: "Files", name: str) -> None:
        self.exists = self.has_game = False  # as of the last read or `set`
        self.outcome = FINE
        self.attempt = 0
        self._files = files
        self._name = name
        self._current_is_good = False
        self._kept = b""  # the checksum of what needs no write; a copy would cost the heap 3 KB
        self._unwritten: tuple[bytes, ...] = ()  # what the flash has not taken yet
        self._unread: list[str] = []  # files that could not be read, and may be whole

    def look(self) -> int:
        """Checks only the envelope, which is quick. Returns the outcome."""
        failed: list[str] = []
        for name in self._begin_reading():
            data = self._read(name, failed)
            if data and self.outcome != NEWER:
                self.exists = True
                self.has_game = envelope.has_game(data)
                self._settle(name, data, failed)
            if data:
                return self.outcome
        self._move_aside(failed)
        return self.outcome

    def offers(self, attempts: int = 1) -> "Iterator[Sections]":
        """The newest whole save and then the one before, that many times over, until `accept`.

        Run it to its end, and then see `outcome`. An `attempt` after the first makes do with a part
        of a save. A file that fails is moved aside, and so warns only once. A callback in place of
        this would put the checks too deep in the C stack.
        """
        if self._unwritten:
            self.attempt, self.outcome = 0, FINE
            yield self._sections(b"".join(self._unwritten))
            return
        names = self._begin_reading()
        failed: list[str] = []
        for attempt in range(attempts):
            self.attempt = attempt
            for name in names:
                data = self._read(name, failed)
                if self.outcome == NEWER:
                    return
                sections = self._sections(data) if data else None
                if sections:
                    yield sections
                if sections and self.exists:
                    self.has_game = "game" in sections
                    self._settle(name, data, failed)
                    return
                if data:
                    self._note_failure(name, failed)
        self._move_aside(failed)

    def peek(self) -> "Sections | None":
        """The save as `look` found it, or {} for none; None if anything is amiss."""
        if self.outcome or self._unwritten:
            return None
        if not self.exists:
            return {}
        try:
            data = self._files.read(self._name + ".sav") or b""
        except OSError:
            return None
        is_as_it_was = (
            envelope.version_of(data) == envelope.VERSION
            and envelope.checksum_of(data) == self._kept
        )
        return (self._sections(data) or None) if is_as_it_was else None

    def accept(self) -> None:
        self.exists = True

    def assume(self, sections: "Sections") -> None:
        """Takes these as needing no write: the flash has them, or no file stands for them."""
        self._kept = self._sealed(sections)[-1]

    def set(self, sections: "Sections") -> None:
        """They are kept in memory until `write` succeeds, and a read gets them meanwhile."""
        parts = self._sealed(sections)
        self._unwritten = () if parts[-1] == self._kept or self.outcome == NEWER else parts
        self.exists = self.exists or self._unwritten != ()
        self.has_game = "game" in sections and self.outcome != NEWER

    def write(self, must_stop: "MustStop" = never) -> bool:
        """False if the flash failed, or it had to stop. The last good save is then still there."""
        files, name, parts = self._files, self._name, self._unwritten
        if not parts:
            return True
        if must_stop():
            return False
        try:
            files.write(name + ".new", parts, must_stop)
            if must_stop() or not self._move_aside(self._unread):
                return False
            if self._current_is_good:
                files.rename(name + ".sav", name + ".old")
                self._current_is_good = False
                self._kept = b""
            files.rename(name + ".new", name + ".sav")
        except OSError:
            return False
        self._current_is_good = True
        self._kept, self._unwritten = parts[-1], ()
        return True

    def set_game_aside(self) -> None:
        """Ends a game that keeps failing, and keeps a copy for a bug report. The records stay."""
        kept: Sections = {}
        for sections in self.offers():
            kept = sections
            self.accept()
        if self.has_game:
            current = self._name + (".sav" if self._current_is_good else ".old")
            self._copy_aside(self._name, current)
            kept.pop("game", None)
            self.set(kept)
            self.write()
        self.has_game = False

    def _begin_reading(self) -> "tuple[str, str]":
        self.exists = self.has_game = self._current_is_good = False
        self._kept = b""
        self._unread = []
        self.outcome = FINE
        return self._name + ".sav", self._name + ".old"

    def _read(self, name: str, failed: "list[str]") -> bytes:
        """Nothing, unless the file is there and its envelope is whole."""
        try:
            data = self._files.read(name)
        except OSError:
            self._note_failure(name, self._unread)
            return b""
        if name in self._unread:
            self._unread.remove(name)
        version = envelope.version_of(data or b"")
        if version > envelope.VERSION:
            self.outcome = NEWER
        elif data is not None and not version:
            self._note_failure(name, failed)
        return data if data and version else b""

    def _note_failure(self, name: str, names: "list[str]") -> None:
        self.outcome = DAMAGED
        if name not in names:
            names.append(name)

    def _settle(self, name: str, data: bytes, failed: "list[str]") -> None:
        if self.attempt:  # they stay in place until their good parts are written anew
            for spoilt in failed:
                self._copy_aside(spoilt, spoilt)
            return
        self._current_is_good = name.endswith(".sav")
        self._kept = envelope.checksum_of(data) if self._current_is_good else b""
        self._move_aside(failed)
        self.outcome = self.outcome and FELL_BACK

    def _name_aside(self, name: str) -> str:
        """One that no earlier casualty has, while there is one."""
        for ending in _ASIDE:
            try:
                if self._files.read(name + ending) is None:
                    break
            except OSError:
                pass
        return name + ending

    def _copy_aside(self, stem: str, name: str) -> None:
        try:
            self._files.write(self._name_aside(stem), (self._files.read(name) or b"",))
        except OSError:
            pass  # the copy is not worth a second fault

    def _move_aside(self, names: "list[str]") -> bool:
        """Empties the list, as far as it can."""
        while names:
            try:
                self._files.rename(names[-1], self._name_aside(names[-1]))
            except OSError:
                return False
            names.pop()
        return True

    def _sealed(self, sections: "Sections") -> "tuple[bytes, ...]":
        sections["name"] = self._name
        text = json.dumps(sections, separators=(",", ":"))
        return envelope.seal(bytes(("game" in sections,)), text.encode())

    def _sections(self, data: bytes) -> "Sections":
        """None, if the payload is not this save's."""
        try:
            if envelope.version_of(data) == 1:
                payload = envelope.payload_of(data)
                sections = units.borrow("sixten.storage.version1").open_part(payload, self._name)
            else:
                sections = json.loads(envelope.payload_of(data, 1))
        except (ValueError, RuntimeError):  # the second is for nesting without end
            return {}
        is_ours = isinstance(sections, dict) and sections.get("name") == self._name
        return sections if is_ours else {}
