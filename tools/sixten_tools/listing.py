"""Checks `games/listing.py`, since a slip there would show only on the console, or cost a save."""

import re

from sixten.games import listing
from sixten_tools.errors import UserError
from sixten_tools.paths import CORE

_KINDS = [str, str, bytes, bytes]


def check_listing() -> None:
    saves = ["settings"]
    for number, line in enumerate(listing.GAMES, 1):
        if problem := _problem(line, saves):
            raise UserError(f"lib/sixten/games/listing.py: game {number} {problem}.")
        saves.append(line[1])


def _problem(line: tuple[str, str, bytes, bytes], saves: list[str]) -> str:
    if not isinstance(line, tuple) or list(map(type, line)) != _KINDS:
        return 'must be as in ("folder", "save", b"Title", b"acaG")'
    folder, save, _, tune = line
    entry = CORE / "games" / folder / "match.py"
    if not entry.is_file() or not re.search(rb"(?m)^def open_match\(", entry.read_bytes()):
        return f"needs `open_match` in games/{folder}/match.py"
    if save.lower() in map(str.lower, saves) or not re.fullmatch(r"[\w-]+", save, re.ASCII):
        return "needs a name of its own for its save, in letters and digits"
    return "" if re.fullmatch(rb"[a-gA-G]*", tune) else "needs a tune of the letters a to g"
