"""Power cuts, and what must be there after one."""

import json

from sixten.games.listing import GAMES
from sixten.shell.slots import sections_of
from sixten.storage import fields
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import DATA
from support.saves import unsealed


class PowerCut(BaseException):
    """Not an Exception, so that the firmware cannot catch it."""


class FailingFlash(Flash):
    """It can lose its power at any step of a save, and knows which saves were completed."""

    def __init__(self, flash, dice):
        super().__init__()
        self.files = flash.files
        self.completed = {p: data for p, data in self.files.items() if p.endswith(".sav")}
        self.steps_left = None  # before the cut
        self.was_cut_midway = False
        self._dice = dice

    def create(self, path):
        self._step(is_midway=False)
        self.files[path] = b""

    def write(self, path, data):
        self.files[path] = data[: self._dice.randint(0, len(data))]  # all that a cut leaves
        self._step()
        self.files[path] = data

    def rename(self, old, new):
        self._step()
        super().rename(old, new)
        if new.endswith(".sav"):
            self.completed[new] = self.files[new]

    def sections(self, name):
        """Of the last completed save, or None."""
        data = self.completed.get(f"{DATA}{name}.sav")
        return data and {key: value for key, value in unsealed(data).items() if key != "name"}

    def _step(self, is_midway=True):
        if self.steps_left == 0:
            self.was_cut_midway = is_midway
            raise PowerCut
        if self.steps_left:
            self.steps_left -= 1


def _differences(one, other, place=""):
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differences(one.get(key), other.get(key), f"{place}/{key}")
    elif one != other:
        yield place


def check_it_is_saved(console, flash, but_for=()):
    """The settings and the loaded game are, field for field, those of the last completed saves."""
    settings, slots = console.host.settings, console.slots
    held = {"settings": {"settings": fields.to_plain(settings, settings.SAVED)}}
    if slots.activity:
        held[GAMES[slots.loaded][1]] = sections_of(slots.activity.book)
    for name, sections in json.loads(json.dumps(held)).items():
        if saved := flash.sections(name):
            differing = [place for place in _differences(sections, saved) if place not in but_for]
            assert not differing, f"{name} is not as it was saved, in {differing}"
        else:
            assert "game" not in sections, f"{name} was never saved"


def check_the_saves_open(console, flash, names):
    """On a console that has just started, and is then thrown away."""
    check_it_is_saved(console, flash)
    for game, (_, name, _) in enumerate(GAMES):
        if name in names:
            console.host.chores.open_game(game, False)
            while console.host.chores.is_loading:
                console.work()
            assert not console.host.warnings, f"{name} opens with a warning"
            check_it_is_saved(console, flash)
