"""Packs text art into modules: run `python -m sixten_tools.build.art` after editing a `.txt`.

Reading text art on the board would cost start-up time and heap, so each `NAME.txt` has a packed
`NAME.py` beside it. In the text, a line `= NAME ...` starts a row of sprites that stand side by
side, `#` is lit, `.` is dark, `-` pads a short sprite, and `;` starts a comment. A name that
starts with `_` gets no constant. In `font.txt` the names are characters or their codes.
"""

from pathlib import Path

import sixten

Sprite = list[str]
BYTES_A_LINE = 22


def read(path: Path) -> dict[str, Sprite]:
    sprites: dict[str, Sprite] = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        cells = line.split()
        if not cells or line.startswith(";"):
            continue
        if cells[0] == "=":
            names = cells[1:]
            sprites.update({name: [] for name in names})
            continue
        if len(cells) != len(names):
            raise ValueError(f"{path}:{number}: {len(cells)} sprites under {len(names)} names")
        for name, row in zip(names, cells, strict=True):
            if row != "-":
                sprites[name].append(row)
                if len(row) != len(sprites[name][0]) or row.strip("#."):
                    raise ValueError(f"{path}:{number}: {name} has a ragged or unreadable row")
    return sprites


def pack(sprite: Sprite) -> bytes:
    """Width, height, then the columns of each eight rows, as framebuf's MONO_VLSB has them."""
    width = len(sprite[0]) if sprite else 0
    columns = (
        sum(1 << bit for bit, row in enumerate(sprite[top : top + 8]) if row[x] == "#")
        for top in range(0, len(sprite), 8)
        for x in range(width)
    )
    return bytes((width, len(sprite), *columns))


def module_text(path: Path) -> str:
    sprites = read(path)
    lines = [
        f'"""Packed from {path.name} by `python -m sixten_tools.build.art`. Edit that file."""',
        "",
    ]
    if path.stem == "font":
        by_code = {ord(name) if len(name) == 1 else int(name): art for name, art in sprites.items()}
        ordered = [by_code.get(code, []) for code in range(max(by_code) + 1)]
    else:
        ordered = list(sprites.values())
        lines += [f"{name} = {index}" for index, name in enumerate(sprites) if name[0] != "_"]
        lines.append("")
    data = b"".join(pack(sprite) for sprite in ordered)
    lines.append("DATA = (")
    for start in range(0, len(data), BYTES_A_LINE):
        escaped = "".join(f"\\x{byte:02x}" for byte in data[start : start + BYTES_A_LINE])
        lines.append(f'    b"{escaped}"')
    return "\n".join([*lines, ")", ""])


def sources() -> list[Path]:
    return sorted(Path(sixten.__file__).parent.rglob("*.txt"))


if __name__ == "__main__":
    for source in sources():
        source.with_suffix(".py").write_text(module_text(source), encoding="utf-8", newline="\n")
