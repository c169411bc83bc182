"""Consoles that hold a chosen position, for the benchmark, the tests and the manual's pictures."""

import json
from collections.abc import Iterable
from typing import Any

from sixten.base.levels import NORMAL, PERSON
from sixten.shell import seats
from sixten_tools.engine import dots_state, phases_state
from sixten_tools.engine.fields import parse_json
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import BOOT_MS, Handheld

Position = dict[str, Any]


def phases_player(hand: str, piles: str = "", **fields: Any) -> Position:
    return {
        "hand": hand.split(),
        "piles": [pile.split() for pile in piles.split("/") if piles],
        **fields,
    }


def dots_player(hand: str, families: str = "") -> Position:
    """`hand` is written as in "groovy123 fabfam6"."""
    cards = [word.rstrip("123456") + dot for word in hand.split() for dot in word if dot.isdigit()]
    return {"hand": cards, "families": families.split()}


EIGHT_PILES: Position = {
    "game": "phases",
    "drawn": True,
    "discard": ["B11"],
    "players": [
        phases_player(
            "R1 B1 W G10 Y10 R10 B10 S G12 Y12 R11",
            "R12 B12 G12 Y12 R12 / Y11 G11 B11",
            phase=10,
            score=1235,
            wins=12,
        ),
        phases_player(
            "Y1 S",
            "R2 B2 G2 Y2 R2 B2 G2 Y2 W W / G1 W G3 R4 R5 R6 R7 R8 R9 W R11 B12",
            phase=3,
            score=980,
            wins=10,
        ),
        phases_player(
            "G1 Y1 B1 R1 G4 Y4 B4 G5 Y5 B5",
            "R10 B10 G10 / G9 Y10 G11 W",
            phase=2,
            score=1010,
            wins=3,
        ),
        phases_player("G6 Y6 B6 S", "R3 B3 Y3 W / G7 Y7 B7 R7", phase=7, score=75),
    ],
}

FULL_HAND: Position = {
    "game": "phases",
    "drawn": True,
    "discard": ["Y12"],
    "players": [
        phases_player("R7 B7 G4 Y5 R6 W G7 Y10 B12 S R11", phase=2, score=35),
        *EIGHT_PILES["players"][2:],
        phases_player("G8 Y8", "R4 R5 R6 R8 R9 R12 R2", phase=8),
    ],
}

# Five Wilds make a lay of nearly every set and run, and none of them empties the hand. It is the
# costliest of 22,000 random positions with many Wilds.
MANY_LAYS: Position = {
    "game": "phases",
    "discard": ["Y11"],
    "players": [
        phases_player("W W W W W B9 Y3 Y1 G5 S", phase=2),
        phases_player("G1", "R2 B2 Y2 / R3 Y4 B5 B6", phase=2),
        phases_player("B1", "R12 B12 Y12 / B9 B10 B11 Y12", phase=2),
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


def saved_position(
    position: Position, people: Iterable[int] = (0,), large: bool = False, by_ear: bool = False
) -> Flash:
    """A flash whose saved game is that position. Seats count from 0."""
    handheld = Handheld()
    handheld.run(BOOT_MS)
    is_phases = position["game"] == "phases"
    handheld.press("a a" if is_phases else "down a a")
    handheld.press("menu")
    match: Any = handheld.console.match
    (phases_state if is_phases else dots_state).load(
        match.game, parse_json(json.dumps(position).lower())
    )
    match.game.events.count = match.told = 1
    for seat in range(len(position["players"])):
        match.seats.values[seats.LEVEL + seat] = PERSON if seat in people else NORMAL
    match.seats.values[seats.LARGE] = large
    match.seats.values[seats.SENSE] = seats.BOTH if by_ear else seats.AS_CONSOLE
    match.seats.values[seats.PLAYERS] = len(position["players"])
    handheld.console.chores.save()
    handheld.run(2000)
    return handheld.flash


def resumed(flash: Flash, **options: Any) -> Handheld:
    handheld = Handheld(flash=flash, **options)
    handheld.run(BOOT_MS)
    handheld.press("a")
    return handheld


def saved_choices(game: str, values: dict[int, int]) -> Flash:
    """A flash with that set-up remembered, by places in `seats.Seats.values`."""
    handheld = Handheld()
    handheld.run(BOOT_MS)
    handheld.press("a" if game == "phases" else "down a")
    match: Any = handheld.console.match
    for place, value in values.items():
        match.choices.values[place] = value
    handheld.console.chores.save()
    handheld.run(2000)
    return handheld.flash
