"""`sixten check`."""

from argparse import Namespace
from pathlib import Path

from sixten_tools.arguments import Commands, number


def add_commands(commands: Commands) -> None:
    check = commands.add_parser("check", help="try a game for allocation, faults and lost state")
    check.add_argument("game", metavar="GAME", help="its folder in lib/sixten/games")
    check.add_argument(
        "--presses", type=number(1, 10**5), default=1000, metavar="N", help="default: 1000"
    )
    check.add_argument(
        "--seed", type=number(0, 2**30 - 1), default=0, metavar="N", help="of presses and deals"
    )
    check.add_argument("--save", type=Path, metavar="FILE", help="start from this save of it")
    check.set_defaults(run=_check)


def _check(options: Namespace) -> None:
    from sixten_tools.check.command import check

    check(options.game, options.presses, options.seed, options.save)
