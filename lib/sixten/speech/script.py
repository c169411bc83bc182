"""The lines that wait to be spoken, and how each becomes clips and pauses.

Queuing only copies a line's parts. They are looked up later, one clip at a time, as the sound
needs them: a clause whole if it was recorded so, else word by word, and a missing word is spelt.
"""

from sixten.base.const import const
from sixten.speech.kernels import digest, word_end

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.speech.clips import Clips
    from sixten.text.line import Line

# The steps that `next` gives.
END = const(0)
CLIP = const(1)
SHORT_PAUSE = const(2)
LONG_PAUSE = const(3)
ALOUD = const(4)
IN_EARPHONE = const(5)

NUMBER_KEYS = const(256)  # a lone letter's key is its code, and a word's is far higher
_CAPACITY = const(160)
_SPACE = const(32)
_ZERO = const(48)
_NINE = const(57)
_TOO_LONG = const(100_000)  # more digits than these begin another number
_SHORT_MARKS = (40, 41, 44, 58, 59)  # ( ) , : ;
_LONG_MARKS = (33, 46, 63)  # ! . ?


def text_key(text: bytes, at: int, end: int) -> int:
    """Only a lone letter keeps its case: "A" is a button, and "a" a word."""
    return digest(text, at, end, 0, 32 if end - at > 1 else 0)


def _letter_key(byte: int) -> int:
    return NUMBER_KEYS + byte - _ZERO if _ZERO <= byte <= _NINE else byte & ~32


class Script:
    def __init__(self, clips: "Clips") -> None:
        self._clips = clips
        # Phrases and numbers; a step, or the key of a name's letter, is negated.
        self._parts: list[bytes | int] = [0] * _CAPACITY
        self._head = self._size = 0
        self._text = b""  # the phrase being read
        self._at = self._clause_end = self._spelt_to = 0
        self._keys = [0] * 16  # the rest of a number's words, last first
        self._key_count = 0

    def add(self, line: "Line", earphone_only: bool) -> None:
        """A line that does not fit is left out whole, since half of one could mislead."""
        size = self._size
        self._put(-IN_EARPHONE if earphone_only else -ALOUD)
        for index in range(line.size):
            part = line.parts[index]
            if not isinstance(part, bytearray):
                self._put(part)
                continue
            for byte in part:
                if byte >= _ZERO:
                    self._put(-_letter_key(byte))
        self._put(-LONG_PAUSE)
        if self._size > _CAPACITY:
            self._size = size

    def clear(self) -> None:
        self._size = self._key_count = 0
        self._text = b""

    def is_empty(self) -> bool:
        return not self._size  # a line's last part is a pause, which is taken after all else

    def next(self) -> int:
        """After CLIP, the clips are ready to decode it."""
        step = END
        while not step and self._size:
            if self._key_count:
                self._key_count -= 1
                step = self._find(self._keys[self._key_count])
            elif self._at < len(self._text):
                step = self._read()
            else:
                step = self._take()
        return step

    def _put(self, part: "bytes | int") -> None:
        if self._size < _CAPACITY:
            self._parts[(self._head + self._size) % _CAPACITY] = part
        self._size += 1

    def _take(self) -> int:
        part = self._parts[self._head]
        self._head = (self._head + 1) % _CAPACITY
        self._size -= 1
        if not isinstance(part, int):
            self._text = part
            self._at = self._clause_end = self._spelt_to = 0
        elif part >= 0:
            self._stack_number(part)
        else:
            return -part if part >= -IN_EARPHONE else self._find(-part)
        return END

    def _read(self) -> int:
        text, at = self._text, self._at
        byte = text[at]
        self._at = at + 1
        if at < self._spelt_to:
            return self._find(_letter_key(byte))
        if byte <= _SPACE:
            return END
        end = word_end(text, at, len(text), -1)
        if end > at:
            return self._read_words(text, at, end)
        if _ZERO <= byte <= _NINE:
            number = 0
            while at < len(text) and _ZERO <= text[at] <= _NINE and number < _TOO_LONG:
                number = number * 10 + text[at] - _ZERO
                at += 1
            self._at = at
            self._stack_number(number)
            return END
        if byte in _LONG_MARKS:
            return LONG_PAUSE
        return SHORT_PAUSE if byte in _SHORT_MARKS else self._find(byte)

    def _read_words(self, text: bytes, at: int, end: int) -> int:
        if at >= self._clause_end:
            whole = word_end(text, end, len(text), _SPACE)
            while text[whole - 1] == _SPACE:
                whole -= 1
            self._clause_end = self._at = whole
            if whole > end and self._find(text_key(text, at, whole)):
                return CLIP
        self._at = end
        if self._find(text_key(text, at, end)):
            return CLIP
        self._at = at
        self._spelt_to = end
        return END

    def _find(self, key: int) -> int:
        return CLIP if self._clips.find(key) else END

    def _stack_number(self, number: int) -> None:
        unit = 1000 if number >= 1000 else 100 if number >= 100 else 10 if number > 20 else 1
        if number % unit:
            self._stack_number(number % unit)
        self._keys[self._key_count] = NUMBER_KEYS + (unit if unit > 10 else number - number % unit)
        self._key_count += 1
        if unit > 10:
            self._stack_number(number // unit)
