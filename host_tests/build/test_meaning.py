"""Each program gives the same result linked as from its source, or is refused at a line."""

import re

import pytest

from sixten_tools.build.compiler import compile_module
from sixten_tools.build.link.dialect import SourceError
from sixten_tools.harness import wasm
from support.linking import agreed_result, firmware, linked_texts, result_of

CALL_PART = "from sixten import part\ndef run(): return part.result()"

# A module whose `result()` is compared, and what that must be.
PROGRAMS = {
    "a name set twice": ("N = 1\nN = N * 2\ndef result(): return N", 2),
    "a name added to": ("N = 1\nM = N\nN += 4\ndef result(): return M, N", (1, 5)),
    "a name set in a branch": ("N = 1\nif len('a'):\n N = 2\ndef result(): return N", 2),
    "a name set by a loop": ("N = 9\nfor N in range(3): pass\ndef result(): return N", 2),
    "a name set by a walrus": ("N = 9\nM = [(N := 4)]\ndef result(): return N", 4),
    "a name deleted": ("N = 9\nM = [N]\ndel N\ndef result(): return M", [9]),
    "a function defined twice": (
        "def f(): return 1\nA = f()\ndef f(): return 2\ndef result(): return A, f()",
        (1, 2),
    ),
    "a default taken early": ("N = 1\ndef result(n=N): return n, N\nN = 2", (1, 2)),
    "unpacking one": ("x, = [5]\ndef result():\n y, = [6]\n return x, y", (5, 6)),
    "packing one": ("def result():\n (y,) = (6,)\n z = y,\n return z", (6,)),
    "unpacking none": ("def result():\n [] = []\n a, b = (), (1,)\n return a, b", ((), (1,))),
    "unpacking nested": (
        "def result():\n (a, b), *c = (1, 2), 3, 4\n d, e = f = a, b\n return c, d, e, f",
        ([3, 4], 1, 2, (1, 2)),
    ),
    "unpacking what needs brackets": (
        "def result():\n a, b = (c := 1), (lambda: 2)\n return a, b(), c",
        (1, 2, 1),
    ),
    "locals with short names": (
        "def helper(): return 1\nLIST = [2]\n"
        "def f(first, second):\n a1, a, b, c, _0 = 3, 4, 5, 6, 7\n"
        " return first, second, a1, a, b, c, _0, helper(), LIST\n"
        "def result(): return f(8, 9)",
        (8, 9, 3, 4, 5, 6, 7, 1, [2]),
    ),
    "a local that hides a constant": (
        "N = 1\ndef result(): return [N for N in range(N + 1)], (lambda N: N)(5), N",
        ([0, 1], 5, 1),
    ),
    "an argument named as its function": ("def f(f): return f\ndef result(): return f(3)", 3),
    "an argument named as a default": (
        "size = [1]\ndef f(size=size): return size\ndef result(): return f()",
        [1],
    ),
    "arguments by keyword": (
        "def f(one, two=2, *, three=3): return one, two, three\n"
        "def result(): return f(1, three=5), f(**{'one': 7})",
        ((1, 2, 5), (7, 2, 3)),
    ),
    "spare keywords": (
        "def f(one, **rest): return one, rest\ndef result(): return f(1, a=2, b=3)",
        (1, {"a": 2, "b": 3}),
    ),
    "a closure": (
        "def f(count):\n def g():\n  nonlocal count\n  count += 1\n g()\n return count\n"
        "def result(): return f(1)",
        2,
    ),
    "a builtin redefined": ("def len(x): return 7\nN = len('a')\ndef result(): return N", 7),
    "a negative constant": (
        "N = -2\ndef result(): return N**2, N.from_bytes(b'a', 'big'), 3 - N",
        (4, 97, 5),
    ),
    "a constant in an f-string": ("S = 'a\"b'\ndef result(): return f'{S}!'", 'a"b!'),
    "constants that are worked out by loops": (
        "n = 9\nA = bytes(n * 2 if n else 7 for n in range(3))\nB = tuple([[n][0] for _ in 'ab'])\n"
        "def result(): return A, B, n",
        (b"\7\2\4", (9, 9), 9),
    ),
    "a constant's identity": (
        "T = (1, 2)\ndef f(): return T\ndef result(): return f() is T",
        True,
    ),
    "constants of each type": (
        "A = True\nB = None\nC = b'x' * 2\nD = (C, (1,))\ndef result(): return A, B, D, D[1][0]",
        (True, None, (b"xx", (1,)), 1),
    ),
    "two mixins with private fields": (
        "class A:\n def set_a(self): self._one = 1\n def get_a(self): return self._one\n"
        "class B:\n def set_b(self): self._two = 2\n def get_b(self): return self._two\n"
        "class C(A, B): pass\n"
        "def result():\n c = C()\n c.set_a()\n c.set_b()\n return c.get_a(), c.get_b()",
        (1, 2),
    ),
    "a field of a class": (
        "class A:\n _n = 5\n _m = _n + 1\n"
        " def f(self):\n  self._k = 1\n  return self._n, self._m, A._n\n"
        "def result(): return A().f()",
        (5, 6, 5),
    ),
    "a class that reads a global of its own name": (
        "size = 3\nclass A:\n size = size + 1\n def f(self): return size, self.size\n"
        "def result(): return A().f()",
        (3, 4),
    ),
    "a private field of another object": (
        "class A:\n def __init__(self): self._x, self._y = 1, 2\n"
        "class B:\n def f(self, a):\n  self._z = 3\n  return a._y, self._z\n"
        "def result(): return B().f(A())",
        (2, 3),
    ),
    "a field set from outside": (
        "class A:\n def __init__(self): self._x = 1\n def f(self): return self._x\n"
        "def result():\n a = A()\n a.extra = 2\n return a.f(), a.extra",
        (1, 2),
    ),
    "a field that only a subclass has": (
        "class A:\n def f(self):\n  self.one = 1\n  return self.two, self.one\n"
        "class B(A):\n two = 2\ndef result(): return B().f()",
        (2, 1),
    ),
    "a base that is chosen as it runs": (
        "class A:\n def f(self): self.one = 1\nBase = [A][0]\n"
        "class B(Base):\n def g(self):\n  self.two = 2\n  self.f()\n  return self.two\n"
        "def result(): return B().g()",
        2,
    ),
    "a missing field that is caught": (
        "class A:\n one = 1\nclass B:\n two = 2\n"
        "def result():\n try: return A().one, B().two, A().two\n except AttributeError: return 0",
        0,
    ),
    "a borrowed method": (
        "class A:\n def put(self): self._x = 1\n"
        "class B:\n def f(self):\n  self._y = 2\n  A.put(self)\n  return self._y\n"
        "def result(): return B().f()",
        2,
    ),
    "a method lent to another class": (
        "class A:\n def put(self): self._x = 1\n"
        "class B:\n lent = A.put\n def f(self):\n  self._y = 2\n  self.lent()\n  return self._y\n"
        "def result(): return B().f()",
        2,
    ),
    "a working method that ends in NotImplementedError": (
        "class A:\n def f(self, n):\n  if n: return n\n  raise NotImplementedError\n"
        "def result(): return A().f(4)",
        4,
    ),
    "an abstract method that is caught": (
        "class A:\n def f(self): raise NotImplementedError\n"
        "def result():\n try: A().f()\n except NotImplementedError: return 1",
        1,
    ),
    "an abstract method that is only held": (
        "class A:\n def f(self): raise NotImplementedError\ndef result(): return callable(A().f)",
        True,
    ),
    "an exception of our own": (
        "class E(Exception):\n def __init__(self, why):\n"
        "  super().__init__(why)\n  self._why = why\n"
        "def result():\n try: raise E(3)\n except E as error: return error.args, error._why",
        ((3,), 3),
    ),
    "a method named as a builtin's": (
        "class A:\n def append(self, n): return n\n"
        "def result():\n kept = []\n kept.append(A().append(2))\n return kept",
        [2],
    ),
    "a method named as one of another library": (
        "from collections import deque\nclass A:\n def popleft(self): return 1\n"
        "def result(): return A().popleft(), deque([2], 4).popleft()",
        (1, 2),
    ),
    "single calls of each form": (
        "LOG = []\ndef note(n):\n if n > 1:\n  LOG.append('big')\n  return\n LOG.append(n)\n"
        "def sign(n):\n if n < 0: return -1\n elif n: return 1\n"
        "def last(n):\n for i in range(9):\n  if i == n: return i\n"
        "def one(n):\n note(n)\n n = sign(n - 1)\n LOG.append(n)\n return last(n)\n"
        "def result(): return [one(n) for n in (0, 1, 2)], LOG",
        ([None, None, 1], [0, -1, 1, None, "big", 1]),
    ),
    "a single call that changes its argument": (
        "def f(n, m):\n n += 1\n i = n\n return i * m\n"
        "def result():\n n = i = 2\n m = f(n, i)\n return n, i, m",
        (2, 2, 6),
    ),
    "a single call whose arguments have effects": (
        "def f(a, b): return b, a, b\ndef result():\n s = [1, 2]\n return f(s.pop(), s.pop())",
        (1, 2, 1),
    ),
    "a single call that returns from a loop": (
        "def f(s):\n for n in (1, 2):\n  s.append(n)\n  return\n"
        "def result():\n s = []\n for _ in 'ab': f(s)\n return s",
        [1, 1],
    ),
    "a single call that falls off its end": (
        "def f(s): s.pop()\ndef g(s):\n if s: return f(s)\n return 5\n"
        "def result(): return g([1]), g([])",
        (None, 5),
    ),
    "a single call that raises": (
        "def f(n):\n m = 1\n return m // n\n"
        "def result():\n m = 7\n try: m = f(0)\n except ZeroDivisionError: return m",
        7,
    ),
    "a single call of a generator": (
        "def f(): yield 1\ndef result():\n g = f()\n return list(g)",
        [1],
    ),
    "a single call of a method that is overridden": (
        "class A:\n def _f(self): return 1\n def g(self): return self._f()\n"
        "class M:\n def _f(self): return 2\nclass B(M, A): pass\n"
        "def result(): return A().g(), B().g()",
        (1, 2),
    ),
    "a single call of a method that a field hides": (
        "class A:\n def f(self): return 1\n def g(self): return self.f()\n"
        "def result():\n a = A()\n a.f = lambda: 2\n return a.g()",
        2,
    ),
    "single calls in a ring": (
        "def odd(n):\n if not n: return False\n return even(n - 1)\n"
        "def even(n):\n if not n: return True\n return odd(n - 1)\n"
        "def result(): return even(4), even(3)",
        (True, False),
    ),
    "a property": (
        "class A:\n @property\n def size(self): return self._size\n"
        " @size.setter\n def size(self, value): self._size = value * 2\n"
        "def result():\n a = A()\n a.size = 2\n return a.size",
        4,
    ),
    "fields named in strings": (
        "class A:\n SAVED = (('_score', 0, 9), ('turn', 0, 3))\n"
        " def __init__(self): self._score, self.turn, self._spare = 1, 2, 3\n"
        "def result(): return [(name, getattr(A(), name)) for name, _, _ in A.SAVED]",
        [("_score", 1), ("turn", 2)],
    ),
    "fields named in bytes": (
        "class A:\n def __init__(self): self.level = 4\n"
        "def result(): return getattr(A(), b'level'.decode())",
        4,
    ),
    "a method named in a string": (
        "class A:\n def hidden(self): return 1\ndef result(): return getattr(A(), 'hidden')()",
        1,
    ),
    "a decorator with an effect": (
        "ALL = []\ndef keep(f):\n ALL.append(f)\n@keep\ndef unused(): return 1\n"
        "def result(): return [f() for f in ALL]",
        [1],
    ),
    "an unused value with an effect": (
        "ALL = [1, 2]\nunused = ALL.pop()\ndef result(): return ALL",
        [1],
    ),
    "types for mypy alone": (
        "TYPE_CHECKING = False\nif TYPE_CHECKING:\n from typing import Any\nelse:\n N = 3\n"
        "def result() -> 'Any':\n 'Doc.'\n n: int\n n = N\n return n",
        3,
    ),
}


@pytest.mark.parametrize(("text", "expected"), PROGRAMS.values(), ids=PROGRAMS)
def test_a_module_means_the_same_when_linked(text, expected):
    assert agreed_result(firmware(CALL_PART, part=text)) == expected


ON_MICROPYTHON = b"""
import os, sys
def more():
    for folder in sorted(os.listdir("/programs")):
        sys.path[:] = ["/programs/" + folder]
        sys.modules.clear()
        try:
            print(repr(__import__("sixten_board.entry", None, None, ("run",)).run()))
        except Exception as error:
            print("raised", type(error))
"""


def test_each_means_the_same_compiled_as_its_source_does_on_micropython(node):
    files = {"program.py": ON_MICROPYTHON}
    for number, (text, _) in enumerate(PROGRAMS.values()):
        sources = firmware(CALL_PART, part=text)
        for name, source in sources.items():
            files[f"programs/{number:03}a/{name.replace('.', '/')}.py"] = source.encode()
        (linked,) = linked_texts(sources).values()
        files[f"programs/{number:03}b/sixten_board/entry.mpy"] = compile_module("entry", linked)
    lines = wasm.run_files("program", files)
    from_source = dict(zip(PROGRAMS, lines[::2], strict=True))
    assert dict(zip(PROGRAMS, lines[1::2], strict=True)) == from_source
    assert [name for name, line in from_source.items() if "raised" in line] == []


def test_an_import_kept_for_its_effect_runs_once_and_in_order():
    sources = firmware(
        "from sixten import second, first, log\ndef run(): return log.LINES",
        log="LINES = []",
        first="from sixten.log import LINES\nLINES.append(1)",
        second="from sixten import log\nlog.LINES.append(2)\nimport sixten.first as first",
    )
    assert agreed_result(sources) == [2, 1]


def test_one_name_in_many_modules():
    sources = firmware(
        """
        from sixten import one
        from sixten.two import card as other, NAME
        def run(card=3): return card, one.card(), other(), NAME, one.NAME
        """,
        one="NAME = ['one']\ndef card(): return NAME",
        two="NAME = ['two']\ndef card(): return NAME",
    )
    assert agreed_result(sources) == (3, ["one"], ["two"], ["two"], ["one"])


# Each is wrong on its second line.
REFUSED = {
    "global": ("def result():\n global N\n N = 1", "global"),
    "a module changed from outside": ("from sixten import other\nother.N = 2", "from outside"),
    "a module as a value": ("from sixten import other\nresult = [other]", "not a value"),
    "a missing name": ("from sixten import other\nresult = other.M", "has no `M`"),
    "a missing module": ("N = 1\nfrom sixten.absent import M", "no module"),
    "an undefined name": ("def result():\n return absent", "not defined"),
    "a star import": ("N = 1\nfrom sixten.other import *", "each name"),
    "a relative import": ("N = 1\nfrom . import other", "whole module"),
    "a dotted import": ("result = 1\nimport sixten.other", "import sixten.other as"),
    "a late import": ("def result():\n from sixten import other", "at the top"),
    "a circle": ("N = 1\nfrom sixten_board.entry import run; M = run", "circle"),
    "an import redefined": ("N = 2\nfrom sixten.other import N", "also defined"),
    "globals()": ("def result():\n return globals()", "names that the build changes"),
    "__name__": ("def result():\n return result.__name__", "names that the build changes"),
    "__getattr__": ("class A:\n def __getattr__(self, name): pass", "names that the build"),
    "a class made by a call": ("N = 1\nresult = type('A', (), {})", "`class` statement"),
    "loading what is no unit": ("result = 1\nNAME = ['sixten.other']", "must define one of"),
    "a mangled name": ("class A:\n __n = 1", "mangles"),
    "a made-up name": ("def result(a):\n return getattr(a, 'x' + 'y')", "written out whole"),
    "a formatted name": ("def result(a):\n return getattr(a, 'x{}'.format(1))", "written out"),
    "a name made earlier": ("def result(a):\n n = f'x{a}'; return getattr(a, n)", "written out"),
    "an assert with an effect": ("def result(a):\n assert a.pop()", "skips `assert`"),
    "an inner class": ("def result():\n class A: pass", "top of its module"),
    "a const that varies": ("from sixten.base.const import const\nN = const(id(1))", "known now"),
    "bad syntax": ("N = 1\ndef (", "syntax"),
}


@pytest.mark.parametrize(("text", "reason"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_linked_is_refused_with_file_and_line(text, reason):
    with pytest.raises(SourceError, match=r"^lib/sixten/part\.py:2: ") as refusal:
        linked_texts(firmware(CALL_PART, part=text, other="N = 1"))
    assert reason in str(refusal.value)


def test_what_is_called_from_one_place_is_written_there():
    part = """
        class Pile:
            def top(self):
                cards = [1, 2]
                self._drop(cards)
                return self._last(cards)
            def _drop(self, cards): cards.pop()
            def _last(self, cards): return pick(cards, -1)
        def pick(cards, place): return cards[place]
        def result(): return Pile().top()
        """
    texts = linked_texts(firmware(CALL_PART, part=part))
    assert result_of(texts) == 1
    assert texts["sixten_board.entry"].count("def ") == 3


def test_a_package_with_code_of_its_own_is_refused():
    sources = firmware("from sixten.ui.menu import run", ui__menu="def run(): pass")
    with pytest.raises(SourceError, match=r"^lib/sixten/ui/__init__\.py:1: "):
        linked_texts(sources | {"sixten.ui.__init__": "print(1)"})


def test_what_is_unused_goes_and_what_is_left_is_short():
    part = """
        from sixten.base.const import const
        LIMIT = const(1 << 3)
        UNUSED = bytearray(1000)
        def unused_function(): return "gone"
        class OnlyAType:
            NOTE = "gone"
        class Counter:
            def swapped(self, first: OnlyAType, second: "swapped"):
                first, second = second, first
                return first + LIMIT
        def result(): return Counter().swapped(1, 2)
        """
    texts = linked_texts(firmware(CALL_PART, part=part))
    assert result_of(texts) == 10
    text = texts["sixten_board.entry"]
    for word in ("LIMIT", "1000", "gone", "Counter", "swapped", "first"):
        assert word not in text
    assert re.search(r"(\w+), (\w+) = \2, \1", text), "brackets would make a tuple on a Pico"
