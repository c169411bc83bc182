"""Makes a crawl's presses on the emulated RP2040, and times them at its pins."""

import re
from collections.abc import Iterator
from contextlib import nullcontext
from copy import deepcopy
from typing import NamedTuple

from sixten_tools.harness import scenes
from sixten_tools.harness.controls import BETWEEN_PRESSES_MS, PRESS_MS
from sixten_tools.workshop.bench.console import crawl
from sixten_tools.workshop.bench.console.board import Model, Reading, files_of, probes, read_meter
from sixten_tools.workshop.bench.console.crawl import Step
from sixten_tools.workshop.emulator.board import Emulator

REST_MS = 4000  # for the music to end, and then for all that is loaded ahead
_SAME_FRAME_MS = 6
_BETWEEN_NOTES_MS = 50
_SLOWEST_LOAD_MS = 3000
_SPEECH_IS_SLOWER = 12  # than the pauses between moves, which it takes the place of


class Mode(NamedTuple):
    settings: dict[str, int]
    takes_every_press: bool = False  # or only a way to each screen, and one cursor move there
    has_meter: bool = False  # which slows the frame after a load


MODES = {
    "plain": Mode({}, takes_every_press=True),
    "large print": Mode({"large_print": 1}),
    "speech": Mode({"by_ear": 1, "rate": 2}, has_meter=True),
}


class Timing(NamedTuple):
    """In milliseconds from the press. None where nothing of that kind came."""

    first_pixel: float | None
    last_pixel: float | None  # of the picture that answers it
    changed_bytes: int
    tone: float | None
    speech: float | None
    has_loaded: bool  # a file was read before that picture


class Result(NamedTuple):
    mode: str
    step: Step
    timing: Timing | None  # None if the console did not say what the harness did
    stack: int = 0
    reading: Reading | None = None
    rested: Timing | None = None  # the same press after a rest, if it loads something


def replay(model: Model, start: Step, mode: str) -> list[Result]:
    settings, _, has_meter = MODES[mode]
    flash = scenes.with_settings(deepcopy(start.flash), **crawl.QUICK, **settings)
    with model.boot(files_of(flash) | probes(crawl.SEED, has_meter)) as emulator:
        emulator.run_while(lambda: not emulator.lines)
        emulator.run(crawl.SETTLE_MS)
        if has_meter:
            read_meter(emulator)  # the first frame waits for the panel's supply
        return list(_after(emulator, start, mode))


def _steps_after(step: Step, mode: str) -> list[Step]:
    if MODES[mode].takes_every_press:
        return step.next
    moves = [each for each in step.next if step.is_new and each.is_cursor_move()]
    ways = [each for each in step.next if any(later.is_new for later in each.walk())]
    return list(dict.fromkeys(moves[:1] + ways))


def _after(emulator: Emulator, before: Step, mode: str) -> Iterator[Result]:
    following = _steps_after(before, mode)
    if following:
        emulator.run(before.rest_ms)
    for step in following:
        emulator.forget()
        with nullcontext() if step is following[-1] else emulator.rewinding():
            result = _result_of(emulator, step, mode)
            yield result
            if result.timing:
                yield from _after(emulator, step, mode)


def _result_of(emulator: Emulator, step: Step, mode: str) -> Result:
    try:
        rested = _after_a_rest(emulator, step) if step.loads and not MODES[mode].has_meter else None
        timing = _press(emulator, step)
        result = Result(mode, step, timing, emulator.take_stack_depth(), None, rested)
    except TimeoutError:
        return Result(mode, step, None)
    if not MODES[mode].has_meter:
        return result
    emulator.forget()
    with emulator.rewinding():
        return result._replace(reading=read_meter(emulator))


def _after_a_rest(emulator: Emulator, step: Step) -> Timing:
    with emulator.rewinding():
        emulator.run(REST_MS)
        emulator.forget()
        return _press(emulator, step)


def _press(emulator: Emulator, step: Step) -> Timing:
    """Goes on until it has begun the line that the harness ended with."""
    expected = re.split(r"[.:,?!]", step.last_line)[0]
    emulator.new_lines()
    heard = len(emulator.lines)
    start = begin_press(emulator, step.button)
    emulator.run(PRESS_MS)
    emulator.set_button(step.button, False)
    emulator.run(BETWEEN_PRESSES_MS)
    emulator.run_while(
        lambda: expected and not any(line.startswith(expected) for line in emulator.lines[heard:]),
        _SLOWEST_LOAD_MS + _SPEECH_IS_SLOWER * max(0, step.took_ms - 2 * step.rest_ms),
    )
    end = emulator.ms + _SLOWEST_LOAD_MS * (step.draws and not expected)
    emulator.run_while(lambda: not emulator.display.pixel_times and emulator.ms < end)
    return timing_since(emulator, start, step.draws)


def begin_press(emulator: Emulator, button: str) -> float:
    """At the worst moment, when the processor has just begun a wait."""
    emulator.run_into_a_wait()
    emulator.set_button(button, True)
    return emulator.ms


def timing_since(emulator: Emulator, start: float, draws: bool = True) -> Timing:
    """A picture goes out before its words, so the last that did is the answer, or else the next."""
    pixels = [time - start for time in emulator.display.pixel_times if time > start and draws]
    words = next((time - start for time in emulator.received_times if time > start), 0)
    answer = [time for time in pixels if time < words] or pixels[:1]
    for time in pixels[len(answer) :]:
        if time - answer[-1] > _SAME_FRAME_MS or answer[-1] < words:
            break
        answer.append(time)
    edges = [time - start for time in emulator.sound.edges if time > start - _BETWEEN_NOTES_MS]
    runs = [run.first_ms - start for run in emulator.sound.runs if run.first_ms > start]
    return Timing(
        min(answer, default=None),
        max(answer, default=None),
        len(answer),
        edges[0] if edges and edges[0] > 0 else None,
        min(runs, default=None),
        any(0 < time - start < max(answer, default=0) for time in emulator.file_read_times),
    )
