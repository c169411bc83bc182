"""Imports each module that /modules lists, and prints the heap in use before and after each.

This MicroPython collects garbage only when it returns to JavaScript, so `more` takes one step.
Names stay in the heap for good. So all is first loaded and let go, which leaves only those.
"""

import gc
import sys

from mocked import Rig

with open("/modules") as file:
    modules = file.read().split()
rig = Rig(0)


def steps() -> object:
    yield
    for module in modules:
        __import__(module)
    for module in list(sys.modules):
        if module.split(".")[0] in ("sixten", "sixten_board"):
            del sys.modules[module]
    yield
    for module in modules:
        __import__(module)
        yield


remaining = steps()
_DONE = object()


def more() -> bool:
    print(gc.mem_alloc())
    return next(remaining, _DONE) is not _DONE
