"""The measurements on the emulated RP2040 that are not a crawl's presses."""

from copy import deepcopy
from math import isclose

from sixten_tools.harness import scenes
from sixten_tools.harness.controls import BETWEEN_PRESSES_MS, PRESS_MS
from sixten_tools.harness.flash import Flash
from sixten_tools.pinmap import load_board
from sixten_tools.workshop.bench.console.board import Model, files_of, script
from sixten_tools.workshop.bench.console.replay import begin_press, timing_since
from sixten_tools.workshop.emulator.board import Emulator

_BARE_PRESSES = 8
_SAVED_BY_MS = 30_000
_IDLE_MS = 1000
_MOMENTS_IN_A_SAVE = 24
_LOOK_EVERY_MS = 2


def bare_cursor(model: Model) -> float:
    """The worst time from a press to the last pixel of `on_device/bare.py`."""
    times = []
    with Emulator(model.image, {"main.py": script("bare")}, load_board(), model.flash) as emulator:
        emulator.run_while(lambda: not emulator.display.pixel_times)
        for _ in range(_BARE_PRESSES):
            emulator.run(BETWEEN_PRESSES_MS)
            start = begin_press(emulator, "right")
            emulator.run(PRESS_MS)
            emulator.set_button("right", False)
            times.append(emulator.display.pixel_times[-1] - start)
    return max(times[1:])  # the first finds its code outside the cache


def every_save() -> Flash:
    """The most that there is to read before Home can be shown."""
    flash = scenes.first_letters_met()
    for position in (scenes.SIX_PLAYERS, scenes.EIGHT_PILES):
        flash.files |= scenes.saved_position(position).files
    return flash


def first_picture(model: Model, flash: Flash, settings: dict[str, int]) -> float:
    with model.boot(files_of(scenes.with_settings(deepcopy(flash), **settings))) as emulator:
        emulator.run_while(lambda: not emulator.display.pixel_times)
        return emulator.display.pixel_times[0]


def idle(model: Model) -> tuple[int, float]:
    """At a table: the bytes sent to the display, and the share of the time awake."""
    with _at_a_table(model) as emulator:
        emulator.run(3 * _IDLE_MS)
        sent, awake = emulator.panel.bytes_received, emulator.ms_awake
        emulator.run(_IDLE_MS)
        return emulator.panel.bytes_received - sent, (emulator.ms_awake - awake) / _IDLE_MS


def speech_during_a_save(model: Model) -> float:
    """The worst time from a press to speech, of presses at moments all through a save."""
    with _at_a_table(model, by_ear=1, brief=1, rate=2) as emulator:
        emulator.press("a")  # draws a card
        emulator.forget()
        with emulator.rewinding():
            began, ended = _next_save(emulator)
        times = []
        for moment in range(_MOMENTS_IN_A_SAVE):
            emulator.run(began + (ended - began) * moment / _MOMENTS_IN_A_SAVE - emulator.ms)
            emulator.forget()
            with emulator.rewinding():
                start = emulator.ms
                emulator.press("left")
                emulator.run_while(lambda: len(emulator.sound.runs) == 1)
                times.append(timing_since(emulator, start).speech or 0)
        return max(times)


def _next_save(emulator: Emulator) -> tuple[float, float]:
    """When the work that has the next erase in it begins and ends."""
    erases, began = emulator.erases, emulator.ms
    for _ in range(_SAVED_BY_MS // _LOOK_EVERY_MS):
        asleep = emulator.ms - emulator.ms_awake
        emulator.run(_LOOK_EVERY_MS)
        if not isclose(emulator.ms - emulator.ms_awake, asleep):
            if emulator.erases > erases:
                return began, emulator.ms
            began = emulator.ms
    raise RuntimeError("the move was not saved")


def _at_a_table(model: Model, **settings: int) -> Emulator:
    flash = scenes.with_settings(scenes.saved_position(scenes.FULL_HAND), **settings)
    emulator = model.boot(files_of(flash))
    emulator.run_until("Sixten")
    emulator.press("a")
    emulator.run_until("Your turn")
    emulator.run(_IDLE_MS)
    return emulator
