"""What `sixten flash` asks of a board. Each answer is a line: its kind, a value and a name."""

import gc
import hashlib
import os
import sys
from binascii import hexlify

_FLASH = 0x10000000
_MEGABYTE = 1 << 20
_VBUS_PIN = 24


def show_version() -> None:
    version = sys.implementation.version
    print("version", sys.implementation.name, version[0], version[1], sys.platform)


def show_board() -> None:
    build = getattr(sys.implementation, "_machine", "")
    if sys.platform != "rp2" or not build:
        return
    import machine

    gc.collect()
    print("build", "-", build)
    print("number", gc.mem_free(), "heap")
    if "RP2350" not in build:
        print("number", _flash_megabytes(machine.mem32), "megabytes")
    if build.startswith("Raspberry Pi Pico") and " W " not in build:
        pin = machine.Pin(_VBUS_PIN, machine.Pin.IN, machine.Pin.PULL_DOWN)
        print("number", pin.value(), "vbus")


def _flash_megabytes(words: "list[int]") -> int:
    """A flash chip ignores the address bits that it lacks, so its start comes round again."""
    for size in (1, 2, 4, 8):
        if all(words[at] == words[at + size * _MEGABYTE] for at in range(_FLASH, _FLASH + 256, 4)):
            return size
    return 16


def show_room() -> None:
    if hasattr(os, "statvfs"):
        figures = os.statvfs("/")
        print("number", figures[0] * figures[3], "free")


def show_inflating() -> None:
    try:
        __import__("deflate")
    except ImportError:
        print("number", 0, "inflates")


def show_names() -> None:
    for name in os.listdir():
        print("name", "-", name)


def show(path: str) -> None:
    """A file's size and hash, or all that is in a folder."""
    try:
        status = os.stat(path)
    except OSError:
        return
    if status[0] & 0x4000:
        print("folder", "-", path)
        for name in os.listdir(path):
            show(path + "/" + name)
        return
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while data := file.read(4096):
            digest.update(data)
    print("size", status[6], path)
    print("file", hexlify(digest.digest()).decode(), path)


def show_content(path: str, most: int) -> None:
    try:
        with open(path, "rb") as file:
            while most > 0 and (data := file.read(min(most, 1024))):
                print("content", hexlify(data).decode(), path)
                most -= len(data)
    except OSError:
        pass


os.chdir("/")
