"""A console with one game on it, whose saves are tried as it is played."""

import json
import random
import traceback
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from sixten.games import listing
from sixten.match.match import Match
from sixten.shell.opening import restore
from sixten.shell.slots import sections_of
from sixten.storage.fields import fill, to_plain
from sixten_tools.errors import UserError
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.recorder import Recorder
from sixten_tools.harness.scenes import new_match

if TYPE_CHECKING:
    from sixten.ui.ports import Listing

_ODDS = {"up": 6, "down": 14, "left": 8, "right": 10, "a": 44, "b": 10, "c": 6, "menu": 2}
_PRESS_MS, _GAP_MS, _LONG_GAP_MS = 8, 14, 700
_LONG_GAP_ODDS = 0.01
_PLAYBACK_GAP_MS, _INTERRUPTION_ODDS = 200, 0.1
_PATIENCE = 25  # presses away from the game, after which it is led back
_EVENTS_BETWEEN_SAVES = 5


class Trial(Recorder):
    def __init__(self, line: "Listing", seed: int, files: dict[str, bytes]) -> None:
        flash = Flash()
        flash.files = dict(files)
        with patch.object(listing, "GAMES", (line,)):
            super().__init__(seed, flash)
        self.events = self.endings = 0
        self._game = line[0]
        self._count = self._presses_away = 0
        self._had_ended = False
        self._sections: dict[str, Any] = {}

    def press_at_random(self, presses: int) -> None:
        dice = random.Random(self._seed)
        for button in dice.choices(list(_ODDS), list(_ODDS.values()), k=presses):
            self._tap(button, _LONG_GAP_MS if dice.random() < _LONG_GAP_ODDS else _GAP_MS)
            if self._presses_away > _PATIENCE:
                self._presses_away = 0
                for way_back in ("menu", "a", "a"):
                    self._tap(way_back, _GAP_MS)
            while self.console.host.stack.top.runs_by_itself and dice.random() > _INTERRUPTION_ODDS:
                self._tap("b", _PLAYBACK_GAP_MS)

    def _tap(self, button: str, gap: int) -> None:
        self.set_button(button, True)
        self.run(_PRESS_MS)
        self.set_button(button, False)
        self.run(gap)
        if self.runtime.faults:
            lines = traceback.format_exception(self.runtime.faults[0])
            raise UserError(f"a fault:\n{''.join(lines).rstrip()}")
        self._presses_away += 1
        match: Any = self.console.slots.activity
        if match and not isinstance(match, Match):
            self._follow_book(match)
        elif match and self.console.host.stack.in_play:
            self.endings += match.rules.is_deal_over() and not self._had_ended
            self._had_ended = match.rules.is_deal_over()
            if match.events.count != self._count:
                self.events += max(0, match.events.count - self._count)
                self._count = match.events.count
                self._presses_away = 0
                if self._count % _EVENTS_BETWEEN_SAVES == 0:
                    self._try_save(match)

    def _follow_book(self, activity: Any) -> None:
        """What is not a card game has no events, so each change to its save counts as one."""
        sections = sections_of(activity.book)
        if sections != self._sections:
            self._sections = sections
            self.events += 1
            self._presses_away = 0
            self._try_save(activity)

    def _try_save(self, match: Any) -> None:
        again = new_match(self._game)
        is_read = restore(again, json.loads(json.dumps(sections_of(match.book))))
        if isinstance(match, Match):
            lost = (
                list(_differences(match.rules, again.rules, "game")) if match.book.has_game else []
            )
        else:
            lost = list(_differences(match.book, again.book, "book"))
        if not is_read and (stray := list(_out_of_range(match.book))):
            raise UserError(
                f"its save cannot be read: {', '.join(stray)} left the range in SAVED, or has none"
            )
        if lost:
            raise UserError(f"a power cut would lose {', '.join(lost)}: name it in SAVED")
        if not is_read:
            raise UserError("its own save is refused, by `is_valid` or for want of an event")


def _differences(before: Any, after: Any, path: str) -> Iterator[str]:
    """A field whose name begins with `_` is scratch, or is saved and compared by its owner."""
    if isinstance(before, tuple):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif hasattr(before, "__dict__"):
        for name, value in vars(before).items():
            if not name.startswith("_"):
                yield from _differences(value, getattr(after, name, None), f"{path}.{name}")
    elif before != after:
        yield path


def _out_of_range(owner: Any, fields: Any = None, path: str = "") -> Iterator[str]:
    for name, *limits in fields or owner.RECORDS + owner.GAME:
        value = getattr(owner, name)
        objects = value if isinstance(value, tuple) else (value,)
        if not limits and hasattr(objects[0], "SAVED"):
            for inner in objects:
                yield from _out_of_range(inner, inner.SAVED, f"{path}{name}.")
        elif not fill(owner, ((name, *limits),), to_plain(owner, ((name,),)), True):
            yield path + name
