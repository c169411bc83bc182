"""The words and tunes of Phase 10: cards, piles and phases."""

from sixten.games.retired.rules.deck import (
    COLOUR,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    RUN,
    SET,
    WILD,
    pile_count,
)
from sixten.games.retired.rules.piles import Pile
from sixten.shell import sounds
from sixten.shell.line import Line

# The four colours, then Wild and Skip. A numbered card is its colour, then its number.
GROUPS = (
    (b"Red", b"cF"),
    (b"Blue", b"Fc"),
    (b"Yellow", b"fcf"),
    (b"Green", b"cfc"),
    (b"Wild", b"egeg"),
    (b"Skip", b"EC"),
)

TOOK = b"bDf"
DISCARDED = b"fDb"
LAID = b"bdfg"
HIT = b"dfF"
SKIPPED = b"ECA"
RESHUFFLED = b"abba"
WENT_OUT = b"CEG"
BLOCKED = b"EEC"
READY = b"eGe"
PHASE = b"Ceg"
DISCARD_PILE = b"Fdd"
CHOSEN = b"bbD"
KINDS = ((b"", b""), (b"set", b"Ccf"), (b"run", b"aCE"), (b"colour", b"CfC"))

CALLS = (
    (b"The discard pile", DISCARD_PILE),
    (b"Takes", TOOK),
    (b"Discards", DISCARDED),
    (b"Lays the phase", LAID),
    (b"Hits, or can be hit", HIT),
    (b"Is skipped", SKIPPED),
    (b"New stock", RESHUFFLED),
    (b"Goes out", WENT_OUT),
    (b"Nobody can go out", BLOCKED),
    (b"Phase ready", READY),
    (b"Phase, then which", PHASE),
    (b"Chosen", CHOSEN),
    (b"A set", KINDS[SET][1]),
    (b"A run", KINDS[RUN][1]),
    (b"A colour pile", KINDS[COLOUR][1]),
    (b"Score, then points", sounds.SCORE),
)

RULES = (
    b"Be the first to finish all ten phases. The top line shows the phase you are on.",
    b"Each turn, draw from the stock or take the top discard. End the turn by discarding.",
    b"A set is cards of one number. A run is numbers in a row. Colour counts only in phase 8.",
    b"When you hold your whole phase, draw, then press PHASE and A to lay it down.",
    b"Once down, hit: add cards to any pile that they fit. Such cards have a mark above them.",
    b"A Wild stands for any card. Discard a Skip to make a player lose a turn.",
    b"A hand ends when someone has no cards. Whoever is down moves on to the next phase.",
    b"Cards left score against you: 1 to 9 five, 10 to 12 ten, Skip 15, Wild 25.",
    b"The heart is red, the stripes blue, the ring yellow and the cross green.",
    b"UP goes to the table. DOWN lists hint, sort and status. MENU pauses.",
)


def card(line: Line, card: int) -> Line:
    if card & RANK >= WILD:
        return line.term(GROUPS[card - WILD + 4])
    return line.term(GROUPS[card >> 4]).number(card & RANK)


def need(line: Line, phase: int, index: int) -> Line:
    """What one pile of a phase takes."""
    kind = PILE_KINDS[phase][index]
    size = PILE_SIZES[phase][index]
    if kind == COLOUR:
        return line.tune(KINDS[kind][1]).number(size).add(b"of one colour")
    return line.term(KINDS[kind]).add(b"of").number(size)


def needs(line: Line, phase: int) -> Line:
    need(line, phase, 0)
    return need(line.add(b"+"), phase, 1) if pile_count(phase) == 2 else line


def phase(line: Line, phase: int) -> Line:
    return needs(line.add(b"Phase").tune(PHASE).number(phase).glue(b":"), phase)


def pile(line: Line, pile: Pile) -> Line:
    if pile.kind == COLOUR:
        return line.tune(KINDS[COLOUR][1]).term(GROUPS[pile.value]).add(b"pile")
    line.term(KINDS[pile.kind])
    if pile.kind == SET:
        return line.add(b"of").number(pile.value).glue(b"s")
    return line.number(pile.value).add(b"to").tune(sounds.IS).number(pile.high())


def card_count(line: Line, count: int) -> Line:
    return line.tune(sounds.CARDS).amount(count, b"card", b"cards")


def hands_won(line: Line, wins: int) -> Line:
    return line.tune(WENT_OUT).amount(wins, b"hand won", b"hands won")


def score(line: Line, points: int) -> Line:
    return line.add(b"score").tune(sounds.SCORE).number(points)
