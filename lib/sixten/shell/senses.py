"""Who sees and hears what: the console's settings and each seat's choices, put together."""

from sixten.base.levels import PERSON
from sixten.shell import seats, settings, sounds, warnings
from sixten.shell.seats import NO_VIEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console
    from sixten.shell.match import Match


class Senses:
    def __init__(self, console: "Console") -> None:
        self._console = console
        self._values = console.settings.values

    def apply(self) -> None:
        """Tells the painter and the voice. It follows any change of setting, game or viewer."""
        console = self._console
        values, voice, painter = self._values, console.voice, console.painter
        large = values[settings.LARGE_PRINT] != 0
        by_ear = values[settings.BY_EAR] != 0
        veiled = False
        voice.has_earphone = console.platform.has_earphone and values[settings.EARPHONE] != 0
        voice.private_by_ear = by_ear
        voice.private_in_words = True
        voice.public_by_ear = by_ear or console.screen.needs_sound
        match = console.match
        if match and console.in_play:
            large = large or self._wants_large(match)
            anyone_listens = self._anyone_listens(match)
            voice.public_by_ear = voice.public_by_ear or anyone_listens
            voice.private_by_ear = match.viewer != NO_VIEWER and self._listens(match, match.viewer)
            if match.viewer != NO_VIEWER:
                sense = match.seats.values[seats.SENSE + match.viewer]
                veiled = sense == seats.EAR or match.all_by_ear()
                # The narration may be another player's screen reader.
                is_overheard = match.is_passed() and (sense == seats.SCREEN or anyone_listens)
                voice.private_in_words = voice.private_by_ear or not is_overheard
        if large != painter.large or veiled != painter.veiled:
            painter.forget()
        painter.large = large
        painter.veiled = veiled
        voice.tunes.volume = values[settings.SOUND] or settings.QUIET * voice.public_by_ear

    def toggle_ear(self) -> None:
        console = self._console
        self._values[settings.BY_EAR] ^= 1
        is_on = self._values[settings.BY_EAR]
        console.changed()
        words = b"Play by ear is on" if is_on else b"Play by ear is off"
        console.voice.begin().effect(sounds.EAR if is_on else sounds.OFF).add(words)
        console.voice.end()
        console.notice(True).add(words)
        if is_on and console.in_play and console.match:
            self.warn_of_leaks(console.match)

    def warn_of_leaks(self, match: "Match") -> None:
        """Where people share the console, and one could see or hear another's hand."""
        if not (match.is_passed() and self._anyone_listens(match)):
            return
        if not self._console.voice.has_earphone:
            self._console.alerts.warn(warnings.NO_EARPHONE)
        for seat in range(match.seats.players()):
            has_not_chosen = match.seats.values[seats.SENSE + seat] == seats.AS_CONSOLE
            if has_not_chosen and self._listens(match, seat) and not match.all_by_ear():
                self._console.alerts.warn(warnings.SENSES_UNSET)

    def _listens(self, match: "Match", seat: int) -> bool:
        if match.seats.level(seat) != PERSON:
            return False
        sense = match.seats.values[seats.SENSE + seat]
        if self._values[settings.BY_EAR] and (sense == seats.AS_CONSOLE or not match.is_passed()):
            return True
        return sense >= seats.EAR or match.all_by_ear()

    def _anyone_listens(self, match: "Match") -> bool:
        for seat in range(match.seats.players()):
            if self._listens(match, seat):
                return True
        return match.all_by_ear()

    def _wants_large(self, match: "Match") -> bool:
        """The viewer does or, between turns, anyone does."""
        asked = match.seats.people() if match.viewer == NO_VIEWER else 1 << match.viewer
        for seat in range(match.seats.players()):
            if asked >> seat & 1 and match.seats.values[seats.LARGE + seat]:
                return True
        return False
