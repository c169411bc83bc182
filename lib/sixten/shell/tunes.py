"""The queue between the main loop, which adds tunes, and the speaker's timer, which takes notes.

The timer's callback may run between any two steps of the main loop, but never the other way round.
So the main loop writes only `_tail` and `_cut_to`, each in one step, and the callback the rest.
"""

from sixten.base.const import const

KEPT = const(1)  # a game event, which nothing cuts off
PRIVATE = const(2)  # for the earphone alone
ENDS_LINE = const(4)

_CAPACITY = const(96)
_HERTZ = (1000, 1260, 1587, 2000, 2520, 3175, 4000)
_SHORT_MS = const(65)
_LONG_MS = const(160)
_CLICK_MS = const(8)
_NOTE_GAP_MS = const(25)
_TUNE_GAP_MS = const(100)
_LINE_GAP_MS = const(220)
_CLICK = const(39)
_SMALL_LETTER = const(32)


class Tunes:
    def __init__(self) -> None:
        self.hertz = 0  # of the note that `next_note` gave; 0 is a rest
        self.private = False
        self.volume = 0
        self._tunes = [b""] * _CAPACITY
        self._flags = bytearray(_CAPACITY)
        self._head = self._tail = self._cut_to = self._kept_to = 0
        self._half_notes = 0  # of the tune at the head: each note, then its gap

    def add(self, tune: bytes, flags: int) -> None:
        if self._tail - self._head == _CAPACITY:
            return
        self._tunes[self._tail % _CAPACITY] = tune
        self._flags[self._tail % _CAPACITY] = flags
        self._tail += 1
        if flags & KEPT:
            self._kept_to = self._tail

    def end_line(self) -> None:
        if self._tail > self._head:
            self._flags[(self._tail - 1) % _CAPACITY] |= ENDS_LINE

    def cut(self, even_events: bool = False) -> None:
        if even_events:
            self._kept_to = 0
            for place in range(_CAPACITY):
                self._flags[place] &= ~KEPT
        self._cut_to = self._tail

    def is_silent(self) -> bool:
        return self._head == self._tail

    def has_events(self) -> bool:
        return self._head < self._kept_to

    def is_crowded(self) -> bool:
        return self._tail - self._head > _CAPACITY // 2

    def is_cut(self) -> bool:
        """Whether the tune at the head should stop now."""
        return self._head < self._cut_to and not self._flags[self._head % _CAPACITY] & KEPT

    def next_note(self) -> int:
        """Sets `hertz` and `private`, and returns the milliseconds; 0 when nothing is left."""
        self.hertz = 0
        while not self.is_silent():
            tune = self._tunes[self._head % _CAPACITY]
            if self._half_notes < len(tune) * 2 and not self.is_cut():
                return self._sound(tune, self._flags[self._head % _CAPACITY])
            self._head += 1
            self._half_notes = 0
        return 0

    def _sound(self, tune: bytes, flags: int) -> int:
        note = tune[self._half_notes >> 1]
        self._half_notes += 1
        if not self._half_notes & 1:
            if self._half_notes < len(tune) * 2 or note == _CLICK:
                return _NOTE_GAP_MS
            return _LINE_GAP_MS if flags & ENDS_LINE else _TUNE_GAP_MS
        self.private = flags & PRIVATE != 0
        if note == _CLICK:
            self.hertz = _HERTZ[3]
            return _CLICK_MS
        self.hertz = _HERTZ[(note & 7) - 1]
        return _SHORT_MS if note & _SMALL_LETTER else _LONG_MS
