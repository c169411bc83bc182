"""The settings and each game's save: loading them, checking them whole, and writing them."""

from sixten.base import units
from sixten.base.const import const
from sixten.shell.deferred import NO_GAME
from sixten.shell.stage import Stage
from sixten.storage import fields
from sixten.storage.save import DAMAGED, Save
from sixten.ui import warnings
from sixten.ui.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.match.match import Match
    from sixten.shell.ports import Listing, Platform
    from sixten.storage.save import Sections

# The attempts at a save. With none whole, a good game is still kept, and so is each good record.
_WHOLE = const(0)
_RECORDS_ALONE = const(2)


def sections_of(match: "Match") -> "Sections":
    sections = {
        "records": fields.to_plain(match, match.RECORDS),
        "choices": fields.to_plain(match, match.CHOICES),
    }
    if match.is_playing:
        sections["game"] = fields.to_plain(match, match.GAME)
    return sections


def restore(match: "Match", sections: "Sections") -> bool:
    """Fills a new match. After False it must be thrown away.

    A bad choice is like a bad setting: it goes back to its default, and costs no game.
    """
    steps: fields.Plan = []
    has_game = "game" in sections
    if not fields.plan(match, match.RECORDS, sections.get("records", {}), steps):
        return False
    if has_game and not fields.plan(match, match.GAME, sections["game"], steps):
        return False
    fields.install(steps)
    fields.salvage(match, match.CHOICES, sections.get("choices"))
    match.set_playing(has_game)
    return not has_game or match.is_loadable()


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

    def open(self, index: int) -> "Match":
        """The heap has room for one game's code at a time."""
        stage = self._stage
        if stage.match and index == self.loaded:
            return stage.match
        if stage.match:
            self.save()
        self.close()
        self._platform.collect()
        self.loaded = index
        self.suspect = NO_GAME
        match = self._new_match()
        self.suspect = index
        save = self._saves[index]
        refused: list[tuple[object, object]] = []  # records and choices, the newest last
        for sections in save.offers(_RECORDS_ALONE + 1):
            if save.attempt == _WHOLE:
                refused.insert(0, (sections.get("records"), sections.get("choices")))
            else:
                sections.pop("records", None)
                if save.attempt == _RECORDS_ALONE:
                    sections.pop("game", None)
                elif "game" not in sections:
                    continue
            if restore(match, sections):
                save.accept()
            else:
                del match  # the heap may have no room for two
                match = self._new_match()
        stage.set_match(match)
        stage.warn(save.outcome)
        if not save.exists:
            save.assume(sections_of(match))
        elif save.outcome == DAMAGED:
            for records, choices in refused:
                fields.salvage(match, match.RECORDS, records)
                fields.salvage(match, match.CHOICES, choices)
            stage.save()
        return match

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

    def _new_match(self) -> "Match":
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
