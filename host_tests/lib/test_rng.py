from collections import Counter

from sixten.base.cards import Cards
from sixten.base.rng import Rng


def test_every_order_of_four_cards_is_as_likely():
    orders = Counter()
    for seed in range(24_000):
        cards = Cards(4)
        for card in range(4):
            cards.add(card)
        cards.shuffle(Rng(seed))
        orders[bytes(cards.at)] += 1
    assert len(orders) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7  # chi-squared, 0.001


def test_each_bit_of_a_seed_counts():
    generators = [Rng(seed) for seed in [0, *(1 << bit for bit in range(30))]]
    assert len({(rng.below(60000), rng.below(60000)) for rng in generators}) == 31
