import ast
import sys
from types import ModuleType

from sixten_tools.build.linker import Linker, source_text
from sixten_tools.build.slimming import slim

SOURCES = {
    "sixten.words": "LIMIT = const(2)\nNAME = 'words'\ndef card(): return NAME * LIMIT\n",
    "sixten.unused": "FLAG = const(1 << 3)\nraise SystemExit\n",
    "sixten.first": """
from sixten import unused, words
NAME = 'first'
class Holder:
    card = words.card
def run(card: "Missing") -> int:
    a, b = card, NAME
    return words.card(), a, b, unused.FLAG, Holder.card()
""",
    "sixten.second": "from sixten.words import card as other\nresult = other()\n",
}


def test_names_keep_their_meanings_and_each_module_is_linked_once(monkeypatch):
    linker = Linker(SOURCES.get)
    texts = {name: source_text(linker.link(name)) for name in ("sixten.first", "sixten.second")}
    for name, text in texts.items():
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        exec(text, vars(sys.modules[name]))
    assert sys.modules["sixten.first"].run(5) == ("wordswords", 5, "first", 8, "wordswords")
    assert sys.modules["sixten.second"].result == "wordswords"
    assert "def card" not in texts["sixten.second"]
    assert "a, b = card, NAME" in texts["sixten.first"], "brackets would make a tuple on a Pico"


def test_numbered_fields_keep_apart_and_saved_ones_keep_their_names():
    tree = ast.parse("""
class Base:
    SAVED = ("_saved",)
    def __init__(self, first, by_name=0):
        self._first, self._saved = first, by_name
class Child(Base):
    def total(self, more):
        self._second = 10
        return sum(self._first + self._second + more for _ in range(2))
child = Child(1, by_name=5)
""")
    slim({"module": tree})
    scope = {}
    exec(source_text(tree), scope)
    assert scope["child"].total(100) == 222
    assert vars(scope["child"]) == {"_0": 1, "_saved": 5, "_1": 10}
