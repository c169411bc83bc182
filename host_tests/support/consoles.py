"""Short ways to a console in a given state, and to what is in it."""

import copy
import json

from sixten.shell.packing import pack
from sixten_tools.engine import dots_state, phases_state
from sixten_tools.engine.session import Session
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.harness.scenes import phases_player, resumed, saved_choices, saved_position

OTHER_HAND = "Y1 Y2 G3 B3 G11 B12 Y9 G9 B1 G1"


def booted(seed=1, **options):
    handheld = Handheld(seed, **options)
    handheld.run(BOOT_MS)
    return handheld


def started(game, choices=None, seed=1):
    handheld = booted(seed, flash=saved_choices(game, choices or {}))
    handheld.press("a a" if game == "phases" else "down a a")
    return handheld


def at(position, **options):
    return resumed(saved_position(position, **options))


def engine_at(position):
    session = Session()
    answer = session.answer("position " + json.dumps(position))
    assert answer["ok"], answer
    return session


def holding(hand, piles="", others=None, drawn=True, discard="B5", **fields):
    """Phase 10, with seat 1 to play."""
    players = [phases_player(hand, piles, **fields), *(others or [phases_player(OTHER_HAND)])]
    return at({"game": "phases", "drawn": drawn, "discard": discard.split(), "players": players})


def state(handheld):
    game = handheld.console.match.game
    return (phases_state if hasattr(game, "rng") else dots_state).dump(game)


def hand(handheld, seat=0):
    return " ".join(state(handheld)["players"][seat]["hand"])


def packed(thing):
    return bytes(pack(thing, bytearray()))


def said(handheld, buttons, wait=0):
    """What the narration answers."""
    handheld.new_lines()
    handheld.press(buttons)
    handheld.run(wait)
    return " ".join(handheld.new_lines())


def walk_to(handheld, label, button="down"):
    """Moves the cursor until the narration names the item."""
    for _ in range(30):
        if label in handheld.lines[-1].partition(" A: ")[0]:
            return
        handheld.press(button)
    raise AssertionError(f"no {label} among {handheld.lines[-30:]}")


def choose(handheld, *labels):
    for label in labels:
        walk_to(handheld, label)
        handheld.press("a")


def wait_for(handheld, text, patience_ms=120_000):
    start = len(handheld.lines)
    for _ in range(patience_ms // 20):
        handheld.run(20)
        if any(text in line for line in handheld.lines[start:]):
            return
    raise AssertionError(f"no '{text}' in {handheld.lines[start:]}")


def power_cut(handheld, **options):
    """A new console with the same flash."""
    return booted(flash=copy.deepcopy(handheld.flash), **options)
