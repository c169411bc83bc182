"""A game of the retired rummy to and from the engine's JSON."""

from typing import Any

from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import (
    DECK,
    HAND_CAPACITY,
    MAX_SEATS,
    PHASES,
    RANK,
    SKIP,
    WILD,
    pile_count,
)
from sixten.games.retired.rules.game import MAX_SCORE, Game
from sixten.games.retired.rules.piles import PILE_CAPACITY
from sixten.games.retired.rules.table import Seat
from sixten_tools.engine.fields import (
    LARGEST_SEED,
    Fields,
    fill,
    fill_stock,
    listed,
    seat_list,
    unnamed,
)

NAMES = {card: f"{'RBYG'[card >> 4]}{card & RANK}" for card in DECK} | {WILD: "W", SKIP: "S"}
CODES = {name.lower(): card for card, name in NAMES.items()}


def _names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def dump(game: Game) -> dict[str, Any]:
    table = game.table
    return {
        "game": "phases",
        "turn": table.turn + 1,
        "first": table.first + 1,
        "drawn": bool(table.drawn),
        "winners": seat_list(table.winners),
        "discard": _names(listed(table.discards))[::-1],
        "stock": _names(listed(game.stock))[::-1],
        "players": [
            {
                "phase": seat.phase,
                "score": seat.score,
                "wins": seat.wins,
                "skipped": bool(seat.skipped),
                "hand": _names(listed(hand)),
                "piles": [_names(listed(pile)) for pile in seat.piles if pile.size],
            }
            for seat, hand in zip(table.seats[: table.players], game.hands, strict=False)
        ],
    }


def load(game: Game, state: Fields) -> None:
    """After a refusal the game is in no useful state, so load into a spare one."""
    table = game.table
    players = state.players(MAX_SEATS)
    game.start(len(players), state.number("seed", 0, LARGEST_SEED, 0))
    table.turn = state.number("turn", 1, len(players), 1) - 1
    table.first = state.number("first", 1, len(players), 1) - 1
    table.drawn = state.flag("drawn")
    table.winners = state.seats("winners", len(players))
    discards, stock = state.cards("discard", CODES), state.cards("stock", CODES)
    named = discards + stock
    for index, player in enumerate(players):
        hand = player.cards("hand", CODES)
        # Eleven cards and then a draw make twelve, and the engine accepts what it printed.
        most = HAND_CAPACITY if index == table.turn and table.drawn else HAND_CAPACITY - 1
        if len(hand) > most or not (hand or table.winners):
            raise player.complain(
                "hand", f"must hold 1 to {HAND_CAPACITY - 1} cards, not {len(hand)}"
            )
        fill(game.hands[index], hand)
        named += hand + _load_seat(table.seats[index], player)
        table.seats[index].cards = len(hand)
    fill_stock(game.stock, stock, unnamed(DECK, named, NAMES), game.rng)
    fill(table.discards, reversed(discards))


def _load_seat(seat: Seat, player: Fields) -> list[int]:
    """Returns the cards of its piles."""
    seat.clear_hand()
    seat.phase = player.number("phase", 1, PHASES, 1)
    seat.score = player.number("score", 0, MAX_SCORE, 0)
    seat.wins = player.number("wins", 0, MAX_SCORE, 0)
    seat.skipped = player.flag("skipped")
    piles = [player.cards("piles", CODES, pile or []) for pile in player.items("piles")]
    if not any(piles):
        return []
    if len(piles) != pile_count(seat.phase):
        raise player.complain(
            "piles", f"phase {seat.phase} has {pile_count(seat.phase)}, not {len(piles)}"
        )
    for index, cards in enumerate(piles):
        if len(cards) > PILE_CAPACITY:
            raise player.complain(f"piles.{index}", f"a pile holds up to {PILE_CAPACITY} cards")
        fill(seat.piles[index], cards)
        if reason := seat.piles[index].settle(seat.phase, index):
            raise player.complain(f"piles.{index}", moves.REASONS[reason].decode())
    return [card for cards in piles for card in cards]
