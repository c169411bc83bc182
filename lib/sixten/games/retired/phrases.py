"""Every phrase of the retired rummy. Apart from its cards, it has only other games' words."""

COLOURS = (b"Red", b"Blue", b"Yellow", b"Green", b"Wild", b"Skip")
PILE_KINDS = (b"", b"set", b"row", b"colour")

ORDER = b"order"
OF = b"of"
TO = b"to"
ON = b"on"
FOR = b"for"
AND = b"and"
EMPTY = b"empty"
SCORE = b"score"
BEST_SCORE = b"Best score:"
DONE = b"done"
DRAW = b"Draw"
TAKE = b"Take"
LAY = b"Lay"
DISCARD = b"Discard"
PILE = b"pile"
PLACE = b"place"
ENDS = (b"high end", b"low end")
SORT = b"Sort"
SORTINGS = (b"Free", b"By number", b"By colour")
NOT_THE_ORDER = b"Those cards do not make"
LOW_TO_HIGH = b"Choose a row from low to high"

# By the events' numbers. Those that are not something a player does have no verb.
VERBS = (
    (b"", b""),
    (b"lead", b"leads"),
    (b"draw", b"draws"),
    (b"take", b"takes"),
    (b"laid", b"laid"),
    (b"play", b"plays"),
    (b"discard", b"discards"),
    (b"", b"Skip for"),
    (b"", b"No turn for"),
    (b"", b"New stock"),
    (b"have no cards left!", b"has no cards left!"),
    (b"", b"No one can go out"),
)
