"""Finds the lay that, with the hits after it, leaves the fewest cards in hand."""

from sixten.base.bits import ones
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.computer.hit_plan import CARD_COST, HitPlan
from sixten.games.retired.computer.survey import Survey
from sixten.games.retired.rules.deck import (
    COLOUR,
    HAND_CAPACITY,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    RUN,
    SKIP,
    TOP_NUMBER,
    WILD,
    pile_count,
)
from sixten.games.retired.rules.piles import Lay, Pile
from sixten.games.retired.rules.table import View

_NO_LAY = const(1 << 20)
# In points, between lays that leave as many cards.
_LOST_NUMBER = const(20)  # one number fewer can be hit on our piles
_GAP = const(6)  # each card between a spare one and our run, up to three
_SURVEYING = const(0)
_CHOOSING = const(1)
_PLANNING = const(2)


class Finder:
    """Call `begin`, then `step` until it is True. If `found`, `lay` is the answer."""

    def __init__(self, view: View) -> None:
        self.survey = Survey()
        self.lay = Lay()
        self.found = False
        self._view = view
        self._plan = HitPlan()
        self._trial = Lay()
        self._own_piles = (Pile(), Pile())
        self._piles = list(view.table.piles)
        self._rest = Cards(HAND_CAPACITY)
        self._cost = _NO_LAY
        self._good_enough = 0
        self._phase = self._stage = self._goal = self._free = self._kept = self._pile_colours = 0

    def begin(self, good_enough: int = 0, slack: int = 0) -> None:
        """It stops at the first lay that leaves no more than `good_enough` cards."""
        table = self._view.table
        seat = self._view.seat
        self._phase = table.seats[seat].phase
        self._pile_colours = 0
        for index in range(len(self._piles)):
            pile = table.piles[index]
            self._piles[index] = self._own_piles[index & 1] if index >> 1 == seat else pile
            if pile.size and pile.kind == COLOUR:
                self._pile_colours |= 1 << pile.value
        self._own_piles[1].size = 0
        # The last card goes out as the discard, and no lay gets rid of a Skip.
        hand = self._view.hand
        skips = 0
        for slot in range(hand.size):
            skips += hand.at[slot] == SKIP
        self._good_enough = max(1, skips, good_enough)
        self._stage = _SURVEYING
        self._goal = self._kept = 0
        self._cost = _NO_LAY
        self.found = False
        self.survey.begin(self._view.hand, self._phase, slack)

    def cards_left(self) -> int:
        return self._cost // CARD_COST

    def step(self) -> bool:
        if self._stage == _SURVEYING:
            if self.survey.step():
                self._stage = _CHOOSING
            return False
        if self._stage == _CHOOSING:
            return self._try_next_goal()
        if self._plan.step():
            self._stage = _CHOOSING
            cost = self._plan.cost + self._awkwardness()
            if cost < self._cost:
                self._cost = cost
                self.lay.copy(self._trial)
                self.found = True
            return self.cards_left() <= self._good_enough
        return False

    def _awkwardness(self) -> int:
        """How badly the trial's piles will suit later hits."""
        first, second = self._own_piles
        run = first if first.kind == RUN else second
        if not run.size or run.kind != RUN:
            return _LOST_NUMBER if second.size and first.value == second.value else 0
        cost = _LOST_NUMBER * ((run.value == 1) + (run.high() == TOP_NUMBER))
        for slot in range(self._rest.size):
            number = self._rest.at[slot] & RANK
            gap = max(run.value - number, number - run.high()) - 1
            if number < WILD:
                cost += _GAP * (min(gap, 3) if gap >= 0 else 3)
        return cost

    def _try_next_goal(self) -> bool:
        survey = self.survey
        while self._goal < survey.size and survey.missing[self._goal] > survey.wilds:
            self._goal += 1
        if self._goal == survey.size:
            return True
        hand = self._view.hand
        self._free = (1 << hand.size) - 1
        self._trial.clear()
        if survey.by_colour:
            self._fill_colour()
        else:
            self._fill_numbers()
            self._goal += 1
        for index in range(pile_count(self._phase)):
            self._trial.build(self._own_piles[index], index, hand, self._phase)
        self._rest.size = 0
        for slot in range(hand.size):
            if self._free >> slot & 1:
                self._rest.add(hand.at[slot])
        self._plan.begin(self._rest, self._piles)
        self._stage = _PLANNING
        return False

    def _fill_numbers(self) -> None:
        """The last pile is filled first, but leaves the first one a numbered card."""
        first = self.survey.values[0][self._goal]
        reserved = -1 if PILE_KINDS[self._phase][0] == RUN else self._claim(first)
        for index in range(pile_count(self._phase) - 1, -1, -1):
            slots = self._trial.piles[index]
            number = self.survey.values[index][self._goal]
            if index == 0 and reserved >= 0:
                slots.add(reserved)
            while slots.size < PILE_SIZES[self._phase][index]:
                slots.add(self._claim(number))
                number += PILE_KINDS[self._phase][index] == RUN

    def _fill_colour(self) -> None:
        """With cards of the colour to spare, each choice of them is tried: one may extend a run."""
        hand = self._view.hand
        symbol = self.survey.values[0][self._goal]
        count = self.survey.counts[symbol]
        size = PILE_SIZES[self._phase][0]
        kept = self._kept or (1 << max(0, count - size)) - 1
        slots = self._trial.piles[0]
        place = 0
        for slot in range(hand.size):
            card = hand.at[slot]
            if card & RANK < WILD and self.survey.symbol(card) == symbol:
                if not kept >> place & 1:
                    slots.add(slot)
                    self._free &= ~(1 << slot)
                place += 1
        while slots.size < size:
            slots.add(self._claim(WILD))
        self._kept = kept + 1
        while self._kept < 1 << count and ones(self._kept) != ones(kept):
            self._kept += self._kept & -self._kept if ones(self._kept) > ones(kept) else 1
        if self._kept >= 1 << count:
            self._kept = 0
            self._goal += 1

    def _claim(self, rank: int) -> int:
        """A free slot with that rank, else with a Wild. It spares what a colour pile takes."""
        hand = self._view.hand
        found = -1
        for slot in range(hand.size):
            if self._free >> slot & 1 and hand.at[slot] & RANK == rank:
                found = slot
                if not self._pile_colours >> (hand.at[slot] >> 4) & 1:
                    break
        if found < 0:
            return self._claim(WILD)
        self._free &= ~(1 << found)
        return found
