"""`sixten flash`.

Files are copied under other names, checked, and only then renamed, all at once. So an interrupted
run leaves the old firmware whole, and the next one carries on from what has arrived.
"""

import itertools
import tempfile
from pathlib import Path, PurePosixPath

from rich.progress import Progress

from sixten_tools import pinmap
from sixten_tools.build.command import PIN_MAP, device_files
from sixten_tools.device.board import Board
from sixten_tools.device.folder import write_files
from sixten_tools.device.survey import Survey
from sixten_tools.errors import UserError

_STAGED = ".new"


def _wiring_of(found: Survey) -> pinmap.PinMap:
    usual = pinmap.load_board()
    if PIN_MAP not in found.files:
        return usual
    try:
        pins = pinmap.parse(found.start_of(PIN_MAP).decode(errors="replace"))
    except UserError:
        print(
            "The board's pin map is damaged, so the Pico's is used; --board or --pins changes it."
        )
        return usual
    if pins == usual:
        return usual
    print("Keeping the board's own wiring; --board or --pins changes it.")
    return pins


def _execute(board: Board, statements: list[str]) -> None:
    if statements:
        board.run(["exec", "\n".join(["import os", "os.chdir('/')", *statements])])


def _stage(board: Board, files: dict[str, bytes], found: Survey) -> None:
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents} - {"."}
    _execute(board, [f"os.mkdir({folder!r})" for folder in sorted(folders - found.names)])
    with tempfile.TemporaryDirectory() as folder, Progress(transient=True) as progress:
        write_files(files, Path(folder))
        task = progress.add_task("Copying", total=sum(map(len, files.values())))
        sizes = iter([0, *map(len, files.values())])

        def on_line(line: str) -> None:
            if line.startswith("cp "):  # a file begins, so the one before it is done
                progress.advance(task, next(sizes))
                if not progress.console.is_terminal:
                    print("Copying", line.rpartition(" :")[2].removesuffix(_STAGED), flush=True)

        copies = [["fs", "cp", "-f", str(Path(folder) / name), f":{name}"] for name in files]
        board.run(*copies, on_line=on_line)
    arrived = Survey(board)
    for name, data in files.items():
        if not arrived.has(name, data):
            raise UserError(
                f"{name.removesuffix(_STAGED)} did not arrive whole, so check the cable and run"
                " this again."
            )


def _switch_over(board: Board, changed: list[str], wanted: set[str], found: Survey) -> None:
    statements = []
    if found.has_foreign_main():
        names = (f"main.before-sixten{f'-{n}' if n else ''}.py" for n in itertools.count())
        kept = next(name for name in names if name not in found.names)
        print(f"The board's own main.py is kept as {kept}.")
        statements.append(f"os.rename('main.py', {kept!r})")
    # A stale `.py` would be imported before a new `.mpy`.
    for name in sorted(found.files.keys() - wanted - {name + _STAGED for name in changed}):
        if name.endswith((".py", ".mpy", _STAGED)):
            statements.append(f"os.remove({name!r})")
    _execute(board, statements + [f"os.rename({name + _STAGED!r}, {name!r})" for name in changed])


def flash(port: str | None, pins: pinmap.PinMap | None) -> str:
    """With no `pins`, a board keeps the wiring that it was last given."""
    board = Board(port)
    found = Survey(board)
    print(f"Found {found.micropython} on {board.port}.", flush=True)
    files = device_files(pins or _wiring_of(found))
    changed = [name for name, data in files.items() if not found.has(name, data)]
    staged = {name + _STAGED: files[name] for name in changed}
    if to_copy := {name: data for name, data in staged.items() if not found.has(name, data)}:
        _stage(board, to_copy, found)
    _switch_over(board, changed, set(files), found)
    board.run(["reset"])
    return f"Copied and checked {len(changed)} of {len(files)} files. Sixten is starting."
