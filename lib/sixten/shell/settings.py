"""The console's settings."""

from sixten.base.const import const

# Places in `values`.
SOUND = const(0)
BRIGHTNESS = const(1)
SPEED = const(2)
TURNED = const(3)
SLEEP = const(4)
BY_EAR = const(5)
LARGE_PRINT = const(6)
EARPHONE = const(7)
LAST_GAME = const(8)

QUIET = const(1)
LOUD = const(2)
CONTRASTS = (0, 16, 64, 140, 255)  # by brightness; 0 is the dimmed screen
PAUSES_MS = (1700, 950, 400)  # by speed
SLEEP_MINUTES = (1, 2, 5, 15, 60)


class Settings:
    SAVED = ("values",)

    def __init__(self) -> None:
        self.values = bytearray(16)  # with spare places, which are 0 until they get a use
        self.values[SOUND] = LOUD
        self.values[BRIGHTNESS] = 3
        self.values[SPEED] = 1
        self.values[SLEEP] = SLEEP_MINUTES.index(5)

    def are_usual(self) -> bool:
        return self.values[:LAST_GAME] == Settings().values[:LAST_GAME]
