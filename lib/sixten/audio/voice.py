"""Sends each line by the outlets that the gate allows: in tones as it is built, and then in words.

A line runs from `begin` to the next, or to `finish` at the end of the frame. So its tones start at
once, and its narration and speech follow the picture.

A tune may join a line in four ways, by who hears it:

              those who look    by tones    by speech
    signal         yes            yes          yes
    cue            yes            yes          no
    accent         yes            no           no
    tune           no             yes          no
"""

from sixten.audio.tunes import Tunes
from sixten.base.const import const
from sixten.base.gate import BY_EAR, CUES, ON_SCREEN, ROOM, TO_READER, Gate
from sixten.text.kernels import CELLS, TUNES, copy, expand
from sixten.text.line import MOST_LETTERS, Line, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Outlets(Protocol):
        def wake_speaker(self) -> None:
            """The queue of tunes has changed."""

        def narrate(self, line: Line, private_to: int) -> None:
            """A line for the room has 0; any other, ON_SCREEN or TO_READER or both."""

        def forget_narration(self) -> None:
            """The console has changed hands."""

    class Speech(Protocol):
        def say(self, line: Line, outlets: int) -> None: ...
        def cut(self) -> None: ...
        def is_silent(self) -> bool: ...
        def is_damaged(self) -> bool: ...
        def set_manner(self, rate: int, volume: int) -> None: ...
        def pump(self) -> int: ...
        def close(self) -> None: ...


NOT_DUE = const(1000)
_SOON_MS = const(10)
_MOST_NOTES = const(96)  # of one message
_MOST_CELLS = const(12)  # of one line


class Voice(Line):
    def __init__(self, board: "Outlets", gate: Gate) -> None:
        super().__init__()
        self.tunes = Tunes()
        self.speech: Speech | None = None
        self.speaks = False  # by ear means words, and not tones
        self.is_speaking = False  # so nothing need poll: a frame follows at once when it ends
        self.has_begun = False  # a line, in this frame
        self.outlets = 0  # the line's
        self._board = board
        self._gate = gate
        self._notes = bytearray(_MOST_NOTES)
        self._cells = bytearray(_MOST_CELLS)
        self._handovers = self._cell_count = 0
        self._skips_events = False
        self._is_private = self._has_sounded = self._has_woken = False

    def set_speech(self, speech: "Speech | None") -> None:
        if self.speech:
            self.speech.close()
        self.speech = speech
        self.is_speaking = False

    def skip_events(self, skips: bool) -> None:
        """They are then narrated, but not sounded."""
        self._skips_events = skips

    def begin(self, audience: int, is_event: bool = False) -> "Voice":
        self._send()
        outlets = self._gate.outlets(audience)
        self.outlets = outlets & ~(BY_EAR | CUES) if is_event and self._skips_events else outlets
        self.has_begun = True
        self.is_brief = False
        self._is_private = audience != ROOM
        self._is_sounded = self.outlets & BY_EAR != 0 and not self.speaks
        return self

    def signal(self, tune: bytes) -> "Voice":
        """It comes before words that wait, and never amid speech."""
        if tune and self.outlets & CUES and not self.is_speaking:
            self._queue(tune, len(tune), self.outlets)
        return self

    def cue(self, tune: bytes) -> "Voice":
        return self if self.speaks and self.outlets & BY_EAR else self.signal(tune)

    def accent(self, tune: bytes) -> "Voice":
        return self if self.outlets & BY_EAR else self.signal(tune)

    def tune(self, tune: bytes) -> Line:
        if self._is_sounded:
            self._queue(tune, len(tune), self.outlets)
        return self

    def cell(self, dots: int) -> Line:
        if self._cell_count < _MOST_CELLS:
            self._cells[self._cell_count] = dots
            self._cell_count += 1
        return self

    def play_music(self, music: bytes) -> None:
        self.tunes.holds_music = True  # until the frame's words, if any, have been spoken
        self.tunes.play_music(music)

    def answer_press(self, audience: int) -> None:
        """Cuts all that is being said. Those who look get a click, before any other work."""
        self.cut()
        if self._gate.outlets(audience) & BY_EAR:
            self.tunes.play_music(b"")
        else:
            self.tunes.click()
            self._has_woken = True
            self._board.wake_speaker()

    def cut(self) -> None:
        self.tunes.cut()
        if self.speech:
            self.speech.cut()
            self.is_speaking = False

    def interrupt(self) -> None:
        """Before work that would starve speech which is under way."""
        if self.is_speaking:
            self.cut()

    def is_silent(self) -> bool:
        if self.speech and (self.size or not self.speech.is_silent()):
            return False
        return self.tunes.is_silent()

    def finish(self, may_speak: bool) -> int:
        """Ends the frame. Returns the milliseconds until speech needs another."""
        self._send()
        tunes, speech = self.tunes, self.speech
        wait = NOT_DUE
        has_words = False
        if speech:
            may_speak = self.is_speaking or (may_speak and tunes.is_silent())
            wait = speech.pump() if may_speak else _SOON_MS
            has_words = not speech.is_silent()
            if self.is_speaking and not has_words:
                wait = 0
            self.is_speaking = may_speak and has_words
        if self.has_begun or has_words != tunes.holds_music:
            if has_words and tunes.has_begun_music():
                tunes.play_music(b"")
            tunes.holds_music = has_words
            self._board.wake_speaker()
        self.has_begun = self._has_woken = False
        return wait

    def _sound(self, message: Text, a: Text, b: Text, c: Text, d: Text) -> None:
        size = expand(self._notes, 0, _MOST_NOTES, message, TUNES, a, b, c, d)
        self._queue(self._notes, size, self.outlets)

    def _queue(self, tunes: Text, size: int, outlets: int) -> None:
        if size:
            self.tunes.add(tunes, size, outlets)
            self._has_sounded = True
            if not self._has_woken:
                self._has_woken = True
                self._board.wake_speaker()

    def _send(self) -> None:
        outlets = self.outlets
        if self.size:
            self.stop()
            if self._is_sounded and self._has_sounded:
                self.tunes.end_line()
            elif self.speech and self.speaks and outlets & BY_EAR:
                self.speech.say(self, outlets)
            if self._cell_count and self.size + self._cell_count < MOST_LETTERS:
                self.letters[self.size] = CELLS
                self.size = copy(self.letters, self.size + 1, self._cells, 0, self._cell_count)
            outlets &= ON_SCREEN | TO_READER
            if outlets:
                self._board.narrate(self, outlets if self._is_private else 0)
            self.size = 0
        self._has_sounded = False
        self._cell_count = 0
        if self._handovers != self._gate.handovers:
            self._handovers = self._gate.handovers
            self._board.forget_narration()
