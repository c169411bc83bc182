"""Writes the modules of bytes that the board imports in place of text art and tunes."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import sixten

Constant = bytes | list["Constant"]
BYTES_A_LINE = 20


class SourceError(ValueError):
    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(f"{path}:{line}: {problem}")


def find(pattern: str) -> list[Path]:
    return sorted(Path(sixten.__file__).parent.rglob(pattern))


def numbered_words(path: Path) -> Iterable[tuple[int, list[str]]]:
    """The words of each line that is neither blank nor a comment."""
    # A byte that is not UTF-8 is harmless in a comment, and is reported with its line elsewhere.
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split()
        if words and not words[0].startswith(";"):
            yield number, words


def module(path: Path, tool: str, named: dict[str, bytes]) -> str:
    """`NAME_0`, `NAME_1`... become the tuple `NAME`, and `NAME_0_0`... a tuple of tuples."""
    families: dict[str, dict[tuple[int, ...], bytes]] = {}
    for name, data in named.items():
        if not (name.isascii() and name.isidentifier() and name.isupper() and name[0] != "_"):
            raise ValueError(f"{path}: {name} is not a name such as GULL or GULL_0")
        parts = name.split("_")
        place: tuple[int, ...] = ()
        while parts[-1].isdigit():
            place = (int(parts.pop()), *place)
        family = families.setdefault("_".join(parts), {})
        if place in family:
            raise ValueError(f"{path}: {name} repeats a number")
        family[place] = data
    lines = [
        f'"""Packed from {path.name} by `python -m sixten_tools.build.{tool}`. Edit that file."""',
        "",
        "# fmt: off",
    ]
    for name, family in families.items():
        lines.append(f"{name} = {_literal(_nest(path, name, family), '')}")
    return "\n".join([*lines, ""])


def write_all(sources: list[Path], text_of: Callable[[Path], str]) -> None:
    try:
        for source in sources:
            source.with_suffix(".py").write_text(text_of(source), encoding="utf-8", newline="\n")
    except ValueError as error:
        sys.exit(str(error))


def _nest(path: Path, name: str, family: dict[tuple[int, ...], bytes]) -> Constant:
    if not family:
        raise ValueError(f"{path}: {name} is missing")
    if () in family:
        if len(family) > 1:
            raise ValueError(f"{path}: {name} is used both with and without a number")
        return family[()]
    return [
        _nest(path, f"{name}_{n}", {at[1:]: data for at, data in family.items() if at[0] == n})
        for n in range(max(family)[0] + 1)
    ]


def _literal(value: Constant, indent: str) -> str:
    inner = indent + "    "
    if isinstance(value, list):
        lines = [_literal(item, inner) + "," for item in value]
    else:
        lines = [
            'b"' + "".join(f"\\x{byte:02x}" for byte in value[start : start + BYTES_A_LINE]) + '"'
            for start in range(0, len(value) or 1, BYTES_A_LINE)
        ]
    return "(\n" + "".join(f"{inner}{line}\n" for line in lines) + indent + ")"
