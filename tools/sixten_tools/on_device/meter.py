"""Run as boot.py: prints what the frames have cost, whenever the firmware stops for other work."""

import gc

from sixten_board.firmware import Firmware

_work = Firmware._work
_in_use = [0]  # as the last work left it


def _metered_work(firmware: Firmware, console: object) -> int:
    allocated = gc.mem_alloc() - _in_use[0] if _in_use[0] else 0
    wait = _work(firmware, console)
    gc.collect()
    longest = firmware.platform.take_longest_frame()
    print("\nmeter", allocated, gc.mem_free(), longest)
    _in_use[0] = gc.mem_alloc()
    return wait


Firmware._work = _metered_work
