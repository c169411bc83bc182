"""Shortens the names of members and arguments.

MicroPython keeps every name in the heap for good, in tables that double as they fill. So members,
arguments and each unit's globals all draw on one list of short names, and reuse them.

Its dictionaries fill to the last slot, and a name that finds its own slot taken tries the next, and
the next. So the list is in the order of the names' hashes: no two in a run of 255 share one.
"""

import ast
import builtins
import itertools
import keyword
import re
import string
from collections import Counter
from collections.abc import Iterator

from sixten_tools.build.link.classes import lenders, lineages, methods, on_self
from sixten_tools.build.link.members import catches, classes_of, is_foreign, nodes_of
from sixten_tools.build.link.program import Program, Statement, is_ours
from sixten_tools.build.link.scopes import parameters, spellings

_HARMLESS_IMPORTS = ("builtins", "micropython", "array", "framebuf", "typing", "collections.abc")


def name_hash(name: str) -> int:
    """As a Pico's MicroPython works it out."""
    total = 5381
    for code in name.encode():
        total = total * 33 ^ code
    return total & 0xFF or 1


def _in_order_of_hash() -> list[str]:
    alike: dict[int, list[str]] = {}
    for length in (1, 2):
        for name in map("".join, itertools.product(string.ascii_letters, repeat=length)):
            if not keyword.iskeyword(name) and not hasattr(builtins, name):
                alike.setdefault(name_hash(name), []).append(name)
    rounds = itertools.zip_longest(*(alike[each] for each in sorted(alike)))
    return [name for names in rounds for name in names if name]


_SHORT_NAMES = _in_order_of_hash()


def short_names() -> Iterator[str]:
    return itertools.chain(_SHORT_NAMES, (f"n{number}" for number in itertools.count()))


def members_near_foreign_objects(program: Program, live: list[Statement]) -> set[str]:
    """In a module that imports from MicroPython, any `thing.name` could be a pin's or a timer's."""
    exposed = {
        name
        for name in program.modules
        for module in re.findall(r"^\s*(?:from|import) ([\w.]+)", program.sources[name], re.M)
        if not is_ours(module) and module not in _HARMLESS_IMPORTS
    }
    names = set()
    for statement in live:
        bases = getattr(statement.node, "bases", ())
        own = on_self(statement) if all(is_ours(ast.unparse(base)) for base in bases) else set()
        for node in statement.nodes:
            if isinstance(node, ast.Attribute):
                owner = node.value.id if isinstance(node.value, ast.Name) else ""
                is_imported = ":" in owner and not is_ours(owner)
                if is_imported or (statement.module in exposed and node not in own):
                    names.add(node.attr)
    return names


def shorten_members(live: list[Statement], kept: set[str]) -> None:
    """Two members share a name if no object can have both."""
    counts: Counter[str] = Counter()
    for node in nodes_of(live):
        if isinstance(node, ast.Attribute):
            counts[node.attr] += 1
    counts.update(name[1:] for each in live for _, _, name in each.spellings() if name[0] == ".")
    owned = {statement: _members_of(statement) for statement in classes_of(live)}
    roaming = _set_from_outside(live)
    defined = roaming.union(*owned.values()) - kept
    names = [name for name, _ in counts.most_common() if name in defined and not is_foreign(name)]
    staying = counts.keys() - set(names) | kept

    ancestry = lineages(live)
    if ancestry is None or catches(live, "AttributeError"):
        ancestry, roaming = {}, defined
    families = {
        name: set[str]().union(*map(owned.__getitem__, line)) for name, line in ancestry.items()
    }
    roaming = roaming.union(*(families[name] for name in lenders(live, ancestry)))
    apart = families.values()

    new: dict[str, str] = {}
    for name in sorted(names, key=roaming.__contains__):
        near = new if name in roaming else set().union(*(each for each in apart if name in each))
        taken = staying.union(new[other] for other in near if other in new)
        new[name] = next(each for each in short_names() if each not in taken)
    for node in nodes_of(live):
        if isinstance(node, ast.Attribute):
            node.attr = new.get(node.attr, node.attr)
    for statement in live:
        for node, field, name in statement.spellings():
            if name[0] == ".":
                setattr(node, field, "." + new.get(name[1:], name[1:]))


def _members_of(statement: Statement) -> set[str]:
    in_body = {name[1:] for _, _, name in statement.spellings() if name[0] == "."}
    return in_body | {node.attr for node in on_self(statement) if isinstance(node.ctx, ast.Store)}


def _set_from_outside(live: list[Statement]) -> set[str]:
    """Any object could be given one of these. `thing.count += 1` gives it nothing new."""
    known: set[ast.AST] = {
        node.target for node in nodes_of(live) if isinstance(node, ast.AugAssign)
    }
    known.update(*map(on_self, live))
    return {
        node.attr
        for node in nodes_of(live)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and node not in known
    }


def shorten_arguments(live: list[Statement], kept: set[str]) -> None:
    """All but those that some call gives by keyword."""
    kept = kept | {str(node.arg) for node in nodes_of(live) if isinstance(node, ast.keyword)}
    functions = [each.node for each in live if isinstance(each.node, ast.FunctionDef)]
    for function in (*functions, *methods(live)):
        nodes = list(ast.walk(function))
        if any(isinstance(node, ast.Nonlocal) for node in nodes):
            continue
        spelt = list(spellings(nodes))
        taken = {name.removeprefix(".") for _, _, name in spelt}
        fresh = (name for name in short_names() if name not in taken and name not in kept)
        new = {
            parameter.arg: next(fresh)
            for parameter in parameters(function)
            if parameter.arg not in kept and parameter.arg != "self"
        }
        for node, field, name in spelt:
            setattr(node, field, new.get(name, name))
