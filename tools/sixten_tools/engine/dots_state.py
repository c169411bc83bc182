"""A game of Six Dots to and from the engine's JSON."""

from typing import Any

from sixten.base.rng import Rng
from sixten.games.dots.rules.deck import DECK, DOT, DOTS, MAX_SEATS, NOBODY, WHOLE
from sixten.games.dots.rules.game import Game
from sixten.games.dots.rules.table import TUG_OF_WAR_SWAPS
from sixten_tools.engine.fields import LARGEST_SEED, Fields, fill_stock, listed, seat_list, unnamed

FAMILY_NAMES = ("groovy", "ruftuf", "slippee", "lotadot", "cushyq", "wuzfuzz", "fabfam")
FAMILY_CODES = {name: family << 3 for family, name in enumerate(FAMILY_NAMES)}
NAMES = {card: f"{FAMILY_NAMES[card >> 3]}{card & DOT}" for card in DECK}
CODES = {name: card for card, name in NAMES.items()}


def dump(game: Game) -> dict[str, Any]:
    table = game.table
    return {
        "game": "dots",
        "easy": bool(table.easy),
        "coop": bool(table.coop),
        "turn": table.turn + 1,
        "asked": None if table.asked == NOBODY else table.asked + 1,
        "swaps": table.swaps,
        "questions": table.questions,
        "winners": seat_list(table.winners),
        "stock": [NAMES[card] for card in reversed(listed(game.stock))],
        "players": [
            {
                "hand": [NAMES[card] for card in DECK if hand[card >> 3] >> (card & DOT) & 1],
                "families": [
                    name for name, by in zip(FAMILY_NAMES, table.laid_by, strict=True) if by == seat
                ],
            }
            for seat, hand in enumerate(game.hands[: table.players])
        ],
    }


def load(game: Game, state: Fields) -> None:
    """After a refusal the game is in no useful state, so load into a spare one."""
    table = game.table
    players = state.players(MAX_SEATS)
    game.clear(len(players), state.flag("easy"), state.flag("coop"))
    table.turn = state.number("turn", 1, len(players), 1) - 1
    table.asked = state.number("asked", 1, len(players), NOBODY + 1) - 1
    table.swaps = min(TUG_OF_WAR_SWAPS, state.number("swaps", 0, LARGEST_SEED, 0))
    table.questions = state.number("questions", 0, 2**53, 0)
    table.winners = state.seats("winners", len(players))
    stock = state.cards("stock", CODES)
    hands = [player.cards("hand", CODES) for player in players]
    named = stock + [card for hand in hands for card in hand]
    for seat, player in enumerate(players):
        for family in player.cards("families", FAMILY_CODES):
            table.laid_by[family >> 3] = seat
            named += [family | dot for dot in range(1, DOTS + 1)]
    rest = unnamed(DECK, named, NAMES)
    fill_stock(game.stock, stock, rest, Rng(state.number("seed", 0, LARGEST_SEED, 0)))
    table.stock = game.stock.size
    for seat, hand in enumerate(hands):
        for card in hand:
            game.give(seat, card)
        if WHOLE in game.hands[seat]:
            family_name = FAMILY_NAMES[game.hands[seat].index(WHOLE)]
            raise players[seat].complain("hand", f"holds all of {family_name}, which would be laid")
    if not table.families(NOBODY):
        game.name_winners()
    if not (table.winners or hands[table.turn]):
        raise state.complain("turn", f"seat {table.turn + 1} has no cards")
