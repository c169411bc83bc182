"""The engine's lines for the retired rummy."""

from typing import Any, ClassVar

from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import MAX_SEATS, RUN, SKIP, WILD
from sixten.games.retired.rules.piles import Lay
from sixten_tools.engine import phases_state
from sixten_tools.engine.contract import Engine, Option
from sixten_tools.engine.fields import Fields, listed
from sixten_tools.engine.phases_state import CODES, NAMES
from sixten_tools.errors import UserError, excerpt
from sixten_tools.selfplay import PhasesMatch
from sixten_tools.text import whole_number


def _refusal(reason: int) -> UserError:
    return UserError(moves.REASONS[reason].decode())


class PhasesEngine(Engine):
    options: ClassVar = {"players": Option(2, MAX_SEATS, 4)}
    verbs = ("draw", "take", "lay", "hit", "discard")
    match: PhasesMatch

    def __init__(self) -> None:
        self.match = PhasesMatch()
        self.game = self.match.game
        self._table = self.game.table

    def start(self, seed: int, chosen: dict[str, int]) -> None:
        self.game.start(chosen["players"], seed)

    def load(self, state: Fields) -> None:
        phases_state.load(self.game, state)

    def state(self) -> dict[str, Any]:
        return phases_state.dump(self.game)

    def is_over(self) -> bool:
        return self._table.winners != 0

    def can_move(self) -> bool:
        discards = self._table.discards
        can_draw = self.game.stock.size or discards.size > 1
        return bool(self._table.drawn or can_draw or discards.top() not in (0, SKIP))

    def auto(self, level: int) -> str:
        move = self.match.think(level)
        if move == moves.DRAW and not self.game.stock.size and self._table.discards.size < 2:
            move = moves.TAKE
        return self._play(move, self.match.computer.lay)

    def move(self, verb: str, words: list[str]) -> str:
        lay = Lay()
        if verb == "lay":
            self._read_lay(" ".join(words), lay)
            return self._play(moves.LAY, lay)
        if verb == "hit":
            return self._play(self._read_hit(words), lay)
        if verb == "discard":
            return self._play(self._read_discard(words), lay)
        if words:
            raise UserError(f"{verb} takes nothing after it")
        return self._play(moves.DRAW if verb == "draw" else moves.TAKE, lay)

    def _hand(self) -> list[int]:
        return listed(self.game.hands[self._table.turn])

    def _slot(self, word: str, used: int = 0) -> int:
        if word not in CODES:
            raise UserError(f"there is no card '{excerpt(word)}'")
        for slot, card in enumerate(self._hand()):
            if card == CODES[word] and not used >> slot & 1:
                return slot
        raise UserError(
            f"the hand holds no {'further ' if CODES[word] in self._hand() else ''}{word.upper()}"
        )

    def _read_lay(self, text: str, lay: Lay) -> None:
        piles = [pile.split() for pile in text.split("/")]
        if len(piles) > len(lay.piles) or not all(piles):
            raise _refusal(moves.PILE_COUNT)
        for slots, words in zip(lay.piles, piles, strict=False):
            for word in words:
                slots.add(self._slot(word, lay.slots()))

    def _read_hit(self, words: list[str]) -> int:
        if len(words) < 3 or words[3:] not in ([], ["low"], ["high"]):
            raise UserError(
                "a hit is written: hit CARD SEAT PILE, then low or high for a Wild on a run"
            )
        slot = self._slot(words[0])
        seat = whole_number(words[1], "the seat", 1, self._table.players) - 1
        target = seat * 2 + whole_number(words[2], "the pile", 1, 2) - 1
        if self._needs_end(slot, target) and len(words) == 3:
            raise UserError("a Wild on a run needs low or high")
        return moves.move(moves.HIT_LOW if words[3:] == ["low"] else moves.HIT_HIGH, slot, target)

    def _needs_end(self, slot: int, target: int) -> bool:
        pile = self._table.piles[target]
        return self._hand()[slot] == WILD and pile.size > 0 and pile.kind == RUN

    def _read_discard(self, words: list[str]) -> int:
        if not 1 <= len(words) <= (2 if words[:1] == ["s"] else 1):
            raise UserError("a discard is written: discard CARD, or discard S SEAT")
        seat = moves.NOBODY
        if len(words) == 2 and len(self._hand()) > 1:
            seat = whole_number(words[1], "the seat", 1, self._table.players) - 1
        return moves.move(moves.DISCARD, self._slot(words[0]), seat)

    def _play(self, move: int, lay: Lay) -> str:
        text = self._spell(move, lay)
        if reason := self.game.play(move, lay):
            raise _refusal(reason)
        self.deal_if_due()
        return text

    def deal_if_due(self) -> None:
        if self.game.hand_is_over():
            self.game.next_hand()

    def _spell(self, move: int, lay: Lay) -> str:
        kind, slot, target = moves.kind_of(move), moves.slot_of(move), moves.target_of(move)
        hand = self._hand()
        if kind in (moves.DRAW, moves.TAKE):
            return "draw" if kind == moves.DRAW else "take"
        if kind == moves.LAY:
            piles = [
                [NAMES[hand[slot]] for slot in listed(pile)] for pile in lay.piles if pile.size
            ]
            return "lay " + " / ".join(" ".join(pile) for pile in piles)
        if kind == moves.DISCARD:
            names = hand[slot] == SKIP and len(hand) > 1 and self._table.can_name(target)
            return f"discard S {target + 1}" if names else f"discard {NAMES[hand[slot]]}"
        end = (
            (" low" if kind == moves.HIT_LOW else " high") if self._needs_end(slot, target) else ""
        )
        return f"hit {NAMES[hand[slot]]} {target // 2 + 1} {target % 2 + 1}{end}"


ENGINE = PhasesEngine
