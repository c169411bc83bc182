"""Reads text as people's editors and shells write it: any line ending, BOM or UTF-16."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from sixten_tools.errors import UserError, excerpt

LONGEST_LINE = 64 * 1024
TOO_LONG = f"the line is longer than {LONGEST_LINE // 1024} KB"
_LINE_END = re.compile(r"\r\n?|\n")


def _encoding(start: bytes) -> str:
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    if start[1:2] == b"\0" and start[:1] != b"\0":
        return "utf-16-le"
    return "utf-16-be" if start[:1] == b"\0" and start[1:2] != b"\0" else "utf-8"


def _chunks(stream: BinaryIO) -> Iterator[str]:
    """Takes what has arrived, so that a line typed at a pipe is answered at once."""
    read = stream.read1 if isinstance(stream, io.BufferedIOBase) else stream.read
    data = read(LONGEST_LINE)
    if len(data) == 1 and data != b"\n":
        data += read(LONGEST_LINE)
    decoder = codecs.getincrementaldecoder(_encoding(data))(errors="replace")
    while data:
        yield decoder.decode(data)
        data = read(LONGEST_LINE)
    yield decoder.decode(b"", final=True)


def read_lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line without its ending. One that is too long gives None as soon as that is known."""
    pending = ""
    is_dropping = after_return = False
    for chunk in _chunks(stream):
        chunk = chunk.replace("\ufeff", "").replace("\xa0", " ")  # as pasted from a web page
        if chunk:
            text = chunk.removeprefix("\n") if after_return else chunk
            after_return = chunk.endswith("\r")
            *ends, rest = _LINE_END.split(text)
            for end in ends:
                if not is_dropping:
                    yield pending + end if len(pending) + len(end) <= LONGEST_LINE else None
                pending, is_dropping = "", False
            pending += rest
        if len(pending) > LONGEST_LINE:
            if not is_dropping:
                yield None
            pending, is_dropping = "", True
    if pending and not is_dropping:
        yield pending


def whole_number(word: str, what: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", word) or not low <= int(word) <= high:
        raise UserError(
            f"{what} must be a whole number from {low} to {high}, not '{excerpt(word)}'"
        )
    return int(word)
