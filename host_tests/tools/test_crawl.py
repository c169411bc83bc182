"""The benchmark's crawl, which must find the screens without being told of them."""

import ast

import pytest

from sixten_tools.paths import CORE
from sixten_tools.workshop.bench.console import crawl

# Parts of the names of those that it does not reach.
NOT_REACHED = {
    *("alerts", "retired", "example", "plain"),  # only a fault, an old save or the example has them
    *("playback", "hint", "public"),  # no press comes to rest on them
    *("HowCards", "Making", "_Spelling"),  # they need more presses in a set order than it tries
    "homecoming",  # it comes after winning the last sea
}


def screen_classes():
    """Those that nothing extends, from the source."""
    bases = {}
    for path in CORE.rglob("*.py"):
        module = ".".join(path.relative_to(CORE.parent).with_suffix("").parts)
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                bases[module, node.name] = {ast.unparse(base) for base in node.bases}
    names = {"Screen"}
    while more := {name for (_, name), its in bases.items() if its & names} - names:
        names |= more
    extended = set().union(*bases.values())
    return {
        f"{module}.{name}"
        for (module, name), its in bases.items()
        if its & names and name not in extended
    }


@pytest.mark.slow
def test_it_finds_the_screens_and_each_way_into_a_game():
    steps = [step for start in crawl.crawl() for step in start.walk()]
    missed = screen_classes() - {step.screen for step in steps}
    assert {name for name in missed if not set(name.split(".")) & NOT_REACHED} == set()
    for is_wanted in (crawl.is_opening, crawl.is_deal):
        assert len({step.screen for step in steps if is_wanted(step)}) >= 2
