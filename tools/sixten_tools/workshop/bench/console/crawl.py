"""Finds the console's screens by pressing its buttons in the harness. It is told of none.

The result is a tree of presses from each start, with a short way to every screen. On each screen it
tries every button, walks the cursor down and to the right, and tries A wherever the cursor stops.
What comes only late in a game is found by playing on at random, with a power cycle every few
presses, so that the way from the last save is short too.
"""

import random
import re
from collections import Counter, deque
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

from sixten.base.parts import Thinker
from sixten.shell.loader import Loader
from sixten.text.common import SETTINGS
from sixten_tools.harness import scenes
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.pinmap import BUTTONS

SEED = 1
QUICK = {"speed": 2}  # the shortest pauses between the computers' moves
ARROWS = BUTTONS[:4]
SETTLE_MS = 650  # past an animation, and the time for which a stray A is ignored
_LONGEST_PLAYBACK_MS = 60_000
_LONGEST_WALK = 16
_LONGEST_RUN_OF_A = 5
_MOST_OF_A_CLASS = 4  # with different titles
_SHELL = "sixten.shell."
_PRESSES_A_LEG = 8
_MOST_LEGS, _LEGS_OF_A_KNOWN_GAME = 60, 3
_PLAYING_ON = ("a", "a", "a", "a", "left", "right", "right", "up")


def _top_screen(handheld: Handheld) -> Any:
    return handheld.console.host.stack.top


def _calls(owner: type, method: str) -> Any:
    return patch.object(owner, method, autospec=True, side_effect=getattr(owner, method))


def _is_in_play(handheld: Handheld) -> bool:
    return handheld.console.host.stack.in_play


@dataclass(eq=False)
class Step:
    """A press, and what came of it. A start is a step with no button."""

    flash: Flash  # at the start
    scope: str  # a screen is explored once in each
    before: "Step | None" = None
    button: str = ""
    screen: str = ""  # its class, with its module
    is_in_play: bool = False
    stays: bool = False  # on the same screen
    draws: bool = False  # at once
    loads: bool = False  # a screen, a game or a deal
    thinks: bool = False  # before its answer, as for a hint
    last_line: str = ""
    took_ms: int = 0
    rest_ms: int = 0  # after the last line
    is_new: bool = False  # a screen, or a stage of one, that had not been seen
    next: "list[Step]" = field(default_factory=list)

    def path(self) -> "list[Step]":
        return [*self.before.path(), self] if self.before else [self]

    def walk(self) -> "Iterator[Step]":
        yield self
        for step in self.next:
            yield from step.walk()

    def is_cursor_move(self) -> bool:
        return self.stays and self.button in ARROWS

    def keep(self) -> None:
        if self.before and self not in self.before.next:
            self.before.next.append(self)
            self.before.keep()

    def __str__(self) -> str:
        start, *presses = self.path()
        way = " ".join(step.button for step in presses)
        return f"{self.screen.rpartition('.')[2]} ({start.scope}: {way})"


def starts() -> dict[str, Flash]:
    """Power-up with no game saved, and with the most crowded tables."""
    flashes = {
        "new": scenes.first_letters_met(),
        "full hand": scenes.saved_position(scenes.FULL_HAND),
        "eight piles": scenes.saved_position(scenes.EIGHT_PILES, people=(0, 1)),
        "six players": scenes.saved_position(scenes.SIX_PLAYERS),
    }
    return {name: scenes.with_settings(flash, **QUICK) for name, flash in flashes.items()}


def crawl() -> list[Step]:
    crawler = _Crawler()
    for name, flash in starts().items():
        crawler.explore_from(crawler.start(flash, name))
    steps = [step for start in reversed(crawler.starts) for step in start.walk()]
    for step in filter(_begins_play, steps):  # saved games first, which are nearer their ends
        crawler.play_on(step)
    return [start for start in crawler.starts if start.next]


def is_opening(step: Step) -> bool:
    """From Home into a game, or any other activity."""
    is_from_home = step.before is not None and step.before.screen == step.path()[0].screen
    return is_from_home and not step.screen.startswith(_SHELL)


def is_deal(step: Step) -> bool:
    was_in_play = step.before is None or step.before.is_in_play
    return step.is_in_play and not was_in_play and not is_opening(step)


def _begins_play(step: Step) -> bool:
    has_deal = any(map(is_deal, step.walk()))
    return step.is_new and (is_deal(step) or (is_opening(step) and not has_deal))


class _Session:
    """A mocked console, brought to a step by pressing its way there from power-up."""

    def __init__(self, step: Step) -> None:
        start, *presses = step.path()
        self.handheld = Handheld(SEED, deepcopy(start.flash))
        self.handheld.serial.is_marked = False  # as a real port is
        self.handheld.run(BOOT_MS + SETTLE_MS)
        self.screens = [_top_screen(self.handheld)]  # along the way
        self.at = start
        self._note(start)
        for press in presses:
            self.press(press.button)
        self.at = step

    def press(self, button: str) -> Step:
        handheld = self.handheld
        step = self.at = Step(self.at.flash, self.at.scope, self.at, button)
        began, changes = handheld.chip.ms, handheld.panel.changes
        handheld.new_lines()
        with _calls(Loader, "load") as loads, _calls(Thinker, "begin") as thoughts:
            handheld.press(button)
        step.loads = loads.called
        step.thinks = thoughts.called and not _top_screen(handheld).runs_by_itself
        step.draws = handheld.panel.changes != changes
        if button not in ARROWS or _top_screen(handheld) is not self.screens[-1]:
            step.rest_ms = SETTLE_MS
            handheld.run(SETTLE_MS)
            while _top_screen(handheld).runs_by_itself:
                if handheld.chip.ms - began > _LONGEST_PLAYBACK_MS:
                    break  # only computers are playing
                handheld.run(SETTLE_MS)
            handheld.run(SETTLE_MS * (handheld.chip.ms - began > 2 * SETTLE_MS))
        step.took_ms = handheld.chip.ms - began
        step.stays = _top_screen(handheld) is self.screens[-1] and step.took_ms < 2 * SETTLE_MS
        self.screens.append(_top_screen(handheld))
        self._note(step)
        return step

    def has_come_back(self) -> bool:
        return any(screen is self.screens[-1] for screen in self.screens[:-1])

    def _note(self, step: Step) -> None:
        if self.handheld.runtime.faults:
            raise RuntimeError(f"the firmware failed at {step}: {self.handheld.runtime.faults}")
        kind = type(self.screens[-1])
        step.screen = f"{kind.__module__}.{kind.__name__}"
        if getattr(self.screens[-1], "name", b"") == SETTINGS:  # a plain menu, as a game's are
            step.screen = f"{_SHELL}settings_menu.Settings"
        step.is_in_play = _is_in_play(self.handheld)
        step.last_line = "".join(self.handheld.new_lines()[-1:])


class _Crawler:
    def __init__(self) -> None:
        self.starts: list[Step] = []
        self._queue: deque[Step] = deque()
        self._seen: set[tuple[str, ...]] = set()
        self._counts: Counter[tuple[str, str]] = Counter()
        self._menus: set[str] = set()  # the screens that MENU opens
        self._played: set[str] = set()
        self._session: _Session | None = None

    def start(self, flash: Flash, name: str) -> Step:
        self.starts.append(Step(flash, name))
        self._session = _Session(self.starts[-1])
        return self.starts[-1]

    def explore_from(self, first: Step) -> None:
        self._queue.append(first)
        while self._queue:
            step = self._queue.popleft()
            self._walk(step, "a", _LONGEST_RUN_OF_A)
            if step.stays or self._is_first("class", step.scope, step.screen):
                self._try_a_at(self._walk(step, "up", 1))  # as uncovers a hand
                for button in ("left", "c", "b", "menu"):
                    self._try(step, button)
            for button in ("down", "right"):
                self._try_a_at(self._walk(step, button, _LONGEST_WALK))

    def play_on(self, beginning: Step) -> None:
        dice = random.Random(SEED)
        classes = {step.screen for start in self.starts for step in start.walk()}
        start, *presses = beginning.path()
        flash, way_in = start.flash, [press.button for press in presses]
        is_known = _game_of(beginning) in self._played
        self._played.add(_game_of(beginning))
        for _ in range(_LEGS_OF_A_KNOWN_GAME if is_known else _MOST_LEGS):
            step = self.start(flash, f"late in {start.scope}")
            session = self._session_at(step)
            for button in way_in + dice.choices(_PLAYING_ON, k=_PRESSES_A_LEG):
                step = session.press(button)
                if step.screen not in classes:
                    classes.add(step.screen)
                    step.is_new = True
                    step.keep()
                    for arrow in ("down", "right"):
                        self._walk(step, arrow, _LONGEST_WALK)
                    session = self._session_at(step)
                    self._queue.clear()
            if not step.path()[len(way_in)].is_in_play:
                return  # there was no game to go on with
            session.handheld.run(3 * SETTLE_MS)  # for it to save
            flash, way_in = session.handheld.flash, ["a"]

    def _session_at(self, step: Step) -> _Session:
        if not self._session or self._session.at is not step:
            self._session = _Session(step)
        return self._session

    def _is_first(self, *key: str) -> bool:
        is_first = key not in self._seen
        self._seen.add(key)
        return is_first

    def _add(self, step: Step) -> None:
        step.is_new = True
        step.keep()
        self._queue.append(step)

    def _try(self, before: Step, button: str) -> Step:
        session = self._session_at(before)
        step = session.press(button)
        if button == "menu" and not session.has_come_back():
            self._menus.add(step.screen)
        if not step.is_in_play or step.screen.startswith(_SHELL):
            step.scope = ""
        elif step.screen in self._menus or not step.scope:
            step.scope = _game_of(step)  # crowding makes no difference here
        if self._is_first("way", step.scope, before.screen, button, step.screen):
            step.keep()
        is_stage = step.stays and button == "a" and step.scope == step.path()[0].scope
        if is_stage or not (step.stays or session.has_come_back()):
            title = re.split(r"[\W\d]", step.last_line)[0]
            is_wanted = self._counts[step.scope, step.screen] < _MOST_OF_A_CLASS
            if is_wanted and self._is_first("screen", step.scope, step.screen, title):
                self._counts[step.scope, step.screen] += 1
                self._add(step)
        return step

    def _walk(self, step: Step, button: str, longest: int) -> list[Step]:
        """The new stops, until it leaves the screen or twice running hears nothing new."""
        stops: list[Step] = []
        repeats = 0
        while repeats < 2 and len(stops) < longest:
            step = self._try(step, button)
            if step.is_new or not step.stays:
                break
            repeats += 1
            if self._is_first("stop", step.scope, step.screen, step.last_line):
                repeats = 0
                step.keep()
                stops.append(step)
        return stops

    def _try_a_at(self, stops: list[Step]) -> None:
        """Once for each thing named, and not for each of its values or pages."""
        for stop in stops:
            if self._is_first("a", stop.scope, stop.screen, re.split(r"[.:,]", stop.last_line)[0]):
                self._try(stop, "a")


def _game_of(step: Step) -> str:
    """The last on the way here whose own screen was shown, if any."""
    games = (re.match(r"sixten\.games\.(\w+)", each.screen) for each in reversed(step.path()))
    return next((game[1] for game in games if game and step.is_in_play), "")
