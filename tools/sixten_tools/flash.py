"""`sixten flash`. It goes by what is on the board, so a second run finishes a broken one."""

import hashlib
import itertools
import tempfile
from collections import defaultdict
from pathlib import Path, PurePosixPath

from rich.progress import Progress

from sixten_tools.build import device_files, write_files
from sixten_tools.device import Board
from sixten_tools.errors import UserError
from sixten_tools.paths import ON_DEVICE
from sixten_tools.pinmap import PinMap

OLDEST_MICROPYTHON = (1, 25)
_COPIES_A_CALL = 40  # Windows limits the length of a command line

Survey = dict[str, dict[str, str]]  # by kind of entry, then by path


def survey(board: Board) -> Survey:
    found: Survey = defaultdict(dict)
    for line in board.run(["run", str(ON_DEVICE / "survey.py")]):
        if line.count(" ") >= 2:
            kind, detail, path = line.split(" ", 2)
            found[kind][path] = detail
    return found


def describe_version(found: Survey) -> str:
    """Refuses a board that cannot run Sixten."""
    (numbers, name), *_ = found["version"].items() or [("0 0 unknown", "unknown")]
    major, minor, platform = numbers.split()
    if name != "micropython" or platform != "rp2" or (int(major), int(minor)) < OLDEST_MICROPYTHON:
        raise UserError(
            f"The board runs {name} {major}.{minor} for {platform}, so hold BOOTSEL while you plug"
            " it in and copy MicroPython 1.25 or later for the RP2040 to it."
        )
    return f"MicroPython {major}.{minor}"


def _differing(files: dict[str, bytes], found: Survey) -> list[str]:
    hashes = found["file"]
    return [
        name for name, data in files.items() if hashes.get(name) != hashlib.sha256(data).hexdigest()
    ]


def _tidying(files: dict[str, bytes], found: Survey) -> list[str]:
    """Statements that clear the way. A stale `.py` would be imported before a new `.mpy`."""
    statements = []
    if found["foreign"]:
        names = (f"main.before-sixten{f'-{n}' if n else ''}.py" for n in itertools.count())
        kept = next(name for name in names if name not in found["root"])
        print(f"The board's own main.py is kept as {kept}.")
        statements.append(f"os.rename('main.py', {kept!r})")
    stale = [name for name in found["file"] if name not in files and name.endswith((".py", ".mpy"))]
    statements += [f"os.remove({name!r})" for name in stale]
    needed = {str(folder) for name in files for folder in PurePosixPath(name).parents} - {"."}
    missing = needed - set(found["folder"]) - set(found["root"])
    return statements + [f"os.mkdir({folder!r})" for folder in sorted(missing)]


def _copy(board: Board, files: dict[str, bytes]) -> None:
    with tempfile.TemporaryDirectory() as folder, Progress(transient=True) as progress:
        write_files(files, Path(folder))
        task = progress.add_task("Copying", total=len(files))

        def on_line(line: str) -> None:
            if line.startswith("cp "):
                progress.advance(task)
                if not progress.console.is_terminal:
                    print("Copying", line.rpartition(" :")[2], flush=True)

        copies = [["fs", "cp", "-f", str(Path(folder) / name), f":{name}"] for name in files]
        for start in range(0, len(copies), _COPIES_A_CALL):
            board.run(*copies[start : start + _COPIES_A_CALL], on_line=on_line)


def flash(port: str | None, pins: PinMap) -> str:
    board = Board(port)
    files = device_files(pins)
    found = survey(board)
    print(f"Found {describe_version(found)} on {board.port}.", flush=True)
    if statements := _tidying(files, found):
        board.run(["exec", "\n".join(["import os", "os.chdir('/')", *statements])])
    changed = _differing(files, found)
    if changed:
        _copy(board, {name: files[name] for name in changed})
        if wrong := _differing(files, survey(board)):
            raise UserError(
                f"{wrong[0]} did not arrive whole, so check the cable and run this again."
            )
    board.run(["reset"])
    return f"Copied and checked {len(changed)} of {len(files)} files. Sixten is starting."
