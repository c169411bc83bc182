"""Packs tunes into modules: run `python -m sixten_tools.build.music` after editing a `.tune`.

    ; A comment.
    = JIG tempo 150 metre 6/8 pickup 1/8
    G6/8 | C7/4 Bb6/8 F#6/4.~ | F#6/8 r G6 C6/4. |

`tempo` is crotchets a minute, and `pickup`, if any, is the length of a short first bar. A note is
its name and octave, C4 to B7, and `r` is a rest. `/4` is a crotchet, `/8` a quaver and `/12` a
triplet quaver; a dot adds half, and a note with no length is as long as the one before. `~` ties a
note to the next. Every bar must be full, but for a last one with no `|` after it.

A packed tune is pairs of bytes: a MIDI note or 0 for a rest, then a length in hundredths of a
second. Numbered tunes are a tuple.
"""

import re
from fractions import Fraction
from pathlib import Path

from sixten_tools.build import packed
from sixten_tools.build.packed import SourceError

REST = 0
PITCHES = range(60, 108)
SHORTEST = 2  # The player ends each note with 15 ms of silence.
LONGEST = 255
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1}
HEADING = re.compile(
    r"= (?P<name>\S+) tempo (?P<tempo>[1-9]\d*) metre (?P<metre>[1-9]\d*/[1-9]\d*)"
    r"(?: pickup (?P<pickup>[1-9]\d*/[1-9]\d*))?"
)
NOTE = re.compile(
    r"(?:r|(?P<name>[A-G][#b]?)(?P<octave>\d))(?:/(?P<part>[1-9]\d*)(?P<dots>\.*))?(?P<tie>~)?"
)


class _Tune:
    def __init__(self, heading: re.Match[str]) -> None:
        self.data = bytearray()
        self._semibreve = Fraction(4 * 60 * 100, int(heading["tempo"]))
        self._metre = Fraction(heading["metre"])
        self._bar_length = Fraction(heading["pickup"] or self._metre)
        self._bar_start = self._now = self._length = Fraction(0)
        self._written = 0
        self._tied: int | None = None

    def add(self, word: str) -> None:
        if word == "|":
            self._end_bar()
            return
        note = NOTE.fullmatch(word)
        if not note:
            raise ValueError(f"{word} is not a note such as C6, F#6/8, Bb6/4. or r/4")
        pitch = _pitch(note)
        if self._tied not in (None, pitch):
            raise ValueError(f"{word} is tied to a different note")
        if note["part"]:
            self._length = (2 - Fraction(1, 2 ** len(note["dots"]))) / int(note["part"])
        if not self._length:
            raise ValueError(f"the first note needs a length, such as {word.rstrip('~')}/4")
        self._now += self._length
        if self._now - self._bar_start > self._bar_length:
            raise ValueError(f"{word} overfills its bar")
        self._tied = pitch if note["tie"] else None
        if not note["tie"]:
            self._write(pitch, word)

    def finish(self) -> bytes:
        if self._tied is not None:
            raise ValueError("the last note is tied to nothing")
        if not self.data:
            raise ValueError("the tune has no notes")
        return bytes(self.data)

    def _end_bar(self) -> None:
        if short := self._bar_start + self._bar_length - self._now:
            raise ValueError(f"a bar is short by {short}")
        self._bar_start, self._bar_length = self._now, self._metre

    def _write(self, pitch: int, word: str) -> None:
        # Rounding the time since the start, not each length, keeps the beat from drifting.
        length = round(self._now * self._semibreve) - self._written
        if not SHORTEST <= length <= LONGEST:
            raise ValueError(f"{word} lasts {length}0 ms, outside {SHORTEST}0 to {LONGEST}0")
        self._written += length
        self.data += bytes((pitch, length))


def _pitch(note: re.Match[str]) -> int:
    if not note["name"]:
        return REST
    pitch = 12 * (int(note["octave"]) + 1) + sum(SEMITONES[sign] for sign in note["name"])
    if pitch not in PITCHES:
        raise ValueError(f"{note[0]} is outside C4 to B7")
    return pitch


def read(path: Path) -> dict[str, bytes]:
    scores: list[list[tuple[int, list[str]]]] = []
    for number, words in packed.numbered_words(path):
        if words[0] == "=" or not scores:
            scores.append([])
        scores[-1].append((number, words))
    tunes: dict[str, bytes] = {}
    for (number, words), *lines in scores:
        heading = HEADING.fullmatch(" ".join(words))
        if not heading:
            raise SourceError(path, number, "a tune starts like `= NAME tempo 120 metre 3/4`")
        if heading["name"] in tunes:
            raise SourceError(path, number, f"{heading['name']} is written twice")
        tune = _Tune(heading)
        at = number
        try:
            for line, notes in lines:
                at = line
                for word in notes:
                    tune.add(word)
            tunes[heading["name"]] = tune.finish()
        except ValueError as error:
            raise SourceError(path, at, str(error)) from None
    return tunes


def module_text(path: Path) -> str:
    return packed.module(path, "music", read(path))


def sources() -> list[Path]:
    return packed.find("*.tune")


if __name__ == "__main__":
    packed.write_all(sources(), module_text)
