"""The queue between the main loop, which adds tunes, and the speaker's timer, which takes notes.

The timer's callback may run between any two steps of the main loop, but never the other way round.
So each field has one writer, and the main loop changes each of its own in one step.
"""

from sixten.audio.sounds import NUMBERS
from sixten.base.const import const
from sixten.base.gate import HUSHED, IN_EARPHONE

QUIET = const(1)
LOUD = const(2)

# A queued note is one byte: its pitch from 1, or 0 for a click; these; and the gate's two ways.
_PITCH = const(7)
_ENDS_TUNE = const(8)
_ENDS_LINE = const(16)
_IS_SHORT = const(32)  # as in a small letter

_CAPACITY = const(512)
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
_SPACE = const(32)
_ZERO = const(48)
_NINE = const(57)


class Tunes:
    """Music plays only while no tune is waiting, so it never covers one."""

    def __init__(self) -> None:
        # The main loop's.
        self.volume = 0
        self.holds_music = False  # the voice is speaking
        self._notes = bytearray(_CAPACITY)
        self._tail = self._cut_to = 0
        self._music = b""
        self._requests = 0  # of music, or for it to stop
        # The callback's. A place counts a note, and then its gap.
        self.hertz = 0  # of the note that `next_note` gave; 0 is a rest
        self.way = 0  # IN_EARPHONE, HUSHED or neither
        self._head = self._place = self._music_place = self._requests_seen = 0
        self._is_in_music = False

    def add(self, tunes: "bytes | bytearray", size: int, outlets: int) -> None:
        """A space ends a tune, and a digit stands for its number's."""
        way = outlets & (IN_EARPHONE | HUSHED)
        for index in range(size):
            code = tunes[index]
            if _ZERO <= code <= _NINE:
                for note in NUMBERS[code - _ZERO]:
                    self._put(note, way)
            elif code > _SPACE:
                self._put(code, way)
                continue
            self._mark_last(_ENDS_TUNE)
        self._mark_last(_ENDS_TUNE)

    def click(self) -> None:
        """As `add` would, but it comes before every picture, and this is quicker."""
        if self._tail - self._head < _CAPACITY:
            self._notes[self._tail % _CAPACITY] = _ENDS_TUNE
            self._tail += 1

    def end_line(self) -> None:
        self._mark_last(_ENDS_LINE)

    def cut(self) -> None:
        self._cut_to = self._tail

    def play_music(self, music: bytes) -> None:
        """Pairs of a MIDI note and hundredths of a second. With none, it stops what is playing."""
        self._music = music
        self._requests += 1

    def has_begun_music(self) -> bool:
        return self._requests_seen == self._requests and 0 < self._music_place < len(self._music)

    def has_music(self) -> bool:
        return self._requests_seen != self._requests or self._music_place < len(self._music)

    def is_silent(self) -> bool:
        """But for music, which nothing waits for."""
        return self._head == self._tail

    def is_cut(self) -> bool:
        """Whether the note that is sounding should stop now."""
        if self._is_in_music:
            return self._head != self._tail or self._requests != self._requests_seen
        return self._head < self._cut_to

    def next_note(self) -> int:
        """Sets `hertz` and `way`, and returns the milliseconds; 0 when nothing is left."""
        self.hertz = 0
        self._is_in_music = False
        note = self._notes[self._head % _CAPACITY]
        if self._place == 1 and self._head >= self._cut_to:
            self._place = 2
            if not (note & _PITCH and note & _ENDS_TUNE):
                return _NOTE_GAP_MS
            return _LINE_GAP_MS if note & _ENDS_LINE else _TUNE_GAP_MS
        self._head = max(self._cut_to, self._head + (self._place > 0))
        self._place = int(self._head != self._tail)
        if not self._place:
            return self._next_of_music()
        note = self._notes[self._head % _CAPACITY]
        self.way = note & (IN_EARPHONE | HUSHED)
        if not note & _PITCH:
            self.hertz = _HERTZ[3]
            return _CLICK_MS
        self.hertz = _HERTZ[(note & _PITCH) - 1]
        return _SHORT_MS if note & _IS_SHORT else _LONG_MS

    def _put(self, letter: int, way: int) -> None:
        if self._tail - self._head < _CAPACITY:
            note = 0 if letter == _CLICK else letter & (_PITCH | _IS_SHORT)
            self._notes[self._tail % _CAPACITY] = note | way
            self._tail += 1

    def _mark_last(self, ending: int) -> None:
        if self._tail > self._head:
            self._notes[(self._tail - 1) % _CAPACITY] |= ending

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
        self.way = 0
        self.hertz = note and _TOP_OCTAVE[note % 12] >> 8 - note // 12
        return self._music[place + 1] * 10 - _MUSIC_GAP_MS
