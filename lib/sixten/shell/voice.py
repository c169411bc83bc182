"""Says a line twice over: in tones at once, and in words after the picture has gone out."""

from sixten.base.const import const
from sixten.shell import sounds
from sixten.shell.line import Line
from sixten.shell.tunes import KEPT, PRIVATE, Tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Narrator, Platform

_CAPACITY = const(256)


class Voice(Line):
    """A line runs from `begin` to `end`. The words of a frame gather until `narrate`."""

    def __init__(self, platform: "Platform") -> None:
        super().__init__(_CAPACITY)
        self.tunes = Tunes()
        self.public_by_ear = False
        self.private_by_ear = False
        self.private_in_words = True
        self.has_earphone = False
        self.by_ear = False  # for the line that is being said
        self._platform = platform
        self._flags = 0
        self._withheld_from = -1  # where the words of a line that must not be narrated begin
        self._has_begun = self._has_sounded = self._has_woken = False

    def begin(self, private: bool = False, event: bool = False) -> "Voice":
        """By ear, the first line of a frame cuts off the last description, but never an event."""
        self.by_ear = self.private_by_ear if private else self.public_by_ear
        self._flags = KEPT if event and self.by_ear else 0
        if private and self.by_ear and self.has_earphone:
            self._flags |= PRIVATE
        if self.by_ear and not self._has_begun:
            self.tunes.cut()
        self._withheld_from = self.size if private and not self.private_in_words else -1
        self._has_begun = True
        self._has_sounded = self._spaced = False
        return self

    def effect(self, tune: bytes) -> "Voice":
        """A tune that is heard whether or not the player plays by ear."""
        self.tunes.add(tune, self._flags)
        self._has_sounded = True
        if not self._has_woken:
            self._has_woken = True
            self._platform.wake_speaker()
        return self

    def click(self) -> "Voice":
        return self if self.by_ear else self.effect(sounds.CLICK)

    def tune(self, tune: bytes) -> Line:
        return self.effect(tune) if self.by_ear else self

    def count(self, number: int) -> Line:
        if not self.by_ear:
            return self
        if number < len(sounds.NUMBERS):
            return self.effect(sounds.NUMBERS[number])
        self._each_digit(number)
        return self

    def end(self) -> None:
        if self._spaced and self._withheld_from >= 0:
            self.size = self._withheld_from
            self.glue(b"On the screen only")
        if self._spaced:
            self.stop().glue(b"\n")
        if self._has_sounded and self.by_ear:
            self.tunes.end_line()

    def narrate(self, narrator: "Narrator") -> None:
        """Ends the frame."""
        if self._has_begun:
            self._platform.wake_speaker()
            narrator.queue(self.words, self.size)
            self.clear()
            self._has_begun = self._has_woken = False

    def _each_digit(self, number: int) -> None:
        if number > 9:
            self._each_digit(number // 10)
        self.effect(sounds.NUMBERS[number % 10])
