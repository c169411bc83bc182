"""The tunes that every game shares.

A letter is a note: `a` to `g` rise from 1 to 4 kHz in steps of four semitones, and a capital is a
long one. A tune is known by its rhythm and its ups and downs, never by its pitch. A tune on one
pitch is always a number.
"""

CLICK = b"'"  # a step, for those who look; by ear each item has its own sound

# Long notes are fives and short ones are ones. Larger numbers go digit by digit.
NUMBERS = (
    b"eA", b"d", b"dd", b"ddd", b"dddd", b"D", b"Dd",
    b"Ddd", b"Dddd", b"Ddddd", b"DD", b"DDd", b"DDdd",
)  # fmt: skip

# Marks, each followed by a number.
SEAT = b"Ce"
IS = b"ce"
CARDS = b"dda"
SCORE = b"dff"

# Screens.
HOME = b"aceG"
SET_UP = b"acE"
SEAT_MENU = b"ccf"
SETTINGS = b"ecec"
PAUSE = b"ecA"
LIST = b"fdb"
PAGES = b"Ddb"
QUESTION = b"cbF"
PASS = b"CaC"
CONTINUE = b"ccEE"

# Answers and events.
EDGE = b"ba"
REFUSED = b"bbA"
RIGHT = b"ceg"
YOUR_TURN = b"CE"
DEAL = b"aaac"
STOCK = b"caa"
HINT = b"gDg"
WIN = b"ceGG"
WARNING = b"GAGA"
EAR = b"aGaG"
OFF = b"gecA"
