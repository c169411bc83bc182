"""Finds the units: the few modules that the device has in place of the source's many.

A resident is always in memory, a game while it is open, and an overlay while its screen is. So an
overlay may import from its game and from the residents, and a game from the residents.
"""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from sixten.base.units import device_name
from sixten_tools.build.link.dialect import refuse
from sixten_tools.build.link.members import words_in_strings
from sixten_tools.build.link.program import OPENERS, Program, Statement, file_of, is_ours

RESIDENT, GAME, OVERLAY = "resident", "game", "overlay"
_SHARED_BY_GAMES = "sixten.match.match"
_MENUS = "sixten.ui.menu"  # Home, the settings and every game would each have a copy
_LISTING = "sixten.games.listing"
_EXAMPLE = "example"
_OPENER = re.compile(rf"^(?:def |class )?({'|'.join(OPENERS)})\b *[(=:]", re.MULTILINE)


@dataclass(eq=False)
class Unit:
    entry: str  # the source module that it is known by
    kind: str
    sees: list["Unit"]  # the units that it may import from, being in memory whenever it is
    exports: list[str] = field(default_factory=list)  # its entry's names that are used from outside
    lends: list[str] = field(default_factory=list)  # modules that it holds for others to share

    @property
    def name(self) -> str:
        return device_name(self.entry)


def find_units(program: Program, main: str, games: Collection[str]) -> list[Unit]:
    """Each comes after those that it imports from. `games` may ask for the example game."""
    units: list[Unit] = []
    wanted = _main_imports(program, main)
    for entry in filter(wanted.__contains__, _imported(program, list(wanted))):
        units.append(Unit(entry, RESIDENT, list(units), wanted[entry]))
    first = list(units)
    if _MENUS in program.sources:
        first[-1].lends.append(_MENUS)
    if _SHARED_BY_GAMES in program.sources:
        units.append(Unit(_SHARED_BY_GAMES, RESIDENT, first))
    resident = [unit for unit in units if unit.kind == RESIDENT]
    listing = program.module(_LISTING).steps if _LISTING in program.sources else []
    listed = words_in_strings([step for step in listing if isinstance(step, Statement)])
    left_out = "" if _EXAMPLE in (*games, *listed) else _EXAMPLE
    openers = {
        module: found
        for module, text in sorted(program.sources.items())
        if _game_folder(module) != left_out and (found := _OPENER.findall(text))
    }
    for module, names in openers.items():
        if "open_match" in names:
            units.append(Unit(module, GAME, resident, names))
    game_in = {_game_folder(unit.entry): [unit] for unit in units if unit.kind == GAME}
    for module, names in openers.items():
        if "open_match" in names:
            continue
        if folder := _game_folder(module):
            sees = resident + game_in.get(folder, [])
        elif module.startswith("sixten.match.") or _SHARED_BY_GAMES in _imported(program, [module]):
            sees = resident
        else:
            sees = first
        units.append(Unit(module, OVERLAY, sees, names))
    _refuse_namesakes(units)
    return units


def _refuse_namesakes(units: list[Unit]) -> None:
    entries: dict[str, str] = {}
    for unit in units:
        if (other := entries.setdefault(unit.name, unit.entry)) != unit.entry:
            reason = f"on the device it would have the name of `{other}`; rename one of them"
            refuse(file_of(unit.entry), ast.Pass(), reason)


def _game_folder(module: str) -> str | None:
    parts = module.split(".")
    return parts[2] if len(parts) > 3 and parts[:2] == ["sixten", "games"] else None


def _main_imports(program: Program, main: str) -> dict[str, list[str]]:
    """In the order of their last imports, with the names that it takes from each."""
    wanted: dict[str, list[str]] = {}
    imports = [node for node in ast.walk(ast.parse(main)) if isinstance(node, ast.ImportFrom)]
    for node in sorted(imports, key=lambda node: node.lineno):
        for alias in node.names:
            inner = f"{node.module}.{alias.name}"
            module = inner if inner in program.sources else str(node.module)
            if not is_ours(inner):
                continue
            if module not in program.sources or not module.startswith("sixten_board."):
                refuse("board/main.py", node, "main.py may import only modules of `sixten_board`")
            wanted[module] = wanted.pop(module, []) + ([] if module == inner else [alias.name])
    return wanted


def _imported(program: Program, entries: list[str]) -> list[str]:
    """Those modules and all that they import, each after what it needs."""
    seen: set[str] = set()

    def finished(module: str) -> Iterator[str]:
        if module not in seen:
            seen.add(module)
            for step in program.module(module).steps:
                yield from finished(step) if isinstance(step, str) else ()
            yield module

    return [module for entry in entries for module in finished(entry)]
