"""100,000 random presses, in ten runs."""

import pytest

from sixten_tools.harness.scenes import EIGHT_PILES, FULL_HAND, SIX_PLAYERS, saved_position
from support.consoles import booted, state
from support.monkey import random_presses

STARTS = [None, EIGHT_PILES, FULL_HAND, SIX_PLAYERS]


def card_count(handheld):
    now = state(handheld)
    heaps = [now["stock"], now.get("discard", [])]
    for player in now["players"]:
        heaps += [player["hand"], *player.get("piles", []), player.get("families", []) * 6]
    return sum(map(len, heaps)), 108 if now["game"] == "phases" else 42


def find_the_way_home(handheld):
    """MENU, then the pause menu's Home, from wherever it is."""
    console = handheld.console
    for _ in range(40):
        if console.screen is console.home:
            return
        paused = console.match and console.screen is console.match.pause
        handheld.press(("a" if "Home" in handheld.lines[-1] else "down") if paused else "menu")
    raise AssertionError(f"no way back from {console.screen}")


@pytest.mark.parametrize("seed", range(10))
def test_random_presses(seed):
    position = STARTS[seed % 4]
    handheld = booted(seed, flash=position and saved_position(position, people=range(1 + seed % 3)))
    console = handheld.console
    buffer = console.painter.canvas.frame._buffer
    visited = set()
    for count, button in enumerate(random_presses(handheld, seed, 10_000)):
        assert not handheld.runtime.faults
        assert not handheld.is_clipped(), handheld.lines[-3:]
        if count % 10 == 0 and console.in_play:
            assert len(set(card_count(handheld))) == 1
        if count % 10 == 5 and not console.painter.is_stale:
            partial = bytes(buffer)
            console.painter.forget()
            console.painter.paint(console.screen)
            assert bytes(buffer) == partial, (button, console.screen)
        if (type(console.screen), count // 2500) not in visited and count % 3 == 0:
            visited.add((type(console.screen), count // 2500))
            find_the_way_home(handheld)
    assert len({kind for kind, _ in visited}) > 12
