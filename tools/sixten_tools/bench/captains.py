"""Each captain's habit, as an onlooker who sees every hand would count it."""

from collections import defaultdict
from functools import partial

from sixten.base.levels import NORMAL
from sixten.games.ebb.computer import captains
from sixten.games.ebb.computer.plain import Plain
from sixten.games.ebb.rules import fitting, moves
from sixten.games.ebb.rules.deck import COPIES, STAR, dock_of
from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING, size_of
from sixten.games.ebb.rules.table import PLAYING, View
from sixten_tools.bench.command import Row
from sixten_tools.bench.jobs import margin_of, sample_all
from sixten_tools.selfplay import EbbMatch, seated, share

CAPTAINS = {
    "Nib": captains.NIB,
    "Mully": captains.MULLY,
    "Brack": captains.BRACK,
    "Conger": captains.CONGER,
    "Sedge": captains.SEDGE,
}
_BOATS = 3
# Each figure is a share of its chances: its wording, and who should stand out.
HABITS = {
    "near": ("Deliveries that are near, %", "Nib most"),
    "far": ("Deliveries that are far, %", "Mully most"),
    "covers": ("Cards that the next boat wants, covered, %", "Brack most"),
    "feeds": ("Discards that the next boat wants, %", "Brack least"),
    "sits": ("Turns that end with a Star and an order ready, %", "Conger most"),
    "late": ("Deliveries in the second half of the water, %", "Conger most"),
    "dead": ("Cards waited for that are known to be gone, %", "Sedge least"),
    "wins": ("Voyages won against two normal, %", "Sedge most"),
}
# By habit: how often it showed (True), and its chances (False).
Notes = defaultdict[tuple[str, bool], float]


class _Onlooker(EbbMatch):
    def __init__(self) -> None:
        super().__init__()
        self.seat = 0
        self.notes: Notes = defaultdict(float)
        self._finder = Finder()
        self._next_view = View(self.game.table)
        self._next_mind = Plain(self._next_view, self._finder)

    def note(self, habit: str, times: float, chances: int = 1) -> None:
        self.notes[habit, True] += times
        self.notes[habit, False] += chances

    def make(self, move: int) -> None:
        table = self.game.table
        verb, card = moves.verb_of(move), moves.card_of(move)
        if table.turn == self.seat and verb == moves.DELIVER:
            self.note("near", moves.target_of(move) == NEAR)
            self.note("far", moves.target_of(move) == FAR)
            self.note("late", 2 * table.round >= table.sea.rounds)
        elif table.turn == self.seat and verb == moves.DISCARD:
            self._watch_the_docks(card)
            if table.step == PLAYING and table.delivered[self.seat] == NOTHING:
                self._watch_the_hand(card)
        super().make(move)

    def _watch_the_docks(self, card: int) -> None:
        table = self.game.table
        self.game.show(self._next_view, (self.seat + 1) % table.players)
        self._next_mind.prepare(NORMAL, 0)
        self.note("feeds", self._next_mind.would_help(card))
        for dock in range(2):
            top = table.docks[dock].top()
            if top and self._next_mind.would_help(top):
                self.note("covers", dock == dock_of(card))

    def _watch_the_hand(self, card: int) -> None:
        table, finder, hand = self.game.table, self._finder, self.game.hands[self.seat]
        gone = bytearray(fitting.TALLY_SIZE)
        rivals = [known for seat, known in enumerate(table.known) if seat != self.seat]
        for cards in (*table.docks, *(pile.cards for pile in table.piles), *rivals):
            fitting.count(gone, cards.at, cards.size)
        finder.load(hand)
        finder.adjust(card, -1)
        orders = [table.order(which) for which in (FAR, NEAR)]
        is_ready = any(not finder.measure(order) and size_of(order) < hand.size for order in orders)
        self.note("sits", is_ready and finder.tally[STAR] > 0)
        if finder.measure(min(orders, key=finder.measure)):
            gaps = finder.tally[fitting.GAPS]
            waited_for = fitting.helpers(finder.wants, gaps, finder.tally, COPIES)
            self.note("dead", -fitting.helpers(finder.wants, gaps, gone, 0), waited_for)


def watch(level: int, seeds: range) -> list[Notes]:
    """One voyage a seed, against two normal players. The seat and the sea move on with the seed."""
    onlooker = _Onlooker()
    voyages = []
    for seed in seeds:
        onlooker.seat, onlooker.notes = seed % _BOATS, defaultdict(float)
        winners = onlooker.play(seated(level, NORMAL, _BOATS, onlooker.seat), seed)
        onlooker.note("wins", share(winners, onlooker.seat))
        voyages.append(onlooker.notes)
    return voyages


def percent(voyages: list[Notes], habit: str) -> tuple[float, float]:
    """With its 95% margin, which allows for the moves of one voyage being alike."""
    chances = sum(notes[habit, False] for notes in voyages) or 1
    rate = sum(notes[habit, True] for notes in voyages) / chances
    surprises = [notes[habit, True] - rate * notes[habit, False] for notes in voyages]
    return 100 * rate, 100 * margin_of(surprises) * len(voyages) / chances


def measure(games: int, seed: int) -> list[Row]:
    seeds = range(seed, seed + games)
    seen = sample_all({name: (partial(watch, level), seeds) for name, level in CAPTAINS.items()})
    return [
        (
            wording,
            target,
            "\n".join(
                "{} {:.1f} ± {:.1f}".format(name, *percent(seen[name], habit)) for name in seen
            ),
        )
        for habit, (wording, target) in HABITS.items()
    ]
