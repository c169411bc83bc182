"""Joins the firmware's many small modules into a few, as a C linker would. See tools/BUILD.md.

On a Pico each module costs about 15 ms to find and open, and a dictionary and a table of names in
the heap. So the sources stay small and readable, and the build joins them.
"""

import ast
import builtins
import itertools
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from sixten_tools.build import constants, kernels, slimming
from sixten_tools.build.placing import Placement
from sixten_tools.build.program import NATIVE, Program, Statement, file_of, is_ours
from sixten_tools.build.scopes import name_field, spellings
from sixten_tools.build.units import OPENERS, RESIDENT, Unit, find_units

_LOAD_KERNELS = """\
try:
    from {name}_native import {names}
except (ImportError, ValueError):
    from {name}_plain import {names}
__import__("sys").modules.pop("{name}_native", None)
__import__("sys").modules.pop("{name}_plain", None)
for _ in ("{leaf}_native", "{leaf}_plain"):
    if hasattr(__import__("{package}"), _):
        delattr(__import__("{package}"), _)
del _"""


@dataclass
class LinkedModule:
    kind: str  # of its unit
    entry: str
    text: str
    is_native: bool = False
    functions: dict[str, str] = field(default_factory=dict)  # where each is in the source


def link(
    sources: Mapping[str, str],
    main: str,
    games: Collection[str] = (),
    probes: Iterable[str] = (),
    shorten: bool = True,
) -> dict[str, LinkedModule]:
    """By name on the device. `probes` are programs that reach in: the names they use are kept."""
    program = Program(sources)
    units = find_units(program, main, games)
    placement = Placement(program, units)
    kernels.check(program, placement.everything)
    outside = {*OPENERS, *(name for text in (main, *probes) for name in _names_reached(text))}
    kept = outside | slimming.words_in_strings(placement.everything)
    _add_exports(program, units, placement.everything, outside)
    kept.update(name for unit in units for name in unit.exports)
    slimming.drop_abstract_methods(placement.everything, kept)
    while slimming.drop_unused_methods(live := placement.live(), kept):
        pass
    placement.place()
    places = {node: place for statement in live for node, place in _places(statement)}
    if shorten:
        slimming.shorten_members(live, kept | slimming.members_near_foreign_objects(program, live))
        slimming.shorten_arguments(live, kept)
    writer = _Writer(program, placement, places, outside, shorten)
    return {name: module for unit in units for name, module in writer.modules(unit)}


def _names_reached(text: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.Attribute(attr=name) | ast.alias(name) | ast.FunctionDef(name):
                yield name
            case ast.keyword(str(name)) | ast.Constant(str(name)):
                yield name


def _add_exports(
    program: Program, units: list[Unit], statements: list[Statement], outside: set[str]
) -> None:
    """A loaded module is an object like any other, so any `thing.name` could be one of its own."""
    wanted = slimming.words_in_strings(statements) | {
        node.attr
        for statement in statements
        for node in ast.walk(statement.node)
        if isinstance(node, ast.Attribute)
    }
    for unit in units:
        for name, origin in program.modules[unit.entry].names.items():
            is_own = origin == f"{unit.entry}:{name}" and name[0] != "_"
            is_shared = unit.kind == RESIDENT and unit.entry.startswith("sixten.")
            is_wanted = is_own and (is_shared or (unit.kind != RESIDENT and name in wanted))
            is_probed = name in outside and origin in program.definitions
            if (is_wanted or is_probed) and name not in unit.exports:
                unit.exports.append(name)


def _places(statement: Statement) -> Iterator[tuple[ast.FunctionDef, str]]:
    tree = statement.node
    owner = tree.name.partition(":")[2] if isinstance(tree, ast.ClassDef) else ""
    for node in tree.body if isinstance(tree, ast.ClassDef) else [tree]:
        if isinstance(node, ast.FunctionDef):
            name = node.name.rpartition(":")[2]
            yield node, f"{file_of(statement.module)}:{node.lineno}: {owner}{name}"


def _bare(node: ast.expr) -> ast.expr:
    is_several = isinstance(node, ast.Tuple) and len(node.elts) > 1
    return ast.Name(", ".join(map(ast.unparse, node.elts))) if is_several else node  # type: ignore[attr-defined]


class _Unparser(ast.NodeTransformer):
    """Makes a copy of a statement that `ast.unparse` turns into the device's text."""

    def __init__(self, spell: Mapping[str, str]) -> None:
        self._spell = spell

    def generic_visit(self, node: ast.AST) -> ast.AST:
        fields = {}
        for name, value in ast.iter_fields(node):
            if name in ("annotation", "returns"):
                value = None
            elif isinstance(value, list):
                value = [self.generic_visit(v) if isinstance(v, ast.AST) else v for v in value]
            elif isinstance(value, ast.AST):
                value = self.generic_visit(value)
            elif name == name_field(node):
                value = self._spell.get(value, value).removeprefix(".")
            fields[name] = value
        twin = ast.copy_location(type(node)(**fields), node)
        # `a, b = b, a` is free on MicroPython, but `unparse` adds brackets, which make a tuple.
        if isinstance(twin, ast.Assign) and isinstance(twin.targets[0], ast.Tuple):
            twin.targets[0], twin.value = _bare(twin.targets[0]), _bare(twin.value)
        return twin


class _Writer:
    def __init__(
        self,
        program: Program,
        placement: Placement,
        places: dict[ast.FunctionDef, str],
        outside: set[str],
        shorten: bool,
    ) -> None:
        self._program = program
        self._placement = placement
        self._places = places
        self._outside = outside
        self._shorten = shorten
        self._inlined = placement.inlined()
        self._names: dict[Unit, dict[str, str]] = {}

    def modules(self, unit: Unit) -> Iterator[tuple[str, LinkedModule]]:
        held = [s for s in self._placement.held[unit] if not self._inlined.intersection(s.binds)]
        native = [statement for statement in held if kernels.is_kernel(statement)]
        plain = [statement for statement in held if statement not in native]
        exports = {name: self._program.modules[unit.entry].names[name] for name in unit.exports}
        needed = dict.fromkeys([*exports.values(), *(name for s in held for name in s.uses)])
        spell = self._spell(unit, held, needed, exports)

        lines = list(self._imports(unit, needed, spell))
        if native:
            package, _, leaf = unit.name.rpartition(".")
            names = ", ".join(spell[statement.binds[0]] for statement in native)
            lines += [_LOAD_KERNELS.format(name=unit.name, names=names, package=package, leaf=leaf)]
            yield from self._kernel_modules(unit, native, spell)
        lines += [ast.unparse(_Unparser(spell).generic_visit(each.node)) for each in plain]
        lines += [f"{name} = {spell[o]}" for name, o in exports.items() if spell[o] != name]
        text = "\n".join(lines) + "\n"
        yield (
            unit.name,
            LinkedModule(unit.kind, unit.entry, text, False, self._functions(plain, spell)),
        )

    def _kernel_modules(
        self, unit: Unit, native: list[Statement], spell: dict[str, str]
    ) -> Iterator[tuple[str, LinkedModule]]:
        called = [name for statement in native for name in statement.uses if is_ours(name)]
        imports = list(self._imports(unit, dict.fromkeys(called), spell))
        for suffix, is_native in (("native", True), ("plain", False)):
            texts = [kernels.text(s, lambda name: spell.get(name, name), is_native) for s in native]
            text = "\n".join(imports + texts) + "\n"
            functions = self._functions(native, spell)
            yield (
                f"{unit.name}_{suffix}",
                LinkedModule(unit.kind, unit.entry, text, is_native, functions),
            )

    def _functions(self, statements: list[Statement], spell: dict[str, str]) -> dict[str, str]:
        functions: dict[str, str] = {}
        for statement in statements:
            for node, _ in _places(statement):
                name = spell.get(node.name, node.name).removeprefix(".")
                functions[name] = " or ".join(
                    filter(None, [functions.get(name), self._places[node]])
                )
        return functions

    def _imports(self, unit: Unit, needed: Iterable[str], spell: dict[str, str]) -> Iterator[str]:
        taken: dict[str, list[str]] = {}
        for origin in needed:
            module, _, name = origin.partition(":")
            if module in ("builtins", NATIVE) or origin in self._inlined:
                continue
            if is_ours(module):
                owner = self._placement.owners[unit][origin]
                if owner is unit:
                    continue
                module, name = owner.name, self._names[owner][origin]
            if name == "*":
                package, _, leaf = module.rpartition(".")
                yield f"{f'from {package} ' if package else ''}import {leaf} as {spell[origin]}"
            else:
                taken.setdefault(module, []).append(f"{name} as {spell[origin]}")
        yield from (f"from {module} import {', '.join(names)}" for module, names in taken.items())

    def _spell(
        self, unit: Unit, held: list[Statement], needed: Iterable[str], exports: dict[str, str]
    ) -> dict[str, str]:
        """The text for each global that the unit uses: a literal, or a name that nothing hides."""
        hidden: dict[str, set[str]] = {origin: set() for origin in needed}
        methods = set()  # so that a name in a traceback is a method's or a function's, not both
        for statement in held:
            local = {name.removeprefix(".") for _, _, name in spellings(statement.node)}
            methods |= {node.name[1:] for node, _ in _places(statement) if node.name[0] == "."}
            for origin in statement.uses:
                hidden[origin] |= local
        for name in exports:
            if f"builtins:{name}" in hidden:
                self._program.definitions[exports[name]][0].refuse(f"`{name}` hides a builtin")
        spell = self._names[unit] = {}
        taken = {"_", "micropython", "uint", *dir(builtins), *exports}
        unused = [*itertools.islice(slimming.short_names(), 2 * len(hidden) + len(methods) + 2000)]
        unused = [name for name in unused if name not in methods]
        for origin in hidden:
            module, _, name = origin.partition(":")
            name = module.rpartition(".")[2] if name == "*" else name
            if origin in self._inlined:
                spell[origin] = constants.literal(self._program.constants[origin])
            elif module in ("builtins", NATIVE) or (
                exports.get(name) == origin and name not in hidden[origin]
            ):
                spell[origin] = name
            else:
                is_short = self._shorten and is_ours(module) and name not in self._outside
                choices = (
                    unused if is_short else (name + "_" * count for count in itertools.count())
                )
                spell[origin] = next(
                    n for n in choices if n not in taken and n not in hidden[origin]
                )
                taken.add(spell[origin])
        return spell
