"""Button scripts: one step a line, run in simulated time."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from sixten_tools.errors import UserError, excerpt
from sixten_tools.harness.controls import PRESS_MS
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.pinmap import BUTTONS
from sixten_tools.text import TOO_LONG, read_lines, whole_number

LONGEST_MS = 24 * 3600 * 1000


class Step(NamedTuple):
    place: str
    verb: str  # press, hold, wait or shot
    target: str = ""
    milliseconds: int = 0


def parse_step(line: str | None, place: str) -> Step | None:
    try:
        if line is None:
            raise UserError(TOO_LONG)
        text = line.partition("#")[0].strip()
        match text.lower().split():
            case []:
                return None
            case [button] if button in BUTTONS:
                return Step(place, "press", button, PRESS_MS)
            case ["hold", button, time] if button in BUTTONS:
                return Step(
                    place, "hold", button, whole_number(time, "the time in ms", 1, LONGEST_MS)
                )
            case ["wait", time]:
                return Step(place, "wait", "", whole_number(time, "the time in ms", 0, LONGEST_MS))
            case ["shot", _, *_]:
                return Step(place, "shot", re.sub(r'^\S+\s+"?|"$', "", text))
        steps = f"{', '.join(BUTTONS)}, hold BUTTON MS, wait MS or shot FILE"
        raise UserError(f"'{excerpt(text)}' is not a step; use {steps}")
    except UserError as error:
        raise UserError(f"{place}: {error}") from error


def parse(stream: BinaryIO, name: str) -> Iterator[Step]:
    for number, line in enumerate(read_lines(stream), 1):
        if step := parse_step(line, f"{name}, line {number}"):
            yield step


def perform(handheld: Handheld, step: Step) -> None:
    if step.verb == "wait":
        handheld.run(step.milliseconds)
    elif step.verb == "shot":
        try:
            Path(step.target).parent.mkdir(parents=True, exist_ok=True)
            handheld.picture().save(step.target, "PNG")
        except (OSError, ValueError) as error:
            raise UserError(
                f"{step.place}: cannot write {excerpt(step.target, 80)}: {error}"
            ) from error
    else:
        handheld.hold(step.target, step.milliseconds)


def run(handheld: Handheld, steps: Iterable[Step], on_line: Callable[[str], None]) -> None:
    """A first step that is a `hold` begins at power-up; any other waits for the first picture."""
    steps = list(steps)
    if not steps or steps[0].verb != "hold":
        steps.insert(0, Step("", "wait", "", BOOT_MS))
    for step in steps:
        perform(handheld, step)
        for line in handheld.new_lines():
            on_line(line)
