"""Presses on the emulated RP2040, timed at its pins."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sixten_tools.bench.board import boot, check_for_faults, script
from sixten_tools.emulator.board import Emulator
from sixten_tools.harness import scenes

_SETTLE_MS = 110  # a blink comes later than this
_SAME_FRAME_MS = 6
_SILENCE_MS = 250  # longer than the gap between two tunes
_IDLE_MS = 2000


class Route(NamedTuple):
    """In `presses`, small letters move a cursor, and capitals bring a new screen or page."""

    position: scenes.Position
    presses: str
    large: bool = False
    by_ear: bool = False


COMPARED = "eight piles"
ROUTES = {
    COMPARED: Route(
        scenes.EIGHT_PILES,
        "left left left left left left left left A right right right right right B up left left "
        "left A right right B down down DOWN down down down down B MENU down down A down B B",
    ),
    "reading": Route(
        scenes.EIGHT_PILES,
        "DOWN up UP A down DOWN down DOWN down DOWN B B MENU PHASE down down down DOWN B B A A",
    ),
    "a full hand": Route(scenes.FULL_HAND, "left left right PHASE B right right PHASE left A A"),
    "six players": Route(
        scenes.SIX_PLAYERS,
        "right right right left left left A right right A right right right B B PHASE "
        "right right B DOWN up up A down down down DOWN B B A A A",
    ),
    "large print": Route(scenes.EIGHT_PILES, "LEFT LEFT LEFT UP LEFT LEFT MENU DOWN", large=True),
    "by ear": Route(
        scenes.FULL_HAND, "left left up left down DOWN down B PHASE A A A left left A", by_ear=True
    ),
    "by ear, six": Route(scenes.SIX_PLAYERS, "right A right A right A", by_ear=True),
}


@dataclass
class Tour:
    """Times are in milliseconds."""

    first_picture: float = 0
    table: float = 0
    cursor: list[float] = field(default_factory=list)
    screen: list[float] = field(default_factory=list)
    sound: list[float] = field(default_factory=list)
    idle_bytes: int = 0
    idle_share: float = 0
    stack: int = 0


def _await_silence(emulator: Emulator) -> None:
    while emulator.piezo_edges and emulator.ms - emulator.piezo_edges[-1] < _SILENCE_MS:
        emulator.run(20)


def _timed_press(emulator: Emulator, button: str) -> tuple[float, float | None]:
    """To the last pixel of the frame that answers it, and to the first edge on the piezo."""
    _await_silence(emulator)
    emulator.run_into_a_wait()
    start, pixels, edges = emulator.ms, len(emulator.pixel_times), len(emulator.piezo_edges)
    emulator.hold(button, _SETTLE_MS // 2)
    times = emulator.pixel_times[pixels:] or [start]
    last = times[0]
    for time in times:
        last = time if time - last < _SAME_FRAME_MS else last
    return last - start, next((edge - start for edge in emulator.piezo_edges[edges:]), None)


def tour(image: Path, name: str, is_baseline: bool) -> Tour:
    route = ROUTES[name]
    files = scenes.saved_position(route.position, large=route.large, by_ear=route.by_ear).files
    emulator = boot(image, files | ({"boot.py": script("baseline")} if is_baseline else {}))
    result = Tour()
    while not emulator.pixel_times:
        emulator.run(2)
    result.first_picture = emulator.pixel_times[0]
    emulator.press("a")
    emulator.run_until("Your turn")
    result.table = emulator.pixel_times[-1]
    _await_silence(emulator)
    emulator.run(_IDLE_MS)  # until any save is over
    sent, awake = emulator.panel.bytes_received, emulator.ms_awake
    emulator.run(_IDLE_MS)
    result.idle_bytes = emulator.panel.bytes_received - sent
    result.idle_share = (emulator.ms_awake - awake) / _IDLE_MS
    for word in route.presses.split():
        pixel, sound = _timed_press(emulator, word.lower())
        (result.screen if word.isupper() else result.cursor).append(pixel)
        if sound is not None:
            result.sound.append(sound)
    check_for_faults(emulator)
    result.stack = emulator.stack_used
    return result
