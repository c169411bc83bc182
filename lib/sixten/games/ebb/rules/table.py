"""Everything that all players can see or remember. No hidden card is reachable from here."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.ebb.rules.deck import DECK_LIMIT, HAND_LIMIT, MAX_SEATS, NOBODY, NUMBER, STAR
from sixten.games.ebb.rules.orders import NOTHING
from sixten.games.ebb.rules.pile import Pile
from sixten.games.ebb.rules.sea import GOING_OUT, MAX_ROUNDS, TIDES, Sea

# Steps.
DRAWING = const(0)
PLAYING = const(1)
DISCARDING = const(2)  # the turn's one play is made
ASHORE = const(3)  # the tide is over, and with `winners` the voyage

MAX_MILES = const(99)

# A seat's row of `spurned` has a place for each number, and from here one for each mark.
SPURNED_MARKS = const(10)
_MOST_SPURNED = const(6)


class Table:
    SAVED = (
        ("players", 0, MAX_SEATS),
        ("tide", 0, TIDES - 1),
        ("round", 0, MAX_ROUNDS - 1),
        ("first", 0, MAX_SEATS - 1),
        ("turn", 0, MAX_SEATS - 1),
        ("step", 0, ASHORE),
        ("taken", 0, STAR),
        ("went_out", 0, NOBODY),
        ("winners", 0, 15),
        ("stock", 0, DECK_LIMIT),
        ("cards", 0, HAND_LIMIT),
        ("miles", 0, MAX_MILES),
        ("delivered", 0, NOTHING),
        ("sea",),
        ("docks",),
        ("piles",),
        ("known",),
        ("spurned", 0, _MOST_SPURNED),
        ("played", 0, 1),
        ("washed", 0, MAX_ROUNDS - 1),
        ("depth", 0, MAX_ROUNDS),
    )

    def __init__(self) -> None:
        self.sea = Sea()
        self.players = 0
        self.tide = 0  # from 0, like the round and the seats
        self.round = 0
        self.washed = 0  # the rounds of water that this tide's deliveries have taken away
        self.first = 0  # who leads this tide
        self.turn = 0
        self.step = DRAWING
        self.taken = 0  # from a dock, this turn
        self.went_out = NOBODY
        self.winners = 0  # a mask of seats
        self.stock = 0  # how many cards are in the sack
        self.cards = bytearray(MAX_SEATS)  # how many are in each hand
        self.miles = bytearray(MAX_SEATS)  # of finished tides
        self.delivered = bytearray(MAX_SEATS)  # NEAR, FAR or NOTHING
        self.depth = bytearray(MAX_SEATS)  # the water that each delivery was made in
        self.docks = (Cards(DECK_LIMIT), Cards(DECK_LIMIT))  # EVEN and ODD
        self.piles = tuple(Pile() for _ in range(2 * MAX_SEATS))  # two a seat
        # The cards that each seat was seen to take, and has not been seen to part with.
        self.known = tuple(Cards(HAND_LIMIT) for _ in range(MAX_SEATS))
        # How often, this tide, each seat discarded such a card or drew from the sack instead.
        self.spurned = bytearray(MAX_SEATS << 4)
        self.played = bytearray(MAX_SEATS)  # whether it delivered or stowed in its latest turn

    def spurn(self, card: int) -> None:
        if 0 < card < STAR:
            spurned = self.spurned
            number = self.turn << 4 | card & NUMBER
            mark = self.turn << 4 | SPURNED_MARKS + (card >> 4)
            spurned[number] += spurned[number] < _MOST_SPURNED
            spurned[mark] += spurned[mark] < _MOST_SPURNED

    def order(self, which: int) -> int:
        """This tide's NEAR or FAR order."""
        return self.sea.order(self.tide, which)

    def water(self) -> int:
        """The rounds that are left, with this one."""
        return self.sea.rounds - self.round - self.washed

    def wash(self) -> int:
        """The rounds that a delivery now would take away. This round is always finished."""
        return min(self.sea.wash, self.water() - 1)

    def pay(self, what: int) -> int:
        """The miles for NEAR, FAR or GOING_OUT, now."""
        return self.sea.pay(self.tide, what, self.water())

    def earned(self, seat: int) -> int:
        """The miles for the order that the seat has delivered this tide, if any."""
        return self.sea.pay(self.tide, self.delivered[seat], self.depth[seat])

    def reached(self, seat: int) -> int:
        """Its place in the race: its miles, with those for an order delivered in this tide."""
        is_on_its_way = self.step != ASHORE and self.delivered[seat] != NOTHING
        return self.miles[seat] + (self.earned(seat) if is_on_its_way else 0)

    def sailed(self, seat: int) -> int:
        """The miles that this tide gives the seat: its order's, and more if it went out."""
        return self.earned(seat) + (seat == self.went_out) * self.pay(GOING_OUT)

    def leaders(self) -> int:
        """A mask of the seats with the most miles and, of those, the fewest cards."""
        best = mask = 0
        for seat in range(self.players):
            standing = self.miles[seat] << 4 | 15 - self.cards[seat]
            if standing > best:
                best = standing
                mask = 0
            mask |= (standing == best) << seat
        return mask

    def piles_for(self, card: int) -> int:
        """A mask of the piles that the card fits."""
        mask = 0
        for place in range(2 * self.players):
            pile = self.piles[place]
            if pile.cards.size and pile.ends(card):
                mask |= 1 << place
        return mask

    def may_discard(self, hand: Cards, card: int) -> bool:
        if card == self.taken:
            for slot in range(hand.size):
                if hand.at[slot] != card:
                    return False
        return True


class View:
    """What one seat knows: the table, and a copy of its own hand."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.seat = 0
        self.hand = Cards(HAND_LIMIT)
