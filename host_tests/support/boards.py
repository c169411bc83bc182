"""A pretend board over a folder, which the real mpremote can reach on a loopback socket."""

import builtins
import contextlib
import errno
import io
import os
import socket
import subprocess
import sys
import tempfile
import threading
import traceback
import zlib
from functools import partial
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

from sixten_tools.cli import main
from sixten_tools.device.installer.host import Host, SilentError

BLOCK = 4096
ENTRIES_A_PAIR = 10  # a test holds this to littlefs on the emulator
PICO = "Raspberry Pi Pico with RP2040"
WATCHDOG, ENABLE = 0x40058000, 1 << 30
SEARCH_PATH = ["", ".frozen", "/lib"]
# A main.py and a boot.py for the emulator.
WATCHED = b"""
import machine, utime
dog = machine.WDT(timeout=4000)
while True:
    dog.feed()
    utime.sleep_ms(10)
"""
# It lets USB start at power-up, and hangs at every soft reset.
HANGS = b"""
import machine, utime
while machine.mem32[0x50110040] & 1:
    utime.sleep(1)
"""


class PowerCut(BaseException):
    pass


class NeverReturns(BaseException):
    """Stands for a long sleep, which only Ctrl-C ends."""


class Words(dict):
    """`mem32`: a flash chip whose start comes round again, and the watchdog."""

    def __init__(self, board):
        super().__init__({WATCHDOG: 0})
        self._board = board

    def __missing__(self, address):
        return address % (self._board.megabytes << 20)


class PretendPico:
    """MicroPython as far as the installer uses it, played by CPython over a folder."""

    def __init__(self, root, version=(1, 25, 0)):
        self.root = root
        self.implementation = SimpleNamespace(name="micropython", version=version, _machine=PICO)
        self.megabytes, self.blocks, self.heap, self.gp24 = 2, 352, 230_000, 1
        self.overstates_room = False
        self.least_free = self.blocks  # after any write
        self.can_inflate = True
        self.written = []  # a name for each time that a file is opened to write
        self.resets = 0
        self.corrupt = None  # the name of a file
        self.changes_until_cut = None  # to the files, before the power fails
        self.words = Words(self)
        self._path, self._folder = [*SEARCH_PATH], "/"
        self._output = io.StringIO()
        pin = Mock(return_value=SimpleNamespace(value=lambda: self.gp24))
        self._modules = {
            "os": SimpleNamespace(
                chdir=lambda path: setattr(self, "_folder", path),
                getcwd=lambda: self._folder,
                listdir=lambda path="": os.listdir(self._place(path)),
                stat=lambda path: tuple(os.stat(self._place(path))),
                statvfs=lambda path: (BLOCK, BLOCK, self.blocks, self._reported_free()),
                mkdir=partial(self._change, os.mkdir),
                rmdir=partial(self._change, os.rmdir),
                remove=partial(self._change, os.remove),
                rename=partial(self._change, os.replace),
            ),
            "sys": SimpleNamespace(
                implementation=self.implementation, platform="rp2", path=self._path, exit=sys.exit
            ),
            "deflate": SimpleNamespace(
                DeflateIO=lambda file: io.BytesIO(zlib.decompress(file.read()))
            ),
            "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: self.heap),
            "machine": SimpleNamespace(
                reset=self._reset,
                soft_reset=lambda: None,
                mem32=self.words,
                Pin=pin,
                WDT=lambda timeout: self.words.update({WATCHDOG: ENABLE}),
            ),
            "time": SimpleNamespace(sleep_ms=lambda ms: None, sleep=self._sleep),
        }
        self._scope = self._new_scope()

    def execute(self, script):
        """What it prints, and its traceback if any."""
        try:
            exec(script, self._scope)
        except OSError as failure:
            return self.printed(), f"Traceback:\r\nOSError: {failure.errno}\r\n"
        except (Exception, SystemExit):
            return self.printed(), traceback.format_exc()
        return self.printed(), ""

    def printed(self):
        text = self._output.getvalue()
        self._output.seek(self._output.truncate(0))
        return text

    def soft_reset(self):
        self._scope, self._path[:], self._folder = self._new_scope(), SEARCH_PATH, "/"
        if (self.root / "boot.py").is_file():
            self.execute((self.root / "boot.py").read_bytes())

    def free_blocks(self):
        """On littlefs a folder takes a pair of blocks, and another each time that it splits."""
        return self.blocks - sum(
            2 + 2 * (len(os.listdir(path)) // ENTRIES_A_PAIR)
            if path.is_dir()
            else -(-path.stat().st_size // (BLOCK - 8))
            for path in [self.root, *self.root.rglob("*")]
        )

    def _new_scope(self):
        own = {
            "open": self._open,
            "print": partial(print, file=self._output),
            "__import__": self._import,
        }
        return {"__name__": "__main__", "__builtins__": vars(builtins) | own}

    def _import(self, name, *_):
        """A file comes before a module of MicroPython's own."""
        for folder in self._path if name not in ("sys", "gc") else ():
            for path in self._place(folder).glob(f"{name}.py"):
                values = {}
                exec(path.read_bytes(), values)
                return SimpleNamespace(**values)
        if name == "deflate" and not self.can_inflate:
            raise ImportError(name)
        return self._modules.get(name) or __import__(name)

    def _place(self, path):
        return self.root / path.lstrip("/")

    def _change(self, action, *paths):
        if self.changes_until_cut is not None:
            self.changes_until_cut -= 1
            if self.changes_until_cut < 0:
                self.changes_until_cut = None
                raise PowerCut
        return action(*map(self._place, paths))

    def _reset(self):
        self.resets += 1

    def _sleep(self, seconds):
        raise NeverReturns

    def _reported_free(self):
        return 1000 if self.overstates_room else self.free_blocks()

    def _open(self, path, mode="r"):
        path = path.lstrip("/")
        if "r" in mode:
            return self._place(path).open(mode)
        self.written.append(path)
        self.least_free = min(self.least_free, self.free_blocks())
        if self.least_free <= 0:
            raise OSError(errno.ENOSPC, path)
        file = self._change(lambda place: place.open(mode, buffering=0), path)
        if "w" in mode and path == self.corrupt:
            file.write(b"x")
        return file


class PretendBoard(PretendPico):
    """Its raw REPL is on a loopback socket."""

    def __init__(self, root, version=(1, 25, 0)):
        super().__init__(root, version)
        self.hang_up_after = None  # so many of `written`
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        self._is_closing = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        """The thread must leave `accept` first, or it may take the next board's connections."""
        self._is_closing = True
        socket.create_connection(self._server.getsockname()).close()
        self._thread.join()
        self._server.close()

    def _serve(self):
        with contextlib.suppress(OSError):
            while not self._is_closing:
                connection, _ = self._server.accept()
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with connection, connection.makefile("rb") as stream, contextlib.suppress(OSError):
                    try:
                        self._repl(connection, stream)
                    except NeverReturns:
                        connection.sendall(f"\x04{self.printed()}".encode())
                        stream.read()

    def _repl(self, connection, stream):
        banner = b"raw REPL; CTRL-B to exit\r\n>"
        code = b""
        while byte := stream.read(1):
            if code + byte == b"\x05A\x01":
                connection.sendall(b"R\x01" + (1 << 15).to_bytes(2, "little"))
                script = b"".join(takewhile(bool, iter(lambda: stream.read(1), b"\x04")))
                output, error = self.execute(script)
                if self.hang_up_after is not None and len(self.written) > self.hang_up_after:
                    self.hang_up_after = None
                    return
                if self.words[WATCHDOG] & ENABLE:  # nothing has fed it
                    return
                connection.sendall(f"\x04{output}\x04{error}\x04>".encode())
                code = b""
            elif byte == b"\x01":
                connection.sendall(banner)
            elif byte == b"\x04":
                connection.sendall(b"OK\r\nMPY: soft reboot\r\n")
                self.soft_reset()
                connection.sendall(banner)
            elif byte not in b"\r\x02\x03":
                code += byte


class DirectHost(Host):
    """Runs the installer on a `PretendPico` with no port between, which is much quicker."""

    def __init__(self, pico):
        self.pico = pico
        self.said = []

    def say(self, line):
        self.said.append(line)

    async def run(self, script, is_fresh=False, patience=0, is_said=False):
        try:
            if is_fresh:
                self.pico.soft_reset()
            output, error = self.pico.execute(script)
        except NeverReturns:
            assert patience, "the installer would wait for ever"
            raise SilentError from None
        except PowerCut:
            self.pico.printed()
            raise self.lost() from None
        if error:
            raise self.failure(error)
        return output.splitlines()

    async def append(self, name, data, start, what):
        for at in range(start, len(data), 30_000):
            opening = f"open({name!r}, {'ab' if at else 'wb'!r})"
            await self.run(f"with {opening} as file: file.write({data[at : at + 30_000]!r})")

    async def compress(self, data):
        return zlib.compress(data)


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


if __name__ == "__main__":
    # CI flashes a pretend board with the `sixten` that it names, installed away from the checkout.
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(subprocess.call([sys.argv[1], "flash", "--port", PretendBoard(Path(folder)).port]))
