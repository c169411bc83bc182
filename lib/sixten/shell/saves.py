"""Files that survive a power cut. lib/README.md has the format. All of this allocates."""

from sixten.base.const import const
from sixten.shell import warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Files

VERSION = const(1)
_MAGIC = b"SXTN"
_HEADER = const(5)
_CHECKSUM = const(4)


class Save:
    """One thing that is kept: `NAME.sav`, with the one before it as `NAME.old`."""

    def __init__(self, files: "Files", name: str) -> None:
        self.warning = 0  # about the last `read`
        self._files = files
        self._name = name
        self._is_newer = self._current_is_good = False
        self._kept = -1  # the checksum of what needs no write; a copy would cost the heap 2 KB
        self._damaged: list[str] = []

    def read(self) -> bytes | None:
        """The newest whole payload, if there is one."""
        self.warning = 0
        self._kept = -1
        self._damaged = []
        self._is_newer = self._current_is_good = False
        for suffix in (".sav", ".old"):
            try:
                data = self._files.read(self._name + suffix)
            except OSError:
                self.warning = warnings.DAMAGED
                continue
            if data is None:
                continue
            if len(data) < _HEADER + _CHECKSUM or data != self._seal(data[:-_CHECKSUM]):
                self.warning = warnings.DAMAGED
                self._damaged.append(self._name + suffix)
            elif data[_HEADER - 1] > VERSION:
                self._is_newer = True
                self.warning = warnings.NEWER
                return None
            else:
                self.warning = warnings.FELL_BACK if self.warning else 0
                self._current_is_good = suffix == ".sav"
                payload = data[_HEADER:-_CHECKSUM]
                self.assume(payload)
                return payload
        return None

    def assume(self, payload: bytes) -> None:
        """Takes this as needing no write: the flash has it, or a missing file stands for it."""
        self._kept = self._files.checksum(payload)

    def write(self, payload: bytes) -> bool:
        """False if the flash failed, in which case the last good save is still there."""
        if self._files.checksum(payload) == self._kept or self._is_newer:
            return True
        data = self._seal(_MAGIC + bytes((VERSION,)) + payload)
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
        self._current_is_good = True
        self.assume(payload)
        return True

    def set_damaged_aside(self) -> None:
        """So that the next start does not warn of the same files."""
        try:
            for name in self._damaged:
                self._files.rename(name, name + ".bad")
        except OSError:
            pass  # then it does warn again

    def copy_aside(self) -> None:
        """For a bug report."""
        try:
            self._files.write(self._name + ".bad", self._files.read(self._name + ".sav") or b"")
        except OSError:
            pass  # the report is not worth a second fault

    def _seal(self, body: bytes) -> bytes:
        return body + self._files.checksum(body).to_bytes(_CHECKSUM, "little")
