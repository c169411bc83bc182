"""How near a hand is to its phase, for every way of making that phase.

A goal is one way: two set numbers, a set number and a run's lowest number, a run's lowest
number, or a colour. Cards count by symbol: their number or, in the colour phase, colour + 1.
"""

from sixten.base.bits import ones
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.games.retired.rules.deck import (
    COLOUR,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    RUN,
    SET,
    SKIP,
    WILD,
)

_TOP = const(12)
_MOST_GOALS = const(144)
_FAR = const(20)


class Survey:
    """Call `begin`, then `step` until it is True. Goals `0 .. size - 1` then hold every goal
    that can be laid or is within `slack` cards of the nearest, and perhaps some more."""

    def __init__(self) -> None:
        self.counts = bytearray(_TOP + 1)
        self.wilds = 0
        self.by_colour = False
        self.fewest = _FAR
        self.size = 0
        self.values = (bytearray(_MOST_GOALS), bytearray(_MOST_GOALS))  # of each pile
        self.missing = bytearray(_MOST_GOALS)  # before Wilds stand in
        self.wanted = [0] * _MOST_GOALS  # symbols that bring the goal nearer
        self.tight = [0] * _MOST_GOALS  # symbols of which no copy can be spared
        self._phase = self._slack = self._symbol = self._held = self._single = self._limit = 0

    def begin(self, hand: Cards, phase: int, slack: int = 0) -> None:
        counts = self.counts
        for symbol in range(_TOP + 1):
            counts[symbol] = 0
        self.by_colour = PILE_KINDS[phase][0] == COLOUR
        self.wilds = held = several = 0
        for slot in range(hand.size):
            card = hand.at[slot]
            if card == WILD:
                self.wilds += 1
            elif card != SKIP:
                symbol = self.symbol(card)
                counts[symbol] += 1
                several |= held & 1 << symbol
                held |= 1 << symbol
        self._held = held
        self._single = held & ~several
        self._phase = phase
        self._slack = slack
        self._symbol = self.size = 0
        self.fewest = self._limit = _FAR

    def symbol(self, card: int) -> int:
        """Of a numbered card."""
        return (card >> 4) + 1 if self.by_colour else card & RANK

    def short(self) -> int:
        """How many cards the hand is from its phase."""
        return max(0, self.fewest - self.wilds)

    def nearness(self) -> int:
        """1 when one card short, 0 when two, and -1 when more."""
        return 2 - min(3, self.short())

    def step(self) -> bool:
        kinds = PILE_KINDS[self._phase]
        sizes = PILE_SIZES[self._phase]
        if kinds[0] == RUN:
            self._runs(sizes[0])
            return True
        # Each pile needs a card that is not a Wild, so only held symbols start a goal.
        symbol = self._symbol + 1
        while symbol <= _TOP and not self.counts[symbol]:
            symbol += 1
        self._symbol = symbol
        if symbol > _TOP:
            return True
        if kinds[1] == SET:
            self._two_sets(symbol, sizes[0], sizes[1])
        elif kinds[1] == RUN:
            self._set_and_run(symbol, sizes[0], sizes[1])
        else:
            self._one_group(symbol, sizes[0])
        return False

    def _runs(self, length: int) -> None:
        for low in range(1, _TOP + 2 - length):
            window = (1 << length) - 1 << low
            if window & self._held:
                wanted = window & ~self._held
                self._add(low, 0, ones(wanted >> 1), wanted, window & self._single)

    def _one_group(self, symbol: int, size: int) -> None:
        lack = size - self.counts[symbol]
        bit = 1 << symbol
        self._add(symbol, symbol, max(0, lack), bit if lack > 0 else 0, bit if lack >= 0 else 0)

    def _two_sets(self, first: int, first_size: int, second_size: int) -> None:
        counts = self.counts
        lack = first_size - counts[first]
        wanted = 1 << first if lack > 0 else 0
        tight = 1 << first if lack >= 0 else 0
        lack = max(0, lack)
        if counts[first] > 1:
            self._one_group(first, first_size + second_size)
        for second in range(first if first_size == second_size else 1, _TOP + 1):
            more = second_size - counts[second]
            if second != first and counts[second] and lack + more <= self._limit:
                bit = 1 << second
                self._add(
                    first,
                    second,
                    lack + max(0, more),
                    wanted | bit if more > 0 else wanted,
                    tight | bit if more >= 0 else tight,
                )

    def _set_and_run(self, number: int, size: int, length: int) -> None:
        lack = size - self.counts[number]
        if lack > self._limit:
            return
        bit = 1 << number
        left = self._held if lack < 0 else self._held & ~bit
        anchors = self._held & ~(self._single & bit)
        for low in range(1, _TOP + 2 - length):
            window = (1 << length) - 1 << low
            if window & anchors:
                gaps = window & ~left
                tight = window & self._single
                if lack >= (-1 if window & bit else 0):
                    tight |= bit
                missing = max(0, lack) + ones(gaps >> 1)
                self._add(number, low, missing, gaps | bit if lack > 0 else gaps, tight)

    def _add(self, first: int, second: int, missing: int, wanted: int, tight: int) -> None:
        if missing > self._limit:
            return
        if missing < self.fewest:
            self.fewest = missing
            self._limit = max(missing + self._slack, self.wilds)
        goal = self.size
        self.size += 1
        self.values[0][goal] = first
        self.values[1][goal] = second
        self.missing[goal] = missing
        self.wanted[goal] = wanted
        self.tight[goal] = tight
