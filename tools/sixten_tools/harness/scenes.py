"""Flashes that hold a chosen position, for the benchmark, the tests and the manual's pictures."""

import json
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any
from unittest.mock import Mock

from sixten.base.levels import NORMAL, PERSON
from sixten.base.saved import MOST
from sixten.base.seats import SCREEN
from sixten.games.ebb.computer.captains import BRACK, MULLY, NIB
from sixten.games.letters.register import FOUND, MET
from sixten.shell.slots import sections_of
from sixten.storage import fields
from sixten.storage.save import Save
from sixten.ui.host import Host
from sixten.ui.settings import Settings
from sixten_tools.engine import dots_state, ebb_state
from sixten_tools.engine.position import parse_json
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import BOOT_MS, Handheld

Position = dict[str, Any]
DATA = "/sixten-data/"


def ebb_player(hand: str, piles: str = "", **fields: Any) -> Position:
    return {
        "hand": hand.split(),
        "piles": [pile.split() for pile in piles.split("/") if piles],
        **fields,
    }


def dots_player(hand: str, families: str = "") -> Position:
    """`hand` is written as in "groovy123 fabfam6"."""
    cards = [word.rstrip("123456") + dot for word in hand.split() for dot in word if dot.isdigit()]
    return {"hand": cards, "families": families.split()}


# Four boats, and both orders as large as they come. The next card makes the far one ready.
FULL_HAND: Position = {
    "game": "ebb",
    "chart": [{"near": "row 4 + hop 4", "far": "bundle 5 + bundle 3"}] * 5,
    "tide": 4,
    "round": 3,
    "odd": ["K7"],
    "even": ["M2"],
    "stock": ["B8"],
    "players": [
        ebb_player("F3 B3 K3 M3 * F8 K8 M5", miles=12),
        ebb_player("F1 B1 K1 M1 F2 B2 K2 F4", miles=10),
        ebb_player("B4 K4 M4 F5 B5 K5 F6 B6", miles=6),
        ebb_player("K6 M6 F7 B7 M7 F9 B9 K9", miles=14),
    ],
}

EIGHT_PILES: Position = {
    "game": "ebb",
    "chart": [{"near": "row 2 + hop 2", "far": "row 3 + bundle 2"}] * 5,
    "tide": 5,
    "round": 6,
    "odd": ["F9"],
    "even": ["B6"],
    "stock": ["K5"],
    "players": [
        ebb_player("M1 * B7 K8", "F2 B3 / K3 M5", order="near", miles=14),
        ebb_player("F1 B1", "F4 B5 K6 / M8 F8", order="far", miles=16),
        ebb_player("K1 M2 B9", "F6 K7 / B2 M4", order="near", miles=10),
        ebb_player("M9", "M3 K4 * / F7 M7", order="far", miles=20),
    ],
}

SIX_PLAYERS: Position = {
    "game": "dots",
    "players": [
        dots_player("groovy135 ruftuf2 slippee1246 lotadot36 cushyq12345 wuzfuzz5 fabfam24"),
        dots_player("groovy2 ruftuf13 slippee3"),
        dots_player("groovy4 lotadot12 fabfam1"),
        dots_player("ruftuf45 wuzfuzz12"),
        dots_player("wuzfuzz34 fabfam35"),
        dots_player("slippee5 lotadot4 cushyq6"),
    ],
}


class _Files:
    def __init__(self, flash: Flash) -> None:
        self._flash = flash

    def read(self, name: str) -> bytes | None:
        return self._flash.files.get(DATA + name)

    def write(self, name: str, parts: tuple[bytes, ...], must_stop: object = None) -> None:
        self._flash.write(DATA + name, b"".join(parts))

    def rename(self, old: str, new: str) -> None:
        self._flash.rename(DATA + old, DATA + new)


def new_match(game: str) -> Any:
    """With no console under it."""
    return import_module(f"sixten.games.{game}.match").open_match(Host(Mock(), bytearray()))


def write_match(flash: Flash, name: str, match: Any) -> Flash:
    return _write(flash, name, sections_of(match.book))


def _write(flash: Flash, name: str, sections: dict[str, Any]) -> Flash:
    save = Save(_Files(flash), name)
    save.set(sections)
    save.write()
    return flash


def with_settings(flash: Flash | None = None, **values: int) -> Flash:
    """By the names in `Settings`."""
    flash = flash or Flash()
    settings = Settings()
    for name, value in values.items():
        getattr(settings, name)  # a slip of the pen must not pass for a setting
        setattr(settings, name, value)
    return _write(flash, "settings", {"settings": fields.to_plain(settings, settings.SAVED)})


def _seat(seats: Any, levels: Sequence[int], senses: Sequence[int], large: Sequence[int]) -> None:
    seats.players = len(levels) or seats.players
    for name, values in (("level", levels), ("sense", senses), ("large", large)):
        for seat, value in zip(seats.at, values, strict=False):
            setattr(seat, name, value)


def saved_choices(
    game: str,
    levels: Sequence[int] = (),
    senses: Sequence[int] = (),
    large: Sequence[int] = (),
    coached: bool = False,
    **options: int,
) -> Flash:
    """A flash with that set-up remembered: for Ebbmail, that of free play.

    Several people take their cards on the screen, unless `senses` says otherwise.
    """
    match = new_match(game)
    match.book.taught = 0 if coached else MOST
    is_shared = list(levels).count(PERSON) > 1
    _seat(match.book.choices, levels, senses or [SCREEN] * len(levels) * is_shared, large)
    for name, value in options.items():
        getattr(match.book.choices, name)
        setattr(match.book.choices, name, value)
    return write_match(Flash(), game, match)


def saved_position(
    position: Position,
    people: Iterable[int] = (0,),
    senses: Sequence[int] = (),
    large: Sequence[int] = (),
    coached: bool = False,
    levels: Sequence[int] = (),
    **options: int,
) -> Flash:
    """A flash whose saved game is that position. Seats count from 0; `levels` outranks `people`."""
    game = position["game"]
    match = new_match(game)
    match.book.taught = 0 if coached else MOST
    state = parse_json(json.dumps(position).lower())
    (ebb_state if game == "ebb" else dots_state).load(match.rules, state)
    table = match.table
    match.events.count = 0
    match.events.add(1, table.turn, 0, table.tide if game == "ebb" else 0)  # the deal
    rivals = (NORMAL, NIB, MULLY, BRACK) if game == "ebb" else (NORMAL,) * table.players
    usual = [PERSON if seat in people else rivals[seat] for seat in range(table.players)]
    _seat(match.book.seats, levels or usual, senses, large)
    for name, value in options.items():
        setattr(match.book.seats, name, value)
    match.book.has_game = True
    return write_match(Flash(), game, match)


def first_letters_met() -> Flash:
    """A flash whose first child is past the six places, where random presses seldom get."""
    room = new_match("letters")
    child = room.book.child()
    child.places[:] = [FOUND] * len(child.places)
    for cell in room.alphabet.order[:2]:
        child.levels[cell] = MET
    return write_match(Flash(), "letters", room)


def resumed(flash: Flash, **options: Any) -> Handheld:
    handheld = Handheld(flash=flash, **options)
    handheld.run(BOOT_MS)
    handheld.press("a")
    return handheld
