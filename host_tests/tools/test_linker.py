import sys
from types import ModuleType

from sixten_tools.linker import Linker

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
    texts = {name: linker.link(name) for name in ("sixten.first", "sixten.second")}
    for name, text in texts.items():
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
        exec(text, vars(sys.modules[name]))
    assert sys.modules["sixten.first"].run(5) == ("wordswords", 5, "first", 8, "wordswords")
    assert sys.modules["sixten.second"].result == "wordswords"
    assert "def card" not in texts["sixten.second"]
    assert "a, b = card, NAME" in texts["sixten.first"], "brackets would make a tuple on a Pico"
