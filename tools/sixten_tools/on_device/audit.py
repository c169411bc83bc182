"""Imported before `main`: measures each stretch that the firmware runs with the heap locked."""

import gc

from sixten_board import firmware


class Audit:
    def __init__(self) -> None:
        self.allocated = self.collections = self.stretches = self.free = self._before = 0
        self.platform = None
        self.prints = True
        self._is_locked = False
        self._lock, self._unlock = firmware.heap_lock, firmware.heap_unlock
        firmware.heap_lock, firmware.heap_unlock, firmware.gc = self.lock, self.unlock, self

    def collect(self) -> None:
        self.collections += self._is_locked
        gc.collect()

    def mem_free(self) -> int:
        return gc.mem_free()

    def lock(self) -> None:
        self.free = gc.mem_free()
        self._before = gc.mem_alloc()
        self._is_locked = True
        self._lock()

    def unlock(self) -> None:
        self.allocated += gc.mem_alloc() - self._before
        self._unlock()
        self._is_locked = False
        self.stretches += 1
        if self.prints:
            print(
                "\naudit",
                self.allocated,
                self.collections,
                self.free,
                self.platform.longest_frame_us,
            )
        self.platform.longest_frame_us = 0


class _Platform(firmware.Platform):
    def __init__(self, *parts: object) -> None:
        super().__init__(*parts)
        audit.platform = self


audit = Audit()
firmware.Platform = _Platform
