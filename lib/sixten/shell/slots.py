"""The settings and each game's save: which game is loaded, and writing them."""

from sixten.base import units
from sixten.base.const import const
from sixten.storage import fields
from sixten.storage.save import NEWER, Save
from sixten.ui import warnings
from sixten.ui.chores import NO_GAME
from sixten.ui.host import Host
from sixten.ui.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.storage.fields import MustStop
    from sixten.storage.save import Sections
    from sixten.ui.activity import Activity, Saved
    from sixten.ui.ports import Listing

NOT_TRIED = const(0)
READ = const(1)
REFUSED = const(2)


def sections_of(book: "Saved", must_stop: "MustStop" = fields.never) -> "Sections":
    sections = {
        "records": fields.to_plain(book, book.RECORDS, must_stop),
        "choices": fields.to_plain(book, book.CHOICES, must_stop),
    }
    if book.has_game:
        sections["game"] = fields.to_plain(book, book.GAME, must_stop)
    return sections


class Slots:
    def __init__(self, host: Host, games: "tuple[Listing, ...]", is_safe: bool) -> None:
        self.games = games
        self.loaded = NO_GAME
        self.activity: Activity | None = None  # the loaded game's
        self.prepared: Activity | None = None  # the loaded game's too, until a press chooses it
        self.reading_ahead = NOT_TRIED  # of its save, into `prepared`
        self.suspect = NO_GAME  # the game whose save has been read, and so may be behind a fault
        self.has_moved_on = False  # a person's turn has been saved since the console started
        self.is_failing = False
        self._host = host
        self._saves = [Save(host.platform.files, game[1]) for game in games]
        self._settings = Save(host.platform.files, "settings")
        stored = Settings() if is_safe else host.settings
        self._read_settings(stored)
        self._stored = fields.to_plain(stored, Settings.SAVED)
        self._in_use = (
            fields.to_plain(host.settings, Settings.SAVED) if is_safe else self._stored.copy()
        )
        for save in self._saves:
            host.warn(save.look())

    def has_game(self, index: int) -> bool:
        if self.activity and index == self.loaded:
            return self.activity.book.has_game
        return self._saves[index].has_game

    def exists(self, index: int) -> bool:
        return self._saves[index].exists

    def make_room_for(self, index: int) -> None:
        """The heap has room for one game's code at a time."""
        if self.activity:
            self.save()
        self.close()
        self._host.platform.collect()
        self.loaded = index
        self.suspect = NO_GAME

    def can_be_saved(self) -> bool:
        """The loaded game. If not, it is lost when another is loaded."""
        return not self.activity or self._saves[self.loaded].outcome != NEWER

    def module(self, index: int) -> str:
        return "sixten.games." + self.games[index][0] + ".match"

    def game_of(self, modules: "tuple[str, ...]") -> int:
        """The game that is among them, if any."""
        for index in range(len(self.games)):
            if self.module(index) in modules:
                return index
        return NO_GAME

    def new_activity(self) -> "Activity":
        name = self.module(self.loaded)
        activity: Activity = self.prepared or units.load(name).open_match(self._host)
        self.prepared = None
        return activity

    def save_to_read(self) -> Save:
        """The loaded game's, which from now on may be behind a fault."""
        self.suspect = self.loaded
        return self._saves[self.loaded]

    def close(self) -> None:
        self.activity = self.prepared = None
        self.reading_ahead = NOT_TRIED
        units.let_go()  # they hold on to its code
        if self.loaded != NO_GAME:
            units.unload(self.module(self.loaded))

    def save(self, must_stop: "MustStop" = fields.never) -> None:
        """If it stops, the console is still unsaved, and the flash is as a power cut leaves it."""
        host = self._host
        host.chores.is_unsaved = True
        host.chores.save_is_due = host.chores.saves_before_words = False
        self._seal(must_stop)
        is_saved = not must_stop()
        for save in [self._settings] + self._saves:
            is_saved = save.write(must_stop) and is_saved
        if not is_saved and must_stop():
            return
        host.chores.is_unsaved = False
        if not is_saved and not self.is_failing:
            host.warn(warnings.CANNOT_SAVE)
        self.is_failing = not is_saved

    def set_aside(self, index: int) -> None:
        self._saves[index].set_game_aside()

    def _seal(self, must_stop: "MustStop") -> None:
        """In a call of its own, so that its garbage can be collected to make room for a write."""
        host = self._host
        # Only what was changed: after a safe start, the rest are not the player's own.
        settings = fields.to_plain(host.settings, Settings.SAVED)
        if settings != self._in_use:
            for name in settings:
                if settings[name] != self._in_use[name]:
                    self._stored[name] = settings[name]
            self._settings.set({"settings": self._stored})
            self._in_use = settings
        if self.activity:
            sections = sections_of(self.activity.book, must_stop)
            if not must_stop():
                self._saves[self.loaded].set(sections)
                self.has_moved_on |= self.activity.has_moved_on

    def _read_settings(self, settings: Settings) -> None:
        save = self._settings
        for sections in save.offers():
            if isinstance(sections.get("settings"), dict):
                save.accept()
                fields.salvage(settings, settings.SAVED, sections["settings"])
        self._host.warn(save.outcome)
