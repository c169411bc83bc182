"""`sixten voice`."""

import os
from argparse import Namespace
from pathlib import Path

from sixten_tools.arguments import Commands, number
from sixten_tools.errors import UserError
from sixten_tools.workshop.voice import language

NO_EXTRA = 'Kokoro and Whisper are an extra, so run: pip install -e ".[voice]"'


def add_commands(commands: Commands) -> None:
    voice = commands.add_parser("voice", help="record the phrases that the voice file lacks")
    voice.add_argument("--language", default="en", metavar="CODE", help="default: en")
    voice.add_argument("--out", type=Path, metavar="FILE", help="default: the language's own")
    voice.add_argument(
        "--score", action="store_true", help="record nothing; have Whisper judge the file"
    )
    voice.add_argument(
        "--threads", type=number(1, 256), default=os.cpu_count() or 1, metavar="N", help="to use"
    )
    voice.set_defaults(run=_voice)


def _voice(options: Namespace) -> None:
    spoken = language.load(options.language)
    try:
        from sixten_tools.workshop.voice import command

        run = command.score_voice if options.score else command.make_voice
        run(spoken, options.out or spoken.path, options.threads)
    except ModuleNotFoundError as error:
        raise UserError(NO_EXTRA) from error
