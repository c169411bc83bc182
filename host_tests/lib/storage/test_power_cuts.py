"""On real littlefs, the power goes before or part-way through each write to the flash."""

import errno

import pytest
from littlefs import LittleFS, UserContext

from sixten.games.listing import GAMES
from sixten.shell.console import Console
from sixten.shell.slots import sections_of
from sixten.storage.save import Save
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import Handheld
from support.opening import FOLDERS, Platform
from support.saves import sample, sealed, unsealed

BLANK = b"\xff" * 65536


class WatchedChip(UserContext):
    """Keeps what the flash would hold if the power went before, or part-way through, each write."""

    def __init__(self, image):
        super().__init__(len(image))
        self.buffer[:] = image
        self.cuts = []

    def prog(self, cfg, block, off, data):
        return self._change(block * 4096 + off, bytes(data))

    def erase(self, cfg, block):
        return self._change(block * 4096, b"\xff" * 4096)

    def _change(self, start, data):
        for length in (0, 5, len(data) // 2, len(data)):
            self.buffer[start : start + length] = data[:length]
            self.cuts.append(bytes(self.buffer))
        return 0


class LittleFlash(Flash):
    def __init__(self, chip):
        super().__init__()
        self.system = LittleFS(chip, block_size=4096, block_count=16, prog_size=256)

    def read(self, path):
        try:
            with self.system.open(path, "rb") as file:
                return file.read()
        except FileNotFoundError as error:
            raise OSError(errno.ENOENT, path) from error

    def create(self, path):
        """littlefs does that itself, as a part of `write`."""

    def write(self, path, data):
        with self.system.open(path, "wb") as file:
            file.write(data)

    def rename(self, old, new):
        self.system.rename(old, new)

    def mkdir(self, path):
        self.system.makedirs(path, exist_ok=True)


def files_on(chip):
    handheld = Handheld(flash=LittleFlash(chip))
    handheld.chip.on_rest = lambda: None  # only the storage driver runs
    return handheld.runtime.driver("storage").Storage()


def console_on(chip, folder):
    platform = Platform({})
    platform.files = files_on(chip)
    console = Console(platform, bytearray(1024), GAMES, False)
    console.host.chores.open_game(FOLDERS.index(folder), "")
    console.work()
    return console


def test_a_cut_leaves_the_old_game_or_the_new():
    def read_from(image):
        found = []
        save = Save(files_on(WatchedChip(image)), "game")
        for sections in save.offers():
            found.append(sections)
            save.accept()
        return found[0]["game"] if found else None

    chip = WatchedChip(BLANK)
    save = Save(files_on(chip), "game")
    old = None
    for generation in range(10):  # enough for the folder's log to fill and be compacted
        new = str(generation) * 1800
        chip.cuts.clear()
        save.set({"game": new})
        assert save.write()
        assert set(map(read_from, set(chip.cuts))) == {old, new}
        old = new


@pytest.mark.parametrize("has_old", [False, True])
@pytest.mark.parametrize(("folder", "name"), [("dots", "dots"), ("retired", "phases")])
def test_a_cut_in_a_migration_loses_nothing(folder, name, has_old):
    chip = WatchedChip(BLANK)
    files = files_on(chip)
    files.write("settings.sav", (sample("v1/settings/mixed.sav"),))
    files.write(f"{name}.sav", (sample(f"v1/{name}.sav"),))
    if has_old:
        files.write(f"{name}.old", (sample(f"v1/{name}/finished.sav"),))
    chip.cuts.clear()
    console = console_on(chip, folder)
    expected = sections_of(console.slots.activity.book)
    console.host.settings.music = 0
    console.slots.save()
    assert files.read(f"{name}.sav")[4] == files.read("settings.sav")[4] == 2
    assert files.read(f"{name}.old") == sample(f"v1/{name}.sav")
    assert len(chip.cuts) > 20
    for image in set(chip.cuts):
        again = console_on(WatchedChip(image), folder)
        host = again.host
        assert (host.warnings, sections_of(again.slots.activity.book)) == (0, expected)
        assert (host.settings.sleep, host.settings.by_ear) == (3, 1)


def test_a_cut_in_the_repair_of_a_spoilt_save_loses_no_record():
    good = unsealed(sample("v2/dots/spelt-names.sav"))
    chip = WatchedChip(BLANK)
    files_on(chip).write("dots.sav", (sealed(good | {"game": None}),))
    chip.cuts.clear()
    console_on(chip, "dots").slots.save()
    assert len(chip.cuts) > 20
    for image in set(chip.cuts):
        match = console_on(WatchedChip(image), "dots").slots.activity
        assert sections_of(match.book)["records"].items() >= good["records"].items()
