"""The words and tunes of Six Dots."""

from sixten.base.bits import ones
from sixten.games.dots.rules.deck import DOT, DOTS
from sixten.shell.line import Line

# No two share a rhythm, or the same ups and downs. A card is its family, then its dot.
FAMILIES = (
    (b"Groovy", b"cF"),
    (b"Ruftuf", b"cac"),
    (b"Slippee", b"gfec"),
    (b"Lotadot", b"eeG"),
    (b"Cushy-Q", b"EC"),
    (b"Wuzfuzz", b"bEb"),
    (b"Fabfam", b"Bdf"),
)

ASKS = b"ceE"
GIVES = b"bDf"
GO_FEEL = (b"Go Feel!", b"FdB")
NOT_FEELIN = (b"Not feelin' it!", b"ddDA")
LUCKY = (b"Lucky draw!", b"egeg")
FAMILY = (b"Family!", b"CEG")
TUG = (b"Tug of war!", b"AEAE")
WHICH_DOT = (b"Which dot?", b"Fc")
WHOM = (b"Ask whom?", b"cfc")

CALLS = (
    (b"Asks", ASKS),
    (b"Hands over", GIVES),
    GO_FEEL,
    NOT_FEELIN,
    LUCKY,
    FAMILY,
    TUG,
    WHICH_DOT,
    WHOM,
)

RULES = (
    b"Collect families. A family is six cards of one texture, with dots 1 to 6.",
    b"On your turn, pick a family that you hold, a dot that you need, and a player to ask.",
    b"If they have it, it is yours. Go on, but ask a different player.",
    b"If not: Go Feel! You draw a card, and the next player plays.",
    b"Draw the card that you asked for? Lucky draw! Take another turn.",
    b"All six? Family! You lay it down and draw. Most families wins.",
    b"A big dot is a card that you hold. PHASE shows the table. DOWN lists more.",
)


def card(line: Line, card: int) -> Line:
    line.term(FAMILIES[card >> 3])
    return line.add(b"dot").number(card & DOT) if card & DOT else line


def holding(line: Line, family: int, held: int) -> Line:
    """A family, and the dots of it that are in the hand."""
    line.term(FAMILIES[family]).add(b"dot" if ones(held) == 1 else b"dots")
    for dot in range(1, DOTS + 1):
        if held >> dot & 1:
            line.number(dot)
            if held >> dot + 1:
                line.glue(b",")
    return line
