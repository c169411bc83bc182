"""Which of the firmware's functions can call which, from the types that mypy works out."""

import os
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from sixten_tools.build.link.program import OPENERS, file_of
from sixten_tools.errors import UserError

try:
    from mypy import build, nodes, types
    from mypy.modulefinder import BuildSource
    from mypy.options import Options
    from mypy.server.subexpr import get_subexpressions
    from mypy.subtypes import is_subtype
except ImportError as error:
    raise UserError('The call graph needs mypy, so run: pip install ".[lint]"') from error


class Function(NamedTuple):
    file: str
    name: str  # `function`, or `Class.method`


class Call(NamedTuple):
    callee: Function
    is_direct: bool  # a constructor, property, generator or variable goes through more of C
    is_nested: bool  # made from a comprehension or a lambda
    is_certain: bool  # made, to this callee, whenever the caller runs


Graph = dict[Function, set[Call]]
LOAD = Function(file_of("sixten.base.units"), "load")
_LOADERS = ("sixten.base.units.load", "sixten.base.units.borrow")
_SIMPLE = (nodes.ExpressionStmt, nodes.AssignmentStmt)
_SCOPES = (nodes.GeneratorExpr, nodes.DictionaryComprehension, nodes.LambdaExpr)


def call_graph(sources: Mapping[str, str]) -> Graph:
    """It errs towards too many calls.

    A method's call may reach every override, and every class that fits a protocol. A call of a
    variable may reach every function that is ever used as a value and fits its type.
    """
    options = Options()
    options.export_types = options.preserve_asts = options.ignore_missing_imports = True
    options.check_untyped_defs = True
    options.incremental = False
    options.no_site_packages = True
    options.cache_dir = os.devnull
    texts = {name.removesuffix(".__init__"): text for name, text in sources.items()}
    texts = {name.rpartition(".")[0]: "" for name in texts if "." in name} | texts
    given = [BuildSource(file_of(name), name, text) for name, text in texts.items()]
    result = build.build(given, options)
    return _Resolver([result.files[name] for name in texts], result.types).graph()


def _definition(node: nodes.Node | None) -> nodes.FuncDef | None:
    node = node.func if isinstance(node, nodes.Decorator) else node
    return node if isinstance(node, nodes.FuncDef) else None


def _loaded(node: nodes.Expression) -> nodes.Expression | None:
    """The module's name, in `units.load(name)` or `units.borrow(name)`."""
    if isinstance(node, nodes.CallExpr) and isinstance(node.callee, nodes.RefExpr):
        return node.args[0] if node.callee.fullname in _LOADERS else None
    return None


class _Resolver:
    def __init__(
        self, files: list[nodes.MypyFile], known: dict[nodes.Expression, types.Type]
    ) -> None:
        self._types = known
        self._classes: list[nodes.TypeInfo] = []
        self._functions: dict[nodes.FuncDef, Function] = {}
        self._at_import: list[nodes.Statement] = []
        for file in files:
            for node in file.defs:
                if isinstance(node, nodes.ClassDef):
                    self._classes.append(node.info)
                    self._take(file, node.defs.body, f"{node.name}.")
                else:
                    self._take(file, [node], "")
        self._of_units = [  # what can be asked of a module that has been loaded by its name
            symbol.node
            for file in files
            if any(name in file.names for name in OPENERS)
            for symbol in file.names.values()
        ]
        everything = [node for file in files for node in get_subexpressions(file)]
        called = {node.callee for node in everything if isinstance(node, nodes.CallExpr)}
        self._values = [  # the functions that are handed about, each with its type there
            (function, known[node])
            for node in everything
            if node not in called and node in known
            for function in self._named(node)
            if not function.is_property
        ]

    def _take(self, file: nodes.MypyFile, statements: list[nodes.Statement], prefix: str) -> None:
        for statement in statements:
            if function := _definition(statement):
                self._functions[function] = Function(file_of(file.fullname), prefix + function.name)
            elif not isinstance(statement, nodes.IfStmt):  # of TYPE_CHECKING
                self._at_import.append(statement)

    def graph(self) -> Graph:
        graph = {name: set(self._calls(each.body)) for each, name in self._functions.items()}
        graph[LOAD].update(*map(self._calls, self._at_import))
        return graph

    def _calls(self, code: nodes.Statement) -> Iterator[Call]:
        parts = get_subexpressions(code)
        scopes = (part for part in parts if isinstance(part, _SCOPES))
        nested = {node for scope in scopes for node in get_subexpressions(scope)}
        opening = takewhile(
            lambda each: isinstance(each, _SIMPLE),
            code.body if isinstance(code, nodes.Block) else (),
        )
        certain = {getattr(each, "expr", None) or getattr(each, "rvalue", None) for each in opening}
        for node in parts:
            found = [(each, False) for each in self._named(node) if each.is_property]
            if isinstance(node, nodes.CallExpr):
                found += [(each, not each.is_generator) for each in self._named(node.callee)]
                found += [(each, False) for each in self._indirect(node)]
            is_certain = node in certain and len(found) == 1
            for function, is_direct in found:
                if function in self._functions:
                    yield Call(self._functions[function], is_direct, node in nested, is_certain)

    def _indirect(self, call: nodes.CallExpr) -> Iterator[nodes.FuncDef]:
        meanings = list(self._meanings(call.callee))
        kind = types.get_proper_type(self._types.get(call.callee))
        classes = [each for each in meanings if isinstance(each, nodes.TypeInfo)]
        if isinstance(kind, types.TypeType):
            classes += self._classes_of(kind.item)
        elif kind and (
            not isinstance(call.callee, nodes.RefExpr | nodes.SuperExpr)
            or any(isinstance(each, nodes.Var) for each in meanings)
        ):
            is_typed = not isinstance(kind, types.AnyType)
            yield from (each for each, its in self._values if is_typed and is_subtype(its, kind))
        yield from filter(None, (_definition(each["__init__"].node) for each in classes))

    def _named(self, node: nodes.Expression) -> set[nodes.FuncDef]:
        return self._functions.keys() & filter(None, map(_definition, self._meanings(node)))

    def _meanings(self, node: nodes.Expression) -> Iterator[nodes.Node | None]:
        if isinstance(node, nodes.SuperExpr) and node.info:
            for each in (each for each in self._classes if node.info in each.mro):
                after = each.mro[each.mro.index(node.info) + 1 :]
                yield next((c.names[node.name].node for c in after if node.name in c.names), None)
        elif isinstance(node, nodes.RefExpr) and node.node and node.kind is not None:
            yield node.node
        elif isinstance(node, nodes.MemberExpr) and (node.name in OPENERS or _loaded(node.expr)):
            loaded = _loaded(node.expr)
            ending = f"{loaded.value if isinstance(loaded, nodes.StrExpr) else ''}.{node.name}"
            yield from (each for each in self._of_units if each and each.fullname.endswith(ending))
        elif isinstance(node, nodes.MemberExpr):
            members = (each.get(node.name) for each in self._classes_of(self._types.get(node.expr)))
            yield from (member.node for member in members if member)

    def _classes_of(self, kind: types.Type | None) -> list[nodes.TypeInfo]:
        kind = types.get_proper_type(kind)
        if isinstance(kind, types.UnionType):
            return [each for part in kind.items for each in self._classes_of(part)]
        if isinstance(kind, types.Instance) and kind.type.is_protocol:
            return [
                each for each in self._classes if all(map(each.get, kind.type.protocol_members))
            ]
        if isinstance(kind, types.Instance):
            return [each for each in self._classes if kind.type in each.mro]
        is_built_in = isinstance(kind, types.NoneType | types.TupleType | types.LiteralType)
        is_micropython_s = isinstance(kind, types.AnyType) and kind.missing_import_name
        return [] if is_built_in or is_micropython_s else self._classes
