"""The retired rummy's rules. A turn is a draw, a laying of the phase, any hits, and a discard."""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.base.events import Events
from sixten.base.parts import Rules
from sixten.base.rng import Rng
from sixten.games.retired.rules import deck, moves
from sixten.games.retired.rules.deck import HAND_CAPACITY, MAX_SEATS, RANK, SKIP, WILD
from sixten.games.retired.rules.piles import Pile
from sixten.games.retired.rules.table import Table, View
from sixten.games.retired.rules.validity import is_valid

MAX_SCORE = const(65535)


class Game(Rules):
    SAVED = (("rng",), ("stock",), ("hands",), ("table",), ("events",))
    table: Table

    def __init__(self) -> None:
        self.rng = Rng()
        self.stock = Cards(deck.DECK_SIZE)
        self.hands = tuple(Cards(HAND_CAPACITY) for _ in range(MAX_SEATS))
        self.table = Table()
        self.events = Events()
        self._trial = Pile()
        self._off_the_piles = (self.stock, self.table.discards) + self.hands

    def show(self, view: View, seat: int) -> View:
        view.hand.copy(self.hands[seat])
        return view

    def is_valid(self) -> bool:
        return is_valid(self.table, self.stock, self.hands, self.is_deal_over())

    def is_deal_over(self) -> bool:
        return self.events.kind(self.events.count - 1) >= moves.WENT_OUT

    def is_secret(self, event: int) -> bool:
        return self.events.kind(event) == moves.DREW

    def begins_exchange(self, event: int) -> bool:
        return self.events.kind(event) <= moves.TOOK

    def deal_again(self) -> None:
        table, stock = self.table, self.stock
        stock.at[:] = deck.DECK
        stock.size = deck.DECK_SIZE
        stock.shuffle(self.rng)
        for index, seat in enumerate(table.seats):
            if seat.is_down() and seat.phase < table.last_phase:
                seat.phase += 1
            seat.skipped = seat.piles[0].size = seat.piles[1].size = 0
            hand = self.hands[index]
            hand.size = seat.cards = deck.DEALT if index < table.players else 0
            stock.size -= hand.size
            hand.at[: hand.size] = stock.at[stock.size : stock.size + hand.size]
        table.discards.size = table.drawn = table.turns = 0
        table.discards.add(stock.pop())
        table.first = (table.first + 1) % table.players
        self.events.add(moves.DEALT_HAND, table.first, table.discards.top())
        table.seats[table.first].skipped = int(table.discards.top() == SKIP)
        self._give_turn(table.first)

    def play(self, move: int, cargo: "bytes | bytearray" = b"") -> int:
        seat, hand = self.table.seats[self.table.turn], self.hands[self.table.turn]
        if self.is_deal_over() or not self._apply(move, cargo, hand):
            return moves.REFUSED
        seat.cards = hand.size
        if not hand.size:
            seat.wins = min(MAX_SCORE, seat.wins + 1)
            self._end_hand(moves.WENT_OUT)
        return 0

    def _apply(self, move: int, cargo: "bytes | bytearray", hand: Cards) -> bool:
        kind, slot, target = moves.kind_of(move), moves.slot_of(move), moves.target_of(move)
        is_down = self.table.seats[self.table.turn].is_down()
        if not self.table.drawn:
            return (
                self._draw(hand) if kind == moves.DRAW else kind == moves.TAKE and self._take(hand)
            )
        if kind == moves.LAY:
            return not is_down and len(cargo) >= hand.size and self._lay(hand, cargo)
        if kind == moves.HIT_LOW or kind == moves.HIT_HIGH:
            return is_down and slot < hand.size and self._hit(hand, slot, target, kind)
        return kind == moves.DISCARD and slot < hand.size and self._discard(hand, slot, target)

    def _draw(self, hand: Cards) -> bool:
        discards = self.table.discards
        if not self.stock.size:
            top = discards.pop()
            self.stock.copy(discards)
            self.stock.shuffle(self.rng)
            discards.empty()
            discards.add(top)
            self.events.add(moves.RESHUFFLED, self.table.turn)
        return self._receive(hand, moves.DREW, self.stock.pop())

    def _take(self, hand: Cards) -> bool:
        discards = self.table.discards
        if not discards.size or discards.top() == SKIP:
            return False
        return self._receive(hand, moves.TOOK, discards.pop())

    def _receive(self, hand: Cards, event: int, card: int) -> bool:
        hand.add(card)
        self.table.drawn = 1
        self.events.add(event, self.table.turn, card)
        return True

    def _lay(self, hand: Cards, cargo: "bytes | bytearray") -> bool:
        seat = self.table.seats[self.table.turn]
        for index in range(2):
            if not _gather(self._trial, index, hand, cargo).settle(seat.phase, index):
                return False
        for index in range(2):
            _gather(seat.piles[index], index, hand, cargo).settle(seat.phase, index)
        for slot in range(hand.size - 1, -1, -1):
            if 1 <= cargo[slot] >> 4 <= 2:
                hand.remove(slot)
        self.events.add(moves.LAID, self.table.turn, 0, seat.phase)
        return True

    def _hit(self, hand: Cards, slot: int, target: int, kind: int) -> bool:
        table, card, low = self.table, hand.at[slot], kind == moves.HIT_LOW
        if target >= table.players * 2 or table.piles[target].refuses(card, low):
            return False
        table.piles[target].hit(hand.remove(slot), low)
        self.events.add(moves.HIT, table.turn, card, target)
        return True

    def _discard(self, hand: Cards, slot: int, named: int) -> bool:
        table, card = self.table, hand.at[slot]
        skips = card == SKIP and hand.size > 1 and table.next_to_name() != moves.NOBODY
        if skips and not table.can_name(named):
            return False
        table.discards.add(hand.remove(slot))
        self.events.add(moves.DISCARDED, table.turn, card)
        if skips:
            table.seats[named].skipped = 1
            self.events.add(moves.NAMED, table.turn, card, named)
        if hand.size and self._is_blocked():
            self._end_hand(moves.BLOCKED)
        elif hand.size:
            table.drawn = 0
            table.turns += 1
            self._give_turn((table.turn + 1) % table.players)
        return True

    def _is_blocked(self) -> bool:
        """Whether nobody can ever go out, as when the piles hold every Wild and all the reds."""
        for heap in self._off_the_piles:
            if heap.find(WILD) >= 0:
                return False
        numbers = 0
        for heap in self._off_the_piles:
            for slot in range(heap.size):
                if self.table.hit_for(heap.at[slot]):
                    return False
                numbers |= 1 << (heap.at[slot] & RANK)
        for index in range(self.table.players):
            seat = self.table.seats[index]
            if not seat.is_down() and _can_be_made(seat.phase, numbers):
                return False
        return True

    def _give_turn(self, seat: int) -> None:
        table = self.table
        while table.seats[seat].skipped:
            table.seats[seat].skipped = 0
            self.events.add(moves.LOST_TURN, seat)
            seat = (seat + 1) % table.players
        table.turn = seat

    def _end_hand(self, event: int) -> None:
        """Of those who have laid the last phase, the lowest score wins, and equals share."""
        table = self.table
        table.drawn = 0
        self.events.add(event, table.turn)
        lowest = MAX_SCORE + 1
        for index in range(table.players):
            seat, hand = table.seats[index], self.hands[index]
            for slot in range(hand.size):
                seat.score = min(MAX_SCORE, seat.score + deck.POINTS[hand.at[slot] & RANK])
            if seat.is_down() and seat.phase == table.last_phase and seat.score <= lowest:
                if seat.score < lowest:
                    table.winners = 0
                lowest = seat.score
                table.winners |= 1 << index


def _gather(pile: Pile, index: int, hand: Cards, cargo: "bytes | bytearray") -> Pile:
    """Fills the pile with the cards that the cargo of a LAY puts in it, in their order."""
    pile.empty()
    for place in range(16):
        for slot in range(hand.size):
            if cargo[slot] == (index + 1) << 4 | place:
                pile.add(hand.at[slot])
    return pile


def _can_be_made(phase: int, numbers: int) -> bool:
    """Three players' piles hold 27 cards at most: too few to rule out any phase but a long run."""
    run = (1 << deck.PILE_SIZES[phase][0]) - 1
    for low in range(1, deck.TOP_NUMBER):
        if numbers >> low & run == run:
            return True
    return deck.PILE_KINDS[phase][0] != deck.RUN
