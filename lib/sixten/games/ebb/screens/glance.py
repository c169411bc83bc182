"""What each arrow tells at a glance."""

from sixten.audio import sounds as shared_sounds
from sixten.base.buttons import DOWN, LEFT, UP
from sixten.games.ebb import phrases, sounds, words
from sixten.games.ebb.rules.deck import EVEN, ODD
from sixten.games.ebb.rules.orders import FAR, NEAR
from sixten.games.ebb.screens.prospects import Prospects
from sixten.games.ebb.voyage import Voyage
from sixten.text.line import COMMA, Line


def word_glance(voyage: Voyage, prospects: Prospects, line: Line, arrow: int) -> None:
    table = voyage.table
    if arrow == UP and prospects.has_delivered():
        words.piles(voyage, line.add(phrases.PILES).tune(shared_sounds.LIST))
    elif arrow == UP:
        for which in (NEAR, FAR):
            words.named_order(line.stop(), which, table.order(which)).add(COMMA)
            short = prospects.short(which)
            if short:
                line.tune(sounds.SHORT).number(short).add(phrases.SHORT)
            else:
                line.add(phrases.READY).tune(sounds.READY)
        words.water(line.stop(), table.water())
    elif arrow == DOWN:
        words.hand(voyage, line)
    elif arrow == LEFT:
        words.dock(voyage, words.dock(voyage, line, ODD).stop(), EVEN)
        if not prospects.has_delivered():
            words.piles(voyage, line)
    else:
        for seat in range(table.players):
            words.standing(voyage, line.stop(), seat)
        words.water(line.stop(), table.water())
