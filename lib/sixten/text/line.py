"""A sentence as a list of parts, so that building one allocates nothing.

The screen, the narration and the voice are all given the same line, so they cannot disagree. A part
is a phrase from a catalogue (`bytes`), a number (`int`, never negative), or a name that was spelt
in (`bytearray`, padded with zeros). A space goes between two parts, unless the second is a mark.
"""

from sixten.base.const import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Part = bytes | bytearray | int
    Term = tuple[bytes, bytes]  # a phrase and its tune
    Forms = tuple[bytes, bytes]  # "card" and "cards", or "ask" and "asks"

COMMA = b","
COLON = b":"
FULL_STOP = b"."
QUESTION_MARK = b"?"
_ENDINGS = (33, 46, 58, 63)  # ! . : ?
_CAPACITY = const(112)


class Line:
    def __init__(self, capacity: int = _CAPACITY) -> None:
        self.parts: list[Part] = [0] * capacity
        self.size = 0
        self.is_private = False  # only the player at the console may know it
        self.is_event = False  # something happened; else it describes or answers

    def clear(self) -> "Line":
        self.size = 0
        return self

    def add(self, part: "Part") -> "Line":
        """Written and spoken, but not sounded in tones."""
        assert not isinstance(part, str), "a phrase must be bytes"
        assert not isinstance(part, int) or part >= 0, "a number must not be negative"
        self.parts[self.size] = part
        self.size += 1
        return self

    def stop(self) -> "Line":
        """Ends a sentence, unless it has its own ending."""
        if self.size:
            last = self.parts[self.size - 1]
            if isinstance(last, int) or last[-1] not in _ENDINGS:
                self.add(FULL_STOP)
        return self

    def copy(self, other: "Line") -> None:
        self.size = other.size
        for index in range(other.size):
            self.parts[index] = other.parts[index]

    def term(self, term: "Term") -> "Line":
        return self.add(term[0]).tune(term[1])

    def number(self, number: int) -> "Line":
        return self.add(number).count(number)

    def amount(self, number: int, forms: "Forms") -> "Line":
        return self.number(number).add(forms[number != 1])

    def tune(self, tune: bytes) -> "Line":
        """Sounded in tones; nothing is written."""
        return self

    def count(self, number: int) -> "Line":
        """A number that is sounded in tones but not written."""
        return self
