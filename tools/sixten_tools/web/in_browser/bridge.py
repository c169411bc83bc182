"""What the page calls. It stands for the firmware's main loop, which would never return."""

import gc
import json
import sys

from rig import Rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_B = 5  # in the pin map's order
_SHORTEST_LEVEL_MS = 15  # a click has no length, and would pass for a bounce
_MOST_SETTLING_STEPS = 200


class Bridge:
    def power_up(self, seed: int, page: "Any") -> None:
        """The firmware starts at the next `run`, so buttons can be held first."""
        for name in list(sys.modules):
            if name.partition(".")[0] in ("main", "sixten", "sixten_board"):
                del sys.modules[name]
        self._rig = Rig(seed, page)
        self._chip = self._rig.chip
        self._chip.on_rest = self._move_buttons
        self._firmware = None
        self._prefers_less_motion = False
        self._due = 0
        self._edges = []  # (when, button, is it down), in order
        self._free_at = {}  # by button

    def set_button(self, button: int, is_down: bool, when: int) -> None:
        when = max(when, self._chip.ms, self._free_at.get(button, 0))
        if self._edges:
            when = max(when, self._edges[-1][0])
        self._edges.append((when, button, is_down))
        self._free_at[button] = when + _SHORTEST_LEVEL_MS

    def run(self, until: int, has_voice: bool) -> int:
        """Returns the time, which is short of `until` if the firmware must wait for the voice."""
        chip = self._chip
        self._move_buttons()
        firmware = self._started()
        while chip.ms < until:
            if chip.ms < self._due:
                self._rest(until)
            elif not has_voice and firmware.wants_voice():
                break
            else:
                self._due = sys.maxsize
                wait = firmware.step()
                self._due = min(self._due, chip.ms + wait)  # unless a press came meanwhile
        self._rig.dma.catch_up()
        return chip.ms

    def next_needed(self) -> int:
        """The time of the next step, press or note."""
        when = min(self._due, self._edges[0][0]) if self._edges else self._due
        for timer in self._chip.timers:
            if timer.callback:
                when = min(when, timer.due)
        return when

    def suspend(self, has_voice: bool) -> int:
        """Has the firmware pause and save, and draw what then covers a hand. Returns the time."""
        if self._edges:
            self.run(self._edges[-1][0] + _SHORTEST_LEVEL_MS, has_voice)
        self._console().suspend()
        for _ in range(_MOST_SETTLING_STEPS):
            self.run(self._chip.ms + 1, has_voice)
            if self._due > self._chip.ms:
                break
        return self._chip.ms

    def examine(self, path: str, claim: str) -> str:
        """JSON: whose save the file is, and any refusal. `claim` is the name that it came under."""
        games = self._console().slots.games
        with open(path, "rb") as file:
            data = file.read()
        examining = __import__("sixten.shell_examining", None, None, ("",))
        name, refusal = examining.open_part(self._firmware.platform, games, data, claim)
        return json.dumps({"name": name + ".sav", "refusal": refusal})

    def open_bottle(self, code: int) -> None:
        console = self._console()
        console.open_link("ebb", code)
        self._wake()

    def type_digit(self, digit: int) -> bool:
        """False unless the screen takes digits."""
        console = self._console()
        host = console.host
        screen = host.stack.top
        if console.idle.is_falling_asleep or not hasattr(screen, "type_digit"):
            return False
        host.voice.answer_press(host.stack.audience)
        host.painter.pressed()
        screen.type_digit(digit)
        host.painter.redraw()
        return True

    def is_talking(self) -> bool:
        console = self._firmware and self._firmware.console
        return bool(console and console.host.settings.by_ear and console.host.settings.speech)

    def set_talking(self, is_on: bool) -> None:
        console = self._console()
        host = console.host
        if host.gate.keeps_secrets:  # or a hand that was being heard might come onto the screen
            console.suspend()
        if is_on:
            host.settings.speech = 1
            console.turn_ear_on()
            self._wake()
        else:
            host.settings.by_ear = 0
            host.chores.mark_unsaved()
            host.apply_settings()

    def write_cell(self, cell: int) -> None:
        self._console()
        self._firmware.write_cell(cell)

    def prefer_less_motion(self, prefers: bool) -> None:
        if prefers != self._prefers_less_motion:
            self._prefers_less_motion = prefers
            self._console().prefer_less_motion(prefers)

    def is_lit(self) -> bool:
        return self._rig.panel.is_lit()

    def is_speech_on(self) -> bool:
        return bool(self._rig.dma.channels)  # only the voice claims any

    def new_picture(self) -> int:
        return self._rig.new_picture()

    def contrast(self) -> int:
        return self._rig.panel.contrast()

    def heap_in_use(self) -> int:
        """As of the collection that the last call of this asked for."""
        gc.collect()
        return gc.mem_alloc()

    def _started(self) -> "Any":
        if not self._firmware:
            import main

            self._firmware = main.wire()
            self._firmware.step()
        return self._firmware

    def _console(self) -> "Any":
        """For a change from outside, which the next step must show."""
        self._move_buttons()
        self._due = 0
        firmware = self._started()
        while not firmware.console:  # between a fault and the recovery
            firmware.step()
        return firmware.console

    def _wake(self) -> None:
        if self._console().idle.is_asleep:  # a press wakes it, and does nothing else
            self.set_button(_B, True, 0)
            self.set_button(_B, False, 0)

    def _rest(self, until: int) -> None:
        """Nothing happens in the milliseconds that it skips."""
        chip = self._chip
        chip.ms = max(chip.ms, min(until, self.next_needed()) - 1)
        chip.idle()

    def _move_buttons(self) -> None:
        while self._edges and self._edges[0][0] <= self._chip.ms:
            _, button, is_down = self._edges.pop(0)
            self._rig.set_button(button, is_down)
            if is_down:
                self._due = 0


_bridge = Bridge()
calls = {name: getattr(_bridge, name) for name in dir(Bridge) if name[0] != "_"}
