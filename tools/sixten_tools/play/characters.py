"""The panel as characters, in the largest style that a terminal can show. No pixel is lost."""

from typing import NamedTuple

from sixten_tools.harness.panel import HEIGHT, WIDTH


class Style(NamedTuple):
    across: int  # pixels a character
    down: int
    characters: str  # by their pixels as bits, in reading order

    def fits(self, columns: int, lines: int) -> bool:
        return columns >= WIDTH // self.across and lines >= HEIGHT // self.down

    def can_be_written(self, encoding: str) -> bool:
        return self.characters.encode(encoding, "replace").decode(encoding) == self.characters

    def draw(self, rows: list[bytes]) -> list[str]:
        lines = []
        for top in range(0, len(rows), self.down):
            planes = (
                row[x :: self.across]
                for row in rows[top : top + self.down]
                for x in range(self.across)
            )
            # A pixel is a byte, so each plane's bits add up with no carry.
            cells = sum(int.from_bytes(plane) << bit for bit, plane in enumerate(planes))
            lines.append("".join(self.characters[n] for n in cells.to_bytes(WIDTH // self.across)))
        return lines


def _braille(pixels: int) -> str:
    dots = (0, 3, 1, 4, 2, 5, 6, 7)
    return chr(0x2800 + sum(1 << dot for bit, dot in enumerate(dots) if pixels >> bit & 1))


STYLES = (
    Style(1, 2, " ▀▄█"),
    Style(2, 2, " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"),
    Style(2, 4, "".join(map(_braille, range(256)))),
    Style(1, 2, ' "o8'),
)


def styles_for(encoding: str) -> list[Style]:
    return [style for style in STYLES if style.can_be_written(encoding)]
