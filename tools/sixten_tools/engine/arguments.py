"""`sixten engine`."""

import sys
from argparse import Namespace

from sixten_tools.arguments import Commands


def add_commands(commands: Commands) -> None:
    engine = commands.add_parser("engine", help="the games on standard input and output")
    engine.set_defaults(run=_engine)


def _engine(options: Namespace) -> None:
    from sixten_tools.engine.session import serve

    serve(sys.stdin.buffer, sys.stdout)
