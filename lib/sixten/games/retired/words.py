"""The retired rummy's cards, piles and events, in words and in the tones that its players know."""

from sixten.audio import sounds
from sixten.base.cards import Cards
from sixten.games.retired import phrases
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import (
    COLOURS,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    RUN,
    SET,
    WILD,
    pile_count,
)
from sixten.games.retired.rules.piles import Pile
from sixten.games.retired.rules.table import Table
from sixten.match.match import Match
from sixten.text import phrases as shared
from sixten.text.line import COLON, COMMA, Line

_COLOURS = (b"cF", b"Fc", b"fcf", b"cfc", b"egeg", b"EC")
_KINDS = (b"", b"Ccf", b"aCE", b"CfC")
_ORDER = b"Ceg"
DISCARD_PILE = b"Fdd"
CHOSEN = b"bbD"
# By the events' numbers.
TUNES = (
    b"", sounds.DEAL, sounds.STOCK, b"bDf", b"bdfg", b"dfF", b"fDb",
    b"ECA", b"ECA", b"abba", b"CEG", b"EEC",
)  # fmt: skip


def card(line: Line, card: int) -> Line:
    if card & RANK >= WILD:
        return _colour(line, COLOURS + card - WILD)
    return _colour(line, card >> 4).number(card & RANK)


def hand(line: Line, cards: Cards) -> None:
    line.add(shared.HAND).add(COLON)
    for slot in range(cards.size):
        card(line.add(COMMA) if slot else line, cards.at[slot])


def order(line: Line, phase: int) -> Line:
    return line.add(phrases.ORDER).tune(_ORDER).number(phase)


def needs(line: Line, phase: int) -> Line:
    for index in range(pile_count(phase)):
        _kind(line.add(phrases.AND) if index else line, PILE_KINDS[phase][index])
        line.add(phrases.OF).number(PILE_SIZES[phase][index])
    return line


def pile(line: Line, pile: Pile) -> Line:
    _kind(line, pile.kind)
    if pile.kind == RUN:
        return line.number(pile.value).add(phrases.TO).number(pile.high())
    return line.number(pile.value) if pile.kind == SET else _colour(line, pile.value)


def top_discard(line: Line, table: Table) -> Line:
    line.add(phrases.DISCARD).add(phrases.PILE).add(COLON).tune(DISCARD_PILE)
    top = table.discards.top()
    return card(line, top) if top else line.add(phrases.EMPTY).count(0)


def event(match: Match, table: Table, line: Line, event: int, secrets: bool) -> None:
    events = match.events
    kind, seat, detail = events.kind(event), events.seat(event), events.detail(event)
    verb = phrases.VERBS[kind]
    if verb[0]:
        match.subject(line, seat, verb).tune(TUNES[kind])
    else:
        line.add(verb[1]).tune(TUNES[kind])
    if kind == moves.NAMED or kind == moves.LOST_TURN:
        match.player(line, detail if kind == moves.NAMED else seat, shared.YOU_AS_OBJECT)
    elif kind == moves.LAID:
        order(line, detail)
    elif kind == moves.DREW and not secrets:
        line.add(shared.A_CARD)
    elif moves.DREW <= kind <= moves.DISCARDED:
        card(line, events.card(event))
    if kind == moves.HIT:
        pile(line.add(phrases.ON), table.piles[detail])


def _colour(line: Line, index: int) -> Line:
    return line.add(phrases.COLOURS[index]).tune(_COLOURS[index])


def _kind(line: Line, kind: int) -> None:
    line.add(phrases.PILE_KINDS[kind]).tune(_KINDS[kind])
