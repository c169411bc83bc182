"""Ebbmail's rules said again, slowly and plainly, to check the real ones against."""

import json
from functools import cache
from itertools import product

from sixten.base.cards import Cards
from sixten.games.ebb.rules.deck import STAR
from sixten_tools.engine.ebb_names import spell_order
from sixten_tools.engine.fields import fill
from sixten_tools.engine.session import Session


def cards_of(hand):
    cards = Cards(len(hand))
    fill(cards, hand)
    return cards


@cache
def ways(kind, size):
    """Every way to make the pile: each slot's mark and number, with None for any."""
    stride = {"bundle": 0, "row": 1, "hop": 2, "chain": 1}.get(kind)
    marks = range(4) if kind in ("crate", "chain") else [None]
    if kind == "crate":
        return [((mark, None),) * size for mark in marks]
    return [
        tuple((mark, low + slot * stride) for slot in range(size))
        for mark in marks
        for low in range(1, 10 - stride * (size - 1))
    ]


def suits(card, slot):
    return card != STAR and slot[0] in (None, card >> 4) and slot[1] in (None, card & 15)


def piles_of(text):
    return [(part.split()[0], int(part.split()[1])) for part in text.split(" + ")]


def is_pile(cards, kind):
    return set(cards) != {STAR} and any(
        all(card == STAR or suits(card, slot) for card, slot in zip(cards, way, strict=True))
        for way in ways(kind, len(cards))
    )


def shortfall(hand, order):
    """The fewest cards to add, and the fewest Stars that would then be used."""
    naturals = [card for card in hand if card != STAR]
    stars = len(hand) - len(naturals)
    piles = [ways(*pile) for pile in piles_of(spell_order(order))]
    held = {
        slot: sum(suits(card, slot) for card in naturals) for p in piles for w in p for slot in w
    }
    results = []
    for chosen in product(*piles):
        slots = [slot for way in chosen for slot in way]
        gaps = sum(max(0, slots.count(slot) - held[slot]) for slot in set(slots))
        # Each pile needs a card of its own that is not a Star.
        unanchored = min(
            sum(max(0, anchors.count(slot) - held[slot]) for slot in set(anchors))
            for anchors in product(*map(set, chosen))
        )
        short = max(gaps - stars, unanchored)
        results.append((short, gaps - short))
    return min(results)


def boat(hand, order=None, piles="", **fields):
    piles = [pile.split() for pile in piles.split("/")]
    return {"hand": hand.split(), "order": order, "piles": piles, **fields}


def session_at(near, far, *boats, tides=5, **fields):
    session = Session()
    chart = [{"near": near, "far": far}] * tides
    boats = boats if len(boats) > 1 else (*boats, boat("M1 M1 M9"))
    position = {"game": "ebb", "chart": chart, "players": boats, **fields}
    answer = session.answer("position " + json.dumps(position))
    assert answer["ok"], answer
    return session
