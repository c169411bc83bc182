"""Who may import what."""

import ast

import pytest

from sixten_tools.paths import BOARD, CORE

DRAWING = {"shell/canvas.py", "shell/sheet.py"}
ON_THE_BOARD = (
    "array binascii errno gc io machine micropython os rp2 select sys time uctypes"
    " sixten sixten_board"
)


def imports(path):
    """At run time: what stands under TYPE_CHECKING is left out."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    tree.body = [node for node in tree.body if "if TYPE_CHECKING" not in ast.unparse(node)[:20]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_core_imports_only_itself_and_framebuf_for_drawing():
    for path in CORE.rglob("*.py"):
        name = path.relative_to(CORE).as_posix()
        if name not in ("shell/ports.py", "base/units.py"):
            allowed = {"sixten", "array"} | ({"framebuf"} if name in DRAWING else set())
            assert {module.split(".")[0] for module in imports(path)} <= allowed, name


@pytest.mark.parametrize("layer", ["rules", "computer"])
def test_rules_and_computers_know_nothing_of_screens_or_other_games(layer):
    paths = list(CORE.glob(f"games/*/{layer}/*.py"))
    assert paths
    for path in paths:
        game = f"sixten.games.{path.parent.parent.name}"
        for module in imports(path):
            assert module.startswith(
                ("array", "sixten.base", f"{game}.rules", f"{game}.{layer}")
            ), path
            if layer == "computer":
                assert not module.startswith(f"{game}.rules.game"), "it must not reach the state"


def test_the_board_needs_only_stock_micropython():
    for path in BOARD.rglob("*.py"):
        assert {name.split(".")[0] for name in imports(path)} <= set(ON_THE_BOARD.split()), path
