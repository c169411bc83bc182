"""Choosing where one card, or several, will be hit."""

from sixten.base.bits import nth, ones
from sixten.base.const import const
from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import RUN, WILD
from sixten.games.retired.rules.piles import Pile
from sixten.phases import words
from sixten.phases.pictures import BOTH_ENDS, HIGH_END, LOW_END
from sixten.phases.table_screen import TableScreen
from sixten.phases.table_view import DISCARD, NONE, TableView
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, LEFT, PHASE, RIGHT, UP, A, B
from sixten.shell.line import Line
from sixten.shell.screen import KEY_A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

_MOST_TARGETS = const(17)
_DISCARD_INSTEAD = const(255)


class Hitting(TableScreen):
    """The cursor visits the piles that fit. For one card, the last stop is the discard pile."""

    animates = True
    edge = b"End of piles"

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self._targets = bytearray(_MOST_TARGETS)  # pile << 2 | the end that a Wild goes on
        self._count = self._cursor = self._slots = 0
        self._slot = self._card = 0  # when only one is chosen
        self._trial = Pile()

    def open(self, slots: int) -> None:
        hand = self.match.hand()
        self._slot = nth(slots, 0) if ones(slots) == 1 else NONE
        self._card = 0 if self._slot == NONE else hand.at[self._slot]
        has_wild = self._card == WILD
        for slot in range(0 if self._card else hand.size):
            has_wild = has_wild or (slots >> slot & 1 == 1 and hand.at[slot] == WILD)
        self._slots = slots
        self._count = self._cursor = 0
        for index in range(self.table.players * 2):
            if has_wild and self.table.piles[index].kind == RUN:
                self._offer(index, LOW_END)
                self._offer(index, HIGH_END)
            else:
                self._offer(index, BOTH_ENDS)
        if not self._count:
            self.console.refuse(b"no one pile takes all of these")
            return
        if self._card:
            self._targets[self._count] = _DISCARD_INSTEAD
            self._count += 1
        self.console.push(self)

    def press(self, button: int) -> None:
        target = self._targets[self._cursor]
        if DIRECTIONS[button]:
            self._cursor = self.step(self._cursor, self._count, button)
        elif button != A:
            self.console.pop()
        elif target == _DISCARD_INSTEAD:
            self.match.turn_screen.discard(self._slot)
        else:
            self._hit_all(target >> 2, target & BOTH_ENDS == LOW_END)

    def title(self, line: Line) -> None:
        line.add(b"Hit where?").tune(sounds.QUESTION)

    def describe(self, line: Line) -> None:
        target = self._targets[self._cursor]
        if target == _DISCARD_INSTEAD:
            line.add(b"It can be hit. Discard it?").tune(words.DISCARD_PILE)
        else:
            self._pile_and_end(self.match.owner(line, target >> 3, b"Your"), target)

    def action(self) -> bytes:
        return b"Discard it anyway" if self._targets[self._cursor] == _DISCARD_INSTEAD else b"Hit"

    def prompt(self, line: Line) -> None:
        line.add(KEY_A).add(self.action())
        if self._targets[self._cursor] != _DISCARD_INSTEAD:
            self._pile_and_end(line, self._targets[self._cursor])

    def aside(self) -> bytes:
        return b"\x04\x05"

    def aim(self, view: TableView) -> None:
        target = self._targets[self._cursor]
        view.hidden = self.blinking(self._slots)
        view.slot = self._slot
        view.marked = self.match.turn_screen.hittable
        if target == _DISCARD_INSTEAD:
            view.place = DISCARD
        else:
            view.pile = target >> 2
            view.ends = target & BOTH_ENDS

    def _pile_and_end(self, line: Line, target: int) -> None:
        pile = self.table.piles[target >> 2]
        words.pile(line, pile)
        if target & BOTH_ENDS == LOW_END:
            line.glue(b",").add(b"low").tune(words.HIT).count(pile.value - 1)
        elif target & BOTH_ENDS == HIGH_END:
            line.glue(b",").add(b"high").tune(words.HIT).count(pile.high() + 1)

    def _offer(self, index: int, ends: int) -> None:
        pile = self.table.piles[index]
        if self._card:
            if pile.refuses(self._card, ends == LOW_END):
                return
        elif not (pile.size and self._takes_all(pile, ends == LOW_END)):
            return
        self._targets[self._count] = index << 2 | ends
        self._count += 1

    def _takes_all(self, pile: Pile, low: bool) -> bool:
        trial = self._trial
        trial.copy(pile)
        trial.kind = pile.kind
        trial.value = pile.value
        slots = self._slots
        while slots:
            slot = self._next_to_hit(trial, slots, low)
            if slot < 0:
                return False
            trial.hit(self.match.hand().at[slot], low)
            slots &= ~(1 << slot)
        return True

    def _next_to_hit(self, pile: Pile, slots: int, low: bool) -> int:
        """A chosen numbered card that fits now, else a chosen Wild, else -1."""
        hand = self.match.hand()
        found = -1
        for slot in range(hand.size):
            if slots >> slot & 1 and not pile.refuses(hand.at[slot], low):
                found = slot
                if hand.at[slot] != WILD:
                    break
        return found

    def _hit_all(self, index: int, low: bool) -> None:
        slots = self._slots
        while slots:
            slot = self._next_to_hit(self.table.piles[index], slots, low)
            below = (1 << slot) - 1
            slots = slots & below | slots >> 1 & ~below  # later cards move down a slot
            self.match.act(moves.move(moves.HIT_LOW if low else moves.HIT_HIGH, slot, index))


class Several(TableScreen):
    """Once the phase is down, PHASE picks several cards for one pile."""

    animates = True

    def __init__(self, match: "PhasesMatch", hitting: Hitting) -> None:
        super().__init__(match)
        self._hitting = hitting
        self._slots = self._cursor = 0

    def enter(self) -> None:
        self._slots = 0
        self._cursor = self.match.turn_screen.slot

    def press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._cursor = self.step(self._cursor, self.match.hand().size, button)
        elif button == A:
            self._slots ^= 1 << self._cursor
        elif button == UP and self._slots:
            self._hitting.open(self._slots)
        elif button == UP:
            self.console.refuse(b"pick a card first")
        elif button == B or button == PHASE:
            self.console.pop()

    def title(self, line: Line) -> None:
        line.add(b"Pick cards to hit, then UP").tune(words.PHASE)

    def describe(self, line: Line) -> None:
        words.card(line, self.match.hand().at[self._cursor])
        if self._slots >> self._cursor & 1:
            line.glue(b",").add(b"chosen").tune(words.CHOSEN)

    def action(self) -> bytes:
        return b"Put back" if self._slots >> self._cursor & 1 else b"Pick to hit"

    def aside(self) -> bytes:
        return b"\x06 To a pile"

    def aim(self, view: TableView) -> None:
        view.slot = self._cursor
        view.marked = self.match.turn_screen.hittable
        view.hidden = self.blinking(self._slots)
