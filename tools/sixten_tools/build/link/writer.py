"""Writes each unit as the text of one module, and its kernels as two more."""

import ast
import builtins
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sixten.base.units import kernel_names
from sixten_tools.build.link import constants, kernels
from sixten_tools.build.link.naming import short_names
from sixten_tools.build.link.placing import Placement
from sixten_tools.build.link.program import NATIVE, Program, Statement, file_of, is_ours
from sixten_tools.build.link.scopes import name_field
from sixten_tools.build.link.units import RESIDENT, Unit

_AT_START = "sixten_board.start"  # the drivers' kernels and the core's: one file opens sooner
_Step = ast.stmt | ast.ExceptHandler  # what takes one line of the linked text
_RESERVED = frozenset(["_", "micropython", "uint", *dir(builtins)])
_ONE_BYTE_NAMES = 125  # of 128: the file's name, `<module>` and `__name__` come first
_KNOWN_TO_THE_COMPILER = ("builtins:range", "builtins:super")  # so they keep their names


class Place(NamedTuple):
    file: str
    line: int
    function: str


@dataclass
class LinkedModule:
    kind: str  # of its unit
    entry: str
    text: str
    places: dict[int, Place]  # where in the source each line of the text came from
    is_kernels: bool = False
    is_native: bool = False
    merged: list[Place] = field(default_factory=list)  # in the first: all inlined functions


class Writer:
    def __init__(self, program: Program, placement: Placement, outside: set[str]) -> None:
        """Made before functions are merged or renamed. Globals in `outside` keep their names."""
        self._program = program
        self._placement = placement
        self._outside = outside
        self._inlined: set[str] = set()
        self._starts = {  # of each function
            node: Place(file_of(statement.module), node.lineno, title)
            for statement in placement.everything
            for node, title in _functions(statement.node)
        }
        self._functions_at = {
            (start.file, line): start.function
            for node, start in self._starts.items()
            for line in range(start.line, (node.end_lineno or start.line) + 1)
        }
        self._spelling: dict[Unit, dict[str, str]] = {}

    def modules(self, units: list[Unit], merged: list[ast.FunctionDef]) -> dict[str, LinkedModule]:
        self._inlined = self._placement.inlined()
        groups: dict[str, list[Unit]] = {}
        for unit in units:
            is_at_start = unit.kind == RESIDENT and unit.entry.startswith("sixten_board.")
            groups.setdefault(_AT_START if is_at_start else unit.name, []).append(unit)
        modules: dict[str, LinkedModule] = {}
        for name, group in groups.items():
            held = (statement for unit in group for statement in self._placement.held[unit])
            native = list(filter(kernels.is_kernel, held))
            spell = self._spell_kernels(native)
            modules |= {unit.name: self._unit(unit, name, spell) for unit in group}
            for twin, is_native in zip(kernel_names(name), (True, False), strict=True):
                if native:
                    modules[twin] = self._kernels(group[-1], native, spell, is_native)
        modules[units[0].name].merged = [self._starts[node] for node in merged]
        return modules

    def _unit(self, unit: Unit, group: str, in_group: dict[str, str]) -> LinkedModule:
        held = [s for s in self._placement.held[unit] if not self._inlined.intersection(s.binds)]
        native = [statement.binds[0] for statement in held if kernels.is_kernel(statement)]
        plain = [statement for statement in held if not kernels.is_kernel(statement)]
        exports = {name: self._program.modules[unit.entry].names[name] for name in unit.exports}
        needed = dict.fromkeys([*exports.values(), *native, *(n for s in plain for n in s.uses)])
        spell = self._spelling[unit] = self._spell(plain, needed, exports)

        lines = [*_builtins(spell), *self._imports(unit, needed, spell)]
        if native:
            names = ", ".join(f"{in_group[origin]} as {spell[origin]}" for origin in native)
            fast, slow = (f"    from {twin} import {names}" for twin in kernel_names(group))
            lines += ["try:", fast, "except (ImportError, ValueError):", slow]
        texts = [ast.unparse(_respelt(statement.node, spell)) for statement in plain]
        lines[:0] = _commonest_names_first("\n".join(texts), spell.values())
        places: dict[int, Place] = {}
        for statement, text in zip(plain, texts, strict=True):
            written = _steps(ast.parse(text).body[0])
            for step, origin in zip(written, _steps(statement.node), strict=True):
                places[len(lines) + step.lineno] = self._place(statement, origin)
            lines += text.split("\n")
        lines += [f"{name} = {spell[o]}" for name, o in exports.items() if spell[o] != name]
        return LinkedModule(unit.kind, unit.entry, _text(lines), places)

    def _kernels(
        self, unit: Unit, native: list[Statement], spell: dict[str, str], is_native: bool
    ) -> LinkedModule:
        own = {statement.binds[0] for statement in native}
        called = [name for name in spell if name not in own and name not in self._program.constants]
        lines = list(self._imports(unit, called, spell))
        places: dict[int, Place] = {}
        for statement in native:  # the build rewrites a kernel, so every line stands for its first
            for line in kernels.text(statement, spell, is_native).split("\n"):
                lines.append(line)
                places[len(lines)] = self._place(statement, statement.node)
        return LinkedModule(unit.kind, unit.entry, _text(lines), places, True, is_native)

    def _place(self, statement: Statement, step: _Step) -> Place:
        """A `pass` or a `return` that the build put in has no line of its own, and cannot fail."""
        file, line = file_of(statement.module), getattr(step, "lineno", statement.node.lineno)
        return Place(file, line, self._functions_at.get((file, line), "<module>"))

    def _imports(self, unit: Unit, needed: Iterable[str], spell: dict[str, str]) -> Iterator[str]:
        taken: dict[str, list[str]] = {}
        for origin in needed:
            module, _, name = origin.partition(":")
            if module == "builtins" or origin in self._inlined:
                continue
            if is_ours(module):
                owner = self._placement.owners[unit][origin]
                if owner is unit:
                    continue
                module, name = owner.name, self._spelling[owner][origin]
            if name == "*":
                package, _, leaf = module.rpartition(".")
                yield f"{f'from {package} ' if package else ''}import {leaf} as {spell[origin]}"
            else:
                taken.setdefault(module, []).append(f"{name} as {spell[origin]}")
        yield from (f"from {module} import {', '.join(names)}" for module, names in taken.items())

    def _spell_kernels(self, native: list[Statement]) -> dict[str, str]:
        hidden = _RESERVED.union(*(_variables(statement) for statement in native))
        fresh = (name for name in short_names() if name not in hidden)
        known = self._program.constants
        used = dict.fromkeys(origin for statement in native for origin in statement.uses)
        return {
            origin: constants.literal(known[origin]) if origin in known else next(fresh)
            for origin in used
            if is_ours(origin) and not origin.startswith(NATIVE)
        }

    def _spell(
        self, held: list[Statement], needed: Iterable[str], exports: dict[str, str]
    ) -> dict[str, str]:
        """The text for each global that the unit uses: a literal, or a name that nothing hides.

        The names are given in about the order in which they are bound, so that few collide.
        """
        hidden: dict[str, set[str]] = {origin: set() for origin in needed}
        for statement in held:
            variables = _variables(statement)
            for origin in statement.uses:
                hidden[origin] |= variables
        for name, origin in exports.items():
            if f"builtins:{name}" in hidden:
                self._program.definitions[origin][0].refuse(f"`{name}` hides a builtin")

        taken = {*_RESERVED, *exports}
        own = [origin for statement in held for origin in statement.binds if origin in hidden]
        spell = {}
        for origin in dict.fromkeys([*sorted(hidden.keys() - set(own)), *own]):
            module, _, name = origin.partition(":")
            name = module.rpartition(".")[2] if name == "*" else name
            if origin in self._inlined:
                spell[origin] = constants.literal(self._program.constants[origin])
            elif origin in _KNOWN_TO_THE_COMPILER or (
                exports.get(name) == origin and name not in hidden[origin]
            ):
                spell[origin] = name
            else:
                choices: Iterable[str] = (name + "_" * count for count in itertools.count())
                if name not in self._outside or module == "builtins":
                    choices = (each for each in short_names() if each not in self._outside)
                free = (
                    each for each in choices if each not in taken and each not in hidden[origin]
                )
                spell[origin] = next(free)
                taken.add(spell[origin])
        return spell


def _builtins(spell: Mapping[str, str]) -> Iterator[str]:
    """Makes them globals. MicroPython would first search every global for each use of one."""
    for origin, name in spell.items():
        if origin.startswith("builtins:") and origin not in _KNOWN_TO_THE_COMPILER:
            yield f"{name} = {origin.partition(':')[2]}"


def _commonest_names_first(text: str, globals_: Iterable[str]) -> list[str]:
    """A line that never runs. Bytecode numbers names as they come, and the first take one byte."""
    counts: Counter[str] = Counter()
    wanted = set(globals_)
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.Name(name) if name in wanted:
                counts[name] += 1
            case ast.Attribute(attr=name) | ast.arg(name):
                counts[name] += 1
            case ast.FunctionDef(name):
                counts[name] += 2  # in its header, and where it is stored
    if len(counts) <= _ONE_BYTE_NAMES:
        return []
    names = ".".join(name for name, _ in counts.most_common(_ONE_BYTE_NAMES))
    return [f"if not __name__: __name__.{names}"]


def _text(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def _spelt(name: str, spell: Mapping[str, str]) -> str:
    return spell.get(name, name).removeprefix(".")


def _variables(statement: Statement) -> set[str]:
    return {name.removeprefix(".") for _, _, name in statement.spellings()}


def _functions(tree: ast.stmt) -> Iterator[tuple[ast.FunctionDef, str]]:
    """Each function or method, with its name as a reader of the source would write it."""
    owner = tree.name.partition(":")[2] if isinstance(tree, ast.ClassDef) else ""
    for node in tree.body if isinstance(tree, ast.ClassDef) else [tree]:
        if isinstance(node, ast.FunctionDef):
            yield node, owner + node.name.rpartition(":")[2]


def _steps(node: _Step) -> Iterator[_Step]:
    yield node
    for inner in ast.iter_child_nodes(node):
        if isinstance(inner, _Step):
            yield from _steps(inner)


def _respelt(node: ast.AST, spell: Mapping[str, str]) -> ast.AST:
    """A copy that `ast.unparse` turns into the device's text."""
    fields = {}
    for name, value in ast.iter_fields(node):
        if isinstance(value, list):
            value = [_respelt(each, spell) if isinstance(each, ast.AST) else each for each in value]
        elif isinstance(value, ast.AST):
            value = _respelt(value, spell)
        elif isinstance(value, str) and name == name_field(node):
            value = _spelt(value, spell)
        fields[name] = value
    twin = type(node)(**fields)
    if isinstance(twin, ast.stmt):
        ast.copy_location(twin, node)
    if isinstance(twin, ast.Assign) and isinstance(twin.targets[0], ast.Tuple):
        twin.targets[0], twin.value = _bare(twin.targets[0]), _bare(twin.value)
    return twin


def _bare(node: ast.expr) -> ast.expr:
    """`a, b = b, a` is free on MicroPython, but `unparse` adds brackets, which make a tuple."""
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        return ast.Name(", ".join(map(ast.unparse, node.elts)))
    return node
