"""Files in the console's own folder of the flash, and the log of faults."""

import io
import os
import sys
from errno import EEXIST, ENOENT

from micropython import const

_FOLDER = "/sixten-data"
_LOG = "faults.log"
_LOG_BYTES = const(4000)


class Storage:
    def read(self, name: str) -> bytes | None:
        try:
            with open(_FOLDER + "/" + name, "rb") as file:
                data: bytes = file.read()
                return data
        except OSError as error:
            if error.errno == ENOENT:
                return None
            raise

    def write(self, name: str, data: bytes) -> None:
        try:
            os.mkdir(_FOLDER)
        except OSError as error:
            if error.errno != EEXIST:
                raise
        with open(_FOLDER + "/" + name, "wb") as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        """On littlefs this replaces `new` in one step."""
        os.rename(_FOLDER + "/" + old, _FOLDER + "/" + new)

    def log(self, fault: Exception) -> None:
        """Keeps the newest faults. A flash that cannot take them must not cause another."""
        try:
            text = io.StringIO()
            sys.print_exception(fault, text)
            self.write(_LOG, ((self.read(_LOG) or b"") + text.getvalue().encode())[-_LOG_BYTES:])
        except (OSError, MemoryError):
            pass
