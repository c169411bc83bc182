"""What the console may have to warn of. By ear each is its number."""

from sixten.base.const import const

DAMAGED = const(1)
FELL_BACK = const(2)
NEWER = const(3)
CANNOT_SAVE = const(4)
BATTERY_LOW = const(5)
BATTERY_EMPTY = const(6)
FAULT = const(7)
SET_ASIDE = const(8)
SAFE_START = const(9)
NO_EARPHONE = const(10)
SENSES_UNSET = const(11)

TEXTS = (
    b"",
    b"A save was damaged and could not be read.",
    b"A save was damaged. The one before it is used.",
    b"A save is from a newer Sixten. It is kept, so this one cannot save over it.",
    b"Cannot save: the flash is full or failing. You can play on.",
    b"The battery is low.",
    b"The battery is empty. Saving and turning off.",
    b"Something went wrong. Back to the last save.",
    b"That game keeps going wrong, so it was set aside.",
    b"Safe start: usual settings, and no game resumed.",
    b"Everyone will hear the cards that are played by ear, unless Settings has an earphone In.",
    b"Hands are both shown and sounded. Set My cards to Ear or Screen for each person.",
)
