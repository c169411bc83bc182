"""Whether play can go on from a loaded game. It is in memory only for that moment."""

from sixten.base.cards import Cards
from sixten.games.retired.rules.deck import DECK, HAND_CAPACITY, MAX_SEATS, pile_count
from sixten.games.retired.rules.game import Game


def open_part(game: Game) -> bool:
    table = game.table
    is_over = game.hand_is_over()
    if table.players <= max(1, table.turn, table.first) or table.winners >> table.players:
        return False
    if (table.winners and not is_over) or (table.drawn and is_over):
        return False
    cards = _listed(game.stock) + _listed(table.discards)
    for index in range(MAX_SEATS):
        if not _is_seat_sound(game, index, is_over):
            return False
        cards += _listed(game.hands[index])
    for pile in table.piles:
        cards += _listed(pile)
    return sorted(cards) == sorted(DECK)


def _is_seat_sound(game: Game, index: int, is_over: bool) -> bool:
    table = game.table
    seat, held = table.seats[index], _listed(game.hands[index])
    if index >= table.players:
        return not (held or seat.is_down() or seat.piles[1].size)
    known = _listed(seat.known)
    for card in known:
        if known.count(card) > held.count(card):
            return False
    for place in range(2):
        pile = seat.piles[place]
        kind, value = pile.kind, pile.value
        if (pile.size > 0) != (seat.is_down() and place < pile_count(seat.phase)):
            return False
        if pile.size and (
            pile.settle(seat.phase, place) or (kind, value) != (pile.kind, pile.value)
        ):
            return False
    room = HAND_CAPACITY - (index != table.turn or not table.drawn)
    return seat.cards == len(held) and (not is_over) <= len(held) <= room


def _listed(cards: Cards) -> "list[int]":
    return list(cards.at[: cards.size])
