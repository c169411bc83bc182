"""The `sixten` command. Each command imports what it needs, so that the engine starts quickly."""

import argparse
import io
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from sixten_tools import pinmap
from sixten_tools.errors import UserError
from sixten_tools.text import whole_number

_SEEDS = 2**30


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        try:
            return whole_number(word, "it", low, high)
        except UserError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


def _parser() -> argparse.ArgumentParser:
    board = _Parser(add_help=False)
    wiring = board.add_mutually_exclusive_group()
    wiring.add_argument(
        "--board",
        type=str.lower,
        choices=pinmap.boards(),
        help="default: pico, or what a board already has",
    )
    wiring.add_argument("--pins", type=Path, metavar="FILE", help="your own wiring, in TOML")
    port = _Parser(add_help=False)
    port.add_argument("--port", help="any port that mpremote takes; default: the one Pico")
    speak = _Parser(add_help=False)
    speak.add_argument("--speak", action="store_true", help="also say it in the computer's voice")

    parser = _Parser(prog="sixten", description="Phase 10 and Six Dots, on a Pico or a PC.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    play = commands.add_parser("play", parents=[board, speak], help="play on this computer")
    mode = play.add_mutually_exclusive_group()
    mode.add_argument("--text", action="store_true", help="narration only, for a screen reader")
    mode.add_argument("--script", metavar="FILE", help="run button steps; - is standard input")
    play.add_argument("--seed", type=_number(0, _SEEDS - 1), metavar="N", help="fix the deals")
    play.add_argument(
        "--data", type=Path, metavar="DIR", help="the folder that stands for the flash"
    )
    build = commands.add_parser("build", parents=[board], help="write the device's files")
    build.add_argument("folder", type=Path, metavar="DIR")
    commands.add_parser("flash", parents=[board, port], help="install on a connected board")
    commands.add_parser("selftest", parents=[port], help="check a board's wiring")
    commands.add_parser("listen", parents=[port, speak], help="show a board's narration")
    commands.add_parser("engine", help="the games on standard input and output")
    bench = commands.add_parser("bench", help="measure speed, or the computer players")
    bench.add_argument("what", nargs="?", default="speed", choices=("speed", "strength", "play"))
    bench.add_argument(
        "--games",
        type=_number(4, 10**6),
        default=2000,
        metavar="N",
        help="for each figure of strength",
    )
    bench.add_argument(
        "--seed", type=_number(0, 2**28), default=0, metavar="N", help="of its first deal"
    )
    return parser


def _pins(options: argparse.Namespace) -> pinmap.PinMap:
    return pinmap.load(options.pins) if options.pins else pinmap.load_board(options.board or "pico")


@contextmanager
def _narration(speak: bool) -> Iterator[Callable[[str], None]]:
    from sixten_tools.play.speech import Speech

    speech = Speech() if speak else None

    def on_line(line: str) -> None:
        print(line, flush=True)
        if speech:
            speech.say(line)

    yield on_line
    if speech:
        speech.finish()


def _play(options: argparse.Namespace) -> None:
    from sixten_tools.play.command import play, play_script

    seed = secrets.randbelow(_SEEDS) if options.seed is None else options.seed
    with _narration(options.speak) as on_line:
        if options.script is None:
            play(options.text, seed, options.data, _pins(options), on_line)
        else:
            play_script(options.script, seed, options.data, _pins(options), on_line)


def _run(options: argparse.Namespace) -> int:
    match options.command:
        case "play":
            _play(options)
        case "build":
            from sixten_tools.build.command import build

            print(build(options.folder, _pins(options)))
        case "flash":
            from sixten_tools.device.flash import flash

            print(flash(options.port, _pins(options) if options.pins or options.board else None))
        case "selftest":
            from sixten_tools.device.selftest import selftest

            return selftest(options.port)
        case "listen":
            from sixten_tools.device.listen import listen

            with _narration(options.speak) as on_line:
                listen(options.port, on_line)
        case "engine":
            from sixten_tools.engine.session import serve

            serve(sys.stdin.buffer, sys.stdout)
        case "bench":
            from sixten_tools.bench.command import bench

            bench(options.what, options.games, options.seed)
    return 0


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # None where the shell closed it
    try:
        return _run(options)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit
        return 0
    except UserError as error:
        print(f"sixten: {error}", file=sys.stderr)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"sixten: {place}{error.strerror or error}", file=sys.stderr)
    return 1
