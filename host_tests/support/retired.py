"""Positions and moves of the retired rummy. A card is R7, B12, W or S, and seats count from 1."""

from collections import Counter

from sixten.base.parts import Thinker
from sixten.games.retired.computer.player import Computer
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import DECK, HAND_CAPACITY, RANK, SKIP, WILD
from sixten.games.retired.rules.game import Game
from sixten.games.retired.rules.table import View
from sixten_tools.engine.fields import fill, listed, seat_list
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import ebb_player, new_match, resumed, write_match

NAMES = {card: f"{'RBYG'[card >> 4]}{card & RANK}" for card in DECK} | {WILD: "W", SKIP: "S"}
CODES = {name: card for card, name in NAMES.items()}
phases_player = ebb_player  # both games write a player as a hand and piles


def dealt(players, seed, game=None):
    game = game or Game()
    game.rng.seed(seed)
    game.table.players, game.table.first = players, players - 1
    game.deal_again()
    return game


def game_at(position, game=None):
    """Cards that it does not name are the stock."""
    game = dealt(len(position["players"]), 0, game)
    table, rest = game.table, Counter(DECK)

    def put(heap, names):
        fill(heap, (CODES[name] for name in names))
        rest.subtract(listed(heap))

    table.turn, table.drawn = 0, int(position.get("drawn", False))
    put(table.discards, position.get("discard", [])[::-1])
    for player, seat, hand in zip(position["players"], table.seats, game.hands, strict=False):
        put(hand, player["hand"])
        seat.cards = hand.size
        for field in ("phase", "score", "skipped"):
            setattr(seat, field, int(player.get(field, field == "phase")))
        for index, names in enumerate(player.get("piles", [])):
            put(seat.piles[index], names)
            seat.piles[index].settle(seat.phase, index)
    fill(game.stock, rest.elements())
    game.stock.shuffle(game.rng)
    assert game.is_valid()
    return game


def console_at(position):
    match = new_match("retired")
    game_at(position, match.book.game)
    match.book.seats.players = len(position["players"])
    match.book.has_game = True
    return resumed(write_match(Flash(), "phases", match))


def state_of(game):
    def names(heap):
        return [NAMES[card] for card in listed(heap)]

    table = game.table
    players = [
        vars(seat) | {"hand": names(hand), "piles": [names(it) for it in seat.piles if it.size]}
        for seat, hand in zip(table.seats[: table.players], game.hands, strict=False)
    ]
    return {
        "turn": table.turn + 1,
        "first": table.first + 1,
        "winners": seat_list(table.winners),
        "discard": names(table.discards)[::-1],
        "stock": names(game.stock)[::-1],
        "players": players,
    }


def play(game, line):
    """As in `hit W 2 1 low` or `lay R7 B7 W / R4 G5 W Y7`. Returns whether it was allowed."""
    hand, cargo = listed(game.hands[game.table.turn]), bytearray(HAND_CAPACITY)

    def slot_of(name):
        free = (at for at, card in enumerate(hand) if card == CODES[name] and not cargo[at])
        return next(free, len(hand))

    match line.split():
        case ["lay", *_]:
            for pile, names in enumerate(line.removeprefix("lay").split("/"), 1):
                for place, name in enumerate(names.split(), 1):
                    cargo[slot_of(name)] = pile << 4 | place
            move = moves.LAY
        case ["hit", card, seat, pile, *end]:
            kind = moves.HIT_LOW if end == ["low"] else moves.HIT_HIGH
            move = moves.move(kind, slot_of(card), 2 * int(seat) + int(pile) - 3)
        case ["discard", card, *seat]:
            move = moves.move(moves.DISCARD, slot_of(card), int(*seat or [moves.NOBODY + 1]) - 1)
        case _:
            move = {"draw": moves.DRAW, "take": moves.TAKE}[line]
    is_allowed = not game.play(move, cargo)
    if is_allowed and game.is_deal_over() and not game.table.winners:
        game.deal_again()
    return is_allowed


def thinker_of(game):
    return Thinker(game, Computer(View(game.table)))


def make_move(thinker):
    assert not thinker.rules.play(thinker.decide(0), thinker.player.cargo)
