"""Imported before `main`: counts the bytes that the firmware allocates outside its deferred work.

A frame has the heap locked, so it fails instead. This catches the rest of the loop, and sleep.
"""

import gc

from sixten_board import firmware

_lock, _work = firmware.heap_lock, firmware.Console.work


class Audit:
    def __init__(self) -> None:
        self.allocated = self.frames = 0
        self._in_use = 0  # as the first frame since the last work found it

    def lock(self) -> None:
        self.frames += 1
        self._in_use = self._in_use or gc.mem_alloc()
        _lock()

    def settle(self) -> None:
        if self._in_use:
            self.allocated += gc.mem_alloc() - self._in_use
        self._in_use = 0


def _audited_work(console: object) -> None:
    audit.settle()
    _work(console)


audit = Audit()
firmware.heap_lock = audit.lock
firmware.Console.work = _audited_work
