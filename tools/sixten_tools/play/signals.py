"""Ctrl-C, a closed terminal and a system's shutdown all end `play` by one orderly way."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

_ENDINGS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


class Signals:
    """The first signal raises SystemExit, with a shell's status for it. Later ones do nothing."""

    def __init__(self) -> None:
        self._has_come = self._is_put_off = False
        self._waiting: SystemExit | None = None

    @contextmanager
    def caught(self) -> Iterator[None]:
        with ExitStack() as handlers:
            for number in _ENDINGS:
                if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                    handlers.callback(signal.signal, number, signal.signal(number, self._on_signal))
            yield

    @contextmanager
    def put_off(self) -> Iterator[None]:
        """An exception inside the firmware would end it before it had saved."""
        was_put_off, self._is_put_off = self._is_put_off, True
        try:
            yield
        finally:
            self._is_put_off = was_put_off
        self._raise_if_due()

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        if not self._has_come:
            self._has_come = True
            self._waiting = SystemExit(128 + number)
            self._raise_if_due()

    def _raise_if_due(self) -> None:
        if self._waiting and not self._is_put_off:
            ending, self._waiting = self._waiting, None
            raise ending
