"""The built firmware on the emulated RP2040: the worst case over every screen that is found."""

from collections.abc import Callable, Iterable
from functools import partial
from statistics import median
from typing import Any

from sixten_tools.workshop.bench.command import Row
from sixten_tools.workshop.bench.console import crawl, stack, trials
from sixten_tools.workshop.bench.console.board import Model
from sixten_tools.workshop.bench.console.replay import MODES, Result, replay
from sixten_tools.workshop.bench.jobs import run_all

_CURSOR, _IN_PLAY, _OTHER, _DEAL, _OPENING = "cursor", "in play", "other", "deal", "opening"
_THOUGHT = "thought"
_PAGE_TURN_BYTES = 1024 // 3  # an arrow that changes more of the picture brings a new screen


def _kind(result: Result) -> str:
    step, timing = result.step, result.timing
    if crawl.is_opening(step):
        return _OPENING
    if crawl.is_deal(step):
        return _DEAL
    if step.thinks:
        return _THOUGHT
    if not timing or timing.has_loaded or step.loads:
        return _OTHER
    is_small = timing.changed_bytes <= _PAGE_TURN_BYTES and result.mode != "large print"
    if step.is_cursor_move() and is_small:
        return _CURSOR
    return _IN_PLAY if step.is_in_play else _OTHER


class _Figures:
    def __init__(self, results: list[Result], shown: int) -> None:
        self._results = results
        self._shown = shown

    def times(self, name: str, modes: Iterable[str], *kinds: str) -> list[tuple[float, Result]]:
        """That field of `Timing`, slowest first."""
        timed = [
            (getattr(each.timing, name), each)
            for each in self._results
            if each.timing and each.mode in modes and _kind(each) in kinds
        ]
        return sorted((pair for pair in timed if pair[0] is not None), key=lambda pair: -pair[0])

    def worst(self, name: str, modes: Iterable[str], *kinds: str) -> str:
        times = self.times(name, modes, *kinds)
        return self.listed((f"{time:.1f} ms", each) for time, each in times)

    def least_and_median(self, modes: Iterable[str], kind: str) -> str:
        times = [time for time, _ in self.times("last_pixel", modes, kind)]
        return f"{min(times):.1f}; {median(times):.1f} ms"

    def after_rests(self) -> "_Figures":
        rested = [each._replace(timing=each.rested or each.timing) for each in self._results]
        return _Figures(rested, self._shown)

    def listed(self, figures: Iterable[tuple[str, Result]]) -> str:
        lines = [f"{figure}, {each.mode}: {each.step}" for figure, each in figures]
        return "\n".join(lines[: self._shown]) or "none was found"


def measure(model: Model, shown: int = 1) -> list[Row]:
    """Each figure names its `shown` worst presses."""
    starts = crawl.crawl()
    jobs: dict[Any, Callable[[], Any]] = {}
    for start in starts:
        for mode in MODES:
            jobs["replay", mode, start] = partial(replay, model, start, mode)
    jobs["bound"] = stack.spare_bytes
    for name, flash in (crawl.starts() | {"every save": trials.every_save()}).items():
        for mode in ("plain", "speech"):
            settings = MODES[mode].settings
            jobs["power-on", mode, name] = partial(trials.first_picture, model, flash, settings)
    for trial in (trials.bare_cursor, trials.idle, trials.speech_during_a_save):
        jobs[trial] = partial(trial, model)
    done = run_all(jobs, "Emulating")

    def of_kind(kind: str) -> list[Any]:
        return [done[key] for key in jobs if isinstance(key, tuple) and key[0] == kind]

    results = [each for some in of_kind("replay") for each in some]
    figures = _Figures(results, shown)
    idle_bytes, idle_share = done[trials.idle]
    deepest = max(each.stack for each in results)
    return [
        ("MicroPython; flash", "", f"{model.image.stem}; {model.flash}"),
        *_picture_rows(figures, done[trials.bare_cursor]),
        ("Power-on to first picture", "250 ms", f"{max(of_kind('power-on')):.0f} ms"),
        ("The same, at its quickest", "", f"{min(of_kind('power-on')):.0f} ms"),
        ("A cursor's tone", "4 ms", figures.worst("tone", ["plain"], _CURSOR)),
        ("Press to speech", "40 ms", figures.worst("speech", ["speech"], _CURSOR, _IN_PLAY)),
        ("The same, during a save", "85 ms", f"{done[trials.speech_during_a_save]:.0f} ms"),
        *_metered_rows(figures, results),
        (
            "C stack to spare: by its bound; at the deepest seen",
            f"{stack.MARGIN:,}",
            f"{done['bound']:,}; {stack.LIMIT - deepest:,}",
        ),
        ("When idle: display bytes; time awake", "0; 5%", f"{idle_bytes}; {idle_share:.1%}"),
        *_coverage_rows(figures, results),
    ]


def _picture_rows(figures: _Figures, bare: float) -> list[Row]:
    modes = ("plain", "large print")
    worst = partial(figures.worst, "last_pixel", modes)
    rested = partial(figures.after_rests().worst, "last_pixel", modes)
    cursor = figures.times("last_pixel", ["plain"], _CURSOR)[0][0]
    return [
        ("Cursor press to last pixel", "", worst(_CURSOR)),
        ("Against the bare program", "2.0 times", f"{cursor / bare:.1f} times its {bare:.1f} ms"),
        ("The quickest; the median", "", figures.least_and_median(["plain"], _CURSOR)),
        ("A new screen in play", "15 ms", worst(_IN_PLAY)),
        ("The quickest; the median", "", figures.least_and_median(modes, _IN_PLAY)),
        ("Any other screen, after a rest", "50 ms", rested(_OTHER)),
        ("The same, at once", "", worst(_OTHER)),
        ("The deal, after a rest", "50 ms", rested(_DEAL)),
        ("The same, at once", "", worst(_DEAL)),
        ("A hint or a review, with its thinking", "", worst(_THOUGHT)),
        ("Opening a game, after a rest", "150 ms", rested(_OPENING)),
        ("The same, at once", "", worst(_OPENING)),
        ("Its first sign of life", "15 ms", figures.worst("first_pixel", ["plain"], _OPENING)),
    ]


def _metered_rows(figures: _Figures, results: list[Result]) -> list[Row]:
    readings = [(each.reading, each) for each in results if each.reading]
    by_free = sorted(readings, key=lambda pair: pair[0].free)
    free = [(f"{reading.free / 1024:.1f} KB", each) for reading, each in by_free]
    by_frame = sorted(readings, key=lambda pair: -pair[0].longest_frame_us)  # later steps repeat it
    frames = [(f"{reading.longest_frame_us / 1000:.1f} ms", each) for reading, each in by_frame]
    return [
        ("Longest frame, with speech", "", figures.listed(frames)),
        (
            "Heap free in play, with speech",
            "60 KB",
            figures.listed(pair for pair in free if pair[1].step.is_in_play),
        ),
        ("The same, on any screen", "", figures.listed(free)),
        ("Bytes allocated in the hot path", "0", str(max(each.allocated for each, _ in readings))),
    ]


def _coverage_rows(figures: _Figures, results: list[Result]) -> list[Row]:
    rows = []
    for mode in MODES:
        made = [each for each in results if each.mode == mode and each.timing]
        screens = len({each.step.screen for each in made})
        rows.append((f"Timed, {mode}", "", f"{len(made)} presses, on {screens} kinds of screen"))
    lost = [each for each in results if not each.timing]
    named = f"{len(lost)}\n" + figures.listed(("One is", each) for each in lost) if lost else "0"
    return [*rows, ("Presses that led elsewhere than in the harness", "", named)]
