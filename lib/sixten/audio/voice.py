"""Sends each line to whoever should get it: in tones as it is built, and then in words.

A line runs from `begin` to the next, or to `finish` at the end of the frame. So its tones start at
once, and its narration and speech follow the picture.
"""

from sixten.audio import sounds
from sixten.audio.tunes import Tunes
from sixten.base.const import const
from sixten.text import phrases
from sixten.text.letters import spell
from sixten.text.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Outlets(Protocol):
        def wake_speaker(self) -> None:
            """The queue of tunes has changed."""

        def narrate(self, letters: bytearray, size: int) -> None:
            """It must not block."""

    class Speech(Protocol):
        def say(self, line: Line, earphone_only: bool) -> None: ...
        def cut(self) -> None: ...
        def is_silent(self) -> bool: ...
        def is_damaged(self) -> bool: ...
        def set_manner(self, rate: int, volume: int) -> None: ...
        def pump(self) -> int: ...
        def close(self) -> None: ...


# The output policy: who is there to see and hear, as the bits of one integer.
PUBLIC_BY_EAR = const(1)
PRIVATE_BY_EAR = const(2)
IN_SPEECH = const(4)  # by ear means words, and not tones
EARPHONE = const(8)
SHARED = const(16)  # others are in the room, so a private line gives no cue aloud
UNNARRATED = const(32)  # the narration may be another player's screen reader
LARGE = const(64)
VEILED = const(128)  # private screens are not shown

NOT_DUE = const(1000)
_SOON_MS = const(10)


class Voice(Line):
    def __init__(self, outlets: "Outlets", letters: bytearray) -> None:
        """`letters` is room to spell a line in. It is not needed between calls."""
        super().__init__()
        self.tunes = Tunes()
        self.speech: Speech | None = None
        self.policy = 0
        self.has_begun = False  # a line, in this frame
        self._outlets = outlets
        self._letters = letters
        self._in_tones = self._in_speech = self._is_muted = self._in_earphone = False
        self._has_sounded = self._has_woken = self._is_speaking = self._skips_events = False

    def set_policy(self, policy: int, volume: int, rate: int) -> None:
        self.policy = policy
        self.tunes.set_volume(volume)
        if self.speech:
            self.speech.set_manner(rate, volume)

    def set_speech(self, speech: "Speech | None") -> None:
        if self.speech:
            self.speech.close()
        self.speech = speech
        self._is_speaking = False

    def skip_events(self, skips: bool) -> None:
        """They are then narrated, but not sounded."""
        self._skips_events = skips

    def begin(self, private: bool = False, event: bool = False) -> "Voice":
        if self.size:
            self._send()
        policy = self.policy
        by_ear = policy & (PRIVATE_BY_EAR if private else PUBLIC_BY_EAR) != 0
        self.is_private = private
        self.is_event = event
        self.has_begun = True
        self._is_muted = (event and self._skips_events) or (
            private and not by_ear and policy & SHARED != 0
        )
        self._in_speech = by_ear and policy & IN_SPEECH != 0
        self._in_tones = by_ear and not self._in_speech
        self._in_earphone = private and by_ear and policy & EARPHONE != 0
        return self

    def is_in_tones(self, private: bool) -> bool:
        by_ear = PRIVATE_BY_EAR if private else PUBLIC_BY_EAR
        return self.policy & (by_ear | IN_SPEECH) == by_ear

    def signal(self, tune: bytes) -> "Voice":
        """A tune for everyone. It comes before words that wait, and never amid speech."""
        if tune and not (self._is_muted or self._is_speaking):
            self._sound(tune, self._in_earphone)
            self._has_sounded = True
        return self

    def cue(self, tune: bytes) -> "Voice":
        """A tune for those who look or play by tones. Speech has words for it."""
        return self if self._in_speech else self.signal(tune)

    def accent(self, tune: bytes) -> "Voice":
        """A tune for those who only look."""
        return self if self._in_tones else self.cue(tune)

    def tune(self, tune: bytes) -> Line:
        """This and `count` end the deepest calls, so they do not go by way of `signal`."""
        if tune and self._in_tones and not self._is_muted:
            self._has_sounded = True
            self._sound(tune, self._in_earphone)
        return self

    def count(self, number: int) -> Line:
        if self._in_tones and not self._is_muted:
            self._has_sounded = True
            unit = 1
            while unit <= number // 10:
                unit *= 10
            while unit:
                self._sound(sounds.NUMBERS[number // unit % 10], self._in_earphone)
                unit //= 10
        return self

    def play_music(self, music: bytes) -> None:
        self.tunes.hold_music(True)  # until the frame's words, if any, have been spoken
        self.tunes.play_music(music)

    def answer_press(self, private: bool) -> None:
        """Cuts all that is being said. Those who look get a click, before any other work."""
        self.cut()
        if self.policy & (PRIVATE_BY_EAR if private else PUBLIC_BY_EAR):
            self.tunes.play_music(b"")
        else:
            self._sound(sounds.CLICK, False)

    def cut(self) -> None:
        self.tunes.cut()
        if self.speech:
            self.speech.cut()
            self._is_speaking = False

    def interrupt(self) -> None:
        """Before work that would starve speech which is under way."""
        if self._is_speaking:
            self.cut()

    def is_silent(self) -> bool:
        if self.speech and (self.size or not self.speech.is_silent()):
            return False
        return self.tunes.is_silent()

    def finish(self, may_speak: bool, is_hurried: bool = False) -> int:
        """Ends the frame. Returns the milliseconds until speech needs another."""
        if self.size:
            self._send()
        tunes, speech = self.tunes, self.speech
        wait = NOT_DUE
        has_words = False
        if speech:
            wait = _SOON_MS
            if not is_hurried and (self._is_speaking or (may_speak and tunes.is_silent())):
                wait = speech.pump()
                self._is_speaking = not speech.is_silent()
            has_words = not speech.is_silent()
        if self.has_begun or has_words != tunes.holds_music:
            if has_words and tunes.has_begun_music():
                tunes.play_music(b"")
            tunes.hold_music(has_words)
            self._outlets.wake_speaker()
        self.has_begun = self._has_woken = False
        return wait

    def _sound(self, tune: bytes, in_earphone: bool) -> None:
        self.tunes.add(tune, in_earphone)
        if not self._has_woken:
            self._has_woken = True
            self._outlets.wake_speaker()

    def _send(self) -> None:
        self.stop()
        if self._in_speech and self.speech and not self._is_muted:
            self.speech.say(self, self._in_earphone)
        elif self._in_tones and self._has_sounded:
            self.tunes.end_line()
        if self.is_private and self.policy & UNNARRATED:
            self.clear().add(phrases.SHOWN_ON_THE_SCREEN).stop()
        self._outlets.narrate(self._letters, spell(self, self._letters))
        self.size = 0
        self._has_sounded = False
