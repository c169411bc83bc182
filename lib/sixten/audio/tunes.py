"""The queue between the main loop, which adds tunes, and the speaker's timer, which takes notes.

The timer's callback may run between any two steps of the main loop, but never the other way round.
So each field has one writer, and the main loop changes each of its own in one step.
"""

from sixten.base.const import const

QUIET = const(1)
LOUD = const(2)

_PRIVATE = const(1)  # for the earphone alone
_ENDS_LINE = const(2)

_CAPACITY = const(96)
_HERTZ = (1000, 1260, 1587, 2000, 2520, 3175, 4000)
_TOP_OCTAVE = (2093, 2217, 2349, 2489, 2637, 2794, 2960, 3136, 3322, 3520, 3729, 3951)  # C7 to B7
_SHORT_MS = const(65)
_LONG_MS = const(160)
_CLICK_MS = const(8)
_NOTE_GAP_MS = const(25)
_TUNE_GAP_MS = const(100)
_LINE_GAP_MS = const(220)
_MUSIC_GAP_MS = const(15)
_CLICK = const(39)
_SMALL_LETTER = const(32)


class Tunes:
    """Music plays only while no tune is waiting, so it never covers one."""

    def __init__(self) -> None:
        # The main loop's.
        self.volume = 0
        self.holds_music = False  # the voice is speaking
        self._tunes = [b""] * _CAPACITY
        self._flags = bytearray(_CAPACITY)
        self._tail = self._cut_to = 0
        self._music = b""
        self._requests = 0  # of music, or for it to stop
        # The callback's. A place in a tune or in music counts each note, and then its gap.
        self.hertz = 0  # of the note that `next_note` gave; 0 is a rest
        self.private = False
        self._head = self._place = self._music_place = self._requests_seen = 0
        self._is_in_music = False

    def set_volume(self, volume: int) -> None:
        self.volume = volume

    def hold_music(self, holds: bool) -> None:
        self.holds_music = holds

    def add(self, tune: bytes, private: bool) -> None:
        if self._tail - self._head < _CAPACITY:
            self._tunes[self._tail % _CAPACITY] = tune
            self._flags[self._tail % _CAPACITY] = private
            self._tail += 1

    def end_line(self) -> None:
        if self._tail > self._head:
            self._flags[(self._tail - 1) % _CAPACITY] |= _ENDS_LINE

    def cut(self) -> None:
        self._cut_to = self._tail

    def play_music(self, music: bytes) -> None:
        """Pairs of a MIDI note and hundredths of a second. With none, it stops what is playing."""
        self._music = music
        self._requests += 1

    def has_begun_music(self) -> bool:
        return self._requests_seen == self._requests and 0 < self._music_place < len(self._music)

    def is_silent(self) -> bool:
        """But for music, which nothing waits for."""
        return self._head == self._tail

    def is_cut(self) -> bool:
        """Whether the note that is sounding should stop now."""
        if self._is_in_music:
            return self._head != self._tail or self._requests != self._requests_seen
        return self._head < self._cut_to

    def next_note(self) -> int:
        """Sets `hertz` and `private`, and returns the milliseconds; 0 when nothing is left."""
        self.hertz = 0
        self._is_in_music = False
        while self._head != self._tail:
            tune = self._tunes[self._head % _CAPACITY]
            if self._place < len(tune) * 2 and self._head >= self._cut_to:
                return self._next_of_tune(tune, self._flags[self._head % _CAPACITY])
            self._head += 1
            self._place = 0
        return self._next_of_music()

    def _next_of_tune(self, tune: bytes, flags: int) -> int:
        note = tune[self._place >> 1]
        self._place += 1
        if not self._place & 1:
            if self._place < len(tune) * 2 or note == _CLICK:
                return _NOTE_GAP_MS
            return _LINE_GAP_MS if flags & _ENDS_LINE else _TUNE_GAP_MS
        self.private = flags & _PRIVATE != 0
        if note == _CLICK:
            self.hertz = _HERTZ[3]
            return _CLICK_MS
        self.hertz = _HERTZ[(note & 7) - 1]
        return _SHORT_MS if note & _SMALL_LETTER else _LONG_MS

    def _next_of_music(self) -> int:
        if self._requests_seen != self._requests:
            self._requests_seen = self._requests
            self._music_place = 0
        place = self._music_place
        if self.holds_music or place >= len(self._music):
            return 0
        self._is_in_music = True
        self._music_place += 1
        if place & 1:
            return _MUSIC_GAP_MS
        note = self._music[place]
        self.private = False
        self.hertz = note and _TOP_OCTAVE[note % 12] >> 8 - note // 12
        return self._music[place + 1] * 10 - _MUSIC_GAP_MS
