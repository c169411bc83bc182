"""The hits that leave the fewest cards in hand.

A set or a colour pile takes whatever fits it, in any order. Only the ends of runs compete for
cards, so the search is over how far each end grows.
"""

from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import HAND_CAPACITY, POINTS, RANK, RUN, SET, SKIP, WILD
from sixten.games.retired.rules.piles import Pile

_TOP = const(12)
_MOST_ENDS = const(8)
_NODES_A_STEP = const(8)
CARD_COST = const(512)  # one more card in hand outweighs any points


class HitPlan:
    """Call `begin`, then `step` until it is True. `cost // CARD_COST` cards then stay in hand."""

    def __init__(self) -> None:
        self.cost = 0
        self._hand = Cards(HAND_CAPACITY)
        self._piles: list[Pile] | tuple[Pile, ...] = ()
        self._set_numbers = self._colours = 0  # masks of what the other piles take
        self._copies = bytearray(_TOP + 2)  # by number; both end places stay 0
        self._stranded = bytearray(_TOP + 2)  # of those, the copies that only a run can take
        self._used = bytearray(_TOP + 2)
        self._ends = 0
        self._end_pile = bytearray(_MOST_ENDS)
        self._end_number = bytearray(_MOST_ENDS)  # the last number on that end now
        self._growth = bytearray(_MOST_ENDS)
        self._best_growth = bytearray(_MOST_ENDS)
        self._wilds = self._room = self._running_cost = 0

    def begin(self, hand: Cards, piles: list[Pile] | tuple[Pile, ...]) -> None:
        self._hand.copy(hand)
        self._piles = piles
        self._read_piles()
        for number in range(_TOP + 2):
            self._copies[number] = self._stranded[number] = self._used[number] = 0
        self._wilds = cost = 0
        for slot in range(hand.size):
            card = hand.at[slot]
            if card == WILD:
                self._wilds += 1
            elif card == SKIP:
                cost += CARD_COST + POINTS[SKIP]
            else:
                self._copies[card & RANK] += 1
                if self._is_stranded(card):
                    self._stranded[card & RANK] += 1
                    cost += CARD_COST + POINTS[card & RANK]
        self._running_cost = cost
        self._keep(self._total_cost())

    def step(self) -> bool:
        """Counts through the ends like an odometer, each from no growth to all it can have."""
        for _ in range(_NODES_A_STEP):
            end = 0
            while end < self._ends and not self._grow(end):
                while self._growth[end]:
                    self._shrink(end)
                end += 1
            if end == self._ends or not self.cost:
                return True
            cost = self._total_cost()
            if cost < self.cost:
                self._keep(cost)
        return False

    def cards_left(self) -> int:
        return self.cost // CARD_COST

    def first_hit(self, spend_wilds: bool = True) -> int:
        """The plan's first move, or 0. Without `spend_wilds`, a Wild goes only to fill a gap."""
        hand = self._hand
        for end in range(self._ends):
            if self._best_growth[end]:
                pile = self._piles[self._end_pile[end]]
                slot = self._slot_for(pile.high() + 1 if end & 1 else pile.value - 1)
                kind = moves.HIT_HIGH if end & 1 else moves.HIT_LOW
                return moves.move(kind, slot, self._end_pile[end])
        for slot in range(hand.size):
            card = hand.at[slot]
            if card != WILD or spend_wilds:
                move = self._any_hit(slot, False) or self._any_hit(slot, True)
                if move:
                    return move
        return 0

    def _any_hit(self, slot: int, on_runs: bool) -> int:
        card = self._hand.at[slot]
        for index in range(len(self._piles)):
            pile = self._piles[index]
            if (pile.kind == RUN) == on_runs and pile.takes(card):
                low = pile.refuses(card, False)
                return moves.move(moves.HIT_LOW if low else moves.HIT_HIGH, slot, index)
        return 0

    def _slot_for(self, number: int) -> int:
        hand = self._hand
        found = hand.find(WILD)
        for slot in range(hand.size):
            if hand.at[slot] & RANK == number:
                found = slot
                if self._is_stranded(hand.at[slot]):
                    break
        return found

    def _read_piles(self) -> None:
        self._set_numbers = self._colours = self._ends = self._room = 0
        for index in range(len(self._piles)):
            pile = self._piles[index]
            if not pile.size:
                continue
            if pile.kind == RUN:
                end = self._ends  # even ends are low ones
                self._ends += 2
                self._end_pile[end] = self._end_pile[end + 1] = index
                self._growth[end] = self._growth[end + 1] = 0
                self._end_number[end] = pile.value
                self._end_number[end + 1] = pile.high()
                self._room += _TOP - pile.size
            elif pile.kind == SET:
                self._set_numbers |= 1 << pile.value
            else:
                self._colours |= 1 << pile.value

    def _is_stranded(self, card: int) -> bool:
        return not (self._set_numbers >> (card & RANK) | self._colours >> (card >> 4)) & 1

    def _grow(self, end: int) -> bool:
        """Grows an end as far as the next stranded card, if the hand can fill the way there."""
        direction = 1 if end & 1 else -1
        used = self._used
        number = self._end_number[end] + direction
        wilds = self._wilds
        while 1 <= number <= _TOP and wilds >= 0 and used[number] >= self._stranded[number]:
            wilds -= used[number] >= self._copies[number]
            number += direction
        if wilds < 0 or not 1 <= number <= _TOP:
            return False
        self._wilds = wilds
        self._running_cost -= CARD_COST + POINTS[number]
        while self._end_number[end] != number:
            self._end_number[end] += direction
            used[self._end_number[end]] += 1
            self._growth[end] += 1
            self._room -= 1
        return True

    def _shrink(self, end: int) -> None:
        number = self._end_number[end]
        self._end_number[end] -= 1 if end & 1 else -1
        self._growth[end] -= 1
        self._room += 1
        self._used[number] -= 1
        if self._used[number] >= self._copies[number]:
            self._wilds += 1
        elif self._used[number] < self._stranded[number]:
            self._running_cost += CARD_COST + POINTS[number]

    def _total_cost(self) -> int:
        if self._set_numbers or self._colours or self._wilds <= self._room:
            return self._running_cost
        return self._running_cost + (self._wilds - self._room) * (CARD_COST + POINTS[WILD])

    def _keep(self, cost: int) -> None:
        self.cost = cost
        for end in range(self._ends):
            self._best_growth[end] = self._growth[end]
