"""Joins the firmware's many small modules into a few, as a C linker would.

On a Pico each module costs about 15 ms to find and open, and a dictionary and a table of names in
the heap. So the sources stay small and readable, and the build joins them. It also writes integer
constants in place, which MicroPython does only within one module.

A module goes into the first entry that needs it. An entry keeps its module name and its own names,
so `main.py` and imports inside functions work unchanged. The firmware keeps to what this can
follow: `from package import module`, `from module import name`, and no `global` statement.
"""

import ast
import builtins
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

Origin = tuple[str, str]  # a module, and a name in it; "" is the module itself
_OURS = ("sixten", "sixten_board")
_SCOPES = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.GeneratorExp, ast.ListComp)


@dataclass
class _Module:
    body: list[ast.stmt] = field(default_factory=list)
    names: dict[str, Origin] = field(default_factory=dict)  # every global that it can see
    constants: dict[str, int] = field(default_factory=dict)


def _bound_names(nodes: list[ast.AST]) -> Iterator[str]:
    """The names that these nodes bind in their own scope."""
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias):
            yield node.name
        if not isinstance(node, _SCOPES):
            yield from _bound_names(list(ast.iter_child_nodes(node)))


def _bare(node: ast.expr) -> ast.expr:
    return ast.Name(", ".join(map(ast.unparse, node.elts))) if isinstance(node, ast.Tuple) else node


def source_text(tree: ast.Module) -> str:
    """`a, b = b, a` is free on MicroPython, but `unparse` adds brackets, which make a tuple."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
            node.targets[0], node.value = _bare(node.targets[0]), _bare(node.value)
    return ast.unparse(tree) + "\n"


class _Rewriter(ast.NodeTransformer):
    """Replaces each use of a global with what `resolve` gives for its origin."""

    def __init__(
        self, names: dict[str, Origin], resolve: Callable[[Origin, set[str]], ast.expr]
    ) -> None:
        self._names = names
        self._resolve = resolve
        self._locals: set[str] = set()  # of the functions around the node
        self._members: set[str] = set()  # of the class whose body it is in

    def visit(self, node: ast.AST) -> ast.AST:
        for annotation in ("annotation", "returns"):
            if getattr(node, annotation, None):
                setattr(
                    node, annotation, ast.Constant(0) if isinstance(node, ast.AnnAssign) else None
                )
        outer = self._locals, self._members
        if isinstance(node, _SCOPES):
            bound = set(_bound_names(list(ast.iter_child_nodes(node))))
            is_class = isinstance(node, ast.ClassDef)
            self._locals = self._locals if is_class else self._locals | bound
            self._members = bound if is_class else set()
        replacement = self._replacement(node) or self.generic_visit(node)
        self._locals, self._members = outer
        return replacement

    def _origin(self, node: ast.AST) -> Origin | None:
        if isinstance(node, ast.Name) and node.id not in self._locals | self._members:
            return self._names.get(node.id)
        return None

    def _replacement(self, node: ast.AST) -> ast.AST | None:
        if (
            isinstance(node, ast.Attribute)
            and (origin := self._origin(node.value))
            and not origin[1]
        ):
            return self._resolve((origin[0], node.attr), self._locals | self._members)
        origin = self._origin(node)
        return self._resolve(origin, self._locals | self._members) if origin else None


class Linker:
    def __init__(self, read_source: Callable[[str], str | None]) -> None:
        """`read_source` gives a module's text, or None for a package or a name in a module."""
        self._read_source = read_source
        self._modules: dict[str, _Module] = {}
        self._placed: dict[str, str] = {}  # each linked module's entry
        self._linked_names: dict[Origin, str] = {}

    def link(self, entry: str, also: Iterable[str] = ()) -> ast.Module:
        """That entry, with what it and `also` need that no earlier entry has."""
        self._entry = entry
        self._body: list[ast.stmt] = []
        self._imports: dict[str, None] = {}
        self._taken: dict[str, Origin] = {}
        for name in (entry, *also):
            if name not in self._placed:
                self._place(name)
        return ast.parse("\n".join([*self._imports, *map(ast.unparse, self._body)]))

    def _place(self, name: str) -> None:
        module = self._module(name)
        self._placed[name] = self._entry
        for own in _bound_names(list(module.body)):
            self._linked_names[name, own] = self._unique(own, (name, own))
        rewriter = _Rewriter(module.names, self._reference)
        statements = []
        for statement in module.body:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                statement.name = self._linked_names[name, statement.name]
            statements.append(rewriter.visit(statement))
        self._body += [statement for statement in statements if isinstance(statement, ast.stmt)]

    def _unique(self, name: str, origin: Origin) -> str:
        while self._taken.setdefault(name, origin) != origin or hasattr(builtins, name):
            name += "_"
        return name

    def _reference(self, origin: Origin, hidden: set[str]) -> ast.expr:
        """`words.card` becomes `card`, or an alias where a local `card` is in the way."""
        target = self._resolve(origin)
        if not isinstance(target, ast.Name) or target.id not in hidden:
            return target
        is_new = ("alias", target.id) not in self._taken.values()
        alias = self._unique(f"{target.id}_global", ("alias", target.id))
        if is_new:
            self._body += ast.parse(f"{alias} = {target.id}").body
        return ast.Name(alias)

    def _resolve(self, origin: Origin) -> ast.expr:
        module, name = origin
        if module.partition(".")[0] not in _OURS:
            local = self._unique(name, origin)
            if module == "":
                self._imports[f"import {name} as {local}"] = None
            else:
                self._imports[f"from {module} import {name} as {local}"] = None
            return ast.Name(local)
        if name in self._module(module).constants:
            return ast.parse(repr(self._module(module).constants[name]), mode="eval").body
        if self._module(module).names[name] != origin:
            return self._resolve(self._module(module).names[name])
        if module not in self._placed:
            self._place(module)
        linked = self._linked_names[origin]
        if self._placed[module] == self._entry:
            return ast.Name(linked)
        local = self._unique(linked, origin)
        self._imports[f"from {self._placed[module]} import {linked} as {local}"] = None
        return ast.Name(local)

    def _module(self, name: str) -> _Module:
        if name not in self._modules:
            module = self._modules[name] = _Module()
            for statement in ast.parse(self._read_source(name) or "").body:
                self._take(name, module, statement)
        return self._modules[name]

    def _take(self, name: str, module: _Module, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr(ast.Constant()) | ast.If(ast.Name("TYPE_CHECKING")):
                pass
            case ast.Assign([ast.Name("TYPE_CHECKING")]):
                pass
            case ast.Import(aliases):
                module.names |= {alias.asname or alias.name: ("", alias.name) for alias in aliases}
            case ast.ImportFrom(str(source), aliases):
                for alias in aliases:
                    inner = f"{source}.{alias.name}"
                    is_module = source.startswith(_OURS) and self._read_source(inner) is not None
                    module.names[alias.asname or alias.name] = (
                        (inner, "") if is_module else (source, alias.name)
                    )
            case ast.Assign([ast.Name(target)], ast.Constant(int(value))) if name != self._entry:
                module.names[target] = (name, target)
                module.constants[target] = value
            case ast.Assign([ast.Name(target)], ast.Call(ast.Name("const"), [expression])):
                module.names[target] = (name, target)
                module.constants[target] = eval(ast.unparse(expression), {}, module.constants)
            case _:
                module.names |= {own: (name, own) for own in _bound_names([statement])}
                module.body.append(statement)
