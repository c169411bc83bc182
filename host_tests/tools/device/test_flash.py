"""`sixten flash` and its kin, with the real mpremote and a pretend board."""

import errno
import os
import socket
import threading
from itertools import islice

import pytest
import serial

from sixten_tools.build.command import device_files
from sixten_tools.cli import main
from sixten_tools.device import board as device
from sixten_tools.device import listen
from sixten_tools.device.folder import write_files
from sixten_tools.pinmap import load_board
from support.boards import PretendBoard


@pytest.fixture(scope="module")
def files():
    return device_files(load_board())


@pytest.fixture
def board(tmp_path):
    board = PretendBoard(tmp_path)
    yield board
    board.close()


def contents(root):
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file()
    }


def refusal(capsys, *arguments):
    assert main(list(arguments)) == 1
    error = capsys.readouterr().err
    assert error.count("\n") == 1
    return error


def test_an_interrupted_flash_is_finished_by_the_next_and_nothing_is_lost(board, files, capsys):
    theirs = {"sixten-data/phases.sav": b"save", "lib/other.py": b"x", "lib/sixten/notes.txt": b"y"}
    write_files(
        theirs | {"main.py": b"import sixten_board", "lib/sixten_board/firmware.py": b"stale"},
        board.root,
    )
    board.hang_up_after = 4
    assert "run this again" in refusal(capsys, "flash", "--port", board.port)
    assert (board.root / "main.py").read_bytes() == b"import sixten_board", "it still starts"
    board.written.clear()
    assert main(["flash", "--port", board.port]) == 0
    assert contents(board.root) == files | theirs | {
        "main.before-sixten.py": b"import sixten_board"
    }
    assert (len(board.written), board.resets) == (len(files) - 4, 1)


def test_only_what_changed_is_copied_and_it_is_checked(board, files, capsys):
    write_files(files, board.root)
    board.corrupt = "lib/sixten_board/wiring.mpy.new"
    assert "did not arrive whole" in refusal(
        capsys, "flash", "--port", board.port, "--board", "macropad"
    )
    assert board.written == [board.corrupt, "lib/sixten_board/pins.toml.new"]
    assert files.items() <= contents(board.root).items(), "the old firmware is whole"


def test_an_upgrade_keeps_the_boards_wiring(board, capsys):
    macropad = device_files(load_board("macropad"))
    write_files(macropad | {"main.py": macropad["main.py"][:9]}, board.root)
    assert main(["flash", "--port", board.port]) == 0
    assert contents(board.root) == macropad
    assert "Keeping the board's own wiring" in capsys.readouterr().out


def test_too_old_a_micropython_is_refused_before_anything_is_copied(tmp_path, capsys):
    board = PretendBoard(tmp_path, version=(1, 24, 1))
    assert "micropython 1.24" in refusal(capsys, "flash", "--port", board.port)
    assert not board.written
    board.close()


def test_the_self_test_needs_sixten_on_the_board(board, capsys):
    assert "run sixten flash first" in refusal(capsys, "selftest", "--port", board.port)


@pytest.mark.parametrize(
    ("bootsel", "words"), [(False, "No board was found"), (True, "BOOTSEL mode")]
)
def test_no_board(monkeypatch, capsys, bootsel, words):
    monkeypatch.setattr(device.list_ports, "comports", list)
    monkeypatch.setattr(device, "_is_in_bootsel", lambda: bootsel)
    assert words in refusal(capsys, "flash")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_busy_port(capsys):
    name = os.ttyname(os.openpty()[1])
    with serial.Serial(name, exclusive=True):
        assert "is busy" in refusal(capsys, "flash", "--port", name)


def test_a_port_without_permission_or_without_a_board(tmp_path, monkeypatch, capsys):
    port = str(tmp_path / "ttyNone")
    assert "has no board on it" in refusal(capsys, "flash", "--port", port)

    def deny(*_, **__):
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial, "serial_for_url", deny)
    assert "dialout" in refusal(capsys, "flash", "--port", port)


def test_build_keeps_what_is_not_ours(tmp_path, files, capsys):
    write_files({"lib/sixten/old.mpy": b"", "notes.txt": b"mine"}, tmp_path)
    assert main(["build", str(tmp_path)]) == 0
    assert contents(tmp_path) == files | {"notes.txt": b"mine"}
    (tmp_path / "main.py").write_text("print('mine')")
    assert "not Sixten's" in refusal(capsys, "build", str(tmp_path))


def test_listen_reconnects_after_a_reset():
    with socket.create_server(("127.0.0.1", 0)) as server:
        listening = threading.Semaphore(0)

        def serve():
            for data in (b"Your turn.\r\nhalf a li", b"Sixten.\r\n"):
                with server.accept()[0] as connection:
                    listening.acquire()
                    connection.sendall(data)

        threading.Thread(target=serve, daemon=True).start()
        port = f"socket://127.0.0.1:{server.getsockname()[1]}"
        lines = listen.narration(port, lambda status: "Listening" in status and listening.release())
        assert list(islice(lines, 2)) == ["Your turn.", "Sixten."]
