"""`sixten listen`: the narration of a connected board, a line at a time."""

import sys
import time
from collections.abc import Callable, Iterator

import serial

from sixten_tools.device.ports import find_port, open_port
from sixten_tools.errors import UserError

_RETRY_SECONDS = 0.3
_BACKLOG_SECONDS = 0.3


def _drop_backlog(connection: serial.SerialBase) -> None:
    """A board keeps its last words, perhaps a hand, and sends them to whoever opens the port."""
    end = time.monotonic() + _BACKLOG_SECONDS
    while time.monotonic() < end:
        connection.read_until(b"\n")


def narration(port: str | None, on_status: Callable[[str], None]) -> Iterator[str]:
    """Never ends. Only the first connection must succeed; a reset may rename the port."""
    connection = open_port(find_port(port))
    while True:
        pending = b""
        try:
            with connection:
                _drop_backlog(connection)
                on_status(f"Listening to {connection.port}. Ctrl-C stops.")
                while True:
                    pending += connection.read_until(b"\n")
                    if pending.endswith(b"\n"):
                        line, pending = pending.decode("ascii", "ignore").strip(), b""
                        if line:
                            yield line
        except OSError:
            on_status("The console has gone. Waiting for it.")
        while not connection.is_open:
            time.sleep(_RETRY_SECONDS)
            try:
                connection = open_port(find_port(port))
            except UserError:
                continue


def listen(port: str | None, on_line: Callable[[str], None]) -> None:
    for line in narration(port, lambda status: print(status, file=sys.stderr, flush=True)):
        on_line(line)
