"""Which units the device gets, what each holds, and that letting one go frees it."""

import gc
import sys
import weakref
from importlib import import_module
from inspect import isfunction

import pytest

from sixten_tools.build.link.dialect import SourceError
from sixten_tools.build.link.linker import link
from support.linking import MAIN, agreed_result, firmware, installed, linked_texts

ENTRY = """
    from sixten.base import units
    from sixten.ui import host
    def open_and_close(name):
        return units.borrow(name).open_screen()
    def run():
        host.LOG.append("resident")
        units.load("sixten.games.one.match").open_match()
        open_and_close("sixten.games.one.chart")
        open_and_close("sixten.shell.about").say()
        from sixten_board.voice import open_part
        return host.LOG, open_part()
    """
CONSOLE = firmware(
    ENTRY,
    ui__host="LOG = []\ndef seldom(): LOG.append('only about needs this')",
    match__match="""
        from sixten.ui.host import LOG
        class Match:
            def deal(self): LOG.append("deal")
        """,
    games__one__rules="STATE = [0]",
    games__one__match="""
        from sixten.games.one import rules
        from sixten.match.match import Match
        def open_match():
            rules.STATE[0] = 7
            Match().deal()
        """,
    games__one__chart="""
        from sixten.games.one import rules
        from sixten.ui import host
        def open_screen(): host.LOG.append(rules.STATE[0])
        """,
    games__example__match="def open_match(): pass",
    shell__about="""
        from sixten.ui.host import seldom
        class About:
            def say(self): seldom()
        open_screen = About
        """,
) | {"sixten_board.voice": "def open_part(): return 'voice'"}


def test_units_share_the_state_of_those_beneath_them():
    assert agreed_result(CONSOLE) == (["resident", "deal", 7, "only about needs this"], "voice")


def test_units_are_found_by_what_they_define():
    assert {name: module.kind for name, module in link(CONSOLE, MAIN).items()} == {
        "sixten_board.entry": "resident",
        "sixten.match_match": "resident",
        "sixten.one_match": "game",
        "sixten.one_chart": "overlay",
        "sixten.shell_about": "overlay",
        "sixten_board.voice": "overlay",
    }


def test_two_units_cannot_have_one_name_on_the_device():
    namesake = {"sixten.games.one.shore.chart": "def open_screen(): pass"}
    with pytest.raises(SourceError, match=r"shore/chart\.py:1: .* `sixten\.games\.one\.chart`"):
        link(CONSOLE | namesake, MAIN)


def test_the_example_is_built_when_asked_for_or_listed():
    assert "sixten.example_match" in linked_texts(CONSOLE, ["example"])
    listing = {"sixten.games.listing": "GAMES = (('example', b'Example'),)"}
    assert "sixten.example_match" in linked_texts(CONSOLE | listing)


@pytest.mark.parametrize(
    ("text", "holder"),
    [("only about needs this", "sixten.shell_about"), ("'deal'", "sixten.match_match")],
)
def test_code_is_held_once_and_no_lower_than_it_is_needed(text, holder):
    assert [name for name, held in linked_texts(CONSOLE).items() if text in held] == [holder]


def test_a_unit_that_is_let_go_is_collected_with_its_kernels():
    about = """
        from sixten.base.native import viper
        @viper
        def double(n: int) -> int: return n * 2
        def open_screen(): return double
        """
    with installed(linked_texts(CONSOLE | firmware(ENTRY, shell__about=about))):
        entry = import_module("sixten_board.entry")
        (open_and_close,) = (
            each
            for each in vars(entry).values()
            if isfunction(each)
            and "open_screen" in each.__code__.co_names
            and each is not entry.run
        )
        kernel = open_and_close("sixten.shell.about")
        assert kernel(4) == 8
        watched = weakref.ref(kernel)
        del kernel
        gc.collect()
        assert watched() is None
        assert not [name for name in sys.modules if "shell_about" in name]


@pytest.mark.parametrize(
    ("shared", "use"),
    [("THING = []", "THING.append(1)"), ("class THING: pass", "isinstance(1, THING)")],
)
def test_two_overlays_cannot_each_have_a_copy_of_what_must_be_one(shared, use):
    overlay = f"from sixten.shared import THING\ndef open_screen(): {use}"
    sources = firmware("def run(): pass", shared=shared, first=overlay, second=overlay)
    with pytest.raises(SourceError, match=r"^lib/sixten/shared\.py:1: `THING` .* a copy"):
        linked_texts(sources)


TABLES = """
    from sixten.base.const import const
    UNUSED = (b"never said", const(1234567))
    WORDS = (b"only about says this", b"and this")
    ROW = bytes((ord("q"), ord("z"))) * 2
    MADE = bytes(ord("j") + step for step in range(3))
    COMMON = 7
    """


def test_a_constant_goes_only_into_the_units_that_use_it():
    entry = """
        from sixten import tables
        from sixten.base import units
        from sixten.tables import UNUSED
        def run(): return tables.COMMON, units.borrow("sixten.about").open_screen()
        """
    about = "from sixten import tables as t\ndef open_screen(): return t.WORDS, t.ROW, t.MADE"
    sources = firmware(entry, tables=TABLES, about=about)
    assert agreed_result(sources)[1][1:] == (b"qzqz", b"jkl")
    texts = linked_texts(sources)
    for words in ("only about says this", "qzqz", "jkl"):
        assert [name for name in texts if words in texts[name]] == ["sixten.about"]
    assert not [name for name in texts if "never said" in texts[name] or "1234567" in texts[name]]


@pytest.mark.parametrize(
    "use",
    ["def f(m: Match) -> Match: pass", "def f():\n m: Match = None", "class A:\n m: Match", ""],
)
def test_a_name_that_only_annotations_use_brings_nothing_with_it(use):
    match = "class Match: pass\nONE = Match()\nIS = isinstance(ONE, Match)"
    plain = f"{use}\ndef open_screen(): return 1"
    sources = firmware("def run(): pass", match__match=match, about=plain, other=plain)
    imports = {
        "sixten.about": f"from sixten.match.match import Match\n{plain}",
        "sixten_board.entry": "from sixten.match.match import Match\ndef run(): pass",
    }
    assert linked_texts(sources | imports) == linked_texts(sources)
