"""A game is never lost."""

import copy
import errno
import json
import zlib
from pathlib import Path

import pytest
from littlefs import LittleFS, UserContext
from sixten.shell.packing import unpack
from sixten.shell.saves import Save

from sixten.base.levels import HARD
from sixten.shell import warnings
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import Handheld
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import FULL_HAND, dots_player
from sixten_tools.selfplay import DotsMatch, PhasesMatch
from support.consoles import at, booted, choose, packed, power_cut, said, started, state, wait_for

SAMPLES = Path(__file__).parent.parent.parent / "saves"
CURRENT, PREVIOUS = "/sixten-data/phases.sav", "/sixten-data/phases.old"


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


def test_a_cut_at_any_block_write_leaves_the_old_game_or_the_new():
    def save_on(chip):
        handheld = Handheld(flash=LittleFlash(chip))
        handheld.chip.on_rest = lambda: None  # only the storage driver runs
        return Save(handheld.runtime.driver("storage").Storage(), "game")

    chip = WatchedChip(b"\xff" * 65536)
    save = save_on(chip)
    old = None
    for generation in range(10):  # enough for the folder's log to fill and be compacted
        new = bytes([generation]) * 1800
        chip.cuts.clear()
        assert save.write(new)
        assert {save_on(WatchedChip(image)).read() for image in chip.cuts} == {old, new}
        old = new


def twice_saved():
    handheld = at(FULL_HAND)
    handheld.press("phase a")
    handheld.run(2000)
    return handheld.flash


def test_any_flipped_byte_or_cut_length_falls_back_to_the_save_before():
    flash = twice_saved()
    good, before = flash.files[CURRENT], flash.files[PREVIOUS][5:-4]

    class Files:
        read = staticmethod(lambda name: flash.files.get(f"/sixten-data/{name}"))
        checksum = staticmethod(zlib.crc32)

    save = Save(Files, "phases")
    assert save.read() == good[5:-4] != before
    for place in range(len(good)):
        for damaged in (
            good[:place],
            good[:place] + bytes([good[place] ^ 1 << place % 8]) + good[place + 1 :],
        ):
            flash.files[CURRENT] = damaged
            assert (save.read(), save.warning) == (before, warnings.FELL_BACK)


def test_the_console_says_what_became_of_a_damaged_save(looks_like):
    flash = twice_saved()
    flash.files[CURRENT] = b""
    handheld = booted(flash=copy.deepcopy(flash))
    assert "The one before it is used" in handheld.lines[0]
    looks_like(handheld, "warning")
    handheld.press("a a")
    assert not state(handheld)["players"][0]["piles"]
    good = handheld.flash.files[PREVIOUS]
    handheld.press("phase a")
    handheld.run(2000)
    assert handheld.flash.files[PREVIOUS] == good, "the damaged file must not replace it"
    flash.files[PREVIOUS] = b"junk"
    handheld = booted(flash=flash)
    assert "could not be read" in handheld.lines[0]
    assert said(handheld, "a") == "Sixten. Phase 10. A: Set up."


def test_a_newer_save_is_left_as_it_is():
    flash = twice_saved()
    body = b"SXTN\x02 from the future"
    flash.files[CURRENT] = body + zlib.crc32(body).to_bytes(4, "little")
    before = dict(flash.files)
    handheld = booted(flash=flash)
    assert "newer" in handheld.lines[0]
    handheld.press("a a a a a")
    wait_for(handheld, "Your turn")
    assert flash.files == before


@pytest.mark.parametrize("failure", [errno.ENOSPC, errno.EIO])
def test_a_failing_flash_gives_one_message_and_play_goes_on(failure):
    handheld = started("phases")
    handheld.flash.fails_with = failure
    wait_for(handheld, "Cannot save")
    handheld.run(1000)
    handheld.press("a a a")
    wait_for(handheld, "Your turn")
    assert sum("Cannot save" in line for line in handheld.lines) == 1
    handheld.flash.fails_with = None
    handheld.press("a")
    handheld.run(2000)
    assert resumes_as(handheld) == state(handheld)


def resumes_as(handheld):
    again = power_cut(handheld)
    again.set_button("a", True)
    again.run(2)
    return state(again)


@pytest.mark.parametrize("game", ["phases", "dots"])
def test_two_still_seconds_save_everything_and_then_nothing_is_written(game):
    handheld = started(game)
    pilot = Pilot(handheld)
    for _ in range(12):
        pilot.step()
        if handheld.console.screen is handheld.console.match.turn_screen:
            handheld.run(2000)
            assert resumes_as(handheld) == state(handheld)
            writes = handheld.flash.writes
            handheld.press("left right menu menu")
            handheld.run(5000)
            assert handheld.flash.writes == writes


def test_a_cut_in_quick_play_loses_at_most_the_turn_in_progress():
    handheld = started("phases")
    pilot, match = Pilot(handheld), handheld.console.match
    handheld.run(2000)
    behind = set()

    def check():
        if handheld.chip.ms % 50 == 0 and CURRENT in handheld.flash.files:
            saved = PhasesMatch().game
            unpack(saved, handheld.flash.files[CURRENT][:-4][-len(packed(saved)) :])
            behind.add(match.table.turns - saved.table.turns)

    handheld.on_millisecond = check
    while match.table.turns < 8:
        pilot.step()
    assert behind == {0, 1}


@pytest.mark.parametrize("answer", ["groovy2", "cushyq1"])
def test_a_question_is_saved_before_its_answer_is_told(answer):
    players = [dots_player("groovy1"), dots_player(f"{answer} fabfam1")]
    handheld = at({"game": "dots", "players": players})
    handheld.press("a")
    wait_for(handheld, "Player 2")
    assert resumes_as(handheld)["questions"] > 0


def test_saving_waits_for_silence_and_loses_no_press():
    handheld = at(FULL_HAND)
    handheld.press("phase a")
    while not handheld.chip.interrupts_are_off:
        handheld.run(1)
    assert not handheld.piezo[-1].hertz
    handheld.new_lines()
    handheld.set_button("menu", True)
    handheld.run(20)
    handheld.set_button("menu", False)
    assert handheld.chip.interrupts_are_off
    assert said(handheld, "", 100).startswith("Paused")


@pytest.mark.parametrize("kind", [PhasesMatch, DotsMatch])
def test_saving_and_loading_at_every_move_gives_the_same_ending(kind):
    straight, match = kind(), kind()
    straight.play([HARD] * 3, 8)
    match.game.start(3, 8)
    while not match.game.table.winners:
        data, match = packed(match.game), kind()
        unpack(match.game, data)
        match.move(HARD)
        if kind is PhasesMatch and match.game.hand_is_over():
            match.game.next_hand()
    assert packed(match.game) == packed(straight.game)


def test_each_game_keeps_its_own_save(looks_like):
    handheld = started("phases")
    phases = state(handheld)
    handheld.press("menu")
    choose(handheld, "Home", "Six Dots", "START")
    dots = state(handheld)
    handheld.run(2000)
    handheld = power_cut(handheld)
    looks_like(handheld, "home-continue")
    assert resumes_as(handheld) == dots
    handheld.press("down a")
    assert state(handheld) == phases


def test_starting_over_a_saved_game_asks_first():
    handheld = power_cut(at(FULL_HAND))
    assert said(handheld, "down a a").endswith("End the saved game? NO. A: Choose.")


@pytest.mark.parametrize("game", ["phases", "dots"])
def test_version_1_saves_open_whole(game):
    """The samples are from the first release. They are never written again."""
    flash = Flash()
    flash.files = {
        f"/sixten-data/{path.name}": path.read_bytes() for path in SAMPLES.glob("v1/*.sav")
    }
    expected = json.loads((SAMPLES / "v1" / f"{game}.json").read_text())
    handheld = booted(flash=flash)
    choose(handheld, "Continue Phase 10" if game == "phases" else "Continue Six Dots")
    match = handheld.console.match
    assert state(handheld) == expected["state"]
    assert [match.played, match.won, list(match.seats.values)] == expected["records and seats"]
    assert list(handheld.console.settings.values[:8]) == expected["settings"]
    Pilot(handheld).play_to_the_end()
    assert not handheld.runtime.faults


def test_a_failed_save_is_tried_again_at_turning_off():
    handheld = at(FULL_HAND)
    handheld.flash.fails_with = errno.ENOSPC
    handheld.press("phase a")
    wait_for(handheld, "Cannot save")
    handheld.flash.fails_with = None
    handheld.hold("menu", 3000)
    assert resumes_as(handheld) == state(handheld)


def test_a_damaged_save_warns_at_one_start_only():
    flash = Flash()
    flash.files[CURRENT] = b"junk"
    assert ["damaged" in booted(flash=flash).lines[0] for _ in range(2)] == [True, False]
    assert b"junk" in flash.files.values()
