"""Records play on CPython as button edges, and replays it on 32-bit MicroPython."""

import json
from collections.abc import Iterable
from typing import Any

from sixten_tools.harness import wasm
from sixten_tools.harness.flash import VOICE_PATH, Flash
from sixten_tools.harness.handheld import BOOT_MS, Handheld

_LAST_WORDS_MS = 500


class Recorder(Handheld):
    def __init__(self, seed: int, flash: Flash | None = None) -> None:
        super().__init__(seed, flash)
        self.serial.is_marked = False  # as a real port is
        self.first_files = dict(self.flash.files)
        self._seed = seed
        self._edges: list[tuple[int, int | None, bool]] = []
        self.run(BOOT_MS)

    def set_button(self, button: str, is_down: bool) -> None:
        self._edges.append((self.chip.ms, self.pins.button_pin(button), is_down))
        super().set_button(button, is_down)

    def recording(self) -> dict[str, Any]:
        return {"seed": self._seed, "edges": self._edges, "end": self.chip.ms}

    def replay(self, games: Iterable[str] = ()) -> dict[str, Any]:
        """What `on_device/replay.py` reports of the built firmware."""
        self.run(_LAST_WORDS_MS)
        files = self.first_files | {"edges.json": json.dumps(self.recording()).encode()}
        if self.flash.voice:
            files[VOICE_PATH] = self.flash.voice
        report: dict[str, Any] = json.loads(wasm.run("replay", files, games)[-1])
        return report
