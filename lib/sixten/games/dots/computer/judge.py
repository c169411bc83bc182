"""How the hard player values a question: what it may win, and what it gives away."""

from sixten.base.bits import ones
from sixten.base.const import const
from sixten.games.dots.computer.odds import STOCK, SURE, Odds
from sixten.games.dots.rules.deck import DOT, DOTS, NOBODY
from sixten.games.dots.rules.table import View

# Places in a list of weights.
_HIT = const(0)  # the chance of getting the card
_HIT_HELD = const(1)  # the same, for each card of the family already held
_FINISH = const(2)  # the chance of getting the whole family in this turn
_LUCK = const(3)  # the chance of a lucky draw
_HELD = const(4)
_REVEAL = const(5)  # nobody knew that we hold this family
_REVEAL_HELD = const(6)
_SHOWN = const(7)  # each of our cards in it that others have seen
_LAST_COPY = const(8)  # the giver is left with none, so cannot ask for it back
_RIVAL = const(9)  # each card of it that the giver keeps
_IN_STOCK = const(10)  # each card of it still in the stock
_HIT_IN_STOCK = const(11)
_ALREADY_SEEN = const(12)  # everyone knows where this card is
_HIT_HIDDEN = const(13)  # a hit, while a card of ours in it stays secret


class Judge:
    def __init__(self, view: View) -> None:
        self.odds = Odds(view)
        self._view = view

    def value(self, weights: list[int], seat: int, card: int) -> int:
        view = self._view
        facts = view.table.facts
        family = card >> 3
        held = ones(view.hand[family])
        shown = facts.seen_with(view.seat, family)
        hit, luck = self._chance(seat, card), self._chance(STOCK, card)
        rest = none_left = SURE
        kept = stocked = 0
        for dot in range(1, DOTS + 1):
            other = family << 3 | dot
            if other != card and not view.hand[family] >> dot & 1:
                with_giver = self.odds.chance[seat][other]
                kept += with_giver
                stocked += self.odds.chance[STOCK][other]
                none_left = none_left * (SURE - with_giver) // SURE
                rest = rest * self._best_chance(other) // SURE
        if_hit = weights[_HIT] * SURE + weights[_HIT_HELD] * held * SURE + weights[_FINISH] * rest
        if_hit += weights[_LAST_COPY] * none_left - weights[_RIVAL] * kept
        if_hit -= weights[_HIT_IN_STOCK] * stocked
        if held > shown:
            if_hit += weights[_HIT_HIDDEN] * SURE
        flat = weights[_HELD] * held + weights[_SHOWN] * shown
        if not shown and not facts.hinted[view.seat][family]:
            flat -= weights[_REVEAL] + weights[_REVEAL_HELD] * held
        if card & DOT and facts.holder[card] != NOBODY:
            flat += weights[_ALREADY_SEEN] * hit // SURE
        value = (if_hit >> 4) * hit // (SURE >> 4) + flat * SURE + weights[_IN_STOCK] * stocked
        return value + weights[_LUCK] * luck * 4 // max(1, view.table.stock)

    def _chance(self, place: int, card: int) -> int:
        chance = self.odds.chance[place]
        if card & DOT:
            return chance[card]
        none = SURE
        for dot in range(1, DOTS + 1):
            none = none * (SURE - chance[card | dot]) // SURE
        return SURE - none

    def _best_chance(self, card: int) -> int:
        best = 0
        for seat in range(self._view.table.players):
            best = max(best, self.odds.chance[seat][card])
        return best
