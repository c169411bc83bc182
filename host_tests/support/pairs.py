"""Pairs of positions that differ only in the first player's hand."""

from sixten.speech.kernels import MID_SCALE
from sixten_tools.harness.scenes import dots_player, ebb_player

LOUDEST_HUSHED_LEVEL = MID_SCALE // 10
LOUDEST_HUSHED_DUTY = 200


def ebb(hand):
    """The first hand has a ready order and a Star, and the second has neither."""
    players = [ebb_player(hand), ebb_player("F1 B1 K2 M4 F6 B7 K9 M9")]
    chart = [{"near": "row 5", "far": "bundle 4 + bundle 2"}] * 5
    stock = ["M8", "B2", "F2", "K1", "M1"]
    return {"game": "ebb", "chart": chart, "players": players, "odd": ["K7"], "stock": stock}


def dots(hand):
    """The first hand has one family, and the second has five."""
    players = [dots_player(hand), dots_player("fabfam12 cushyq3")]
    return {"game": "dots", "players": players, "stock": ["wuzfuzz6", "wuzfuzz5", "wuzfuzz4"]}


PAIRS = {
    "ebb": (ebb("F3 B3 K3 M3 * F5 B5 K4"), ebb("F7 B9 K5 M2 F4 B4 K6 F9")),
    "dots": (dots("groovy12345"), dots("groovy1 ruftuf2 slippee3 lotadot4 cushyq5")),
}


def scrambled(match, seat):
    """Gives the seat other cards, as many as it had. Returns what undoes that."""
    is_ebb = hasattr(match.book, "holds")
    hand = match.book.game.hands[seat]
    buffers = [hand.at, match.book.holds[seat].at] if is_ebb else [hand]
    before = list(map(bytes, buffers))

    def fill(contents):
        for buffer, cards in zip(buffers, contents, strict=True):
            buffer[:] = cards
        if is_ebb:
            match.book.hand_changes += 2

    fill([bytes(c % 7 + 17 for c in old) if is_ebb else old[1:] + old[:1] for old in before])
    return lambda: fill(before)
