"""Chooses how `sixten play` runs."""

import sys
from collections.abc import Callable
from pathlib import Path

from sixten_tools.harness.flash import Flash, FolderFlash
from sixten_tools.harness.handheld import Handheld
from sixten_tools.paths import DATA
from sixten_tools.pinmap import PinMap
from sixten_tools.play import script, terminal

_TIME_TO_SAVE_MS = 15_000


def play_script(
    name: str, seed: int, data: Path | None, pins: PinMap, on_line: Callable[[str], None]
) -> None:
    """The whole script is read first, so that a mistake in it changes no save."""
    if name == "-":
        steps = list(script.parse(sys.stdin.buffer, "standard input"))
    else:
        with open(name, "rb") as file:
            steps = list(script.parse(file, name))
    script.run(Handheld(seed, FolderFlash(data) if data else Flash(), pins), steps, on_line)


def play(
    as_text: bool, seed: int, data: Path | None, pins: PinMap, on_line: Callable[[str], None]
) -> None:
    from sixten_tools.play import window

    handheld = Handheld(seed, FolderFlash(data or DATA), pins)
    try:
        if not as_text and window.has_display():
            window.Window(handheld, on_line).run()
        elif as_text or not (sys.stdin.isatty() and sys.stdout.isatty()):
            terminal.play_as_text(handheld, on_line)
        else:
            terminal.play_in_blocks(handheld)
    finally:
        # Leaving turns the console off, which saves.
        handheld.hold("menu", 1100)
        handheld.run(_TIME_TO_SAVE_MS)
