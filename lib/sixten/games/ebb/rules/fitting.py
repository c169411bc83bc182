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
def count(tally: ptr8, cards: bytes8, size: int) -> None:
    cell = 0
    while cell < FIRST:
        tally[cell] = 0
        cell += 1
    while size:
        size -= 1
        card = cards[size]
        tally[card] += 1
        if card != _STARS:
            tally[card & 0x30] += 1
            tally[_STARS | card & 15] += 1


@viper
def fit(tally: ptr8, wants: ptr16, order: int) -> int:
    """How many cards short the tally is. Of two piles, the larger must come first."""
    place = 0
    while place < WANTS_SIZE:
        wants[place] = 0
        place += 1
    if order >> 8:
        return int(_fit_two(tally, wants, order & 0xFF, order >> 8))
    gaps = int(_fit_one(tally, wants, order, 0))
    if gaps > tally[_STARS]:
        return gaps - tally[_STARS]
    return 1 if gaps == order & 15 else 0  # Stars alone are no pile


@viper
def _fit_one(tally: ptr8, wants: ptr16, shape: int, gaps_elsewhere: int) -> int:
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
def _fit_two(tally: ptr8, wants: ptr16, shape: int, other: int) -> int:
    """Tries each way to make the first pile, and makes the other from what is left."""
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
        more = int(_fit_one(tally, wants, other, gaps))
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
def helpers(wants: ptr16, gaps: int, cells: bytes8) -> int:
    """Adds up another tally's cells, over those that the ways with that many gaps want."""
    total = 0
    line = 0
    while line <= 4:
        lacks = wants[gaps << 3 | line]
        cell = line << 4
        while lacks:
            if lacks & 1:
                total += cells[cell]
            lacks >>= 1
            cell += 1
        line += 1
    return total


@viper
def pick(cargo: ptr8, tally: ptr8, shape: int, slot: int) -> int:
    """Moves the best way's cards from the tally to the cargo, from that slot on. A gap is 0.

    Returns how many it moved.
    """
    stride = _STRIDES >> (shape >> 4 << 1) & 3
    cell = tally[FIRST]
    end = slot + (shape & 15)
    moved = 0
    while slot < end:
        card = 0
        if tally[cell]:
            card = cell & 15 if cell > _STARS else cell
            while card & 15 == 0 or tally[card] == 0:
                card += 16 if cell > _STARS else 1
            tally[card] -= 1
            tally[card & 0x30] -= 1
            tally[_STARS | card & 15] -= 1
            moved += 1
        cargo[slot] = card
        cell += stride
        slot += 1
    return moved
