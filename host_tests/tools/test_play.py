import io
import os
import subprocess
import sys

import pytest
from PIL import Image

from sixten_tools.cli import main
from sixten_tools.play.terminal import blocks
from support.consoles import booted


def play(tmp_path, capsys, text, *options, encoding="utf-8"):
    script = tmp_path / "steps.txt"
    script.write_bytes(text.encode(encoding))
    status = main(["play", "--script", str(script), "--seed", "1", *options])
    return status, *capsys.readouterr()


def test_a_script_prints_the_narration_and_takes_pictures(tmp_path, capsys):
    text = f"A  # set up\r\n\r\na\r\nSHOT {tmp_path}/On Table.png\r\n"
    text += f"hold MENU 1200\r\nwait 1000\r\nshot {tmp_path}/off.png"
    status, out, _ = play(tmp_path, capsys, text, encoding="utf-16")
    assert status == 0
    assert "Stock. A: Draw." in out.splitlines()
    with Image.open(tmp_path / "On Table.png") as on, Image.open(tmp_path / "off.png") as off:
        assert (on.size, off.getbbox()) == ((128, 64), None)
        assert on.getbbox()


def test_data_is_the_flash_and_the_end_is_a_power_cut(tmp_path, capsys):
    data = ("--data", str(tmp_path / "flash"))
    play(tmp_path, capsys, "a\na", *data)
    assert "Continue" not in play(tmp_path, capsys, "a\na\nwait 2000", *data)[1]
    assert play(tmp_path, capsys, "", *data)[1] == "Sixten. Continue Phase 10. A: Continue.\n"


def test_a_first_hold_begins_at_power_up(tmp_path, capsys):
    assert "Play by ear is on." in play(tmp_path, capsys, "hold down 800")[1]


@pytest.mark.parametrize(
    "step",
    ["jump", "wait soon", "wait -1", "hold a", "hold x 5", "shot", "a" * 70_000],
    ids=lambda step: step[:9],
)
def test_a_bad_step_is_one_line_that_names_its_place(tmp_path, capsys, step):
    status, out, error = play(tmp_path, capsys, f"a\n\n{step}\n")
    assert (status, out) == (1, "")
    assert "steps.txt, line 3: " in error
    assert error.count("\n") == 1


@pytest.mark.parametrize(
    "arguments",
    ["play --seed -1", "play --script /no/such", "play --board x", "bench --games 1", "fly", ""],
)
def test_bad_options_get_one_line(arguments):
    result = subprocess.run(
        [sys.executable, "-m", "sixten_tools", *arguments.split()], capture_output=True, text=True
    )
    assert result.returncode
    assert result.stderr.startswith("sixten")
    assert result.stderr.count("\n") == 1


def test_text_mode_is_plain_lines_and_saves_on_leaving(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"a\nwhat\na\na\na\n")))
    assert main(["play", "--text", "--seed", "1", "--data", str(tmp_path)]) == 0
    out, error = capsys.readouterr()
    assert "Player 4 discards" in out
    assert all(line.isprintable() for line in out.splitlines())
    assert error.startswith("line 2:")
    assert (tmp_path / "sixten-data" / "phases.sav").exists()


def test_block_characters_keep_every_pixel():
    rows = [bytes([1, 0] * 64), bytes([1, 1] * 64)]
    assert blocks(rows, narrow=False) == ["█▄" * 64]
    assert blocks(rows, narrow=True) == ["▙" * 64]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_with_no_display_it_plays_in_the_terminal(tmp_path):
    import pty
    import termios

    ours, theirs = pty.openpty()
    settings = os.environ | {
        "SDL_VIDEODRIVER": "offscreen",
        "TERM": "xterm",
        "LINES": "40",
        "COLUMNS": "130",
        "PYTHONUTF8": "1",
    }
    command = [sys.executable, "-m", "sixten_tools", "play", "--data", str(tmp_path)]
    termios.tcsetwinsize(theirs, (40, 130))
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=settings) as game:
        shown = b""
        for wanted, key in ((b"A: Set up.", b"z"), (b"A: Deal.", b"q")):
            while wanted not in shown:
                shown += os.read(ours, 65536)
            os.write(ours, key)
    assert game.returncode == 0
    assert "█".encode() in shown


def test_the_window_takes_keys_and_clicks_and_sounds(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    import pygame

    from sixten_tools.play import case, window

    lines = []
    assert window.has_display()
    view = window.Window(booted(), lines.append)
    view.turn(50)
    before = pygame.image.tobytes(view.surface, "RGB")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
    view.turn(100)
    assert lines[-1] == "Phase 10. START. A: Deal."
    pygame.event.post(
        pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=case.BUTTONS["a"][0].center)
    )
    assert any(view.turn(10) and pygame.mixer.get_busy() for _ in range(20))
    assert lines[-1] == "Stock. A: Draw."
    assert pygame.image.tobytes(view.surface, "RGB") != before
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert not view.turn(1)
    pygame.quit()
