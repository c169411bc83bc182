"""Loads and lets go of the parts of the firmware that are not always in memory.

A part is named by its module in the source, such as `sixten.games.dots.match`. From the source,
as on a PC, nothing is ever let go.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IS_LINKED = False  # the build makes it True


def device_name(name: str) -> str:
    """The device has one flat folder, since each package would cost time and heap."""
    return "sixten." + name[7:].replace(".", "_")


def load(name: str) -> "Any":
    """The module. It stays in memory until `unload`."""
    return __import__(device_name(name) if _IS_LINKED else name, None, None, ("",))


def unload(name: str) -> None:
    """Its code is then collected with the last object that came from it."""
    name = device_name(name)
    if _IS_LINKED and name in sys.modules:
        del sys.modules[name]
        delattr(sys.modules["sixten"], name[7:])
