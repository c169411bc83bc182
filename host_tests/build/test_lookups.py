"""What the build does so that MicroPython finds a name sooner, and mentions it in fewer bytes."""

import ast
import builtins
from itertools import islice

import pytest

from sixten_tools.build.command import linked_modules
from sixten_tools.build.compiler import compile_module
from sixten_tools.build.link.naming import name_hash, short_names
from sixten_tools.pinmap import load_board
from sixten_tools.workshop.emulator.board import Emulator

LARGE_UNITS = ("sixten_board.firmware", "sixten.ebb_match", "sixten.dots_match")


def test_the_first_short_names_have_one_hash_after_another():
    assert [name_hash(name) for name in islice(short_names(), 255)] == list(range(1, 256))


@pytest.mark.emulator
def test_a_pico_gives_names_those_hashes(each_image):
    names = list(islice(short_names(), 0, 600, 20))
    program = f"print('hashes', [hash(name) for name in {names}])"
    with Emulator(each_image, {"main.py": program.encode()}, load_board()) as board:
        assert board.run_until("hashes") == f"hashes {[name_hash(name) for name in names]}"


@pytest.mark.parametrize("unit", LARGE_UNITS)
def test_no_function_looks_past_the_globals_for_a_builtin(unit):
    tree = ast.parse(linked_modules()[unit].text)
    found = set()
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        found |= {node.id for node in names} - own
    assert found & set(dir(builtins)) == {"range", "super"}


@pytest.mark.parametrize("unit", LARGE_UNITS)
def test_the_line_that_never_runs_saves_more_than_it_costs(unit):
    text = linked_modules()[unit].text
    without = text[text.index("\n") :]
    assert len(compile_module(unit, text)) < len(compile_module(unit, without)) - 200
