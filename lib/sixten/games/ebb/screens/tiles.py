"""Orders and piles as rows of small cards, from the tiles of `art/font.txt`."""

from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.display.kernels import measure
from sixten.games.ebb.art import font
from sixten.games.ebb.rules.deck import NUMBER, NUMBERS, STAR
from sixten.games.ebb.rules.orders import BUNDLE, CHAIN, CRATE, HOP, KIND, SIZE, stride_of
from sixten.games.ebb.rules.pile import Pile

TILESET = (font.STARTS, font.COLUMNS)

# A held card's tile is its number.
_HELD_STAR = const(10)
_HELD_MARK = const(11)
_MISSING = const(16)  # added to a held card's tile
_GAP = const(32)
_ROW_LINK = const(33)
_HOP_LINK = const(34)
_MARK_LINK = const(35)
NARROW = const(48)
SMALL = const(64)
PLUS = const(74)


class Tiles:
    def __init__(self) -> None:
        self.codes = bytearray(12)
        self.size = 0

    def clear(self) -> "Tiles":
        self.size = 0
        return self

    def add(self, code: int) -> "Tiles":
        self.codes[self.size] = code
        self.size += 1
        return self

    def width(self) -> int:
        return measure(self.codes, 0, self.size, font.STARTS)

    def draw(self, canvas: Canvas, x: int, y: int) -> int:
        return canvas.tiles(self.codes, self.size, x, y, TILESET)

    def set_order(self, order: int, cargo: "bytes | bytearray") -> "Tiles":
        """The cards that are there are lit. Each one that is missing shows what it should be."""
        self.size = 0
        self._add_shape(order & 0xFF, cargo, 0)
        if order >> 8:
            self.add(_GAP)._add_shape(order >> 8, cargo, order & SIZE)
        return self

    def set_pile(self, pile: Pile, is_narrow: bool) -> "Tiles":
        """A link between its ends keeps them from reading as one number."""
        base = NARROW if is_narrow else 0
        kind = pile.kind
        self.size = 0
        if kind == BUNDLE or kind == CRATE:
            for _ in range(2 if is_narrow else 3):
                self.add(base + pile.low() if kind == BUNDLE else _HELD_MARK + pile.mark)
            return self
        link = _MARK_LINK + pile.mark if kind == CHAIN else _HOP_LINK if kind == HOP else _ROW_LINK
        return self.add(base + pile.low()).add(link).add(base + pile.high())

    def _add_shape(self, shape: int, cargo: "bytes | bytearray", start: int) -> None:
        kind, end = shape & KIND, start + (shape & SIZE)
        stride = stride_of(kind)
        anchor = start
        while anchor < end and not 0 < cargo[anchor] < STAR:
            anchor += 1
        first = cargo[anchor] if anchor < end else 0
        number = (first & NUMBER) - (anchor - start) * stride
        codes, size = self.codes, self.size
        for slot in range(start, end):
            card = cargo[slot]
            code = _HELD_MARK + (first >> 4) if kind == CRATE else number
            if card:
                codes[size] = _HELD_STAR if card == STAR else code
            else:
                codes[size] = _MISSING + (
                    code if first and (kind == CRATE or 0 < number <= NUMBERS) else 0
                )
            number += stride
            size += 1
        self.size = size
        if kind == CHAIN and first:
            self.add(_MARK_LINK + (first >> 4))
