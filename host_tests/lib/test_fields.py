"""A field that `__init__` did not set allocates, but only when the object's table is full.

So a run under `heap_lock` can pass by luck, and fail after an unrelated change.
"""

import ast

from sixten_tools.paths import BOARD, CORE


def stores(node):
    return {
        target.attr
        for target in ast.walk(node)
        if isinstance(target, ast.Attribute)
        and isinstance(target.ctx, ast.Store)
        and ast.unparse(target.value) == "self"
    }


def methods(cls):
    return {node.name: node for node in cls.body if isinstance(node, ast.FunctionDef)}


def set_at_birth(cls, classes):
    """By `__init__`, by the methods that it calls on itself, and by the base's."""
    own = methods(cls)
    fields = set()
    if "__init__" in own:
        called = [
            node for name, node in own.items() if f"self.{name}(" in ast.unparse(own["__init__"])
        ]
        fields = fields.union(*map(stores, [own["__init__"], *called]))
    for base in map(ast.unparse, cls.bases):
        fields |= set_at_birth(classes[base], classes) if base in classes else set()
    return fields


def classes_in(*folders):
    paths = [path for folder in folders for path in folder.glob("*.py")]
    nodes = [node for path in paths for node in ast.parse(path.read_text(encoding="utf-8")).body]
    return {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}


def test_every_field_is_set_when_its_object_is_made():
    late = set()
    for folder in (CORE / "phases", CORE / "dots", BOARD / "sixten_board"):
        classes = classes_in(CORE / "base", CORE / "shell", folder)
        for name, cls in classes.items():
            late |= {f"{name}.{field}" for field in stores(cls) - set_at_birth(cls, classes)}
    assert late == {"Match.set_up", "Match.pause"}, "a game's __init__ sets those two"
