"""Loading and saving: the only part of the shell that allocates once the console is running."""

from sixten.games.listing import GAMES
from sixten.shell import warnings
from sixten.shell.packing import pack, unpack
from sixten.shell.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console
    from sixten.shell.match import Match


def _bytes_of(thing: object) -> bytes:
    return bytes(pack(thing, bytearray()))


class Library:
    def __init__(self, console: "Console", safe: bool) -> None:
        files = console.platform.files
        self.in_progress = bytearray(len(GAMES))  # whether each game has one to continue
        self.loaded = -1
        self.suspect = -1  # the game whose save has been read, and so may be behind a fault
        self.has_moved_on = False  # a person's turn has been saved since the console started
        self._console = console
        self._is_safe = safe
        self.is_failing = False
        self._settings = Save(files, "settings")
        self._games = [Save(files, game[0]) for game in GAMES]

        payload = self._settings.read()
        if payload and not safe:
            self._fill(console.settings, payload, self._settings)
        self._settings.assume(_bytes_of(console.settings))
        console.alerts.warn(self._settings.warning)
        self._settings.set_damaged_aside()
        for index, save in enumerate(self._games):
            payload = save.read()
            self.in_progress[index] = bool(payload and payload[0])
            console.alerts.warn(save.warning)
            save.set_damaged_aside()

    def open(self, index: int) -> "Match":
        console = self._console
        if console.match and index == self.loaded:
            return console.match
        if console.match:
            self.save()
        console.match = None
        self.loaded = index
        self.suspect = -1
        match = console.platform.open_game(GAMES[index][0], console)
        self.suspect = index
        save = self._games[index]
        payload = save.read()
        if payload:
            self._fill(match, payload, save)
        save.assume(_bytes_of(match))
        self.in_progress[index] = match.playing
        console.match = match
        return match

    def save(self) -> None:
        console = self._console
        # After a safe start the player's settings stay in the flash, until one is changed.
        self._is_safe = self._is_safe and console.settings.are_usual()
        saved = self._is_safe or self._settings.write(_bytes_of(console.settings))
        if console.match:
            saved = self._games[self.loaded].write(_bytes_of(console.match)) and saved
            self.has_moved_on |= console.match.person_has_played
        if not saved and not self.is_failing:
            console.alerts.warn(warnings.CANNOT_SAVE)
        self.is_failing = not saved

    def set_aside(self, index: int) -> None:
        """Ends a game that keeps failing. Its records and set-up stay."""
        save = self._games[index]
        payload = save.read()
        if payload:
            save.copy_aside()
            save.write(b"\0" + payload[1:])
        self.in_progress[index] = 0

    def _fill(self, target: object, payload: bytes, save: Save) -> None:
        if len(payload) == len(_bytes_of(target)):
            unpack(target, payload)
        else:
            save.copy_aside()
            self._console.alerts.warn(warnings.DAMAGED)
