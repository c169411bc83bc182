"""`sixten flash` against stock MicroPython on the emulated RP2040."""

import pytest

from sixten_tools import paths
from sixten_tools.cli import main
from sixten_tools.device.folder import write_files
from sixten_tools.pinmap import load_board
from sixten_tools.workshop.emulator.board import Emulator
from sixten_tools.workshop.emulator.serial_port import serial_port
from support.boards import HANGS, WATCHED, PretendPico

pytestmark = pytest.mark.emulator


def test_a_board_full_of_another_program_becomes_a_console(each_image, built, capsys):
    theirs = {"main.py": WATCHED, "boot.py": HANGS, "time.py": b"", "lib/select.py": b""}
    files = built("--no-voice")
    mended = {name: data for name, data in files.items() if name != "main.py"}
    with Emulator(each_image, mended | theirs | {"sixten/notes.txt": b"n"}, load_board()) as board:
        board.run(500)
        with serial_port(board) as port:
            assert main(["flash", "--no-voice", "--port", port]) == 0
        assert "boot.py does not finish" in capsys.readouterr().out
        kept = {name.replace(".", ".before-sixten."): data for name, data in theirs.items()}
        assert board.files() == files | kept | {"sixten.before-sixten/notes.txt": b"n"}
        board.run_until("Sixten. ")
        assert board.resets == 1


def test_a_blank_pico_gets_the_shipped_voice_and_has_the_room_that_a_pretend_one_has(
    each_image, monkeypatch, tmp_path
):
    monkeypatch.setattr(paths, "VOICE", paths.BOARD / "voice.bin")
    with Emulator(each_image, {}, load_board()) as board:
        board.run(1000)
        with serial_port(board) as port:
            assert main(["flash", "--port", port]) == 0
        board.run_until("Sixten. ")
        files = board.files()
        board.send(b"\x03")
        board.run_until("MicroPython")
        board.send(b"import os; print('blocks'.upper(), os.statvfs('/')[3])\r")
        free = int(board.run_until("BLOCKS").split()[-1])
    assert files["sixten-voice.bin"] == paths.VOICE.read_bytes()
    write_files(files, tmp_path / "pretend")
    assert 0 <= free - PretendPico(tmp_path / "pretend").free_blocks() <= 4
