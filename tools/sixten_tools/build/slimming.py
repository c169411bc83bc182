"""Drops the methods that nothing calls, and shortens the names of members and arguments.

MicroPython keeps every name in the heap for good, in tables that double as they fill. So members,
arguments and each unit's globals all draw on one list of short names.
"""

import ast
import builtins
import io
import itertools
import keyword
import re
import string
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from types import GeneratorType

from sixten_tools.build.program import Program, Statement, is_ours
from sixten_tools.build.scopes import parameters, spellings

WORD = re.compile(r"[A-Za-z_]\w*")
_BUILT_IN_TYPES = (int, str, bytes, bytearray, memoryview, array, list, dict, set, range, slice)
_OTHER_TYPES = (property, OSError, StopIteration, GeneratorType, io.StringIO, io.BytesIO)
# Frame buffers are handed about, and the interpreter itself calls the last of these.
_ON_THE_DEVICE = "blit ellipse fill fill_rect hline line pixel poly rect scroll text vline ioctl"
FOREIGN_MEMBERS = frozenset(
    [name for kind in (*_BUILT_IN_TYPES, *_OTHER_TYPES) for name in dir(kind)]
    + _ON_THE_DEVICE.split()
)
_HARMLESS_IMPORTS = ("builtins", "micropython", "array", "framebuf")


def short_names() -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_letters, repeat=length):
            name = "".join(letters)
            if not keyword.iskeyword(name) and not hasattr(builtins, name):
                yield name


def words_in_strings(statements: list[Statement]) -> set[str]:
    """All that `getattr` could be given. Bytes are mostly prose, so they count only as a whole."""
    words = set()
    for node in (node for statement in statements for node in ast.walk(statement.node)):
        match node:
            case ast.Constant(str(text)):
                words.update(WORD.findall(text))
            case ast.Constant(bytes(data)) if WORD.fullmatch(data.decode("latin-1")):
                words.add(data.decode("latin-1"))
    return words


def _member_reads(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.Name) and node.id[0] == "." and isinstance(node.ctx, ast.Load):
            yield node.id[1:]


def _is_special(name: str) -> bool:
    return name.startswith("__") or name in FOREIGN_MEMBERS


def _classes(statements: list[Statement]) -> dict[Statement, ast.ClassDef]:
    return {each: each.node for each in statements if isinstance(each.node, ast.ClassDef)}


def _drop_methods(statement: Statement, is_dead: Callable[[ast.FunctionDef], bool]) -> bool:
    assert isinstance(statement.node, ast.ClassDef)
    body = statement.node.body
    left = [part for part in body if not (isinstance(part, ast.FunctionDef) and is_dead(part))]
    if left == body:
        return False
    statement.node.body = left or [ast.Pass()]
    statement.find_uses()
    return True


def drop_unused_methods(live: list[Statement], kept: set[str]) -> bool:
    """Returns whether any went, since that may leave more unused."""
    used = kept.union(*(_member_reads(statement.node) for statement in live))

    def is_dead(method: ast.FunctionDef) -> bool:
        name = method.name[1:]
        return not (name in used or _is_special(name) or method.decorator_list)

    return sum(_drop_methods(statement, is_dead) for statement in _classes(live)) > 0


def drop_abstract_methods(live: list[Statement], kept: set[str]) -> None:
    """Calling one is a fault with it or without it, unless something can tell the two apart."""
    classes = _classes(live)
    handlers = [
        ast.unparse(node.type)
        for statement in live
        for node in ast.walk(statement.node)
        if isinstance(node, ast.ExceptHandler) and node.type
    ]
    if re.search("NotImplementedError|RuntimeError|AttributeError", " ".join(handlers)):
        return
    if any(len(node.bases) > 1 for node in classes.values()):
        return

    nodes = [node for statement in live for node in ast.walk(statement.node)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    kept = kept | {n.attr for n in nodes if isinstance(n, ast.Attribute) and n not in called}
    kept |= {n.id[1:] for n in nodes if isinstance(n, ast.Name) and n.id[0] == "."}

    def is_abstract(method: ast.FunctionDef) -> bool:
        name = method.name[1:]
        body = [ast.unparse(part) for part in method.body]
        is_plain = not (name in kept or _is_special(name) or method.decorator_list)
        return is_plain and body == ["raise builtins:NotImplementedError"]

    for statement, node in classes.items():
        if not node.bases:
            _drop_methods(statement, is_abstract)


def members_near_foreign_objects(program: Program, live: list[Statement]) -> set[str]:
    """In a module that imports from MicroPython, any `thing.name` could be a pin's or a timer's."""
    exposed = {
        name
        for name in program.modules
        for module in re.findall(r"^\s*(?:from|import) ([\w.]+)", program.sources[name], re.M)
        if not is_ours(module) and module not in (*_HARMLESS_IMPORTS, "typing", "collections.abc")
    }
    names = set()
    for statement in live:
        has_foreign_base = isinstance(statement.node, ast.ClassDef) and not all(
            is_ours(ast.unparse(base)) for base in statement.node.bases
        )
        own = set() if has_foreign_base else _on_self(statement.node)
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Attribute):
                owner = node.value.id if isinstance(node.value, ast.Name) else ""
                is_foreign = ":" in owner and not is_ours(owner)
                if is_foreign or (statement.module in exposed and node not in own):
                    names.add(node.attr)
    return names


def _on_self(tree: ast.AST) -> set[ast.Attribute]:
    found: set[ast.Attribute] = set()
    for method in tree.body if isinstance(tree, ast.ClassDef) else ():
        if isinstance(method, ast.FunctionDef) and not method.decorator_list:
            selves = [node for node, _, name in spellings(method) if name == "self"]
            binders = [n for n in selves if not isinstance(getattr(n, "ctx", None), ast.Load)]
            if binders and binders == parameters(method)[:1]:
                found |= {
                    node
                    for node in ast.walk(method)
                    if isinstance(node, ast.Attribute) and node.value in selves
                }
    return found


def shorten_members(live: list[Statement], kept: set[str]) -> dict[str, str]:
    """In place, and returns the new name of each.

    A field that is only ever reached through `self` may share its new name with members of
    unrelated classes. Every other member has a name of its own.
    """
    classes = {statement.binds[0]: node for statement, node in _classes(live).items()}
    counts: Counter[str] = Counter()
    defined, exclusive = set(), set()
    for statement in live:
        own = _on_self(statement.node)
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Attribute):
                counts[node.attr] += 1
                defined |= {node.attr} if isinstance(node.ctx, ast.Store) else set()
                exclusive |= set() if node in own else {node.attr}
        for _, _, name in spellings(statement.node):
            if name[0] == ".":
                counts[name[1:]] += 1
                defined.add(name[1:])
                exclusive.add(name[1:])
    names = [
        n for n, _ in counts.most_common() if n in defined and n not in kept and not _is_special(n)
    ]
    families = _families(live, classes)
    if families is None:
        exclusive = set(names)
    staying = counts.keys() - set(names) | kept
    fresh = (name for name in short_names() if name not in staying)
    new = {name: next(fresh) for name in names if name in exclusive}
    for name in (name for name in names if name not in exclusive):
        near = {new.get(other) for family in families or () if name in family for other in family}
        new[name] = next(n for n in short_names() if n not in near and n not in staying)
    for statement in live:
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Attribute):
                node.attr = new.get(node.attr, node.attr)
        for node, field, name in spellings(statement.node):
            if name[0] == ".":
                setattr(node, field, "." + new.get(name[1:], name[1:]))
    return new


def _families(live: list[Statement], classes: dict[str, ast.ClassDef]) -> list[set[str]] | None:
    """For each class, every member that its objects could have. None if that cannot be known."""
    if len(classes) != len(_classes(live)):
        return None
    defined = {name for statement in live for name in statement.binds}
    lineage: dict[str, set[str]] = {}

    def ancestors(name: str) -> set[str]:
        if name not in lineage:
            bases = [ast.unparse(base) for base in classes[name].bases]
            lineage[name] = {name}.union(*(ancestors(base) for base in bases if base in classes))
        return lineage[name]

    methods = {
        part.name[1:]
        for c in classes.values()
        for part in c.body
        if isinstance(part, ast.FunctionDef)
    }
    for statement in live:
        own = _on_self(statement.node)
        related = (
            ancestors(statement.binds[0]) if isinstance(statement.node, ast.ClassDef) else set()
        )
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Attribute) and node not in own:
                owner = node.value.id if isinstance(node.value, ast.Name) else ""
                if owner in classes and owner not in related and node.attr in methods:
                    return None  # a borrowed method's `self` could be anything
    for node in classes.values():
        for base in node.bases:
            if not isinstance(base, ast.Name) or base.id in defined - classes.keys():
                return None
    members = {
        name: {*_member_reads(node), *(n[1:] for _, _, n in spellings(node) if n[0] == ".")}
        for name, node in classes.items()
    }
    assigned = {
        node.attr
        for statement in live
        for own in [_on_self(statement.node)]
        for node in ast.walk(statement.node)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and node not in own
    }
    return [assigned.union(*(members[each] for each in ancestors(name))) for name in classes]


def shorten_arguments(live: list[Statement], kept: set[str]) -> None:
    """All but those that some call gives by keyword."""
    trees = [statement.node for statement in live]
    kept = kept | {
        str(node.arg) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.keyword)
    }
    for tree in trees:
        for function in tree.body if isinstance(tree, ast.ClassDef) else [tree]:
            if not isinstance(function, ast.FunctionDef):
                continue
            if any(isinstance(node, ast.Nonlocal) for node in ast.walk(function)):
                continue
            spelt = list(spellings(function))
            taken = kept | {name for _, _, name in spelt}
            fresh = (name for name in short_names() if name not in taken)
            new = {
                parameter.arg: next(fresh)
                for parameter in parameters(function)
                if parameter.arg not in kept and parameter.arg != "self"
            }
            for node, field, name in spelt:
                setattr(node, field, new.get(name, name))
