"""Drops the methods that nothing calls."""

import ast
import io
import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from types import GeneratorType

from sixten_tools.build.link.program import Statement

_WORD = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_BUILT_IN_TYPES = (int, str, bytes, bytearray, memoryview, array, list, dict, set, range, slice)
_OTHER_TYPES = (property, OSError, StopIteration, GeneratorType, io.StringIO, io.BytesIO)
# Frame buffers are handed about, and the interpreter itself calls the last of these.
_ON_THE_DEVICE = "blit ellipse fill fill_rect hline line pixel poly rect scroll text vline ioctl"
_FOREIGN_MEMBERS = frozenset(
    [name for kind in (*_BUILT_IN_TYPES, *_OTHER_TYPES) for name in dir(kind)]
    + _ON_THE_DEVICE.split()
)


def is_foreign(name: str) -> bool:
    """Whether it may be a member of one of MicroPython's own objects, or be called by it."""
    return name.startswith("__") or name in _FOREIGN_MEMBERS


def nodes_of(statements: Iterable[Statement]) -> Iterator[ast.AST]:
    return (node for statement in statements for node in statement.nodes)


def words_in_strings(statements: list[Statement]) -> set[str]:
    """All that `getattr` could be given. Bytes are mostly prose, so they count only as a whole."""
    words = set()
    for value in (node.value for node in nodes_of(statements) if isinstance(node, ast.Constant)):
        if isinstance(value, str):
            words.update(_WORD.findall(value))
        elif isinstance(value, bytes) and _WORD.fullmatch(value.decode("latin-1")):
            words.add(value.decode())
    return words


def members_read(statements: Iterable[Statement]) -> set[str]:
    names = set()
    for node in nodes_of(statements):
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.Name) and node.id[0] == "." and isinstance(node.ctx, ast.Load):
            names.add(node.id[1:])
    return names


def catches(statements: list[Statement], *errors: str) -> bool:
    caught = (node.type for node in nodes_of(statements) if isinstance(node, ast.ExceptHandler))
    return any(error in ast.unparse(kinds) for kinds in caught if kinds for error in errors)


def classes_of(statements: Iterable[Statement]) -> dict[Statement, ast.ClassDef]:
    return {each: each.node for each in statements if isinstance(each.node, ast.ClassDef)}


def drop_unused_methods(live: list[Statement], kept: set[str]) -> bool:
    """Returns whether any went, since that may leave more unused."""
    used = kept | members_read(live)
    return sum(_drop_methods(each, used, lambda method: True) for each in classes_of(live)) > 0


def drop_abstract_methods(live: list[Statement], kept: set[str]) -> None:
    """Calling one is a fault with it or without it, unless something can tell the two apart."""
    classes = classes_of(live)
    if catches(live, "NotImplementedError", "RuntimeError", "AttributeError"):
        return
    if any(len(node.bases) > 1 for node in classes.values()):
        return
    nodes = list(nodes_of(live))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    held = {node.attr for node in nodes if isinstance(node, ast.Attribute) and node not in called}
    held |= {node.id[1:] for node in nodes if isinstance(node, ast.Name) and node.id[0] == "."}
    for statement, node in classes.items():
        if not node.bases:
            _drop_methods(statement, kept | held, _is_abstract)


def _is_abstract(method: ast.FunctionDef) -> bool:
    first = method.body[0]
    return isinstance(first, ast.Raise) and ast.unparse(first).endswith(":NotImplementedError")


def _drop_methods(
    statement: Statement, needed: set[str], can_go: Callable[[ast.FunctionDef], bool]
) -> bool:
    def is_dead(part: ast.stmt) -> bool:
        if not isinstance(part, ast.FunctionDef) or part.decorator_list:
            return False
        return part.name[1:] not in needed and not is_foreign(part.name[1:]) and can_go(part)

    assert isinstance(statement.node, ast.ClassDef)
    left = [part for part in statement.node.body if not is_dead(part)]
    if left == statement.node.body:
        return False
    statement.node.body = left or [ast.Pass()]
    statement.survey()
    return True
