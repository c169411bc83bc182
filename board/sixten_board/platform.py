"""What the core asks of this board (see `sixten.shell.ports`)."""

import gc
import os
import sys
from time import ticks_us

from sixten.games.listing import GAMES
from sixten_board.piezo import Piezo
from sixten_board.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console
    from sixten.shell.match import Match


class Platform:
    def __init__(self, button_pins: tuple[int, ...], piezo: Piezo) -> None:
        self.files = Storage()
        self.button_pins = button_pins
        self.has_earphone = piezo.has_earphone
        self.longest_frame_us = 0
        self._piezo = piezo
        self._seed = int.from_bytes(os.urandom(4), "little") & 0x3FFFFFFF
        self._is_first_seed = True

    def wake_speaker(self) -> None:
        self._piezo.wake()

    def seed(self) -> int:
        """`urandom` allocates, so it is read once; later games mix in the moment of the press."""
        if not self._is_first_seed:
            self._seed = (self._seed >> 1 | (self._seed & 1) << 29) ^ ticks_us()
        self._is_first_seed = False
        return self._seed

    def open_game(self, package: str, console: "Console") -> "Match":
        """The heap has room for one game's code at a time."""
        for game in GAMES:
            if game[0] != package:
                self._unload(game[0])
        gc.collect()
        module = __import__("sixten." + package + ".match", None, None, ("open_match",))
        match: Match = module.open_match(console)
        return match

    def free_memory(self) -> int:
        return gc.mem_free()

    def _unload(self, package: str) -> None:
        """A module lives on in `sys.modules`, and as an attribute of its package."""
        name = "sixten." + package
        if name in sys.modules:
            for loaded in list(sys.modules):
                if loaded == name or loaded.startswith(name + "."):
                    del sys.modules[loaded]
            delattr(sys.modules["sixten"], package)
