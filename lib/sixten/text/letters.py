"""Spells a line out into a buffer of letters, for the screen and for the narration."""

from sixten.base.const import const
from sixten.base.native import bytes8, ptr8, viper
from sixten.text.line import Line

MOST_LETTERS = const(320)  # a line that is longer is cut
_SPACE = const(32)
_ZERO = const(48)


@viper
def _put_text(letters: ptr8, at: int, text: bytes8, size: int) -> int:
    first = text[0]
    if first == 33 or first == 44 or first == 46 or first == 58 or first == 63:  # ! , . : ?
        pass
    elif at > 0 and at < MOST_LETTERS:
        letters[at] = _SPACE
        at += 1
    index = 0
    while index < size and at < MOST_LETTERS and text[index] != 0:
        letters[at] = text[index]
        at += 1
        index += 1
    return at


@viper
def _put_number(letters: ptr8, at: int, number: int) -> int:
    if at > MOST_LETTERS - 11:
        return at
    if at:
        letters[at] = _SPACE
        at += 1
    unit = 1
    while unit <= number // 10:
        unit *= 10
    while unit:
        letters[at] = _ZERO + number // unit % 10
        at += 1
        unit //= 10
    return at


def spell(line: Line, letters: bytearray) -> int:
    """Returns how many letters there are. The buffer holds MOST_LETTERS."""
    parts = line.parts
    at = 0
    for index in range(line.size):
        part = parts[index]
        if isinstance(part, int):
            at = _put_number(letters, at, part)
        elif part:
            at = _put_text(letters, at, part, len(part))
    return at
