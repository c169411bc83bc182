"""Runs code on a connected board, through mpremote."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from sixten_tools.device.ports import find_port, open_port
from sixten_tools.errors import UserError

OnLine = Callable[[str], None]


class FullFlashError(UserError):
    pass


class Board:
    def __init__(self, wanted: str | None) -> None:
        self.port = find_port(wanted)

    def run(self, *scripts: str, on_line: OnLine | None = None) -> list[str]:
        """Runs them in turn over one connection, and returns the lines that they print."""
        with tempfile.TemporaryDirectory() as folder:
            commands = []
            for number, script in enumerate(scripts):
                Path(folder, f"{number}.py").write_bytes(script.encode())
                commands += ["+", "run", f"{number}.py"]
            # Some releases of mpremote fail on a path outside Windows' code page, so it gets none.
            return self._mpremote(commands, folder, on_line)

    def reset(self) -> None:
        self._mpremote(["+", "reset"], None, None)

    def _mpremote(
        self, commands: list[str], folder: str | None, on_line: OnLine | None
    ) -> list[str]:
        is_path = os.name != "nt" and os.path.exists(self.port)
        port = os.path.abspath(self.port) if is_path else self.port
        lines = []
        with subprocess.Popen(
            [sys.executable, "-Pu", "-m", "mpremote", "connect", f"port:{port}", *commands],
            cwd=folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                if line.strip():
                    lines.append(line.strip())
                    if on_line:
                        on_line(lines[-1])
        if process.returncode:
            raise self._explain("\n".join(lines[-100:]))
        return lines

    def _explain(self, output: str) -> UserError:
        if "failed to access" in output or "protocol" in output:
            open_port(self.port).close()  # mpremote does not say why; this does
        if "raw repl" in output:
            return UserError(
                f"MicroPython does not answer on {self.port}, so unplug the board and try again,"
                " or install MicroPython 1.25 or later."
            )
        if re.search(r"OSError: (\[Errno )?28\b", output):
            return FullFlashError(
                "The board's flash is full, so delete some files and run this again."
            )
        if "Traceback" in output and "mpremote" not in output:  # the board's own, not ours
            cause = output.rpartition("\n")[2]
            return UserError(f"The board reported {cause}, so run sixten flash again.")
        return UserError("The board stopped answering, so check the cable and run this again.")
