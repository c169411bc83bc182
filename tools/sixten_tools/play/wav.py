"""Writes what the room hears to a WAV file."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sixten_tools.errors import UserError
from sixten_tools.harness.room import SAMPLE_RATE
from sixten_tools.play.session import Session

LONGEST_HOURS = 9  # under the 2 GB that every reader of WAV takes


def check(path: Path, script: Path, milliseconds: int) -> None:
    if milliseconds > LONGEST_HOURS * 3600_000:
        raise UserError(f"--wav takes at most {LONGEST_HOURS} hours, and this script runs longer")
    if path.is_fifo() or path.is_char_device():  # the header is finished last
        raise UserError(f"--wav takes a file, and {path} is a pipe or a device")
    if path.exists() and script.exists() and path.samefile(script):
        raise UserError(f"--wav would write over the script, {script}; give it another name")


@contextmanager
def recording(session: Session, path: Path) -> Iterator[None]:
    """The file is whole however the play ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    recorder = session.handheld.room.record()
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(SAMPLE_RATE)
        session.on_time_passed = lambda: sound.writeframesraw(recorder.take())
        yield
