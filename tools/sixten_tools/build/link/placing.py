"""Decides which statements the device needs at all, and which unit holds each.

A function, a class or a constant means the same whenever it is made, so it goes to the first unit
that uses it. Any other statement may have an effect or make something that changes. It is anchored:
it goes to the first unit that imports its module, and so runs when it would have run.
"""

import ast
from collections.abc import Iterable, Iterator

from sixten_tools.build.link import constants
from sixten_tools.build.link.program import NATIVE, Program, Statement, is_ours
from sixten_tools.build.link.units import GAME, Unit

_DECORATORS = ("builtins:property", "builtins:staticmethod", "builtins:classmethod")
_MAKERS = ("builtins:bytearray", "builtins:bytes", "builtins:memoryview", "array:array")
_MUTATORS = ("append", "extend", "insert", "pop", "remove", "clear", "update", "add", "setdefault")


class Placement:
    def __init__(self, program: Program, units: list[Unit]) -> None:
        self._program = program
        self._units = units
        self._imported: dict[Unit, list[Statement]] = {}  # that no unit which it sees has imported
        self._order: dict[Unit, list[Statement]] = {}
        modules: dict[Unit, set[str]] = {}
        for unit in units:
            seen = modules[unit] = set().union(*(modules[other] for other in unit.sees))
            entries = (*unit.lends, unit.entry)
            self._imported[unit] = [s for entry in entries for s in program.run_order(entry, seen)]
            earlier = [each for other in unit.sees for each in self._imported[other]]
            self._order[unit] = earlier + self._imported[unit]
        self.everything = list(dict.fromkeys(s for unit in units for s in self._imported[unit]))
        self.held: dict[Unit, list[Statement]] = {}
        self.owners: dict[Unit, dict[str, Unit]] = {}  # where each unit finds each global
        self._compared = {name for s in self.everything for name in _compared(s.nodes)}
        self._written = {name for s in self.everything for name in _written(s.nodes)}
        self._anchored = {each for each in self.everything if not self._is_movable(each)}
        self._effects = [
            each for each in self.everything if each in self._anchored and not self._is_idle(each)
        ]

    def live(self) -> list[Statement]:
        roots = [each for unit in self._units for each in self._exported(unit)]
        reached = self._closure(roots + self._effects, set())
        return [statement for statement in self.everything if statement in reached]

    def place(self) -> None:
        live = set(self.live())
        for unit in self._units:
            owners = self.owners[unit] = {
                name: other for other in unit.sees for s in self.held[other] for name in s.binds
            }
            roots = [
                each
                for each in self._imported[unit]
                if each in live and (each in self._anchored or each.module in unit.lends)
            ]
            elsewhere = {each for other in unit.sees for each in self.held[other]}
            mine = self._closure([*roots, *self._exported(unit)], elsewhere)
            self.held[unit] = [each for each in self._order[unit] if each in mine]
            owners |= {name: unit for each in mine for name in each.binds}
        self._refuse_copies_that_would_show()

    def inlined(self) -> set[str]:
        """The constants that need no name: all but the big and shared, and those `is` tests."""
        known = self._program.constants
        holders: dict[tuple[Unit, str], set[object]] = {}
        named = {name for name in self._compared if constants.heap_bytes(known.get(name))}
        for unit, statements in self.held.items():
            for statement in statements:
                is_constant = any(name in known for name in statement.binds)
                named.update(_formatted(statement.nodes))
                for name in set(statement.uses) & known.keys() - set(statement.binds):
                    holder = statement if is_constant else unit
                    holders.setdefault((self.owners[unit][name], name), set()).add(holder)
        named |= {
            name
            for (_, name), by in holders.items()
            if len(by) > 1 and constants.is_big(known[name])
        }
        for name in known:  # in the order of definition, so a tuple comes after its parts
            if named.intersection(self._program.definitions[name][0].uses):
                named.add(name)
        return known.keys() - named

    def _exported(self, unit: Unit) -> Iterator[Statement]:
        for name in unit.exports:
            yield from self._program.definitions.get(
                self._program.modules[unit.entry].names[name], ()
            )

    def _closure(self, roots: Iterable[Statement], elsewhere: set[Statement]) -> set[Statement]:
        reached: set[Statement] = set()
        waiting = list(roots)
        while waiting:
            statement = waiting.pop()
            if statement not in reached and statement not in elsewhere:
                reached.add(statement)
                for name in statement.uses:
                    waiting += self._program.definitions.get(name, ())
        return reached

    def _is_movable(self, statement: Statement) -> bool:
        name = statement.binds[0] if len(statement.binds) == 1 else ""
        if len(self._program.definitions.get(name, ())) != 1 or name in self._written:
            return False
        if name in self._compared and name not in self._program.constants:
            return False
        return self._is_fixed(statement.node)

    def _is_idle(self, statement: Statement) -> bool:
        """Whether it only makes something, so that it can go if nothing uses that."""
        match statement.node:
            case ast.Assign([ast.Name()], value):
                calls = [node.func for node in ast.walk(value) if isinstance(node, ast.Call)]
                return all(isinstance(call, ast.Name) and call.id in _MAKERS for call in calls)
        return self._is_fixed(statement.node)

    def _is_fixed(self, node: ast.AST | None) -> bool:
        """Whether running it does nothing, and gives the same at any time."""
        match node:
            case None | ast.Constant() | ast.Pass():
                return True
            case ast.Name(name):
                return len(self._program.definitions.get(name, ())) <= 1
            case ast.Assign([ast.Name()], value):
                return self._is_fixed(value)
            case ast.Tuple(parts):
                return all(map(self._is_fixed, parts))
            case ast.ClassDef(bases=bases, body=body, decorator_list=[]):
                return all(map(self._is_fixed, [*bases, *body]))
            case ast.FunctionDef(args=given, decorator_list=decorators):
                return all(map(self._is_fixed, [*given.defaults, *given.kw_defaults])) and all(
                    ast.unparse(each) in _DECORATORS or ast.unparse(each).startswith((".", NATIVE))
                    for each in decorators
                )
            case ast.expr():
                try:
                    constants.evaluate(node, self._program.constants)
                except constants.NotConstantError:
                    return False
                return True
        return False

    def _refuse_copies_that_would_show(self) -> None:
        watched = (self._compared | self._written).intersection(self._program.definitions)
        for name in sorted(watched):
            if name in self._program.constants and not constants.heap_bytes(
                self._program.constants[name]
            ):
                continue
            statement = self._program.definitions[name][0]
            holders = [unit for unit in self._units if statement in self.held[unit]]
            for one, other in ((a, b) for a in holders for b in holders if a.entry < b.entry):
                games = {unit for unit in (one, other, *one.sees, *other.sees) if unit.kind == GAME}
                if len(games) < 2:
                    statement.refuse(
                        f"`{name.partition(':')[2]}` is changed or tested for identity, but "
                        f"`{one.entry}` and `{other.entry}` would each have a copy; "
                        "import its module from a unit that both can use"
                    )


def _globals_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Name) and is_ours(node.id):
            yield node.id
        elif isinstance(node, ast.Tuple):
            yield from _globals_in(node.elts)


def _compared(nodes: list[ast.AST]) -> Iterator[str]:
    """The globals whose identity is tested."""
    for node in nodes:
        match node:
            case ast.Compare(left, tests, others):
                if any(isinstance(test, ast.Is | ast.IsNot) for test in tests):
                    yield from _globals_in([left, *others])
            case ast.Call(ast.Name("builtins:isinstance" | "builtins:issubclass" | "builtins:id")):
                yield from _globals_in(node.args[-1:])
            case ast.ExceptHandler(ast.expr() as caught):
                yield from _globals_in([caught])


def _written(nodes: list[ast.AST]) -> Iterator[str]:
    """The globals whose contents a function visibly changes."""
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        for node in ast.walk(function):
            if isinstance(node, ast.Attribute | ast.Subscript) and (
                not isinstance(node.ctx, ast.Load) or getattr(node, "attr", "") in _MUTATORS
            ):
                inner = node.value
                while isinstance(inner, ast.Attribute | ast.Subscript):
                    inner = inner.value
                yield from _globals_in([inner])


def _formatted(nodes: list[ast.AST]) -> Iterator[str]:
    """The globals in f-strings, where a literal's quotes could not go."""
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            yield from _globals_in(ast.walk(node))
