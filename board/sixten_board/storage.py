"""Files in the console's own folder of the flash, and the log of faults."""

import io
import os
import sys
from errno import EEXIST, EIO, ENOENT

from micropython import const

from sixten.storage.envelope import MOST_BYTES
from sixten.storage.fields import never

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.storage.fields import MustStop

_FOLDER = "/sixten-data"
_TOO_LARGE = const(27)  # EFBIG, which the errno module lacks
_PIECE = const(512)
_LOG = "faults.log"
_LOG_BYTES = const(4000)
_HEADING = b"Sixten build "
_BUILD = "source"  # the build puts its own name here, for `sixten faults`


class Storage:
    def read(self, name: str) -> bytes | None:
        try:
            with open(_FOLDER + "/" + name, "rb") as file:
                size = file.seek(0, 2)
                if size > MOST_BYTES:
                    raise OSError(_TOO_LARGE)
                file.seek(0)
                data: bytes = file.read(size)  # without a size it grows, and needs room twice
                return data
        except OSError as error:
            if error.errno == ENOENT:
                return None
            raise

    def write(self, name: str, parts: tuple[bytes, ...], must_stop: "MustStop" = never) -> None:
        """In pieces, so that a press can stop it, and no second copy needs room in the heap."""
        try:
            os.mkdir(_FOLDER)
        except OSError as error:
            if error.errno != EEXIST:
                raise
        for mode in ("wb", "rb"):
            with open(_FOLDER + "/" + name, mode) as file:
                for part in parts:
                    for at in range(0, len(part), _PIECE):
                        if must_stop():
                            return
                        piece = part[at : at + _PIECE]
                        if mode == "wb":
                            file.write(piece)
                        elif file.read(len(piece)) != piece:
                            raise OSError(EIO)
            if must_stop():
                return

    def rename(self, old: str, new: str) -> None:
        """On littlefs this replaces `new` in one step."""
        os.rename(_FOLDER + "/" + old, _FOLDER + "/" + new)

    def log(self, fault: Exception) -> None:
        """Keeps the newest faults whole. A flash that cannot take them must not cause another."""
        try:
            text = io.StringIO()
            sys.print_exception(fault, text)
            entry = _HEADING + _BUILD.encode() + b"\n" + text.getvalue().encode()
            log = (self.read(_LOG) or b"") + entry[: _LOG_BYTES - 1].rstrip() + b"\n"
            oldest = log.find(_HEADING, len(log) - _LOG_BYTES) if len(log) > _LOG_BYTES else 0
            self.write(_LOG, (log[oldest:],))
        except (OSError, MemoryError):
            pass
