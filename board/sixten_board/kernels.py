"""The drivers' inner loops, which the build compiles to machine code."""

from sixten.base.const import const
from sixten.base.native import ptr8, viper

# A packet is I2C's mark for commands, three commands of address, its mark for data, and the data.
ADDRESS = const(1)
DATA = const(5)
STEP = const(8)  # a span's length is a multiple of this
_WIDTH = const(128)


@viper
def pack_changes(picture: ptr8, sent: ptr8, page: int, offset: int, packet: ptr8) -> int:
    """Packs a page that has changed, from its first change to its last. Returns the steps."""
    first = page * _WIDTH
    end = first + _WIDTH
    last = end - 1
    while picture[first] == sent[first]:
        first += 1
    while picture[last] == sent[last]:
        last -= 1
    size = (last - first + STEP) & -STEP
    if first + size > end:
        first = end - size
    column = (first & (_WIDTH - 1)) + offset
    packet[ADDRESS] = 0xB0 | page
    packet[ADDRESS + 1] = 0x10 | column >> 4
    packet[ADDRESS + 2] = column & 15
    place = DATA
    end = first + size
    while first < end:
        packet[place] = picture[first]
        place += 1
        first += 1
    return size >> 3


@viper
def copy_into_ring(ring: ptr8, mask: int, start: int, text: ptr8, size: int) -> None:
    index = 0
    while index < size:
        ring[(start + index) & mask] = text[index]
        index += 1
