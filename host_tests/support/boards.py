"""A pretend board on a loopback socket: a raw REPL, over a folder, for the real mpremote."""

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
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

from sixten_tools.cli import main

BLOCK = 4096
PICO = "Raspberry Pi Pico with RP2040"


class FlashChip:
    def __init__(self, board):
        self._board = board

    def __getitem__(self, address):
        return address % (self._board.megabytes << 20)


class PretendBoard:
    def __init__(self, root, version=(1, 25, 0)):
        self.root = root
        self.implementation = SimpleNamespace(name="micropython", version=version, _machine=PICO)
        self.megabytes, self.blocks, self.heap, self.gp24 = 2, 352, 230_000, 1
        self.overstates_room = False
        self.least_free = self.blocks  # after any write
        self.can_inflate = True
        self.written = []  # a name for each time that a file is opened to write
        self.resets = 0
        self.hang_up_after = None  # so many of `written`
        self.corrupt = None  # the name of a file
        pin = Mock(return_value=SimpleNamespace(value=lambda: self.gp24))
        self._modules = {
            "os": SimpleNamespace(
                chdir=lambda path: None,
                getcwd=lambda: "/",
                listdir=lambda path="": os.listdir(self._place(path)),
                stat=lambda path: tuple(os.stat(self._place(path))),
                mkdir=lambda path: os.mkdir(self._place(path)),
                rmdir=lambda path: os.rmdir(self._place(path)),
                statvfs=lambda path: (BLOCK, BLOCK, self.blocks, self._reported_free()),
                remove=lambda path: os.remove(self._place(path)),
                rename=lambda old, new: os.replace(self._place(old), self._place(new)),
            ),
            "sys": SimpleNamespace(implementation=self.implementation, platform="rp2"),
            "deflate": SimpleNamespace(
                DeflateIO=lambda file: io.BytesIO(zlib.decompress(file.read()))
            ),
            "gc": SimpleNamespace(collect=lambda: None, mem_free=lambda: self.heap),
            "machine": SimpleNamespace(reset=self._reset, mem32=FlashChip(self), Pin=pin),
            "time": SimpleNamespace(sleep_ms=lambda ms: None),
        }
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

    def _import(self, name, *_):
        if name == "deflate" and not self.can_inflate:
            raise ImportError(name)
        return self._modules.get(name) or __import__(name)

    def _place(self, path):
        return self.root / path.lstrip("/")

    def _reset(self):
        self.resets += 1

    def free_blocks(self):
        """As on littlefs, a folder takes two."""
        return self.blocks - sum(
            2 if path.is_dir() else -(-path.stat().st_size // (BLOCK - 8))
            for path in [self.root, *self.root.rglob("*")]
        )

    def _reported_free(self):
        return 1000 if self.overstates_room else self.free_blocks()

    def _open(self, path, mode="r"):
        path = path.lstrip("/")
        if "r" not in mode:
            self.written.append(path)
            self.least_free = min(self.least_free, self.free_blocks())
            if self.least_free <= 0:
                raise OSError(errno.ENOSPC, path)
        file = self._place(path).open(mode, buffering=0)
        if "w" in mode and path == self.corrupt:
            file.write(b"x")
        return file

    def _serve(self):
        with contextlib.suppress(OSError):
            while not self._is_closing:
                connection, _ = self._server.accept()
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with connection, contextlib.suppress(OSError):
                    self._repl(connection)

    def _repl(self, connection):
        banner = b"raw REPL; CTRL-B to exit\r\n>"
        output = io.StringIO()
        scope = {
            "__builtins__": vars(builtins)
            | {
                "open": self._open,
                "print": lambda *values, **options: print(*values, **options, file=output),
                "__import__": self._import,
            }
        }
        code = b""
        stream = connection.makefile("rb")
        while byte := stream.read(1):
            if code + byte == b"\x05A\x01":
                connection.sendall(b"R\x01" + (1 << 15).to_bytes(2, "little"))
                script = b"".join(takewhile(bool, iter(lambda: stream.read(1), b"\x04")))
                error = ""
                try:
                    exec(script, scope)
                except OSError as failure:
                    error = f"Traceback:\r\nOSError: {failure.errno}\r\n"
                except Exception:
                    error = traceback.format_exc()
                if self.hang_up_after is not None and len(self.written) > self.hang_up_after:
                    self.hang_up_after = None
                    stream.close()
                    return
                connection.sendall(f"\x04{output.getvalue()}\x04{error}\x04>".encode())
                output.seek(output.truncate(0))
                code = b""
            elif byte == b"\x01":
                connection.sendall(banner)
            elif byte == b"\x04":
                connection.sendall(b"OK\r\nMPY: soft reboot\r\n" + banner)
            elif byte not in b"\r\x02\x03":
                code += byte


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
