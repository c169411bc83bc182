"""Random presses, weighted so that games get played and not only menus."""

import random

from sixten_tools.pinmap import BUTTONS

WEIGHTS = (10, 14, 12, 14, 34, 8, 5, 3)
# Long enough to repeat an arrow, to turn on play by ear on waking, and to turn off.
HOLDS_MS = {2: 990, 450: 4, 700: 3, 1100: 3}
# From a bounce, through a hurried tap, to time for the computers and a save.
GAPS_MS = {1: 30, 8: 30, 14: 900, 200: 30, 700: 6, 1500: 4}
CHORDS = 0.03


def random_presses(handheld, seed, count):
    dice = random.Random(seed)

    def pick(weights):
        return dice.choices(list(weights), weights.values())[0]

    for _ in range(count):
        chord = dice.choices(
            BUTTONS, WEIGHTS, k=dice.randint(2, 3) if dice.random() < CHORDS else 1
        )
        for button in chord:
            handheld.set_button(button, True)
        handheld.run(pick(HOLDS_MS))
        for button in chord:
            handheld.set_button(button, False)
        handheld.run(pick(GAPS_MS))
        yield chord
