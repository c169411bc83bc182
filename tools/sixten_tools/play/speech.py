"""Speaks narration with the computer's own voice."""

import queue
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sixten_tools.errors import UserError

_WINDOWS = (
    "Add-Type -AssemblyName System.Speech;"
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
# Each reads its text from standard input, so no line is ever taken for an option.
_VOICES = (
    ["say"],
    ["espeak-ng"],
    ["espeak"],
    ["spd-say", "--wait", "--pipe-mode"],
    ["powershell", "-NoProfile", "-Command", _WINDOWS],
)


class Speech:
    """As on the piezo, a newer line cuts off a cursor's line, and events wait their turn."""

    def __init__(self) -> None:
        voices = [voice for voice in _VOICES if shutil.which(voice[0])]
        if not voices:
            raise UserError("No voice was found, so install espeak-ng or leave out --speak.")
        self._command = voices[0]
        self._lines: queue.Queue[str] = queue.Queue()
        threading.Thread(target=self._work, daemon=True).start()

    def say(self, line: str) -> None:
        self._lines.put(line)

    def finish(self) -> None:
        self._lines.join()

    def _work(self) -> None:
        while True:
            line = self._lines.get()
            with subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            ) as voice:
                text: bytes | None = line.encode() + b"\n"
                while voice.poll() is None:
                    try:
                        voice.communicate(text, timeout=0.03)
                    except subprocess.TimeoutExpired:
                        text = None
                        if " A: " in line and not self._lines.empty():
                            voice.terminate()
            self._lines.task_done()


@contextmanager
def narration(speak: bool) -> Iterator[Callable[[str], None]]:
    """Gives a function that prints a line and, with `speak`, says it."""
    speech = Speech() if speak else None

    def on_line(line: str) -> None:
        print(line, flush=True)
        if speech:
            speech.say(line)

    yield on_line
    if speech:
        speech.finish()
