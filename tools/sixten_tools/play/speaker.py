"""Plays the console's samples on the computer's sound device."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pygame
from pygame._sdl2 import audio, sdl2

from sixten_tools.harness.room import SAMPLE_RATE
from sixten_tools.play.session import Session

_BYTES_A_MS = 2 * SAMPLE_RATE // 1000
_BLOCK_SAMPLES = 512
_LEAD = 50 * _BYTES_A_MS  # longer than a turn of the window that draws
_SLACK = 30 * _BYTES_A_MS
_MOST = 500 * _BYTES_A_MS


class Backlog:
    """Joins the console's clock to the sound device's, by shortening or adding silence."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._samples = bytearray()
        self._is_flowing = False

    def add(self, samples: bytes) -> None:
        with self._lock:
            if len(self._samples) < _LEAD + _SLACK or any(samples):
                self._samples += samples
                del self._samples[:-_MOST]

    def take(self, size: int) -> bytes:
        with self._lock:
            if not self._is_flowing and len(self._samples) < _LEAD:
                return bytes(size)
            block = bytes(self._samples[:size])
            del self._samples[:size]
            self._is_flowing = len(block) == size
            return block.ljust(size, b"\0")


@contextmanager
def sounding(session: Session) -> Iterator[None]:
    """The computer's speakers stand for the earphone too."""
    backlog = Backlog()

    def fill(device: audio.AudioDevice, block: memoryview) -> None:
        block[:] = backlog.take(len(block))

    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        device = audio.AudioDevice(
            None, False, SAMPLE_RATE, audio.AUDIO_S16, 1, _BLOCK_SAMPLES, 0, fill
        )
    except (pygame.error, sdl2.error):
        device = None
    if device is None:
        session.on_warning("No sound device was found, so the game is silent.")
        yield
        return
    recorder = session.handheld.room.record(earphone=True)
    session.on_time_passed = lambda: backlog.add(recorder.take())
    with closing(device):
        device.pause(0)
        yield
