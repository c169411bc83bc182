"""Random presses, weighted so that games get played and not only menus."""

import random

from sixten_tools.pinmap import BUTTONS

WEIGHTS = (8, 14, 12, 14, 34, 8, 7, 3)


def random_presses(handheld, seed, count):
    dice = random.Random(seed)
    for button in dice.choices(BUTTONS, WEIGHTS, k=count):
        handheld.set_button(button, True)
        handheld.run(1100 if dice.random() < 0.001 else 2)
        handheld.set_button(button, False)
        handheld.run(1500 if dice.random() < 0.004 else 14)
        yield button
