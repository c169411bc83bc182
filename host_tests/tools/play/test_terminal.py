"""The real command, on a pseudo-terminal whose screen is kept by pyte."""

import os
import select
import shlex
import signal
import subprocess
from contextlib import suppress

import pyte
import pytest

from sixten_tools.play.characters import STYLES
from support.playing import DEAL, PLAY, SIXTEN, after, has_a_game, wait_until

termios = pytest.importorskip("termios", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, command, size, encoding):
        self.ours, self.theirs = os.openpty()
        self.screen = pyte.Screen(*size)
        self.resize(*size)
        self.first_modes = termios.tcgetattr(self.theirs)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        settings = {"SDL_VIDEODRIVER": "offscreen", "TERM": "xterm", "PYTHONIOENCODING": encoding}
        inherited = {k: v for k, v in os.environ.items() if k not in ("LINES", "COLUMNS")}
        self.process = subprocess.Popen(
            command, env=inherited | settings, preexec_fn=self._become_its_user
        )

    def _become_its_user(self):
        os.login_tty(self.theirs)
        for number in (signal.SIGINT, signal.SIGHUP):  # a background job inherits them ignored
            signal.signal(number, signal.SIG_DFL)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        termios.tcsetwinsize(self.theirs, (lines, columns))

    def type(self, keys):
        os.write(self.ours, keys)

    def read(self):
        while select.select([self.ours], [], [], 0.03)[0]:
            data = os.read(self.ours, 65536)
            self.output += data
            self._stream.feed(data)

    def wait(self, condition):
        wait_until(condition, self.read)

    def wait_for_words(self, buttons=""):
        words = "".join(after(buttons, 300).lines[-1].split())[:30]
        self.wait(lambda: words in "".join("".join(self.screen.display).split()))

    def wait_for_picture(self, buttons, style):
        lines = [line.strip() for line in style.draw(after(buttons, 2000).panel.rows())]
        self.wait(lambda: [line.strip() for line in self.screen.display[: len(lines)]] == lines)

    def status(self):
        self.wait(lambda: self.process.poll() is not None)
        self.read()
        assert b"Traceback" not in self.output
        return self.process.returncode

    def is_restored(self):
        screen_is_back = self.output.count(b"\x1b[?1049h") == self.output.count(b"\x1b[?1049l")
        modes_are_back = termios.tcgetattr(self.theirs) == self.first_modes
        return screen_is_back and modes_are_back and not self.screen.cursor.hidden


@pytest.fixture
def start(tmp_path):
    opened = []

    def start(shell=None, size=(80, 24), encoding="utf-8"):
        command = [*SIXTEN, *PLAY, "--data", str(tmp_path)]
        if shell:
            command = ["bash", "-c", shell.format(play=shlex.join(command))]
        opened.append(Terminal(command, size, encoding))
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.process.kill()
        terminal.process.wait()
        for end in (terminal.ours, terminal.theirs):
            with suppress(OSError):
                os.close(end)


def test_the_whole_picture_fits_80_by_24_and_follows_the_size(start):
    terminal = start()
    terminal.wait_for_words()
    terminal.type(b"\xe9\r")  # the first is not UTF-8
    terminal.wait_for_picture("a", STYLES[2])
    terminal.wait_for_words("a")
    assert after().lines[0][:30] not in "".join(terminal.screen.display)
    terminal.resize(130, 40)
    terminal.wait_for_picture("a", STYLES[0])
    terminal.resize(40, 12)
    terminal.wait(lambda: "64 by 18" in terminal.screen.display[0])
    terminal.type("й".encode())
    assert terminal.status() == 0
    assert terminal.is_restored()


def test_a_latin_1_terminal_gets_the_picture_in_its_own_characters(start):
    terminal = start(size=(130, 40), encoding="latin-1")
    terminal.wait_for_words()
    terminal.type(b"z")
    terminal.wait_for_picture("a", STYLES[3])
    terminal.type(b"q")
    assert terminal.status() == 0


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "closed"])
def test_a_signal_saves_and_restores_the_terminal(start, tmp_path, name):
    terminal = start()
    terminal.wait_for_words()
    terminal.type(b"z\r")
    terminal.wait_for_words(DEAL)
    if name == "closed":
        os.close(terminal.ours)
        terminal.ours = -1
        assert terminal.process.wait(60) == 129
    else:
        terminal.process.send_signal(signal.Signals[name])
        assert terminal.status() == 128 + signal.Signals[name]
        assert terminal.is_restored()
    assert has_a_game(tmp_path)


@pytest.mark.parametrize("meanwhile", ["", "bg; wait %1;"])
def test_ctrl_z_gives_the_terminal_back_and_fg_resumes(start, meanwhile):
    terminal = start(f"set -m; {{play}}; {meanwhile} clear; echo shell; read; fg")
    terminal.wait_for_words()
    terminal.type(b"\x1a")
    terminal.wait(lambda: terminal.screen.display[0].startswith("shell"))
    assert terminal.is_restored()
    terminal.type(b"\r")
    terminal.wait_for_words()
    terminal.type(b"z")
    terminal.wait_for_picture("a", STYLES[2])
    terminal.type(b"q")
    assert terminal.status() == 0


def test_text_mode_takes_single_keys_even_into_a_pipe_and_prints_plain_lines(start):
    terminal = start("set -o pipefail; {play} --text | cat", size=(200, 24))
    terminal.wait_for_words()
    terminal.type(b"\x1b[B")
    terminal.wait_for_words("down")
    terminal.type(b"\x04")
    assert terminal.status() == 0
    assert terminal.output.decode().splitlines()[1:] == after("down", 300).lines
