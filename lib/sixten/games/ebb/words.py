"""Ebbmail in words and tones."""

from sixten.audio import sounds as shared_sounds
from sixten.games.ebb import phrases, sounds
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import NOBODY, NUMBER, STAR
from sixten.games.ebb.rules.orders import BUNDLE, CHAIN, CRATE, FAR, NEAR, NOTHING, SIZE, stride_of
from sixten.games.ebb.rules.pile import Pile
from sixten.games.ebb.rules.table import ASHORE
from sixten.games.ebb.voyage import Voyage
from sixten.text import phrases as shared
from sixten.text.line import COLON, COMMA, Line

# By kind of event.
CUES = (
    b"", b"", shared_sounds.STOCK, sounds.TAKE, sounds.DELIVER, sounds.STOW, sounds.DISCARD, b"",
    sounds.MILES, b"",
)  # fmt: skip
_VERBS = (
    phrases.LEADS, phrases.LEADS, phrases.DRAWS, phrases.TAKES, phrases.DELIVERS, phrases.STOWS,
    phrases.DISCARDS,
)  # fmt: skip
_WATER_WORTH_A_WORD = 3


def card(line: Line, card: int) -> Line:
    if card >= STAR:
        return line.add(phrases.STAR).tune(sounds.STAR)
    return line.add(phrases.MARKS[card >> 4]).tune(sounds.MARKS[card >> 4]).number(card & NUMBER)


def card_in_words(line: Line, card: int) -> Line:
    """With no tones, where they would be taken for the card under the cursor."""
    if card >= STAR:
        return line.add(phrases.STAR)
    return line.add(phrases.MARKS[card >> 4]).add(card & NUMBER)


def bottle(line: Line, code: int) -> Line:
    """Digit by digit, as friends would pass it on."""
    line.add(phrases.BOTTLE)
    for unit in (1000, 100, 10, 1):
        line.number(code // unit % 10)
    return line


def hand(voyage: Voyage, line: Line) -> None:
    cards = voyage.hold()
    for slot in range(cards.size):
        card(line.add(COMMA) if slot else line, cards.at[slot])
    if not cards.size:
        line.add(phrases.EMPTY).count(0)


def kind(line: Line, kind: int) -> Line:
    return line.add(phrases.KINDS[kind >> 4]).tune(sounds.KINDS[kind >> 4])


def order(line: Line, order: int) -> Line:
    kind(line, order & 0x70).add(phrases.OF).number(order & SIZE)
    if order >> 8:
        kind(line.add(phrases.AND), order >> 8 & 0x70).add(phrases.OF).number(order >> 8 & SIZE)
    return line


def named_order(line: Line, which: int, wanted: int) -> Line:
    return order(line.add(phrases.ORDERS[which]).tune(sounds.ORDERS[which]).add(COLON), wanted)


def pile(line: Line, pile: Pile) -> Line:
    return _pile_with_ends(line, pile, pile.low(), pile.high(), b"")


def dock(voyage: Voyage, line: Line, which: int) -> Line:
    line.add(phrases.DOCKS[which]).tune(sounds.DOCKS[which]).add(COLON)
    top = voyage.table.docks[which].top()
    return card(line, top) if top else line.add(phrases.EMPTY).count(0)


def water(line: Line, rounds: int) -> Line:
    line.tune(sounds.WATER)
    if rounds == 1:
        return line.add(phrases.LAST_ROUND).count(1)
    return line.amount(rounds, phrases.ROUNDS_LEFT)


def miles(line: Line, miles: int) -> Line:
    return line.tune(sounds.MILES).amount(miles, phrases.MILES)


def standing(voyage: Voyage, line: Line, seat: int) -> Line:
    table = voyage.table
    miles(voyage.player(line, seat).add(COLON), table.miles[seat]).add(COMMA)
    line.tune(shared_sounds.CARDS).amount(table.cards[seat], shared.CARDS)
    which = table.delivered[seat]
    if which != NOTHING and table.step != ASHORE:
        line.add(COMMA).add(phrases.DELIVERED[which]).tune(sounds.ORDERS[which])
    return line


def piles(voyage: Voyage, line: Line) -> None:
    for laid in voyage.table.piles:
        if laid.cards.size:
            pile(line.stop(), laid)


def event(voyage: Voyage, line: Line, index: int, secrets: bool) -> None:
    """As it happens, brief mode leaves out what goes without saying."""
    events, table = voyage.events, voyage.table
    what, seat, detail = events.kind(index), events.seat(index), events.detail(index)
    is_brief = line.is_event and voyage.host.settings.brief != 0
    if what == moves.TIDE_BEGUN:
        line.add(phrases.TIDE).tune(shared_sounds.DEAL).number(detail + 1)
        line.add(phrases.OF).add(table.sea.tides)
        named_order(line.stop(), NEAR, table.sea.order(detail, NEAR))
        named_order(line.stop(), FAR, table.sea.order(detail, FAR))
        voyage.subject(line.stop(), seat, phrases.LEADS)
    elif what == moves.WATER_FELL:
        if not is_brief or detail <= _WATER_WORTH_A_WORD:
            water(line, detail)
    elif what == moves.TIDE_OVER:
        if seat == NOBODY:
            line.add(phrases.WATER_IS_GONE).tune(sounds.WATER).count(0)
        else:
            voyage.subject(line, seat, phrases.GOES_OUT).tune(shared_sounds.CARDS).count(0)
    elif what == moves.VOYAGE_OVER:
        line.add(phrases.VOYAGE_IS_OVER)
    elif not (is_brief and what == moves.DREW and seat != voyage.viewer):
        voyage.subject(line, seat, _VERBS[what]).tune(CUES[what])
        _object_of(voyage, line, index, secrets, is_brief)


def caption(voyage: Voyage, line: Line, index: int) -> None:
    """A move without its mover, in a few words, beside a picture."""
    what = voyage.events.kind(index)
    line.add(_VERBS[what][voyage.events.seat(index) != voyage.viewer])
    if what == moves.DELIVERED:
        which = voyage.events.detail(index)
        line.add(phrases.FOR_ORDERS[which]).add(phrases.SHOWN_MILES[which])
    elif what != moves.DREW:
        card(line, voyage.events.card(index))


def _object_of(voyage: Voyage, line: Line, index: int, secrets: bool, is_brief: bool) -> None:
    events = voyage.events
    what, moved, detail = events.kind(index), events.card(index), events.detail(index)
    if what == moves.DELIVERED:
        line.add(phrases.THE_ORDERS[detail]).tune(sounds.ORDERS[detail])
        first = 2 * events.seat(index)
        _pile_as_of(voyage, line.add(COLON), first, index, b"")
        if voyage.table.piles[first + 1].cards.size:
            _pile_as_of(voyage, line.add(COMMA).add(phrases.AND), first + 1, index, b"")
    elif what == moves.STOWED:
        _pile_as_of(voyage, card(line, moved).add(phrases.ON_THE), detail >> 2, index, phrases.NOW)
    elif what != moves.DREW or secrets:
        card(line, moved)
        if what == moves.TOOK and detail and not is_brief:
            which = 1 if moved == STAR else moved & 1
            card(line.stop().add(phrases.DOCKS[which]).add(COLON).tune(sounds.DOCKS[which]), detail)
    else:
        line.add(shared.A_CARD)


def _pile_as_of(voyage: Voyage, line: Line, place: int, index: int, joint: bytes) -> None:
    """With its ends as they were after that event."""
    events = voyage.events
    laid = voyage.table.piles[place]
    low, high, stride = laid.low(), laid.high(), stride_of(laid.kind)
    for later in range(index + 1, events.count):
        if events.kind(later) == moves.STOWED and events.detail(later) >> 2 == place:
            if events.detail(later) & moves.LOW:
                low += stride
            else:
                high -= stride
    _pile_with_ends(line, laid, low, high, joint)


def _pile_with_ends(line: Line, laid: Pile, low: int, high: int, joint: bytes) -> Line:
    kind(line, laid.kind)
    if laid.kind == BUNDLE:
        return line.add(phrases.OF).add(phrases.MANY_NUMBERS[low]).count(low)
    if laid.kind >= CRATE:
        line.add(phrases.OF).add(phrases.MANY_MARKS[laid.mark]).tune(sounds.MARKS[laid.mark])
        if laid.kind != CHAIN:
            return line
    if joint:
        line.add(COMMA).add(joint)
    return line.number(max(0, low)).add(phrases.TO).number(max(0, high))
