"""Numbers the arguments and private fields of the linked firmware, and drops abstract methods.

MicroPython keeps every name in the heap for good, in tables that double as they fill. These names
are a third of ours, and no traceback shows them.
"""

import ast


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _is_on_self(node: ast.Attribute) -> bool:
    return isinstance(node.value, ast.Name) and node.value.id == "self"


def _names_to_keep(trees: list[ast.Module]) -> set[str]:
    """Those of methods, and any that is reached by keyword, by a string or from outside."""
    kept = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            kept |= {node.name} if _is_private(node.name) else set()
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            kept.add(node.value)
        elif isinstance(node, ast.keyword) and node.arg:
            kept.add(node.arg)
        elif isinstance(node, ast.Attribute) and _is_private(node.attr) and not _is_on_self(node):
            kept.add(node.attr)
    return kept | {"self"}


def _number_arguments(function: ast.FunctionDef, kept: set[str]) -> None:
    arguments = [argument for argument in function.args.args if argument.arg not in kept]
    numbers = {argument.arg: f"a{place}" for place, argument in enumerate(arguments)}
    for argument in arguments:
        argument.arg = numbers[argument.arg]
    for node in (node for statement in function.body for node in ast.walk(statement)):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            raise ValueError(f"{function.name} makes a closure, which allocates")
        if isinstance(node, ast.Name):
            node.id = numbers.get(node.id, node.id)


def _number_fields(cls: ast.ClassDef, inherited: dict[str, str], kept: set[str]) -> dict[str, str]:
    fields = dict(inherited)
    for node in ast.walk(cls):
        if isinstance(node, ast.Attribute) and _is_private(node.attr) and node.attr not in kept:
            node.attr = fields.setdefault(node.attr, f"_{len(fields)}")
    return fields


def _is_abstract(node: ast.stmt) -> bool:
    is_function = isinstance(node, ast.FunctionDef)
    return is_function and ast.unparse(node).endswith("\n    raise NotImplementedError")


def slim(trees: dict[str, ast.Module]) -> None:
    """In place. Each module must come after those that it imports from."""
    kept = _names_to_keep(list(trees.values()))
    fields: dict[tuple[str, str], dict[str, str]] = {}  # by module and class
    for module, tree in trees.items():
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    fields[module, alias.asname or alias.name] = fields.get(
                        (str(node.module), alias.name), {}
                    )
            elif isinstance(node, ast.ClassDef):
                node.body = [member for member in node.body if not _is_abstract(member)]
                inherited = fields[module, ast.unparse(node.bases[0])] if node.bases else {}
                fields[module, node.name] = _number_fields(node, inherited, kept)
        for inner in ast.walk(tree):
            if isinstance(inner, ast.FunctionDef):
                _number_arguments(inner, kept)
