"""Ebbmail as three kinds of people might play it. The hard player is trained on none of them."""

from sixten.games.ebb.rules import fitting, moves
from sixten.games.ebb.rules.deck import COPIES, FACES, STAR
from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING
from sixten.games.ebb.rules.table import DRAWING, PLAYING, View
from sixten_tools.engine.fields import listed
from sixten_tools.selfplay import ALWAYS_FAR, EbbMatch

SNATCHER, GAMBLER, RECKONER = range(ALWAYS_FAR + 1, ALWAYS_FAR + 4)
NAMES = {SNATCHER: "snatcher", GAMBLER: "gambler", RECKONER: "reckoner"}
# What each makes of a mile from the near order, and of one from the far.
_TASTES = {SNATCHER: (1.0, 0.4), GAMBLER: (0.5, 1.0), RECKONER: (1.0, 1.0)}
_LOOKS = 1.6  # a turn's draw, and the docks, are as good as this many unseen cards
_GOES_ON = 0.85  # the chance that a tide lasts another round, for each rival who has delivered
_OTHER_ORDER = 0.3  # how much the order that promises less adds


class Outsider:
    """Counts the cards that it has seen, and works out the miles that each order promises."""

    def __init__(self, view: View) -> None:
        self.finder = Finder()
        self._view = view
        self._seen = bytearray(fitting.TALLY_SIZE)
        self._unseen = 1
        self._tastes = (1.0, 1.0)

    def choose(self, level: int) -> int:
        table, hand = self._view.table, self._view.hand
        self._tastes = _TASTES[level]
        self._count_cards()
        if table.step == DRAWING:
            return self._draw()
        cards = [card for card in listed(hand) if table.may_discard(hand, card)]
        if table.delivered[self._view.seat] != NOTHING:
            stow = self._stow() if table.step == PLAYING and hand.size > 1 else 0
            return stow or moves.discard(
                min(cards, key=lambda card: (card == STAR, self._fits(card)))
            )
        promise, card = max((self._promise(card, -1, table.water() - 1), -card) for card in cards)
        for which in (FAR, NEAR):
            is_enough = which == FAR or table.pay(NEAR) * self._tastes[NEAR] >= promise
            if not self.finder.find(hand, table.order(which)) and is_enough:
                return moves.deliver(which)
        return moves.discard(-card)

    def _count_cards(self) -> None:
        table = self._view.table
        rivals = [known for seat, known in enumerate(table.known) if seat != self._view.seat]
        shown = [self._view.hand, *table.docks, *rivals, *(pile.cards for pile in table.piles)]
        self._seen[:] = bytes(fitting.TALLY_SIZE)
        for cards in shown:
            fitting.count(self._seen, cards.at, cards.size)
        self._unseen = COPIES * len(FACES) + table.sea.stars - sum(cards.size for cards in shown)

    def _draw(self) -> int:
        table = self._view.table
        tops = {moves.take(dock): table.docks[dock].top() for dock in range(2)}
        if table.delivered[self._view.seat] != NOTHING:
            return next((move for move, top in tops.items() if top and self._fits(top)), moves.DRAW)
        promises = {
            move: self._promise(top, 1, table.water() - 1, True)
            for move, top in tops.items()
            if top
        }
        promises[moves.DRAW] = self._promise(STAR, 0, table.water())
        return max(promises, key=promises.__getitem__)

    def _fits(self, card: int) -> bool:
        return self._view.table.piles_for(card) != 0

    def _stow(self) -> int:
        for card in sorted(listed(self._view.hand)):
            for place, pile in enumerate(self._view.table.piles):
                if ends := pile.ends(card):
                    return moves.stow(card, place, min(ends, moves.HIGH))
        return 0

    def _promise(self, card: int, change: int, draws: int, may_play: bool = False) -> float:
        """With the card added or taken away, and that many draws to come."""
        table, finder = self._view.table, self.finder
        finder.load(self._view.hand)
        finder.adjust(card, change)
        goes_on = _GOES_ON ** (len(table.delivered) - table.delivered.count(NOTHING))
        promises = []
        for which in (NEAR, FAR):
            short = finder.measure(table.order(which))
            helpers = fitting.helpers(finder.wants, finder.tally[fitting.GAPS], self._seen, COPIES)
            helpers += table.sea.stars - self._seen[STAR]
            # The chance of being each number of cards short. The last are the hardest to find.
            chances = [0.0] * short + [1.0]
            miles = 0.0
            for water in range(draws + may_play, 0, -1):
                for gap in range(1, short + 1) if water <= draws else ():
                    found = helpers * (gap / short) ** 0.5 / self._unseen
                    moved = chances[gap] * min(1, _LOOKS * found)
                    chances[gap] -= moved
                    chances[gap - 1] += moved
                miles += chances[0] * table.sea.pay(table.tide, which, water)
                chances = [0.0] + [chance * goes_on for chance in chances[1:]]
            promises.append(miles * self._tastes[which])
        best, other = max(promises), min(promises)
        return best + _OTHER_ORDER * other * max(0, 1 - best / table.pay(FAR))


class OpenMatch(EbbMatch):
    """It also takes the outsiders as levels."""

    def __init__(self) -> None:
        super().__init__()
        self._outsider = Outsider(self.view)

    def think(self, level: int) -> int:
        if level not in _TASTES:
            return super().think(level)
        self.game.show(self.view, self.game.table.turn)
        move = self._outsider.choose(level)
        self.computer.finder.cargo[:] = self._outsider.finder.cargo
        return move
