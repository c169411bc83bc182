"""The `sixten` command. A folder with an `arguments.py` adds its own commands."""

import argparse
import io
import os
import sys
from importlib import import_module
from pathlib import Path

from sixten_tools.arguments import Parser
from sixten_tools.errors import UserError


def _parser() -> argparse.ArgumentParser:
    parser = Parser(prog="sixten", description="Ebbmail and Six Dots, on a Pico or a PC.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    folders = [path.parent.name for path in Path(__file__).parent.glob("*/arguments.py")]
    for folder in sorted(folders, key=lambda name: (name != "play", name)):
        import_module(f"sixten_tools.{folder}.arguments").add_commands(commands)
    return parser


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # None where the shell closed it
    try:
        return options.run(options) or 0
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
