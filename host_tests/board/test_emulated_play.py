"""Games of the built firmware on the emulated RP2040. The first two are in the default suite."""

import re
from itertools import count
from pathlib import Path

import pytest

from sixten.base.levels import NORMAL, PERSON
from sixten.shell.self_test import EMULATOR_WORKLOAD_MS
from sixten_tools.build.command import device_files
from sixten_tools.harness.flash import VOICE_PATH
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import (
    FULL_HAND,
    SIX_PLAYERS,
    saved_choices,
    saved_position,
    with_settings,
)
from sixten_tools.pinmap import BUTTONS, load_board
from sixten_tools.workshop.bench.console.board import (
    Model,
    check_for_faults,
    files_of,
    probes,
    read_meter,
)
from sixten_tools.workshop.emulator.board import Emulator
from support.twins import Twins

pytestmark = pytest.mark.timeout(1800)
PINS = load_board()
SWITCHING = Path(__file__).parent.parent / "support" / "switching.py"
SEED = 7  # of a short voyage
SPOKEN = {"by_ear": 1, "brief": 1, "rate": 2, "speed": 2}
STEPS_BETWEEN_CUTS = 12
LEAST_FREE_KB = 46  # what it has now; the target is 60


def test_starting_leaves_the_path_as_it_was(pico_image):
    files = device_files(PINS)
    files["main.py"] = files["main.py"].replace(b"firmware.run(False)", b"print('path', sys.path)")
    with Emulator(pico_image, files, PINS) as board:
        assert board.run_until("path") == "path ['', '.frozen', '/lib']"


def test_a_spoken_move_and_a_power_cut_on_the_real_machine_code(pico_image):
    twins = Twins(Model(pico_image), with_settings(saved_position(SIX_PLAYERS), **SPOKEN), SEED)
    twins.press("a a a a")
    twins = twins.after_a_cut_in_an_erase()
    twins.press("a right")
    twins.compare()
    assert "Your turn." in twins.lines
    assert twins.board.sound.samples


@pytest.mark.emulator
@pytest.mark.parametrize(("game", "deal"), [("ebb", "a down a a"), ("dots", "down a a")])
def test_a_whole_game_with_speech_saves_and_power_cuts(each_image, game, deal):
    flash = with_settings(saved_choices(game, [PERSON, NORMAL]), **SPOKEN)
    twins = Twins(Model(each_image), flash, SEED)
    twins.press(deal)
    pilot = Pilot(twins, hurries=False)
    for step in count(1):
        if any(line.startswith("Game over") for line in twins.lines):
            break
        pilot.step()
        if step % STEPS_BETWEEN_CUTS == 0:
            twins = twins.after_a_cut_in_an_erase()
            twins.press("a")
            pilot = Pilot(twins, hurries=False)
    twins.compare()
    board = twins.board
    assert board.resets > 1
    assert board.erases > 20
    assert len(board.sound.runs) > 100
    check_for_faults(board)


@pytest.mark.emulator
def test_the_most_crowded_game_leaves_room_in_the_heap_with_speech(pico_image):
    flash = with_settings(saved_position(FULL_HAND), **SPOKEN)
    board = Model(pico_image).boot(files_of(flash) | probes(SEED, has_meter=True))
    board.run_until("Sixten")
    board.press("a")
    board.run_until("Your turn")
    board.press("left a right")
    reading = read_meter(board)
    assert reading.free >= LEAST_FREE_KB * 1024
    assert reading.allocated == 0


@pytest.mark.emulator
def test_no_load_fails_in_a_smaller_heap_however_often_it_switches(pico_image):
    program = SWITCHING.read_text(encoding="utf-8")
    flash = with_settings(saved_position(FULL_HAND), by_ear=1)
    files = flash.files | saved_position(SIX_PLAYERS).files | {VOICE_PATH: flash.voice}
    files |= device_files(PINS, probes=[program])
    files |= {"usual_main.py": files["main.py"], "main.py": program.encode()}
    board = Emulator(pico_image, files, PINS)
    board.run_until("finished", 120_000)
    board.run(20)
    loads = [line.split() for line in board.lines if line.startswith("loaded")]
    assert len(loads) == 200, "\n".join(board.lines[-16:])
    assert {speaks for *_, speaks in loads} == {"True"}


@pytest.mark.emulator
def test_the_self_test_knows_the_emulators_time_for_its_workload(pico_image):
    files = device_files(PINS)
    files["main.py"] = files["main.py"].replace(b"run(False)", b"run(True)")
    board = Emulator(pico_image, files, PINS)
    for button in BUTTONS:
        board.run_until(f"Press {button.upper()}")
        board.press(button)
    ours, stated = map(int, re.findall(r"\d+", board.run_until("Work:")))
    assert stated == EMULATOR_WORKLOAD_MS
    assert ours == pytest.approx(stated, rel=0.05)
