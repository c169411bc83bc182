"""The retired rummy's rules. Every move goes through `Game.play`; a refusal changes nothing."""

from sixten.base.bits import ones
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.base.events import Events
from sixten.base.rng import Rng
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.blocking import is_blocked
from sixten.games.retired.rules.deck import (
    DEALT,
    DECK,
    DECK_SIZE,
    HAND_CAPACITY,
    MAX_SEATS,
    PHASES,
    POINTS,
    RANK,
    SKIP,
    pile_count,
)
from sixten.games.retired.rules.piles import Lay, Pile
from sixten.games.retired.rules.table import Table, View, note

MAX_SCORE = const(65535)


class Game:
    SAVED = (("rng",), ("stock",), ("hands",), ("table",), ("events",))

    def __init__(self) -> None:
        self.rng = Rng()
        self.stock = Cards(DECK_SIZE)
        self.hands = tuple(Cards(HAND_CAPACITY) for _ in range(MAX_SEATS))
        self.table = Table()
        self.events = Events()
        self._trial = Pile()
        self._off_the_piles = (self.stock, self.table.discards) + self.hands

    def start(self, players: int, seed: int, last_phase: int = PHASES) -> None:
        table = self.table
        self.rng.seed(seed)
        self.events.count = 0
        table.players = players
        table.last_phase = last_phase
        table.first = table.winners = 0
        for seat in table.seats:
            seat.phase = 1
            seat.score = seat.wins = 0
        self._deal()

    def show(self, view: View, seat: int) -> View:
        view.seat = seat
        view.hand.copy(self.hands[seat])
        return view

    def play(self, move: int, lay: Lay) -> int:
        """Makes a move for the seat whose turn it is. Returns OK or the reason for refusing."""
        table = self.table
        if table.winners or self.hand_is_over():
            return moves.NOT_IN_PLAY
        mover = table.turn
        reason = self._apply(move, lay)
        table.seats[mover].cards = self.hands[mover].size
        if not self.hands[mover].size:
            table.seats[mover].wins = min(MAX_SCORE, table.seats[mover].wins + 1)
            self._end_hand(moves.WENT_OUT)
        return reason

    def hand_is_over(self) -> bool:
        return self.events.kind(self.events.count - 1) >= moves.WENT_OUT

    def points(self, seat: int) -> int:
        hand = self.hands[seat]
        total = 0
        for slot in range(hand.size):
            total += POINTS[hand.at[slot] & RANK]
        return total

    def next_hand(self) -> None:
        """Follows a finished hand, whose cards stay in view until now for the tally."""
        table = self.table
        for seat in table.seats:
            if seat.is_down() and seat.phase < table.last_phase:
                seat.phase += 1
        if table.winners:
            for pile in table.piles:
                while pile.size:
                    self.stock.add(pile.pop())
        else:
            table.first = (table.first + 1) % table.players
            self._deal()

    def _deal(self) -> None:
        table = self.table
        stock = self.stock
        cards = stock.at
        for slot in range(DECK_SIZE):
            cards[slot] = DECK[slot]
        stock.size = DECK_SIZE
        stock.shuffle(self.rng)
        for seat in range(MAX_SEATS):
            table.seats[seat].clear_hand()
            hand = self.hands[seat]
            hand.size = table.seats[seat].cards = DEALT if seat < table.players else 0
            stock.size -= hand.size
            for slot in range(hand.size):
                hand.at[slot] = cards[stock.size + slot]
        table.discards.size = table.drawn = table.turns = 0
        table.discards.add(stock.pop())
        self.events.add(moves.DEALT_HAND, table.first, table.discards.top())
        table.seats[table.first].skipped = int(table.discards.top() == SKIP)
        self._give_turn(table.first)

    def _apply(self, move: int, lay: Lay) -> int:
        kind = moves.kind_of(move)
        table = self.table
        if kind == moves.DRAW or kind == moves.TAKE:
            if table.drawn:
                return moves.ALREADY_DRAWN
            return self._draw() if kind == moves.DRAW else self._take()
        if not moves.LAY <= kind <= moves.DISCARD:
            return moves.NO_SUCH_MOVE
        if not table.drawn:
            return moves.DRAW_FIRST
        if kind == moves.LAY:
            return self._lay(lay)
        slot = moves.slot_of(move)
        if slot >= self.hands[table.turn].size:
            return moves.NOT_HELD
        if kind == moves.DISCARD:
            return self._discard(slot, moves.target_of(move))
        return self._hit(slot, moves.target_of(move), kind == moves.HIT_LOW)

    def _draw(self) -> int:
        table = self.table
        discards = table.discards
        if not self.stock.size:
            if discards.size < 2:
                return moves.NO_STOCK
            top = discards.pop()
            self.stock.copy(discards)
            self.stock.shuffle(self.rng)
            discards.size = 0
            discards.add(top)
            self.events.add(moves.RESHUFFLED, table.turn)
        if discards.size:
            note(table.seats[table.turn].passed, discards.top())
        self._receive(moves.DREW, self.stock.pop())
        return moves.OK

    def _take(self) -> int:
        table = self.table
        card = table.discards.top()
        if not card:
            return moves.NO_DISCARD
        if card == SKIP:
            return moves.SKIP_NOT_TAKEN
        seat = table.seats[table.turn]
        seat.known.add(card)
        note(seat.taken, card)
        self._receive(moves.TOOK, table.discards.pop())
        return moves.OK

    def _receive(self, event: int, card: int) -> None:
        self.hands[self.table.turn].add(card)
        self.table.drawn = 1
        self.events.add(event, self.table.turn, card)

    def _lay(self, lay: Lay) -> int:
        turn = self.table.turn
        seat = self.table.seats[turn]
        hand = self.hands[turn]
        if seat.is_down():
            return moves.ALREADY_DOWN
        piles = pile_count(seat.phase)
        if (lay.piles[1].size > 0) != (piles == 2):
            return moves.PILE_COUNT
        slots = lay.slots()
        if slots >> hand.size or ones(slots) != lay.piles[0].size + lay.piles[1].size:
            return moves.NOT_HELD
        for index in range(piles):
            reason = lay.build(self._trial, index, hand, seat.phase)
            if reason:
                return reason
        for index in range(piles):
            lay.build(seat.piles[index], index, hand, seat.phase)
        for slot in range(hand.size - 1, -1, -1):
            if slots >> slot & 1:
                self._release(slot)
        self.events.add(moves.LAID, turn, 0, seat.phase)
        return moves.OK

    def _hit(self, slot: int, target: int, low: bool) -> int:
        table = self.table
        if not table.seats[table.turn].is_down():
            return moves.NOT_DOWN
        if target >= table.players * 2:
            return moves.NO_SUCH_PILE
        card = self.hands[table.turn].at[slot]
        reason = table.piles[target].refuses(card, low)
        if not reason:
            table.piles[target].hit(self._release(slot), low)
            self.events.add(moves.HIT, table.turn, card, target)
        return reason

    def _discard(self, slot: int, named: int) -> int:
        table = self.table
        hand = self.hands[table.turn]
        card = hand.at[slot]
        names = card == SKIP and hand.size > 1 and (named != moves.NOBODY or table.anyone_to_name())
        if names and not table.can_name(named):
            is_another = named < table.players and named != table.turn
            return moves.ALREADY_SKIPPED if is_another else moves.NAME_A_PLAYER
        table.discards.add(self._release(slot))
        note(table.seats[table.turn].thrown, card)
        self.events.add(moves.DISCARDED, table.turn, card)
        if names:
            table.seats[named].skipped = 1
            self.events.add(moves.NAMED, table.turn, card, named)
        if hand.size and is_blocked(table, self._off_the_piles):
            self._end_hand(moves.BLOCKED)
        elif hand.size:
            table.drawn = 0
            table.turns += 1
            self._give_turn((table.turn + 1) % table.players)
        return moves.OK

    def _release(self, slot: int) -> int:
        card = self.hands[self.table.turn].remove(slot)
        self.table.seats[self.table.turn].saw_leave(card)
        return card

    def _give_turn(self, seat: int) -> None:
        table = self.table
        while table.seats[seat].skipped:
            table.seats[seat].skipped = 0
            self.events.add(moves.LOST_TURN, seat)
            seat = (seat + 1) % table.players
        table.turn = seat

    def _end_hand(self, event: int) -> None:
        table = self.table
        table.drawn = 0
        self.events.add(event, table.turn)
        lowest = MAX_SCORE + 1
        for index in range(table.players):
            seat = table.seats[index]
            seat.score = min(MAX_SCORE, seat.score + self.points(index))
            if seat.is_down() and seat.phase == table.last_phase and seat.score <= lowest:
                if seat.score < lowest:
                    table.winners = 0
                lowest = seat.score
                table.winners |= 1 << index
