"""The engine's lines for Six Dots."""

from typing import Any, ClassVar

from sixten.games.dots.computer.player import Computer
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import MAX_SEATS
from sixten.games.dots.rules.game import Game
from sixten.games.dots.rules.table import View
from sixten_tools.engine import dots_state
from sixten_tools.engine.contract import Engine, Option
from sixten_tools.engine.dots_state import CODES, FAMILY_CODES
from sixten_tools.errors import UserError, excerpt
from sixten_tools.text import whole_number

# By the reasons in `moves`.
_REASONS = (
    "",
    "the game is over",
    "ask another player",
    "that player has no cards",
    "ask a different player this time",
    "there is no such card",
    "name the dot as well as the family",
    "the easier version asks for a family alone",
    "you must hold a card of that family",
    "you hold that card already",
)
_ASKABLE = CODES | FAMILY_CODES
_NAMES = {card: name for name, card in _ASKABLE.items()}


class DotsEngine(Engine):
    options: ClassVar = {"players": Option(2, MAX_SEATS, 4)}
    versions = ("easy", "coop")
    verbs = ("ask",)
    game: Game

    def new_parts(self) -> tuple[Game, Computer]:
        game = Game()
        return game, Computer(View(game.table))

    def start(self, seed: int, chosen: dict[str, int]) -> None:
        self.game.start(chosen["players"], seed, chosen["easy"], chosen["coop"])

    def load(self, position: dict[str, Any]) -> None:
        dots_state.load(self.game, position)

    def state(self) -> dict[str, Any]:
        return dots_state.dump(self.game)

    def can_move(self) -> bool:
        return self.game.table.askable() != 0

    def read(self, verb: str, words: list[str]) -> tuple[int, bytes]:
        if len(words) != 2:
            raise UserError("a question is written: ask SEAT CARD, as in ask 2 groovy6")
        seat = whole_number(words[0], "the seat", 1, self.game.table.players) - 1
        if words[1] not in _ASKABLE:
            raise UserError(f"there is no card '{excerpt(words[1])}'")
        return moves.ask(seat, _ASKABLE[words[1]]), b""

    def refusal(self, reason: int, move: int) -> str:
        return _REASONS[reason]

    def spell(self, move: int, cargo: bytes) -> str:
        return f"ask {moves.seat_of(move) + 1} {_NAMES[moves.card_of(move)]}"


ENGINE = DotsEngine
