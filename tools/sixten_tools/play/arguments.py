"""`sixten play`."""

import secrets
from argparse import Namespace
from pathlib import Path

from sixten_tools.arguments import Commands, add_speak, add_wiring, number, pins_of

_SEEDS = 2**30


def add_commands(commands: Commands) -> None:
    play = commands.add_parser("play", help="play on this computer")
    add_wiring(play)
    add_speak(play)
    mode = play.add_mutually_exclusive_group()
    mode.add_argument("--text", action="store_true", help="narration only, for a screen reader")
    mode.add_argument("--script", metavar="FILE", help="run button steps; - is standard input")
    play.add_argument("--seed", type=number(0, _SEEDS - 1), metavar="N", help="fix the deals")
    play.add_argument(
        "--data", type=Path, metavar="DIR", help="the folder that stands for the flash"
    )
    play.set_defaults(run=_play)


def _play(options: Namespace) -> None:
    from sixten_tools.play.command import play, play_script
    from sixten_tools.play.speech import narration

    seed = secrets.randbelow(_SEEDS) if options.seed is None else options.seed
    with narration(options.speak) as on_line:
        if options.script is None:
            play(options.text, seed, options.data, pins_of(options), on_line)
        else:
            play_script(options.script, seed, options.data, pins_of(options), on_line)
