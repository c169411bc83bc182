"""Playing in a terminal: in block characters, or as lines of narration alone."""

import sys
import time
from collections.abc import Callable

from blessed import Terminal

from sixten_tools.errors import UserError
from sixten_tools.harness.handheld import Handheld
from sixten_tools.harness.panel import HEIGHT, WIDTH
from sixten_tools.play import script
from sixten_tools.text import read_lines

HELP = "Arrows move. Enter or Z: A. Backspace or X: B. P: PHASE. M: MENU. O: off. Q: quit."
_KEYS = {
    "KEY_UP": "up", "KEY_DOWN": "down", "KEY_LEFT": "left", "KEY_RIGHT": "right",
    "KEY_ENTER": "a", "z": "a", "KEY_BACKSPACE": "b", "KEY_DELETE": "b", "x": "b",
    "p": "phase", "m": "menu",
}  # fmt: skip
_HALVES = " ▀▄█"
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_QUIET_MS = 2500
_LONGEST_WAIT_MS = 600_000


def blocks(rows: list[bytes], narrow: bool) -> list[str]:
    """Two rows of pixels a line, and with `narrow` two columns a character."""
    pairs = zip(rows[::2], rows[1::2], strict=True)
    if not narrow:
        return [
            "".join(_HALVES[a | b << 1] for a, b in zip(top, low, strict=True))
            for top, low in pairs
        ]
    return [
        "".join(
            _QUARTERS[top[x] | top[x + 1] << 1 | low[x] << 2 | low[x + 1] << 3]
            for x in range(0, WIDTH, 2)
        )
        for top, low in pairs
    ]


def _follow_keys(handheld: Handheld, terminal: Terminal, show: Callable[[], None]) -> None:
    last = time.monotonic()
    with terminal.cbreak():
        while (key := terminal.inkey(0.02)).lower() != "q":
            name = key.name if key.is_sequence else key.lower()
            if name in _KEYS:
                handheld.press(_KEYS[str(name)])
            elif name == "o":
                handheld.hold("menu", 1100)
            now = time.monotonic()
            handheld.run(min(1000, round((now - last) * 1000)))
            last = now
            show()


def play_in_blocks(handheld: Handheld) -> None:
    terminal = Terminal()
    shown: object = None

    def show() -> None:
        nonlocal shown
        state = (handheld.panel.changes, len(handheld.lines), terminal.width, terminal.height)
        if state == shown:
            return
        shown = state
        lines = [*blocks(handheld.panel.rows(), terminal.width < WIDTH), HELP, *handheld.lines[-1:]]
        if terminal.height <= HEIGHT // 2 or terminal.width < WIDTH // 2:
            lines = [
                "Make this window 64 by 34 or larger to see the screen.",
                HELP,
                *handheld.lines[-8:],
            ]
        fitted = [line[: terminal.width] for line in lines[: terminal.height]]
        body = "\r\n".join(terminal.clear_eol + line for line in fitted)
        print(terminal.home + body, end="", flush=True)

    with terminal.fullscreen(), terminal.hidden_cursor():
        _follow_keys(handheld, terminal, show)


def play_as_text(handheld: Handheld, on_line: Callable[[str], None]) -> None:
    """At a keyboard it takes single keys. From a pipe it takes script steps, a line each."""

    def show() -> None:
        for line in handheld.new_lines():
            on_line(line)

    if sys.stdin.isatty():
        on_line(HELP)
        _follow_keys(handheld, Terminal(), show)
        return
    _run_until_quiet(handheld, show)
    for number, line in enumerate(read_lines(sys.stdin.buffer), 1):
        try:
            if step := script.parse_step(line, f"line {number}"):
                script.perform(handheld, step)
                _run_until_quiet(handheld, show)
        except UserError as error:
            print(error, file=sys.stderr, flush=True)


def _run_until_quiet(handheld: Handheld, show: Callable[[], None]) -> None:
    for _ in range(_LONGEST_WAIT_MS // _QUIET_MS):
        heard = len(handheld.lines), len(handheld.piezo)
        handheld.run(_QUIET_MS)
        show()
        if heard == (len(handheld.lines), len(handheld.piezo)):
            return
