"""Sentences made from a catalogue's messages, with nothing allocated. See lib/MESSAGES.md.

The screen, the narration and the voice are all given the same line, so they cannot disagree.
"""

from sixten.base.const import const
from sixten.text.kernels import MOST_SLOTS, TUNES, WORDS, copy, expand, pack_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    Text = bytes | bytearray  # a message, or a phrase made from one
    Value = Text | int  # a number is never negative
else:
    Text = Value = object

MOST_LETTERS = const(400)  # a line that is longer is cut
EMPTY = b"\0\0"

_NOT_BYTES = "a message must be bytes, from the catalogue"
_PHRASES = const(8)
_PHRASE_WORDS = const(64)
_PHRASE_SIZE = const(112)
_SPACE = const(32)
_COMMA = const(44)
_FULL_STOP = const(46)
_ENDINGS = (33, 46, 58, 63)  # ! . : ?

_numbers = [bytearray(24) for _ in range(MOST_SLOTS + 1)]
_phrases = [bytearray(_PHRASE_SIZE) for _ in range(_PHRASES)]
_last_phrase = bytearray(1)


def _number(number: int, place: int) -> bytearray:
    assert number >= 0, "a number must not be negative"
    pack_number(_numbers[place], number)
    return _numbers[place]


def _spare_phrase() -> bytearray:
    _last_phrase[0] = (_last_phrase[0] + 1) % _PHRASES
    return _phrases[_last_phrase[0]]


def phrase(
    message: Text, a: Value, b: Value = EMPTY, c: Value = EMPTY, d: Value = EMPTY
) -> bytearray:
    """The message with its slots filled, for a slot of another. It lasts for seven more phrases."""
    assert not isinstance(a, str) | isinstance(b, str), _NOT_BYTES
    assert not isinstance(c, str) | isinstance(d, str), _NOT_BYTES
    out = _spare_phrase()
    # Written out, here and in `say`, since a call for each slot would double the time.
    a = _number(a, 0) if isinstance(a, int) else a
    b = _number(b, 1) if isinstance(b, int) else b
    if c is not EMPTY or d is not EMPTY:
        c = _number(c, 2) if isinstance(c, int) else c
        d = _number(d, 3) if isinstance(d, int) else d
    at = expand(out, 0, _PHRASE_WORDS, message, WORDS, a, b, c, d)
    out[at] = 0
    out[expand(out, at + 1, _PHRASE_SIZE - 1, message, TUNES, a, b, c, d)] = 0
    return out


def spelt(letters: bytearray) -> bytearray:
    """A phrase of letters that a player chose, which may be padded with zeros."""
    out = _spare_phrase()
    size = 0
    while size < len(letters) and letters[size] >= _SPACE:
        size += 1
    out[copy(out, 0, letters, 0, size)] = out[size + 1] = 0
    return out


class Line:
    """`letters[:size]` is the text so far."""

    def __init__(self) -> None:
        self.letters = bytearray(MOST_LETTERS + 3)  # with room for the marks after a cut
        self.size = 0
        self.is_brief = False  # the player has asked for fewer words, as events happen
        self._is_sounded = False

    def clear(self) -> "Line":
        self.size = 0
        return self

    def say(
        self,
        message: Value,
        a: Value = EMPTY,
        b: Value = EMPTY,
        c: Value = EMPTY,
        d: Value = EMPTY,
        mark: int = _FULL_STOP,
    ) -> "Line":
        """Adds a sentence. The one before gets `mark`, unless it has an ending of its own."""
        assert not isinstance(message, str), _NOT_BYTES
        assert not isinstance(a, str) | isinstance(b, str), _NOT_BYTES
        assert not isinstance(c, str) | isinstance(d, str), _NOT_BYTES
        message = _number(message, MOST_SLOTS) if isinstance(message, int) else message
        letters, at = self.letters, self.size
        if not message or at >= MOST_LETTERS:
            return self
        if at:
            if letters[at - 1] not in _ENDINGS:
                letters[at] = mark
                at += 1
            letters[at] = _SPACE
            at += 1
        if a is not EMPTY or b is not EMPTY:
            a = _number(a, 0) if isinstance(a, int) else a
            b = _number(b, 1) if isinstance(b, int) else b
        if c is not EMPTY or d is not EMPTY:
            c = _number(c, 2) if isinstance(c, int) else c
            d = _number(d, 3) if isinstance(d, int) else d
        self.size = expand(letters, at, MOST_LETTERS, message, WORDS, a, b, c, d)
        if self._is_sounded:
            self._sound(message, a, b, c, d)
        return self

    def item(self, message: Value, a: Value = EMPTY, b: Value = EMPTY) -> "Line":
        """Adds the next thing of a list."""
        return self.say(message, a, b, EMPTY, EMPTY, _COMMA)

    def stop(self) -> "Line":
        """Ends the sentence."""
        if 0 < self.size <= MOST_LETTERS and self.letters[self.size - 1] not in _ENDINGS:
            self.letters[self.size] = _FULL_STOP
            self.size += 1
        return self

    def copy(self, other: "Line") -> None:
        self.size = copy(self.letters, 0, other.letters, 0, other.size)

    def tune(self, tune: bytes) -> "Line":
        """Adds a tune that has no words. Only a line that is heard in tones has a use for it."""
        return self

    def cell(self, dots: int) -> "Line":
        """Adds a braille cell, with dot 1 in bit 0. Only narration has it, after the words."""
        return self

    def count(self, number: int) -> "Line":
        """The same, for a number."""
        if self._is_sounded:
            self._sound(_number(number, 0), EMPTY, EMPTY, EMPTY, EMPTY)
        return self

    def _sound(self, message: Text, a: Text, b: Text, c: Text, d: Text) -> None:
        pass
