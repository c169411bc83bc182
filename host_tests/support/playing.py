"""`sixten play` as its tests see it. They compare with the harness, and quote no screen."""

import sys
import time

from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.play.session import Session
from sixten_tools.play.signals import Signals

SEED = 1
SIXTEN = [sys.executable, "-m", "sixten_tools"]
PLAY = ["play", "--seed", str(SEED)]
DEAL = "a a"


def after(buttons="", milliseconds=0):
    """A console that has had these presses through its pins."""
    handheld = Handheld(SEED)
    handheld.run(BOOT_MS)
    handheld.press(buttons)
    handheld.run(milliseconds)
    return handheld


class WatchedSession(Session):
    """It notes each press that reaches a pin."""

    def __init__(self, **options):
        super().__init__(Handheld(SEED, **options), Signals())
        self.presses, self.said, self.warnings = [], [], []
        self.on_line, self.on_warning = self.said.append, self.warnings.append
        set_button = self.handheld.set_button

        def watch(button, is_down):
            self.presses += [button] * is_down
            set_button(button, is_down)

        self.handheld.set_button = watch
        self.run(BOOT_MS)


def saves(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.sav")}


def has_a_game(folder):
    return bool(saves(folder).keys() - {"settings.sav"})


def wait_until(condition, meanwhile=lambda: time.sleep(0.01)):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
