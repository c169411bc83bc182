"""The hint, in words."""

from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import RUN, SKIP, WILD
from sixten.phases import words
from sixten.phases.table_view import DISCARD, NONE, STOCK
from sixten.shell import sounds
from sixten.shell.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch


def advise(match: "PhasesMatch", line: Line) -> None:
    """Words the hard player's move, and puts the cursor on it."""
    move = match.computer.move
    kind = moves.kind_of(move)
    card = match.hand().at[moves.slot_of(move)]
    target = moves.target_of(move)
    turn = match.turn_screen
    turn.place = STOCK if kind == moves.DRAW else DISCARD if kind == moves.TAKE else NONE
    if kind > moves.LAY:
        turn.slot = moves.slot_of(move)
    if kind == moves.DRAW:
        line.add(b"draw from the stock").tune(sounds.STOCK)
    elif kind == moves.TAKE:
        words.card(line.add(b"take").tune(words.TOOK), match.table.discards.top())
    elif kind == moves.LAY:
        line.add(b"press PHASE and lay").tune(words.LAID)
    elif kind == moves.DISCARD:
        words.card(line.add(b"discard").tune(words.DISCARDED), card)
        if card == SKIP and target != moves.NOBODY:
            match.player(line.add(b"at"), target)
    else:
        pile = match.table.piles[target]
        words.card(line.add(b"hit").tune(words.HIT), card).add(b"on")
        words.pile(match.owner(line, target >> 1), pile)
        if card == WILD and pile.kind == RUN:
            number = pile.value - 1 if kind == moves.HIT_LOW else pile.high() + 1
            line.add(b"as").tune(words.HIT).number(number)
