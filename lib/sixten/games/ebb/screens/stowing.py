"""Where a card goes. The cursor visits each end that it fits, and last of all its dock."""

from sixten.audio import sounds as shared_sounds
from sixten.base.buttons import DIRECTIONS, A, B, C
from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.games.ebb import phrases, sounds, words
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import MAX_SEATS, STAR, dock_of
from sixten.games.ebb.rules.orders import stride_of
from sixten.games.ebb.screens.at_table import AtTable
from sixten.games.ebb.screens.prospects import Prospects
from sixten.games.ebb.screens.table import TablePicture, flip_dock
from sixten.games.ebb.voyage import Voyage
from sixten.text import phrases as shared
from sixten.text.line import COMMA, Line

TO_THE_DOCK = const(255)


class Stowing(AtTable):
    def __init__(self, voyage: Voyage, picture: TablePicture, prospects: Prospects) -> None:
        super().__init__(voyage, picture, prospects)
        self.cursor = 0
        self.targets = bytearray(4 * MAX_SEATS + 1)  # each is `pile << 2 | end`
        self._count = self._slot = self._card = self._drawn_target = 0

    def offer(self, slot: int) -> None:
        self._slot = slot
        self.host.push(self)

    def enter(self) -> None:
        card = self._card = self.voyage.hold().at[self._slot]
        count = self.cursor = 0
        for place in range(2 * self.table.players):
            ends = self.table.piles[place].ends(card)
            for end in (moves.LOW, moves.HIGH):
                if ends & end:
                    self.targets[count] = place << 2 | end
                    count += 1
        self.targets[count] = TO_THE_DOCK
        self._count = count + 1

    def press(self, button: int) -> None:
        target = self.targets[self.cursor]
        if DIRECTIONS[button]:
            self.cursor = self.host.step(self.cursor, self._count, button)
        elif button == B:
            self.host.pop()
        elif button == C:
            self.host.push(self.voyage.screens.glance)
        elif button == A and target == TO_THE_DOCK:
            self.discard(self._slot)
        elif button == A:
            self.voyage.act(moves.stow(self._card, target >> 2, target & 3), b"", self._slot)
            self.host.pop()

    def title(self, line: Line) -> None:
        line.add(phrases.STOW_WHERE).tune(sounds.STOW).tune(shared_sounds.QUESTION)

    def describe(self, line: Line) -> None:
        target = self.targets[self.cursor]
        if target == TO_THE_DOCK:
            words.dock(self.voyage, line, dock_of(self._card))
            return
        words.pile(line, self.table.piles[target >> 2])
        if self._needs_an_end(target):
            line.add(COMMA).add(self._end(target)).tune(shared_sounds.IS).count(target & 3)

    def action(self) -> bytes:
        return phrases.DISCARD if self.targets[self.cursor] == TO_THE_DOCK else phrases.STOW

    def prompt(self, line: Line) -> None:
        super().prompt(line)
        target = self.targets[self.cursor]
        if target != TO_THE_DOCK:
            words.kind(line.add(phrases.ON_THE), self.table.piles[target >> 2].kind)
            if self._needs_an_end(target):
                line.add(COMMA).add(self._end(target))

    def aside(self) -> bytes:
        return shared.SHOWN_SIDEWAYS

    def draw(self, canvas: Canvas, whole: bool) -> None:
        target = self.targets[self.cursor]
        if whole:
            self.draw_surroundings(canvas)
            self.picture.draw_hand(canvas, 1 << self._slot, 1 << self._slot)
            self.picture.draw_piles(canvas)
        else:
            self._flip_target(canvas, self._drawn_target)
        self._flip_target(canvas, target)
        self._drawn_target = target

    def _flip_target(self, canvas: Canvas, target: int) -> None:
        if target == TO_THE_DOCK:
            flip_dock(canvas, dock_of(self._card))
        else:
            self.picture.flip_pile(canvas, target >> 2)

    def _needs_an_end(self, target: int) -> bool:
        return self._card == STAR and stride_of(self.table.piles[target >> 2].kind) > 0

    def _end(self, target: int) -> bytes:
        return phrases.LOW_END if target & moves.LOW else phrases.HIGH_END
