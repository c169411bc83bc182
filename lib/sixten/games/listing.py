"""The games, in their order on Home. A new game adds one line here.

Each has its folder, the name of its save, its title and its tune. One with no title is retired: it
is offered only to someone who has its save.
"""

from sixten.games import phrases

GAMES = (
    ("ebb", "ebb", phrases.EBBMAIL, b"cgecF"),
    ("dots", "dots", phrases.SIX_DOTS, b"dddfF"),
    ("retired", "phases", b"", b"eeeec"),
)
