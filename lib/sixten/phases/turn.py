"""A person's turn: the cursor in the hand or on the table, drawing and discarding."""

from sixten.games.retired.rules import moves
from sixten.games.retired.rules.deck import SKIP, WILD
from sixten.phases import words
from sixten.phases.discarding import A_WILD, NOT_LAID, Asking, Naming
from sixten.phases.hitting import Hitting, Several
from sixten.phases.laying import Laying
from sixten.phases.readers import PlayerPiles
from sixten.phases.table_screen import TableScreen
from sixten.phases.table_view import DISCARD, NONE, STOCK, TableView
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, DOWN, PHASE, UP, A, B
from sixten.shell.line import Line
from sixten.shell.screen import IDLE, KEY_A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch


class Turn(TableScreen):
    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self.edge = b""
        self.slot = 0
        self.place = STOCK  # NONE while the cursor is in the hand
        self.hittable = 0  # a mask of slots
        self.finder = match.computer.finder  # shared, to spare the heap
        self._searching = self._ready = self._is_fresh = self._has_moved = self._seeks_hit = False
        self._laying = Laying(match)
        self._hitting = Hitting(match)
        self._several = Several(match, self._hitting)
        self._naming = Naming(match)
        self._asking = Asking(match)
        self._piles = PlayerPiles(match)

    def enter(self) -> None:
        self._is_fresh = True
        self._ready = self._has_moved = False
        self.place = NONE if self.table.drawn else STOCK
        if not self.table.drawn:
            self.match.sorter.keep()
        self.slot = self.match.hand().size - 1 if self.table.drawn else 0
        self.hand_changed()

    def announce(self) -> None:
        self.match.tell_new_events()
        if self._has_moved:  # only now, so that the move's sound starts first
            self._has_moved = False
            self.hand_changed(self._seeks_hit)
        if self._is_fresh:
            self.match.announce_turn()
        self._is_fresh = False
        self.console.tell_focus()

    def resume(self) -> None:
        if not self.table.seats[self.table.turn].is_down():
            self.hand_changed()  # a hint may have used the finder

    def follow(self, drew: bool) -> None:
        """After a move that leaves the turn going."""
        self.place = NONE
        self._has_moved = True
        self._seeks_hit = not drew
        if drew:
            self.slot = self.match.hand().size - 1

    def hand_changed(self, seek_hit: bool = False) -> None:
        """With `seek_hit`, the cursor goes to a card that can be hit, if there is one."""
        hand = self.match.hand()
        down = self.table.seats[self.table.turn].is_down()
        self.hittable = 0
        self.slot = min(self.slot, hand.size - 1)
        for slot in range(hand.size - 1 if down else -1, -1, -1):
            if self.table.pile_for(hand.at[slot]) >= 0:
                self.hittable |= 1 << slot
                if seek_hit:
                    self.slot = slot
        self._ready = self._ready and not down
        self._searching = not down
        if not down:
            self.match.game.show(self.match.thinker, self.table.turn)
            self.finder.begin()

    def tick(self, elapsed: int) -> int:
        if not self._searching:
            return IDLE
        if self.finder.step():
            self._searching = False
            if self.finder.found and not self._ready:
                self._tell_ready()
        return 0

    def holds_phase(self) -> bool:
        while self._searching:
            self.tick(0)
        return self._ready

    def press(self, button: int) -> None:
        if button == A:
            self._choose()
        elif button == PHASE:
            self._phase_button()
        elif button == B:
            self.place = NONE if self.table.drawn else STOCK
        elif self.place != NONE:
            self._move_on_table(button)
        elif button == UP:
            self.place = DISCARD if self.table.drawn else STOCK
        elif button == DOWN:
            self.console.push(self.match.options)
        elif DIRECTIONS[button]:
            self.edge = b"End of hand"
            self.slot = self.step(self.slot, self.match.hand().size, button)

    def discard(self, slot: int) -> None:
        """Once any question has been answered."""
        hand = self.match.hand()
        if hand.at[slot] == SKIP and hand.size > 1 and self.table.anyone_to_name():
            self._naming.open(slot)
        else:
            self.match.act(moves.move(moves.DISCARD, slot, moves.NOBODY))

    def headline(self, line: Line) -> None:
        if self._ready or not self.table.drawn:
            line.add(b"Phase ready" if self._ready else b"Your turn")

    def describe(self, line: Line) -> None:
        if self.place == NONE:
            words.card(line, self.match.hand().at[self.slot])
            if self.hittable >> self.slot & 1:
                line.glue(b",").add(b"fits").tune(words.HIT)
        elif self.place == STOCK:
            line.add(b"Stock").tune(sounds.STOCK)
        elif self.place == DISCARD:
            self.match.top_discard(line)
        else:
            self.match.seat_summary(line, self.place)

    def action(self) -> bytes:
        if NONE < self.place < STOCK:
            return b"See piles"
        if self.place == NONE:
            if not self.table.drawn:
                return b"Go to the stock"
            return b"Hit" if self.hittable >> self.slot & 1 else b"Discard"
        if self.table.drawn:
            return b"Back to hand"
        if self.place == STOCK:
            return b"Draw"
        return b"Take" if self.table.discards.top() != SKIP else b"Cannot take"

    def prompt(self, line: Line) -> None:
        line.add(KEY_A).add(self.action())
        if self.table.drawn:
            if self.place == NONE and not self._ready:
                words.card(line, self.match.hand().at[self.slot])
        elif self.place == DISCARD and self.table.discards.size:
            words.card(line, self.table.discards.top())

    def aside(self) -> bytes:
        if self._ready:
            return b"\x03 Lay phase" if self.table.drawn else b"Phase ready"
        if self.place == STOCK and not self.table.drawn:
            return b"\x05 Take   \x07 Hand"
        return b"\x07 More" if self.place == NONE and not self.table.drawn else b""

    def aim(self, view: TableView) -> None:
        view.place = self.place
        view.slot = self.slot if self.place == NONE else NONE
        view.marked = self.hittable
        view.ready = self._ready

    def _tell_ready(self) -> None:
        self._ready = True
        self.console.painter.touch()
        self.console.painter.is_new = True
        voice = self.console.voice.begin(True, True)
        if voice.by_ear or not self.match.is_passed():  # it would tell the others
            voice.effect(words.READY)
        if voice.private_in_words:
            voice.add(b"You hold your phase. PHASE lays it")
        voice.end()

    def _move_on_table(self, button: int) -> None:
        """The seats, the stock and the discards are one list, with the hand below."""
        players = self.table.players
        index = self.place if self.place < STOCK else self.place - STOCK + players
        if button == DOWN and index >= players - 1:
            self.place = NONE
            return
        self.edge = b"End of table"
        if button == UP and self.place == DISCARD:
            index -= 1
        index = self.step(index, players + 2, button)
        self.place = index if index < players else index - players + STOCK

    def _choose(self) -> None:
        if NONE < self.place < STOCK:
            self._piles.seat = self.place
            self.console.push(self._piles)
        elif self.place != NONE and self.table.drawn:
            self.place = NONE
        elif self.place != NONE:
            self.match.act(moves.DRAW if self.place == STOCK else moves.TAKE)
        elif not self.table.drawn:
            self._draw_first()
        elif self.hittable >> self.slot & 1:
            self._hitting.open(1 << self.slot)
        elif self.holds_phase():
            self._asking.open(NOT_LAID)
        elif self.match.hand().at[self.slot] == WILD and self.match.hand().size > 1:
            self._asking.open(A_WILD)
        else:
            self.discard(self.slot)

    def _phase_button(self) -> None:
        if not self.table.drawn:
            self._draw_first()
        elif not self.table.seats[self.table.turn].is_down():
            self.console.push(self._laying)
        elif self.hittable:
            self.console.push(self._several)
        else:
            self.console.refuse(b"your phase is down, and no card fits a pile")

    def _draw_first(self) -> None:
        self.place = STOCK
        self.console.refuse(moves.REASONS[moves.DRAW_FIRST])
        self.console.tell_focus()
