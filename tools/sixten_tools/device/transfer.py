"""Copies a file to a board, with progress, and checks it.

`mpremote cp` waits for an answer after every 256 bytes, and cannot go on from where it stopped.
"""

import sys
from base64 import b64encode

from rich.progress import Progress

from sixten_tools.device import ownership, survey
from sixten_tools.device.board import Board
from sixten_tools.errors import UserError

_PIECE = 16 * 1024  # in one script, which the board's memory must hold
_LINE = 1024
_BLOCK = 4096
_BLOCK_HOLDS = _BLOCK - 8  # littlefs spends the rest on links
_REPORTS = 10  # where there is no terminal to draw a bar on


def room_for(size: int) -> int:
    """The bytes of flash that a file takes."""
    return -(-size // _BLOCK_HOLDS) * _BLOCK


def execute(board: Board, statements: list[str]) -> None:
    if statements:
        board.run("\n".join(["import os", "os.chdir('/')", *statements]))


def _script(name: str, piece: bytes, is_first: bool) -> str:
    """Closing the file commits the piece, so an interrupted copy keeps it."""
    lines = [piece[start : start + _LINE] for start in range(0, len(piece), _LINE)]
    return "\n".join(
        [
            "from binascii import a2b_base64",
            f"with open({'/' + name!r}, {'wb' if is_first else 'ab'!r}) as file:",
            *(f" file.write(a2b_base64({b64encode(line)!r}))" for line in lines),
            f"print('copied', {len(piece)})",
        ]
    )


def copy(board: Board, name: str, data: bytes, found: survey.Survey, what: str) -> None:
    """Carries on from what `found` has of it."""
    arrived = found.arrived(name, data)
    total = len(data) - arrived
    if not total:
        return
    scripts = [
        _script(name, data[start : start + _PIECE], start == 0)
        for start in range(arrived, len(data), _PIECE)
    ]
    copied = 0
    has_bar = sys.stdout.isatty()
    with Progress(transient=True, disable=not has_bar) as progress:
        task = progress.add_task(f"Copying {what}", total=total)

        def on_line(line: str) -> None:
            nonlocal copied
            if line.startswith("copied "):
                before, copied = copied, copied + int(line.split()[1])
                progress.update(task, completed=copied)
                is_due = copied * _REPORTS // total > before * _REPORTS // total
                if is_due and not has_bar:
                    print(f"Copying {what}: {copied * 100 // total}%", flush=True)

        board.run(*scripts, on_line=on_line)
    if survey.hash_of(board, name) != ownership.digest(data):
        raise UserError(
            f"{what.capitalize()} did not arrive whole, so check the cable and run this again."
        )
