"""The settings and each game's save: which game is loaded, and writing them."""

from sixten.base import units
from sixten.shell.deferred import NO_GAME
from sixten.shell.stage import Stage
from sixten.storage import fields
from sixten.storage.save import Save
from sixten.ui import warnings
from sixten.ui.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.match.match import Match
    from sixten.shell.ports import Listing, Platform
    from sixten.storage.save import Sections


def sections_of(match: "Match") -> "Sections":
    sections = {
        "records": fields.to_plain(match, match.RECORDS),
        "choices": fields.to_plain(match, match.CHOICES),
    }
    if match.is_playing:
        sections["game"] = fields.to_plain(match, match.GAME)
    return sections


def _settings_section(settings: Settings) -> "Sections":
    return {"settings": fields.to_plain(settings, settings.SAVED)}


class Slots:
    def __init__(
        self, stage: Stage, platform: "Platform", games: "tuple[Listing, ...]", is_safe: bool
    ) -> None:
        self.games = games
        self.loaded = NO_GAME
        self.suspect = NO_GAME  # the game whose save has been read, and so may be behind a fault
        self.has_moved_on = False  # a person's turn has been saved since the console started
        self.is_failing = False
        self._stage = stage
        self._platform = platform
        self._is_safe = is_safe
        self._settings = Save(platform.files, "settings")
        self._saves = [Save(platform.files, game[1]) for game in games]
        self._read_settings()
        for save in self._saves:
            stage.warn(save.look())

    def has_game(self, index: int) -> bool:
        match = self._stage.match
        return match.is_playing if match and index == self.loaded else self._saves[index].has_game

    def exists(self, index: int) -> bool:
        return self._saves[index].exists

    def make_room_for(self, index: int) -> None:
        """The heap has room for one game's code at a time."""
        if self._stage.match:
            self.save()
        self.close()
        self._platform.collect()
        self.loaded = index
        self.suspect = NO_GAME

    def save_to_read(self) -> Save:
        """The loaded game's, which from now on may be behind a fault."""
        self.suspect = self.loaded
        return self._saves[self.loaded]

    def close(self) -> None:
        self._stage.set_match(None)
        if self.loaded != NO_GAME:
            units.unload(self._module(self.loaded))

    def save(self) -> None:
        stage = self._stage
        # After a safe start the player's settings stay in the flash, until one is changed.
        self._is_safe = self._is_safe and stage.settings.are_usual()
        is_saved = self._is_safe or self._settings.write(_settings_section(stage.settings))
        if stage.match:
            is_saved = self._saves[self.loaded].write(sections_of(stage.match)) and is_saved
            self.has_moved_on |= stage.match.person_has_played
        if not is_saved and not self.is_failing:
            stage.warn(warnings.CANNOT_SAVE)
        self.is_failing = not is_saved

    def set_aside(self, index: int) -> None:
        self._saves[index].set_game_aside()

    def _module(self, index: int) -> str:
        return "sixten.games." + self.games[index][0] + ".match"

    def new_match(self) -> "Match":
        match: Match = units.load(self._module(self.loaded)).open_match(self._stage)
        return match

    def _read_settings(self) -> None:
        settings, save = self._stage.settings, self._settings
        for sections in save.offers():
            if isinstance(sections.get("settings"), dict):
                save.accept()
                if not self._is_safe:
                    fields.salvage(settings, settings.SAVED, sections["settings"])
        self._stage.warn(save.outcome)
        save.assume(_settings_section(settings))
