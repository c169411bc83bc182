"""The engine's lines for Six Dots."""

from typing import Any, ClassVar

from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import MAX_SEATS
from sixten_tools.engine import dots_state
from sixten_tools.engine.contract import Engine, Option
from sixten_tools.engine.dots_state import CODES, FAMILY_CODES
from sixten_tools.engine.fields import Fields
from sixten_tools.errors import UserError, excerpt
from sixten_tools.selfplay import DotsMatch
from sixten_tools.text import whole_number

_ASKABLE = CODES | FAMILY_CODES
_NAMES = {card: name for name, card in _ASKABLE.items()}


class DotsEngine(Engine):
    options: ClassVar = {"players": Option(2, MAX_SEATS, 4)}
    versions = ("easy", "coop")
    verbs = ("ask",)
    match: DotsMatch

    def __init__(self) -> None:
        self.match = DotsMatch()
        self.game = self.match.game

    def start(self, seed: int, chosen: dict[str, int]) -> None:
        self.game.start(chosen["players"], seed, chosen["easy"], chosen["coop"])

    def load(self, state: Fields) -> None:
        dots_state.load(self.game, state)

    def state(self) -> dict[str, Any]:
        return dots_state.dump(self.game)

    def is_over(self) -> bool:
        return self.game.table.winners != 0

    def can_move(self) -> bool:
        return self.game.table.askable() != 0

    def auto(self, level: int) -> str:
        return self._play(self.match.think(level))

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


ENGINE = DotsEngine
