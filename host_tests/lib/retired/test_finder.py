"""The phase finder and the hit planner, against searches that know nothing of how they work."""

import itertools
import json
import random
from functools import cache

import pytest

from sixten.base.levels import HARD
from sixten.games.retired.computer.finder import Finder
from sixten.games.retired.computer.survey import Survey
from sixten.games.retired.rules.deck import (
    COLOUR,
    DECK,
    PILE_KINDS,
    PILE_SIZES,
    RANK,
    SET,
    SKIP,
    WILD,
)
from sixten.games.retired.rules.game import Game
from sixten.games.retired.rules.piles import Pile
from sixten.games.retired.rules.table import Table, View
from sixten_tools.engine import phases_state
from sixten_tools.engine.fields import fill, parse_json
from sixten_tools.selfplay import PhasesMatch

EXACT_PER_CENT = (18.275, 29.809, 5.342, 15.569, 6.488, 1.993, 0.332, 2.767, 3.112, 0.352)


def readings(cards, kind):
    """Each pile that these cards can be, as (kind, low, high)."""
    plain = [card for card in cards if card != WILD]
    numbers = {card & RANK for card in plain}
    if not plain or SKIP in plain:
        return []
    if kind in (SET, COLOUR):
        values = numbers if kind == SET else {card >> 4 for card in plain}
        return [(kind, *values, 0)] if len(values) == 1 else []
    lows = range(1, 14 - len(cards)) if len(numbers) == len(plain) else []
    return [
        (kind, low, low + len(cards) - 1)
        for low in lows
        if low <= min(numbers) <= max(numbers) < low + len(cards)
    ]


def lays(hand, phase, index=0):
    """Each is the piles, and the cards left."""
    if index == 2 or not PILE_SIZES[phase][index]:
        yield (), hand
        return
    for chosen in set(itertools.combinations(hand, PILE_SIZES[phase][index])):
        for pile in readings(chosen, PILE_KINDS[phase][index]):
            rest = list(hand)
            for card in chosen:
                rest.remove(card)
            for more, left in lays(tuple(rest), phase, index + 1):
                yield (pile, *more), left


@cache
def fewest_left(hand, piles):
    best = len(hand)
    for slot, card in enumerate(hand):
        for index, (kind, low, high) in enumerate(piles):
            if kind in (SET, COLOUR):
                fits = card == WILD or (
                    card != SKIP and low == (card & RANK if kind == SET else card >> 4)
                )
                grown = [(kind, low, high)] * fits
            else:
                grown = [(kind, low - 1, high)] * (low > 1 and card & RANK in (WILD, low - 1))
                grown += [(kind, low, high + 1)] * (high < 12 and card & RANK in (WILD, high + 1))
            for pile in grown:
                changed = tuple(sorted((*piles[:index], pile, *piles[index + 1 :])))
                best = min(best, fewest_left(hand[:slot] + hand[slot + 1 :], changed))
    return best


def rich_hand(dice, cards, phase, size):
    """Narrow in numbers or colour, and rich in Wilds, so that many hands are near the phase."""
    numbers = dice.sample(
        range(1, 13), dice.choice((2, 3, 4) if PILE_KINDS[phase] == (SET, SET) else (6, 9, 12))
    )
    wilds = dice.choice((0, 1, 1, 2, 4, 8))
    pool = [
        c
        for c in cards
        if (c < 13 or dice.random() < 0.1 if phase == 8 else c & RANK in numbers) and c != WILD
    ]
    pool = dice.sample(pool, min(len(pool), size)) + [c for c in cards if c == SKIP][:size]
    return tuple(sorted(([WILD] * min(wilds, cards.count(WILD)) + pool)[:size]))


@pytest.mark.parametrize("phase", range(1, 11))
def test_the_finder_agrees_with_brute_force(phase):
    dice = random.Random(phase)
    view = View(Table())
    view.table.seats[0].phase = phase
    finder = Finder(view)
    found = 0
    for _ in range(200):
        hand = rich_hand(dice, list(DECK), phase, dice.choice((9, 10, 11, 11)))
        fill(view.hand, dice.sample(hand, len(hand)))
        finder.begin(good_enough=11)
        while not finder.step():
            pass
        assert finder.found == any(lays(hand, phase)), hand
        found += finder.found
        for index in range(2 if finder.found else 0):
            if PILE_SIZES[phase][index]:
                assert finder.lay.build(Pile(), index, view.hand, phase) == 0
    assert 10 < found < 200


@pytest.mark.parametrize("phase", range(1, 11))
@pytest.mark.slow
def test_the_share_of_deals_that_hold_a_phase(phase):
    game, survey = Game(), Survey()
    hands = held = 0
    for seed in range(4000):
        game.start(4, seed + phase * 10_000)
        for hand in game.hands:
            survey.begin(hand, phase)
            while not survey.step():
                pass
            hands += 1
            held += survey.short() == 0
    exact = EXACT_PER_CENT[phase - 1] / 100
    assert abs(held / hands - exact) < 3.5 * (exact * (1 - exact) / hands) ** 0.5


@pytest.mark.parametrize("phase", range(1, 11))
def test_hard_goes_out_whenever_the_cards_allow(phase):
    dice = random.Random(phase)
    match = PhasesMatch()
    rivals = [
        {"phase": 2, "hand": ["g1"], "piles": [["y12", "b12", "g12"], ["y4", "g5", "b6", "y7"]]},
        {"phase": 4, "hand": ["g1"], "piles": [["g3", "b4", "y5", "y6", "g7", "b8", "g9"]]},
        {"phase": 8, "hand": ["g2"], "piles": [["b1", "b1", "b2", "b3", "b5", "b7", "b9"]]},
    ]
    outs = 0
    for _ in range(60):
        others = dice.sample(rivals, dice.randint(1, 3))
        cards = list(DECK)
        for name in [
            name for rival in others for pile in [rival["hand"], *rival["piles"]] for name in pile
        ]:
            cards.remove(phases_state.CODES[name])
        hand = rich_hand(dice, cards, phase, 11)
        mine = {"phase": phase, "hand": [phases_state.NAMES[card].lower() for card in hand]}
        phases_state.load(
            match.game, parse_json(json.dumps({"drawn": True, "players": [mine, *others]}))
        )
        table = match.game.table
        piles = tuple((p.kind, p.value, p.high()) for p in table.piles if p.size)
        can = any(
            fewest_left(left, tuple(sorted(piles + own))) <= 1 for own, left in lays(hand, phase)
        )
        while table.drawn:
            match.move(HARD)
        assert table.seats[0].wins == can, (mine, others)
        outs += can
    assert outs >= 3
