"""The finder's inner loops: a kernel.

A tally counts a hand in cells. A card's own cell counts that card, `mark << 4` a whole mark,
`0x40 | number` that number in any mark, and 0x40 the Stars. So every way to make a pile is a
first cell and a stride: 0 for a bundle or a crate, 1 for a row or a chain, 2 for a hop.

A way's gaps are the slots that no card but a Star could fill. `wants[gaps << 3 | line]` gathers
the cells in those gaps, over every way with that many: bit n stands for cell `line << 4 | n`.
"""

from sixten.base.const import const
from sixten.base.native import bytes8, ptr8, ptr16, viper

# After the counts, the tally holds the best way that was found.
FIRST = const(0x4A)  # its first cell
GAPS = const(0x4B)
TALLY_SIZE = const(0x4C)
WANTS_SIZE = const(80)

_STARS = const(0x40)
_CRATE = const(0x40)
_STRIDES = const(0b01_00_10_01_00_00)  # two bits for each kind of pile


@viper
def clear(cells: ptr8, start: int, end: int) -> None:
    while start < end:
        cells[start] = 0
        start += 1


@viper
def count(tally: ptr8, cards: bytes8, size: int) -> None:
    """Adds the cards, which may be a pile's."""
    while size:
        size -= 1
        card = cards[size]
        if card < _STARS:
            tally[card] += 1
            tally[card & 0x30] += 1
            tally[_STARS | card & 15] += 1
        else:
            tally[_STARS] += 1


@viper
def forget(wants: ptr16, size: int) -> None:
    """A fit only adds to `wants`, so this comes first."""
    while size:
        size -= 1
        wants[size] = 0


@viper
def fit_one(tally: ptr8, wants: ptr16, shape: int, gaps_elsewhere: int) -> int:
    """The fewest gaps of any way to make the pile."""
    size = shape & 15
    stride = _STRIDES >> (shape >> 4 << 1) & 3
    lowest = 0 if shape >> 4 << 4 == _CRATE else 1
    last = (9 - stride * (size - 1)) * lowest
    first = lowest if shape >= _CRATE else _STARS | 1
    end = _STARS if shape >= _CRATE else _STARS + 16
    best = 15
    while first < end:
        gaps = 0
        lacks = 0
        if stride:
            cell = first + stride * size
            while cell > first:
                cell -= stride
                if tally[cell] == 0:
                    gaps += 1
                    lacks |= 1 << (cell & 15)
        elif tally[first] < size:
            gaps = size - tally[first]
            lacks = 1 << (first & 15)
        wants[(gaps + gaps_elsewhere) << 3 | first >> 4] |= lacks
        if gaps < best:
            best = gaps
            tally[FIRST] = first
        first += 1 if first & 15 < last else 16 + lowest - last
    tally[GAPS] = best
    return best


@viper
def fit_two(tally: ptr8, wants: ptr16, shape: int, other: int) -> int:
    """Tries each way to make the first pile, and makes the other from what is left.

    Returns how many cards short the tally is. The first pile must be the larger.
    """
    size = shape & 15
    stride = _STRIDES >> (shape >> 4 << 1) & 3
    first = _STARS | 1
    best = 0xFFFF
    while first + stride * (size - 1) < FIRST:
        gaps = 0
        lacks = 0
        used = 0  # a bit for each slot
        slot = 0
        while slot < size:
            cell = first + slot * stride
            if tally[cell]:
                tally[cell] -= 1
                used |= 1 << slot
            else:
                gaps += 1
                lacks |= 1 << (cell & 15)
            slot += 1
        more = int(fit_one(tally, wants, other, gaps))
        wants[(gaps + more) << 3 | 4] |= lacks
        cell = first
        while used:
            if used & 1:
                tally[cell] += 1
            used >>= 1
            cell += stride
        # Each pile needs a card that is no Star. The first can lend one if it has two.
        short = 1 if gaps == size else 0
        if more == other & 15 and size - gaps < 2:
            short += 1
        gaps += more
        if short < gaps - tally[_STARS]:
            short = gaps - tally[_STARS]
        if short << 12 | gaps << 8 | first < best:
            best = short << 12 | gaps << 8 | first
        first += 1
    tally[FIRST] = best & 0xFF
    tally[GAPS] = best >> 8 & 15
    return best >> 12


@viper
def helpers(wants: ptr16, gaps: int, tally: bytes8, copies: int) -> int:
    """Adds up `copies` less the tally's count, over every wanted card but the Stars."""
    total = 0
    cell = 0
    while cell < _STARS:
        numbers = wants[gaps << 3 | cell >> 4]
        numbers = 0x3FE if numbers & 1 else numbers | wants[gaps << 3 | 4]
        card = cell
        while numbers:
            if numbers & 1:
                total += copies - tally[card]
            numbers >>= 1
            card += 1
        cell += 16
    return total
