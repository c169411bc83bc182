"""Checked reading of a position's JSON. Every complaint names the place."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from sixten.base.cards import Cards
from sixten.base.rng import Rng
from sixten_tools.errors import UserError, excerpt

LARGEST_SEED = 2**30 - 1
_DEEPEST = 32
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')


def parse_json(text: str) -> "Fields":
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > _DEEPEST:
            raise UserError("position: the JSON is nested too deeply")
    try:
        return Fields(json.loads(text), "")
    except json.JSONDecodeError as error:
        raise UserError(f"position: bad JSON at character {error.pos + 1}: {error.msg}") from error
    except ValueError as error:
        raise UserError("position: a number is too long") from error


class Fields:
    """A JSON object. A key that is absent or null takes its default."""

    def __init__(self, value: Any, place: str) -> None:
        if not isinstance(value, dict):
            raise UserError(f"{place.rstrip('.') or 'position'} must be a JSON object")
        self._values = value
        self._place = place

    def complain(self, key: str, problem: str) -> UserError:
        return UserError(f"{self._place}{key}: {problem}")

    def get(self, key: str) -> Any:
        return self._values.get(key)

    def number(self, key: str, low: int, high: int, default: int) -> int:
        value = self.get(key)
        return default if value is None else self._checked(key, value, low, high)

    def flag(self, key: str) -> int:
        value = self.get(key)
        if value is not None and not isinstance(value, bool):
            raise self.complain(key, f"must be true or false, not {excerpt(json.dumps(value))}")
        return int(bool(value))

    def choice(self, key: str, words: tuple[str, ...], default: int) -> int:
        """The place of the value among the words."""
        value = self.get(key)
        if value is None:
            return default
        if not isinstance(value, str) or value.strip() not in words:
            raise self.complain(key, f"must be one of {', '.join(words)}, not '{excerpt(value)}'")
        return words.index(value.strip())

    def items(self, key: str, required: bool = False) -> list[Any]:
        value = self.get(key)
        if value is None and not required:
            return []
        if not isinstance(value, list):
            raise self.complain(key, "is missing" if value is None else "must be a list")
        return value

    def players(self, most: int) -> list["Fields"]:
        players = self.items("players", required=True)
        if not 2 <= len(players) <= most:
            raise self.complain("players", f"there must be 2 to {most}, not {len(players)}")
        return [Fields(player, f"players.{index}.") for index, player in enumerate(players)]

    def seats(self, key: str, players: int) -> int:
        """A mask."""
        return sum({1 << self._checked(key, seat, 1, players) - 1 for seat in self.items(key)})

    def cards(self, key: str, codes: dict[str, int], names: Any = None) -> list[int]:
        names = self.items(key, required=key == "hand") if names is None else names
        if not isinstance(names, list):
            raise self.complain(key, "must be a list")
        for name in names:
            if not isinstance(name, str) or name.strip() not in codes:
                raise self.complain(key, f"there is no '{excerpt(name)}'")
        return [codes[name.strip()] for name in names]

    def _checked(self, key: str, value: Any, low: int, high: int) -> int:
        if type(value) is not int or not low <= value <= high:
            shown = excerpt(json.dumps(value))
            raise self.complain(key, f"must be a whole number from {low} to {high}, not {shown}")
        return value


def fill(heap: Cards, cards: Iterable[int]) -> None:
    heap.size = 0
    for card in cards:
        heap.add(card)


def listed(heap: Cards) -> list[int]:
    return list(heap.at[: heap.size])


def unnamed(deck: bytes, named: list[int], names: dict[int, str]) -> list[int]:
    """The rest of the deck. Refuses more copies of a card than the deck has."""
    rest = Counter(deck)
    rest.subtract(named)
    for card, count in rest.items():
        if count < 0:
            copies = deck.count(card)
            raise UserError(
                f"position: {copies - count} copies of {names[card]}, and the deck has {copies}"
            )
    return list(rest.elements())


def fill_stock(stock: Cards, top_first: list[int], rest: list[int], rng: Rng) -> None:
    fill(stock, rest)
    stock.shuffle(rng)
    for card in reversed(top_first):
        stock.add(card)


def seat_list(mask: int) -> list[int]:
    return [seat + 1 for seat in range(mask.bit_length()) if mask >> seat & 1]
