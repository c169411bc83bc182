"""The built firmware on the emulated RP2040."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sixten.base.levels import HARD
from sixten.shell import seats
from sixten_tools.bench.board import boot, check_for_faults, script
from sixten_tools.bench.command import Row
from sixten_tools.bench.decisions import hardest
from sixten_tools.bench.jobs import run_all
from sixten_tools.bench.tours import COMPARED, ROUTES, Tour, tour
from sixten_tools.emulator.board import NO_IMAGE, Emulator, find_image
from sixten_tools.errors import UserError
from sixten_tools.harness import scenes

_SWITCHES = 20
_AUDIT = b"import audit"


class Audit(NamedTuple):
    """Of one stretch with the heap locked. The first two count from power-on."""

    allocated: int
    collections: int
    free: int
    longest_frame_us: int


def _audits(emulator: Emulator) -> list[Audit]:
    check_for_faults(emulator)
    return [
        Audit(*map(int, line.split()[1:])) for line in emulator.lines if line.startswith("audit")
    ]


def computers_alone(image: Path, game: str) -> list[Audit]:
    """A deal and four turns of hard players. The first stretch waits for the panel's supply."""
    players = 4 if game == "phases" else 6
    levels = {seats.LEVEL + seat: HARD for seat in range(players)}
    files = scenes.saved_choices(game, levels | {seats.PLAYERS: players}).files
    emulator = boot(image, files | {"audit.py": script("audit"), "boot.py": _AUDIT})
    emulator.run_until("Sixten")
    emulator.press("a" if game == "phases" else "down a")
    emulator.run_until("START")
    while len(_audits(emulator)) < 6:
        emulator.press("a")  # it deals, hurries, and goes through a tally
        emulator.run(100)
    return _audits(emulator)[1:]


def switching(image: Path) -> list[Audit]:
    """It ends with a deal of Phase 10, the larger game."""
    emulator = boot(image, {"audit.py": script("audit"), "boot.py": _AUDIT})
    emulator.run_until("Sixten")
    for switch in range(_SWITCHES + 1):
        emulator.press("down a" if switch % 2 else "a")
        emulator.run_until("START")
        emulator.press("a" if switch == _SWITCHES else "b")
    emulator.run(2500)
    return _audits(emulator)[1:]


def decisions(image: Path, game: str) -> list[float]:
    files = {f"positions/{game}-{index}": data for index, data in enumerate(hardest(game))}
    emulator = boot(image, files | {"main.py": script("decisions")})
    emulator.run_until("finished", 20_000)
    return [int(line.split()[1]) / 1000 for line in emulator.lines if line.startswith("decision")]


def measure() -> list[Row]:
    image = find_image()
    if not image:
        raise UserError(NO_IMAGE)
    games = ("phases", "dots")
    jobs: dict[tuple[str, str], Callable[[], Any]] = {("switching", ""): partial(switching, image)}
    jobs |= {("alone", game): partial(computers_alone, image, game) for game in games}
    jobs |= {("tour", name): partial(tour, image, name, False) for name in ROUTES}
    jobs["baseline", COMPARED] = partial(tour, image, COMPARED, True)
    jobs |= {("decisions", game): partial(decisions, image, game) for game in games}
    results = run_all(jobs, "Emulating")
    tours: list[Tour] = [results["tour", name] for name in ROUTES]
    audits: list[Audit] = [audit for game in games for audit in results["alone", game]]
    audits += results["switching", ""]

    def worst(kind: str, of: list[Tour]) -> float:
        return float(max(time for one in of for time in getattr(one, kind)))

    def beside_baseline(kind: str) -> str:
        ours, usual = (worst(kind, [results[way, COMPARED]]) for way in ("tour", "baseline"))
        compared = f"With eight piles {ours:.1f}, baseline {usual:.1f} ({usual / ours:.1f} times)"
        return f"{worst(kind, tours):.1f} ms. {compared}"

    longest_frame = max(audit.longest_frame_us for audit in audits) / 1000
    thinking = "; ".join(f"{max(results['decisions', game]):.0f} ms" for game in games)
    first_picture = max(one.first_picture for one in tours)
    starting = f"{first_picture:.0f} ms; {max(one.table for one in tours):.0f} ms"
    allocated = max(audit.allocated for audit in audits)
    garbage = f"{allocated}; {max(audit.collections for audit in audits)}"
    free = f"{audits[-1].free / 1024:.1f} KB"
    idle = f"{max(one.idle_bytes for one in tours)}; {max(one.idle_share for one in tours):.1%}"
    return [
        (
            "Press to last changed pixel, cursor move, worst case",
            "10 ms",
            beside_baseline("cursor"),
        ),
        ("Press to last pixel, a whole new screen, worst case", "25 ms", beside_baseline("screen")),
        ("Press to start of sound, worst case", "5 ms", f"{worst('sound', tours):.1f} ms"),
        ("Longest frame while animating, dealing or thinking", "33 ms", f"{longest_frame:.1f} ms"),
        ("Worst decision of a hard player: Phase 10; Six Dots", "400 ms", thinking),
        ("Power-on to first picture; to a resumed game's table", "400 ms; 1 s", starting),
        ("Bytes allocated in the hot path; collections there", "0; 0", garbage),
        (f"Heap free in Phase 10, after {_SWITCHES} switches of game", "64 KB", free),
        ("Display bytes while nothing changes; idle time awake", "0; 5%", idle),
        ("C stack used", "under 7,936 bytes", f"{max(one.stack for one in tours):,} bytes"),
    ]
