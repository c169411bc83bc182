"""The tunes that every game shares.

A letter is a note: `a` to `g` rise from 1 to 4 kHz in steps of four semitones, and a capital is a
long one. A tune is known by its ups and downs, never by its pitch, and no two that can be heard
in one game differ only in the lengths of their notes.
"""

CLICK = b"'"  # a step, for those who look; by ear each item has its own sound

# One short note for each one; five is a step up to a long note. Larger ones go digit by digit.
NUMBERS = (b"eA", b"d", b"dd", b"ddd", b"dddd", b"bD", b"bDd", b"bDdd", b"bDddd", b"bDdddd")

# Marks, each followed by a number.
SEAT = b"cce"
IS = b"ccce"
CARDS = b"ddda"

# Screens.
HOME = b"acedG"
SET_UP = b"aaceG"
SETTINGS = b"ececa"
PAUSE = b"ecaaa"
LIST = b"fdbbd"
PAGES = b"ffddb"
QUESTION = b"ecaF"
PASS = b"Cacc"
CONTINUE = b"cceeG"

# Answers and events.
EDGE = b"baaa"
REFUSED = b"bbaA"
RIGHT = b"aceg"
YOUR_TURN = b"ceeG"
DEAL = b"aaaac"
STOCK = b"ecba"
HINT = b"gdgee"
WIN = b"acegG"
WARNING = b"GAGAG"
EAR = b"aGaGa"
OFF = b"gedcA"
