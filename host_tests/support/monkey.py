"""Random presses, weighted so that games get played and not only menus."""

import random
from dataclasses import replace

from sixten_tools.pinmap import BUTTONS, load_board

PICO = load_board()
SIX_BUTTONS = replace(PICO, buttons=type(PICO.buttons)({n: PICO.buttons[n] for n in BUTTONS[:6]}))

WEIGHTS = (10, 14, 12, 14, 34, 8, 5, 3)
# Someone who means to play on: more of Go, and seldom Look or Menu, so games get finished.
KEEN_WEIGHTS = (7, 5, 10, 18, 54, 6, 0.3, 0.1)
# Long enough to repeat an arrow, to turn on play by ear on waking, and to turn off.
HOLDS_MS = {2: 990, 450: 4, 700: 3, 1100: 3}
# From a bounce, through a hurried tap, to time for the computers and a save.
GAPS_MS = {1: 30, 8: 30, 14: 900, 200: 30, 700: 6, 1500: 4}
CHORDS = 0.03


def random_presses(handheld, seed, count, weights=WEIGHTS):
    dice = random.Random(seed)

    def pick(weighted):
        return dice.choices(list(weighted), weighted.values())[0]

    for _ in range(count):
        chord = dice.choices(
            BUTTONS, weights, k=dice.randint(2, 3) if dice.random() < CHORDS else 1
        )
        for button in chord:
            handheld.set_button(button, True)
        handheld.run(pick(HOLDS_MS))
        for button in chord:
            handheld.set_button(button, False)
        handheld.run(pick(GAPS_MS))
        yield chord


def find_the_way_home(handheld):
    """From wherever it is, with the buttons that it has, and by the shortest way that it knows."""
    handheld.run(20)  # past any bounce
    for _ in range(80):
        console = handheld.console
        if console.idle.is_falling_asleep:
            handheld.run(500)
            handheld.press("b")
        elif console.host.stack.depth == 0:
            return
        else:
            _step_homeward(handheld, console.host, console.slots)
    raise AssertionError(f"no way home from {console.host.stack.top}: {handheld.lines[-6:]}")


def _step_homeward(handheld, host, slots):
    screen, activity = host.stack.top, slots.activity if host.stack.in_play else None
    screens = getattr(activity, "screens", None)  # only a card game has them
    said = handheld.lines[-1]
    if activity and screen is activity.pause_screen:
        handheld.press("a" if said.startswith("Home") else "down")
    elif "menu" in handheld.pins.buttons and not screen.takes_menu:
        handheld.press("menu")
    elif screens and screen is screens.options:
        handheld.press("a" if said.startswith("Pause.") else "down")
    elif screens and screen is screens.turn:
        handheld.press("b b down")
    elif screens and screen is screens.playback:
        handheld.press("down")
    elif screens and screen is screens.cover:
        handheld.press("up a")
    else:
        for button in "bbbba":  # a B may only undo a step, and finding the buttons takes several
            if host.stack.top is screen:
                handheld.press(button)
