"""The built firmware on the emulated RP2040."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from sixten.levels import HARD
from sixten.shell import seats
from sixten_tools import scenes
from sixten_tools.bench.command import Row
from sixten_tools.bench.decisions import hardest
from sixten_tools.bench.jobs import run_all
from sixten_tools.build import device_files
from sixten_tools.emulator import NO_IMAGE, Emulator, find_image
from sixten_tools.errors import UserError
from sixten_tools.paths import ON_DEVICE
from sixten_tools.pinmap import load_board

_SETTLE_MS = 110  # a blink comes later than this
_SAME_FRAME_MS = 6
_IDLE_MS = 2000
_SWITCHES = 20
_AUDIT = b"import audit"

# Small letters move a cursor, capitals bring a new screen, and ~ is not timed.
_TOURS = {
    "eight piles": (
        scenes.EIGHT_PILES,
        "left left left left left left left left A right right right right right B up left left "
        "left A right right B down down down down DOWN down down UP~ B MENU down down A down B B",
    ),
    "a full hand": (scenes.FULL_HAND, "left left right PHASE B~ right right PHASE left A A"),
    "six players": (
        scenes.SIX_PLAYERS,
        "right right right left left left A right right A right right right B~ B~ PHASE "
        "right right B DOWN up~ up~ A down~ DOWN B B A~ A~ A",
    ),
}
_COMPARED = "eight piles"
_LARGE_TOUR = (scenes.EIGHT_PILES, "LEFT LEFT LEFT UP LEFT LEFT MENU DOWN")


@dataclass
class Tour:
    first_picture: float = 0
    table: float = 0
    cursor: list[tuple[float, str]] = field(default_factory=list)
    screen: list[tuple[float, str]] = field(default_factory=list)
    sound: list[tuple[float, str]] = field(default_factory=list)
    idle_bytes: int = 0
    idle_share: float = 0


def _boot(image: Path, files: dict[str, bytes]) -> Emulator:
    pins = load_board()
    return Emulator(image, device_files(pins) | files, pins)


def _script(name: str) -> bytes:
    return (ON_DEVICE / f"{name}.py").read_bytes()


def _timed_press(emulator: Emulator, button: str) -> tuple[float, float | None]:
    """To the last pixel of the frame that answers it, and to the first edge on the piezo."""
    while emulator.piezo_edges and emulator.ms - emulator.piezo_edges[-1] < _SETTLE_MS:
        emulator.run(20)
    emulator.run_into_a_wait()
    start, pixels, edges = emulator.ms, len(emulator.pixel_times), len(emulator.piezo_edges)
    emulator.hold(button, _SETTLE_MS // 2)
    times = emulator.pixel_times[pixels:] or [start]
    last = times[0]
    for time in times:
        last = time if time - last < _SAME_FRAME_MS else last
    return last - start, next((edge - start for edge in emulator.piezo_edges[edges:]), None)


def tour(image: Path, name: str, is_baseline: bool) -> Tour:
    position, presses = _TOURS.get(name, _LARGE_TOUR)
    files = scenes.saved_position(position, large=name not in _TOURS).files
    emulator = _boot(image, files | ({"boot.py": _script("baseline")} if is_baseline else {}))
    result = Tour()
    while not emulator.pixel_times:
        emulator.run(2)
    result.first_picture = emulator.pixel_times[0]
    emulator.press("a")
    emulator.run_until("Your turn")
    result.table = emulator.pixel_times[-1]
    emulator.run(_IDLE_MS)  # until the sounds and any save are over
    sent, awake = emulator.panel.bytes_received, emulator.ms_awake
    emulator.run(_IDLE_MS)
    result.idle_bytes = emulator.panel.bytes_received - sent
    result.idle_share = (emulator.ms_awake - awake) / _IDLE_MS
    for word in presses.split():
        pixel, sound = _timed_press(emulator, word.strip("~").lower())
        label = f"{name}, {word}: {emulator.lines[-1]}"
        if not word.endswith("~"):
            (result.screen if word.isupper() else result.cursor).append((pixel, label))
        if sound is not None:
            result.sound.append((sound, label))
    _check_for_faults(emulator)
    return result


def _check_for_faults(emulator: Emulator) -> None:
    if any("went wrong" in line for line in emulator.lines):
        raise RuntimeError(
            f"the firmware failed: {emulator.files().get('sixten-data/faults.log')!r}"
        )


def _audits(emulator: Emulator) -> list[list[int]]:
    """Each is bytes allocated, collections, heap free and the longest frame in microseconds."""
    _check_for_faults(emulator)
    return [
        [int(word) for word in line.split()[1:]]
        for line in emulator.lines
        if line.startswith("audit")
    ]


def computers_alone(image: Path, game: str) -> list[list[int]]:
    """A deal and four turns of hard players. The first stretch waits for the panel's supply."""
    players = 4 if game == "phases" else 6
    levels = {seats.LEVEL + seat: HARD for seat in range(players)}
    files = scenes.saved_choices(game, levels | {seats.PLAYERS: players}).files
    emulator = _boot(image, files | {"audit.py": _script("audit"), "boot.py": _AUDIT})
    emulator.run_until("Sixten")
    emulator.press("a" if game == "phases" else "down a")
    emulator.run_until("START")
    while len(_audits(emulator)) < 6:
        emulator.press("a")  # it deals, hurries, and goes through a tally
        emulator.run(100)
    return _audits(emulator)[1:]


def switching(image: Path) -> list[list[int]]:
    """It ends in Phase 10, the larger game."""
    emulator = _boot(image, {"audit.py": _script("audit"), "boot.py": _AUDIT})
    emulator.run_until("Sixten")
    for switch in range(_SWITCHES + 1):
        emulator.press("down a" if switch % 2 else "a")
        emulator.run_until("START")
        emulator.press("a" if switch == _SWITCHES else "b")
    emulator.run(2500)
    return _audits(emulator)


def decisions(image: Path, game: str) -> list[float]:
    files = {f"positions/{game}-{index}": data for index, data in enumerate(hardest(game))}
    emulator = _boot(image, files | {"main.py": _script("decisions")})
    emulator.run_until("finished", 20_000)
    return [int(line.split()[1]) / 1000 for line in emulator.lines if line.startswith("decision")]


def measure() -> list[Row]:
    image = find_image()
    if not image:
        raise UserError(NO_IMAGE)
    games = ("phases", "dots")
    jobs: dict[tuple[str, str], Callable[[], Any]] = {("switching", ""): partial(switching, image)}
    jobs |= {("alone", game): partial(computers_alone, image, game) for game in games}
    jobs |= {("tour", name): partial(tour, image, name, False) for name in _TOURS}
    jobs["tour", "large"] = partial(tour, image, "large", False)
    jobs["baseline", _COMPARED] = partial(tour, image, _COMPARED, True)
    jobs |= {("decisions", game): partial(decisions, image, game) for game in games}
    results = run_all(jobs, "Emulating")
    tours: list[Tour] = [results["tour", name] for name in _TOURS]
    alone = [audit for game in games for audit in results["alone", game]]
    audits = alone + results["switching", ""]

    def worst(kind: str, of: list[Tour]) -> float:
        return float(max(time for one in of for time, _ in getattr(one, kind)))

    def beside_baseline(kind: str) -> str:
        ours, usual = (worst(kind, [results[way, _COMPARED]]) for way in ("tour", "baseline"))
        return f"{worst(kind, tours):.1f} ms. With eight piles {ours:.1f}, baseline {usual:.1f}"

    return [
        (
            "Press to last changed pixel, cursor move, worst case",
            "10 ms",
            beside_baseline("cursor"),
        ),
        ("Press to last pixel, a whole new screen, worst case", "25 ms", beside_baseline("screen")),
        (
            "The same, for any press in large print",
            "25 ms",
            f"{worst('screen', [results['tour', 'large']]):.1f} ms",
        ),
        ("Press to start of sound, worst case", "5 ms", f"{worst('sound', tours):.1f} ms"),
        (
            "Longest frame while animating, dealing or thinking",
            "33 ms",
            f"{max(audit[3] for audit in alone) / 1000:.1f} ms",
        ),
        (
            "Worst decision of a hard player: Phase 10; Six Dots",
            "400 ms",
            "; ".join(f"{max(results['decisions', game]):.0f} ms" for game in games),
        ),
        (
            "Power-on to first picture; to a resumed game's table",
            "400 ms; 1000 ms",
            f"{max(one.first_picture for one in tours):.0f} ms; "
            f"{max(one.table for one in tours):.0f} ms",
        ),
        (
            "Bytes allocated in the hot path; collections there",
            "0; 0",
            f"{max(audit[0] for audit in audits)}; {max(audit[1] for audit in audits)}",
        ),
        (
            f"Heap free in Phase 10, after {_SWITCHES} switches of game",
            "64 KB",
            f"{results['switching', ''][-1][2] / 1024:.1f} KB",
        ),
        (
            "Display bytes while nothing changes; idle time awake",
            "0; 5%",
            f"{max(one.idle_bytes for one in tours)}; {max(one.idle_share for one in tours):.1%}",
        ),
    ]
