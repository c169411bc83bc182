"""A sentence as a list of constant words, so that building one allocates nothing.

The same calls that put words on the screen give the narration and the tones (see `Voice`), so the
three cannot disagree.
"""

from sixten.base.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Term

_NUMERALS = (b"0", b"1", b"2", b"3", b"4", b"5", b"6", b"7", b"8", b"9", b"10", b"11", b"12")
SPACE = b" "
_ENDINGS = (33, 46, 58, 63)  # ! . : ?
_CAPACITY = const(96)


class Line:
    def __init__(self, capacity: int = _CAPACITY) -> None:
        self.words = [b""] * capacity
        self.size = 0
        self._spaced = False  # whether the next word needs a space before it

    def clear(self) -> "Line":
        self.size = 0
        self._spaced = False
        return self

    def add(self, word: bytes) -> "Line":
        size = self.size
        if self._spaced:
            self.words[size] = SPACE
            size += 1
        self.words[size] = word
        self.size = size + 1
        self._spaced = True
        return self

    def glue(self, word: bytes) -> "Line":
        """Adds with no space before: an ending or a punctuation mark."""
        self._spaced = False
        return self.add(word)

    def stop(self) -> "Line":
        """Ends a sentence, unless it has its own ending."""
        if self._spaced and self.words[self.size - 1][-1] not in _ENDINGS:
            self.glue(b".")
        return self

    def term(self, term: "Term") -> "Line":
        return self.add(term[0]).tune(term[1])

    def number(self, number: int) -> "Line":
        return self.digits(number).count(number)

    def amount(self, number: int, one: bytes, several: bytes) -> "Line":
        return self.number(number).add(one if number == 1 else several)

    def digits(self, number: int) -> "Line":
        """A number that is written but not sounded."""
        if number <= 12:
            return self.add(_NUMERALS[number])
        return self.digits(number // 10).glue(_NUMERALS[number % 10])

    def glue_number(self, number: int) -> "Line":
        self._spaced = False
        return self.digits(number)

    def tune(self, tune: bytes) -> "Line":
        """Sounded by ear; nothing is written."""
        return self

    def count(self, number: int) -> "Line":
        """A number that is sounded by ear but not written."""
        return self
