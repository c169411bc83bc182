"""The engine's lines for Six Dots."""

from typing import Any

from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import MAX_SEATS
from sixten_tools.engine import dots_state
from sixten_tools.engine.dots_state import CODES, FAMILY_CODES
from sixten_tools.engine.fields import Fields
from sixten_tools.errors import UserError, excerpt
from sixten_tools.selfplay import DotsMatch
from sixten_tools.text import whole_number

_ASKABLE = CODES | FAMILY_CODES
_NAMES = {card: name for name, card in _ASKABLE.items()}


class DotsEngine:
    most_seats = MAX_SEATS
    versions: tuple[str, ...] = ("easy", "coop")
    verbs: tuple[str, ...] = ("ask",)

    def __init__(self) -> None:
        self._match = DotsMatch()
        self.game = self._match.game

    def start(self, players: int, seed: int, versions: set[str]) -> None:
        self.game.start(players, seed, int("easy" in versions), int("coop" in versions))

    def load(self, state: Fields) -> None:
        dots_state.load(self.game, state)

    def state(self) -> dict[str, Any]:
        return dots_state.dump(self.game)

    def is_over(self) -> bool:
        return self.game.table.winners != 0

    def auto(self, level: int) -> str:
        if not self.game.table.askable():
            raise UserError("nobody else has cards to be asked for")
        return self._play(self._match.think(level))

    def move(self, verb: str, words: list[str]) -> str:
        if len(words) != 2:
            raise UserError("a question is written: ask SEAT CARD, as in ask 2 groovy6")
        seat = whole_number(words[0], "the seat", 1, self.game.table.players) - 1
        if words[1] not in _ASKABLE:
            raise UserError(f"there is no card '{excerpt(words[1])}'")
        return self._play(moves.ask(seat, _ASKABLE[words[1]]))

    def _play(self, move: int) -> str:
        if reason := self.game.play(move):
            raise UserError(moves.REASONS[reason].decode())
        return f"ask {moves.seat_of(move) + 1} {_NAMES[moves.card_of(move)]}"
