"""The clock of the one animation that may be running, and ways to move by it."""

from sixten.base.const import const

DONE = const(256)  # progress runs from 0 to this
FRAME_MS = const(30)


class Motion:
    def __init__(self) -> None:
        self.progress = DONE
        self._ms = self._total_ms = 0

    def start(self, milliseconds: int) -> None:
        self.progress = self._ms = 0
        self._total_ms = milliseconds

    def advance(self, elapsed: int) -> None:
        self._ms += elapsed
        self.progress = min(DONE, self._ms * DONE // self._total_ms)

    def finish(self) -> bool:
        """False if nothing was moving."""
        was_moving = self.progress < DONE
        self.progress = DONE
        return was_moving


def glide(start: int, end: int, progress: int) -> int:
    """The place on the way, quick at first and slowing to a stop."""
    left = DONE - progress
    return end + ((start - end) * left * left + (1 << 15) >> 16)


def stretch(progress: int, start: int, end: int) -> int:
    """The progress of a part of the animation that runs from `start` to `end`."""
    return max(0, min(DONE, (progress - start) * DONE // (end - start)))
