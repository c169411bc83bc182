"""Plays the people's seats through the button pins, as a practised player would.

It decides as the normal computer does, and looks at the screen's state to steer the cursor.
"""

from typing import Any

from sixten.base.levels import NORMAL
from sixten.games.dots.rules import moves as dots_moves
from sixten.games.retired.rules import moves
from sixten.phases.table_view import DISCARD
from sixten_tools.harness.handheld import Handheld
from sixten_tools.selfplay import DotsMatch, PhasesMatch

_MOST_STEPS = 100_000


class Pilot:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.presses_a_turn: list[int] = []
        self.presses_a_lay: list[int] = []
        self._presses = 0

    @property
    def match(self) -> Any:
        return self.handheld.console.match

    def play_to_the_end(self) -> None:
        for _ in range(_MOST_STEPS):
            if not self.match.playing:
                return
            self.step()
        raise RuntimeError("the game does not end")

    def step(self) -> None:
        """One move of a person's; or else A, which hurries, uncovers or goes on."""
        match = self.match
        screen = self.handheld.console.screen
        if screen is match.watch:
            self._hurry()
        elif screen is not match.turn_screen:
            self.handheld.press("a")
        else:
            # With a mind of its own: the console's is busy finding the lay that it offers.
            is_phases = hasattr(match, "act")
            mind = PhasesMatch(match.game) if is_phases else DotsMatch(match.game)
            (self._play_phases if is_phases else self._play_dots)(mind.think(NORMAL))

    def _hurry(self) -> None:
        self.handheld.press("b")
        while self.handheld.console.screen is self.match.watch:
            self.handheld.run(100)

    def _press(self, button: str, times: int = 1) -> None:
        self._presses += times
        self.handheld.press(f"{button} " * times)

    def _end_turn(self) -> None:
        self.presses_a_turn.append(self._presses)
        self._presses = 0

    def _play_phases(self, move: int) -> None:
        turn, kind = self.match.turn_screen, moves.kind_of(move)
        if kind <= moves.TAKE:
            self._press("right", kind == moves.TAKE and turn.place != DISCARD)
            self._press("a")
        elif kind == moves.LAY:
            before = self._presses
            self._press("phase")
            self._press("a")
            self.presses_a_lay.append(self._presses - before)
        else:
            self._go_to_card(self.match.hand().at[moves.slot_of(move)])
            self._press("a")
            while self.handheld.console.screen not in (turn, self.match.watch):
                self._press("a")
        if not self.match.table.drawn:
            self._end_turn()

    def _go_to_card(self, card: int) -> None:
        """The shorter way. Going round costs one press more, for the stop at the end."""
        hand, here = self.match.hand(), self.match.turn_screen.slot
        ways = []
        for slot in range(hand.size):
            if hand.at[slot] == card:
                ways.append(((slot - here) % hand.size + (slot < here), "right"))
                ways.append(((here - slot) % hand.size + (slot > here), "left"))
        times, button = min(ways)
        self._press(button, times)

    def _play_dots(self, move: int) -> None:
        turn, card = self.match.turn_screen, dots_moves.card_of(move)
        wanted = (card >> 3, card & 7, dots_moves.seat_of(move))
        questions = self.match.table.questions
        while self.match.table.questions == questions:
            while turn.choices[turn.stage] != wanted[turn.stage]:
                self._press("right" if turn.choices[turn.stage] < wanted[turn.stage] else "left")
            self._press("a")
        self._end_turn()
