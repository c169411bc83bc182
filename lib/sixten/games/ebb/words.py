"""Ebbmail in words and tones."""

from sixten.audio import sounds as shared_sounds
from sixten.base.buttons import DOWN, LEFT, UP
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.base.seats import Seats
from sixten.games.ebb import sounds, text
from sixten.games.ebb.prospects import Prospects
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import EVEN, NOBODY, NUMBER, ODD, STAR, dock_of
from sixten.games.ebb.rules.orders import BUNDLE, CHAIN, CRATE, FAR, NEAR, NOTHING, SIZE, stride_of
from sixten.games.ebb.rules.pile import Pile
from sixten.games.ebb.rules.table import ASHORE, Table
from sixten.games.ebb.voyage import Voyage
from sixten.match.words import Words
from sixten.text import common
from sixten.text.line import Line, Text, phrase

# By kind of event.
_CUES = (
    b"", b"", shared_sounds.STOCK, sounds.TAKE, sounds.DELIVER, sounds.STOW, sounds.DISCARD,
    sounds.WATER, sounds.MILES, b"", sounds.WASH,
)  # fmt: skip
_PAUSES = (0, 26, 4, 7, 16, 9, 7, 6, 12, 0, 10)
_WATER_WORTH_A_WORD = const(3)


def card_name(card: int) -> Text:
    if card >= STAR:
        return text.STAR
    return phrase(text.CARD, text.MARKS[card >> 4], card & NUMBER) if card else text.EMPTY


def bottle_name(code: int) -> Text:
    """Digit by digit, as friends would pass it on."""
    digits = phrase(text.DIGITS, code // 1000 % 10, code // 100 % 10, code // 10 % 10, code % 10)
    return phrase(text.BOTTLE_NUMBER[code > 9999], digits, code // 10000)


def sea_name(sea: int, winter: int) -> Text:
    return phrase(text.IN_WINTER, text.SEAS[sea]) if winter else text.SEAS[sea]


def shapes_of(order: int) -> Text:
    first = phrase(text.SHAPE, text.KINDS[order >> 4 & 7], order & SIZE)
    if not order >> 8:
        return first
    second = phrase(text.SHAPE, text.KINDS[order >> 12], order >> 8 & SIZE)
    return phrase(text.TWO_SHAPES, first, second)


def pile_name(pile: Pile, later_low: int = 0, later_high: int = 0) -> Text:
    """As it was before that many more cards were stowed at each end."""
    kind = text.KINDS[pile.kind >> 4]
    if pile.kind == BUNDLE:
        return phrase(text.PILE_OF, kind, text.MANY_NUMBERS[pile.low()])
    marked = phrase(text.PILE_OF, kind, text.MANY_MARKS[pile.mark]) if pile.kind >= CRATE else kind
    if pile.kind == CRATE:
        return marked
    stride = stride_of(pile.kind)
    low, high = pile.low() + later_low * stride, max(0, pile.high() - later_high * stride)
    return phrase(text.PILE_FROM_TO, marked if pile.kind == CHAIN else kind, low, high)


def say_order(line: Line, which: int, order: int) -> Line:
    return line.say(text.ORDER_IS, text.ORDERS[which], shapes_of(order))


def say_dock(line: Line, table: Table, dock: int) -> Line:
    return line.say(text.DOCK[dock], card_name(table.docks[dock].top()))


def list_cards(line: Line, cards: Cards) -> None:
    for slot in range(cards.size):
        line.item(card_name(cards.at[slot]))
    if not cards.size:
        line.item(text.EMPTY)


class EbbWords(Words):
    views = text.VIEWS

    def __init__(self, voyage: Voyage, prospects: Prospects) -> None:
        super().__init__(voyage)
        self._voyage = voyage
        self._table = voyage.table
        self._prospects = prospects

    def name(self, seats: Seats, seat: int) -> Text:
        is_sailing = seats is self._voyage.seats
        return self._voyage.cast.sailors[seat].name if is_sailing else common.NUMBERED[seat]

    def cue(self, event: int) -> bytes:
        return _CUES[self.events.kind(event)]

    def pause(self, event: int, is_brief: bool) -> int:
        kind = self.events.kind(event)
        is_last_round = kind == moves.WATER_FELL and self.events.detail(event) == 1
        return _PAUSES[moves.TIDE_OVER if is_last_round else kind]

    def event(self, line: Line, event: int, with_secret: bool) -> None:
        """In brief, it leaves out what goes without saying."""
        events, sea = self.events, self._table.sea
        kind, seat, detail = events.kind(event), events.seat(event), events.detail(event)
        if kind == moves.TIDE_BEGUN:
            line.say(text.TIDE, detail + 1, sea.tides)
            line.say(text.SPRING_TIDE if sea.is_spring(detail) else b"")
            say_order(line, NEAR, sea.order(detail, NEAR))
            say_order(line, FAR, sea.order(detail, FAR)).say(text.LEADS, self.who(seat))
        elif kind == moves.WATER_FELL:
            if not line.is_brief or detail <= _WATER_WORTH_A_WORD:
                self._water(line, detail)
        elif kind == moves.WASHED:
            self._water(line.say(text.WASH_IN_BRIEF if line.is_brief else text.WASH), detail)
        elif kind == moves.TIDE_OVER and seat == NOBODY:
            line.say(text.WATER_IS_GONE)
        elif kind == moves.TIDE_OVER:
            line.say(text.GOES_OUT, self.who(seat))
        elif kind == moves.VOYAGE_OVER:
            line.say(text.VOYAGE_IS_OVER)
        elif kind == moves.DREW and not with_secret:
            line.say(b"" if line.is_brief else text.DRAWS_A_CARD, self.who(seat))
        else:
            self._move(line, event)

    def standing(self, line: Line, seat: int) -> None:
        table = self._table
        line.say(text.STANDING, self.who(seat), table.reached(seat))
        line.item(common.CARDS, table.cards[seat])
        if table.delivered[seat] != NOTHING and table.step != ASHORE:
            line.item(text.HAS_DELIVERED[table.delivered[seat]])

    def glance(self, line: Line, arrow: int, seat: int) -> None:
        table = self._table
        has_delivered = table.delivered[seat] != NOTHING
        if arrow == UP and has_delivered:
            self._piles(line.say(text.PILES))
        elif arrow == UP:
            for which in (NEAR, FAR):
                short = self._prospects.short(which)
                say_order(line, which, table.order(which))
                line.item(text.CARDS_SHORT if short else text.READY, short)
                line.item(text.MILES, table.pay(which))
            line.say(text.WATER, table.water())
        elif arrow == DOWN:
            list_cards(line, self._voyage.holds[seat])
        elif arrow == LEFT:
            say_dock(say_dock(line, table, ODD), table, EVEN)
            if not has_delivered:
                self._piles(line)
        else:
            self.standings(line)
            line.say(text.WATER, table.water())

    def _water(self, line: Line, water: int) -> None:
        table = self._table
        line.say(text.WATER, water)
        if table.sea.falling and not line.is_brief:
            line.say(text.NEAR_PAYS, table.sea.pay(table.tide, NEAR, water))

    def _piles(self, line: Line) -> None:
        piles = self._table.piles
        for place in range(len(piles)):
            if piles[place].cards.size:
                if not place & 1:
                    line.say(text.PILES_OF, self.who(place >> 1))
                line.item(pile_name(piles[place]))

    def _move(self, line: Line, event: int) -> None:
        events = self.events
        kind, seat, detail = events.kind(event), events.seat(event), events.detail(event)
        who, card = self.who(seat), card_name(events.card(event))
        if kind == moves.DELIVERED:
            line.say(text.DELIVERS, who, text.THE_ORDERS[detail], self._pile_after(event, 2 * seat))
            if self._table.piles[2 * seat + 1].cards.size:
                line.item(text.AND_PILE, self._pile_after(event, 2 * seat + 1))
            if self._table.sea.falling and not line.is_brief:
                line.say(text.MILES, self._table.earned(seat))
        elif kind == moves.STOWED:
            owner, pile = detail >> 3, self._pile_after(event, detail >> 2)
            if line.is_brief or (owner == seat and seat != self.you):  # a name is said only once
                line.say(text.STOWS_IN_BRIEF, who, card, pile)
            else:
                line.say(text.STOWS, who, card, self.who(owner), pile)
        elif kind == moves.TOOK:
            line.say(text.TAKES, who, card)
            if detail and not line.is_brief:
                line.say(text.DOCK[dock_of(events.card(event))], card_name(detail))
        else:
            line.say(text.DRAWS if kind == moves.DREW else text.DISCARDS, who, card)

    def _pile_after(self, event: int, place: int) -> Text:
        events = self.events
        low = high = 0
        for later in range(event + 1, events.count):
            if events.kind(later) == moves.STOWED and events.detail(later) >> 2 == place:
                low += events.detail(later) & moves.LOW != 0
                high += events.detail(later) & moves.LOW == 0
        return pile_name(self._table.piles[place], low, high)
