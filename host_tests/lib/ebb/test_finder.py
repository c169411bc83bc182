"""The finder against brute force, which knows only the rules."""

import random
from collections import Counter
from itertools import product

import pytest

from sixten.games.ebb.rules.deck import COPIES, FACES, STAR
from sixten.games.ebb.rules.finder import Finder
from sixten.games.ebb.rules.orders import KIND, SIZE, is_allowed, size_of
from sixten.games.ebb.rules.pile import Pile
from sixten_tools.engine.ebb_names import CODES, read_order, shapes
from support.ebbmail import cards_of, shortfall

ORDERS = [order for order in range(0x10000) if is_allowed(order)]


def hands(dice, count):
    """Some from narrow decks, which make orders, and some mostly Stars, which strain the rules."""
    for _ in range(count):
        marks, numbers = dice.choice(((4, 9), (1, 9), (4, 3), (2, 5)))
        low = dice.randint(1, 10 - numbers)
        deck = [card for card in FACES if card >> 4 < marks and 0 <= (card & 15) - low < numbers]
        size = dice.choice((1, 2, 3, 5, 8, 8, 9, 9, 10))
        stars = min(size, dice.choice((0, 0, 1, 1, 2, 3, 6)))
        yield dice.sample(deck * COPIES, size - stars) + [STAR] * stars


def test_the_allowed_orders_are_those_of_the_rules():
    sizes = {"bundle": 8, "row": 8, "hop": 5, "crate": 8, "chain": 8}
    piles = [(kind, size) for kind, most in sizes.items() for size in range(2, most + 1)]
    texts = [f"{kind} {size}" for kind, size in piles] + [
        f"{kind} {size} + {other} {more}"
        for (kind, size), (other, more) in product(piles, repeat=2)
        if size + more <= 8 and not {kind, other} & {"crate", "chain"}
    ]
    assert sorted(map(read_order, texts)) == ORDERS


@pytest.mark.parametrize("count", [12, pytest.param(300, marks=pytest.mark.slow)])
def test_it_agrees_with_brute_force_on_every_order(count):
    dice, finder, ready = random.Random(count), Finder(), 0
    for order in ORDERS:
        for hand in hands(dice, count):
            short, stars = shortfall(hand, order)
            assert finder.find(cards_of(hand), order) == short, (hand, hex(order))
            chosen = [card for card in finder.cargo[: size_of(order)] if card]
            assert len(chosen) == size_of(order) - short == sum(finder.have), (hand, hex(order))
            assert not Counter(chosen) - Counter(hand)
            if not short:
                ready += 1
                assert chosen.count(STAR) == stars
                start = 0
                for shape in shapes(order):
                    assert not Pile().lay(shape & KIND, finder.cargo, start, shape & SIZE)
                    start += shape & SIZE
    assert ready > len(ORDERS) * count // 10


@pytest.mark.parametrize(
    ("picked", "is_order"),
    [("k5 * f3 b9 m9", True), ("k5 * f3 b9 m9 k9", False), ("k5 f4 f3 * *", True), ("k5", False)],
)
def test_picked_cards_are_arranged_only_if_they_are_exactly_the_order(picked, is_order):
    cards = cards_of([CODES[name] for name in picked.split()])
    assert Finder().arrange(cards, read_order("row 3 + bundle 2")) == is_order
