"""After a tide: the choice that cost a person most, and what Sedge would have done in their place.

Each choice is judged from the view that the person then had, so luck plays no part.
"""

from sixten.base.buttons import DIRECTIONS, A, B
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.base.network import UNIT
from sixten.base.parts import Thinker
from sixten.display.canvas import Canvas
from sixten.display.kernels import WIDTH
from sixten.games.ebb import hold, text, words
from sixten.games.ebb.art import portraits
from sixten.games.ebb.computer.captains import OF_SEAS, SEDGE
from sixten.games.ebb.computer.player import Computer
from sixten.games.ebb.remarks import PLEASED, SLY
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import HAND_LIMIT
from sixten.games.ebb.rules.orders import FAR
from sixten.games.ebb.rules.table import View
from sixten.games.ebb.screens.table import HAND_Y, draw_card, slot_x
from sixten.games.ebb.shore.replay import Replay
from sixten.games.ebb.turn.wording import advice
from sixten.games.ebb.voyage import Voyage, voyage_of
from sixten.match.match import Match
from sixten.text import common
from sixten.text.line import Line
from sixten.ui.host import Host
from sixten.ui.screen import IDLE, Screen

_LEAST_COST = const(UNIT // 4)  # a quarter of a mile: Sedge's forecasts are no finer than that
_ADVICE_SIZE = const(112)
# Sedge has the last sea. Picking the portraits out here lets the build drop the other captains'.
_PORTRAITS = portraits.PORTRAIT[len(OF_SEAS) - 1]


class _Choice:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.cost = self.round = 0
        self.hand = Cards(HAND_LIMIT)
        self.made = bytearray(_ADVICE_SIZE)
        self.better = bytearray(_ADVICE_SIZE)


def _keep(kept: bytearray, words: "bytes | bytearray") -> None:
    """Copies a phrase, since its buffer is soon used for another."""
    for place in range(min(len(kept), len(words))):
        kept[place] = words[place]


class _Critic:
    """Plays the tide again, and keeps each person's worst choice."""

    def __init__(self, voyage: Voyage, worst: "list[_Choice]") -> None:
        replay = Replay(voyage.game)
        self._voyage = voyage
        self._worst = worst
        self._game, self._moves = replay.game, replay.moves
        self._left = len(replay.moves)
        self._sedge = Computer(View(replay.game.table))
        self._thinker = Thinker(replay.game, self._sedge)
        self._is_thinking = False

    def step(self) -> bool:
        """True when it has finished."""
        if not self._left:
            return True
        if self._voyage.seats.at[self._game.table.turn].level != PERSON:
            self._play_on()
        elif not self._is_thinking:
            self._is_thinking = True
            self._thinker.begin(SEDGE)
        elif self._sedge.step():
            self._is_thinking = False
            self._play_on()
        return False

    def _play_on(self) -> None:
        self._left -= 1
        move, cargo = self._moves[self._left]
        if self._game.refusal(move, cargo):
            self._left = 0
            return
        for worst in self._worst:
            if worst.seat == self._game.table.turn and move != self._sedge.move:
                self._weigh(worst, move)
        self._game.play(move, cargo)

    def _weigh(self, worst: _Choice, move: int) -> None:
        table, judge = self._game.table, self._sedge.judge
        judge.value(move)
        cost = -judge.forecast
        judge.value(self._sedge.move)
        cost = (cost + judge.forecast) * table.pay(FAR) // 4
        better = self._sedge.move
        is_passed_over = moves.verb_of(better) == moves.DELIVER != moves.verb_of(move)
        if is_passed_over and table.water() == 1:  # no forecast is needed: it will never be paid
            cost = table.pay(moves.target_of(better)) * UNIT
        if cost > worst.cost:
            worst.cost, worst.round = cost, table.round
            worst.hand.copy(self._sedge.view.hand)
            hold.sort(worst.hand, self._voyage.sortings[worst.seat] % hold.FREE)
            _keep(worst.made, advice(move, table))
            _keep(worst.better, advice(better, table))


class _Review(Screen):
    prompt_y = -1  # it is under the portrait

    def __init__(self, match: Match) -> None:
        self._match = match
        self._host = match.host
        voyage = self._voyage = voyage_of(match)
        self._critic: _Critic | None = None  # made once the first picture is out
        self._begin_job = self._begin
        self._is_done = False
        levels = [seat.level for seat in voyage.seats.at[: voyage.table.players]]
        self._worst = [_Choice(seat) for seat in range(len(levels)) if levels[seat] == PERSON]
        self._page = 0

    def announce(self) -> bool:
        return not self._is_done

    def tick(self, elapsed: int) -> int:
        if self._is_done:
            return IDLE
        if not self._critic:
            if self._host.voice.is_speaking:  # the job would cut it short
                return IDLE
            self._host.chores.run(self._begin_job)
        elif self._critic.step():
            self._is_done = True
            self._critic = None
            self._host.painter.redraw()
            self._host.teller.tell_focus_later()
        return 0

    def press(self, button: int) -> None:
        if button == A or button == B:
            self._host.stack.pop()
        elif DIRECTIONS[button]:
            self._page = self._host.keys.step(self._page, len(self._worst), button)

    def describe(self, line: Line) -> None:
        worst = self._worst[self._page]
        who = self._match.words.who(worst.seat)
        if not self._is_done:
            line.say(common.THINKING)
        elif worst.cost < _LEAST_COST:
            line.say(text.NO_FAULT, who)
        else:
            line.say(text.CHOICE_MADE, worst.round + 1, who, worst.made)
            line.say(text.SEDGE_WOULD, worst.better)
            miles = (worst.cost + UNIT // 2) // UNIT
            line.say(text.BETTER_BY if miles else text.A_LITTLE_BETTER, miles)

    def explain(self, line: Line) -> None:
        if self._has_a_fault() and not self._host.settings.brief:
            words.list_cards(line.say(text.THE_HAND), self._worst[self._page].hand)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.clear()
        is_pleased = self._is_done and not self._has_a_fault()
        canvas.sprite(_PORTRAITS[PLEASED if is_pleased else SLY], 0, 1)
        canvas.text(canvas.line().say(common.SHOWN_PROMPT, common.BACK), 0, 36)
        line = canvas.line()
        self.describe(line)
        canvas.paragraph.set(line, WIDTH - 32)
        canvas.paragraph.draw(32, 0 if canvas.paragraph.rows > 2 else 8)
        hand = self._worst[self._page].hand
        for slot in range(hand.size if self._has_a_fault() else 0):
            draw_card(canvas, hand.at[slot], slot_x(slot, hand.size), HAND_Y)

    def _has_a_fault(self) -> bool:
        return self._is_done and self._worst[self._page].cost >= _LEAST_COST

    def _begin(self, seed: int) -> None:
        self._critic = _Critic(self._voyage, self._worst)


def open_screen(host: Host, match: Match) -> Screen:
    return _Review(match)
