"""A person's question: family, dot, player. A step with one option is skipped."""

from sixten.base.bits import nth, ones
from sixten.base.const import const
from sixten.dots import art, words
from sixten.dots.pictures import CARD_WIDTH, HAND_HEIGHT, HAND_Y, NONE, PITCH
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import FAMILIES, WHOLE
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, DOWN, PHASE, UP, A, B
from sixten.shell.canvas import BAND, DARK, LAST_BAND, LIT, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import KEY_A, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.dots.match import DotsMatch

_FAMILY = const(0)
_DOT = const(1)
_PLAYER = const(2)
_EDGES = (b"End of hand", b"End of dots", b"End of players")


class Turn(Screen):
    private = True

    def __init__(self, match: "DotsMatch") -> None:
        super().__init__(match.console)
        self._match = match
        self._table = match.table
        self.edge = b""
        self.stage = _FAMILY
        self._options = [0, 0, 0]  # a mask for each step
        self.choices = bytearray(3)
        self._is_fresh = False
        self._drawn_family = self._drawn_dot = self._drawn_seat = self._left = 0

    def enter(self) -> None:
        hand = self._match.hand()
        families = 0
        for family in range(FAMILIES):
            families |= (hand[family] != 0) << family
        self._options[_FAMILY] = families
        self._options[_PLAYER] = self._table.askable()
        self.choices[_PLAYER] = nth(self._options[_PLAYER], 0)
        # Someone who goes on usually wants the same family again.
        goes_on = self._match.moved_by == self._table.turn and families >> self.choices[_FAMILY] & 1
        self._choose_family(self.choices[_FAMILY] if goes_on else nth(families, 0))
        self._left = self._match.pictures.left_of_hand(hand)
        self._is_fresh = True
        self.stage = _FAMILY
        if ones(families) == 1 and self._next_step() <= _PLAYER:
            self.stage = self._next_step()

    def announce(self) -> None:
        if self._is_fresh:
            self._match.announce_turn()
        self._is_fresh = False
        self.console.tell_focus(self.stage != _FAMILY)

    def point_at(self, move: int) -> None:
        """Leaves that question one press of A away."""
        card = moves.card_of(move)
        self._choose_family(card >> 3)
        self.choices[_DOT] = card & 7
        self.choices[_PLAYER] = moves.seat_of(move)
        self.stage = _FAMILY
        while self._next_step() <= _PLAYER:
            self.stage = self._next_step()

    def press(self, button: int) -> None:
        step = self.stage
        if button == A and self._next_step() > _PLAYER:
            self._match.ask(moves.ask(self.choices[_PLAYER], self._card()))
        elif button == A:
            self._go_to(self._next_step())
        elif button == B and step != _FAMILY:
            self._go_to(_DOT if step == _PLAYER and ones(self._options[_DOT]) > 1 else _FAMILY)
        elif button == PHASE or (button == UP and step == _FAMILY):
            self.console.push(self._match.families_screen)
        elif button == DOWN and step == _FAMILY:
            self.console.push(self._match.options)
        elif DIRECTIONS[button]:
            options = self._options[step]
            self.edge = _EDGES[step]
            place = ones(options & (1 << self.choices[step]) - 1)
            self.choices[step] = nth(options, self.step(place, ones(options), button))
            if step == _FAMILY:
                self._choose_family(self.choices[_FAMILY])

    def title(self, line: Line) -> None:
        if self.stage != _FAMILY:
            line.term(words.WHICH_DOT if self.stage == _DOT else words.WHOM)

    def headline(self, line: Line) -> None:
        self.title(line.add(b"You have:") if self.stage == _FAMILY else line)

    def describe(self, line: Line) -> None:
        family = self.choices[_FAMILY]
        if self.stage == _FAMILY:
            words.holding(line, family, self._match.hand()[family])
        elif self.stage == _DOT:
            words.card(line, self._card())
        else:
            seat = self.choices[_PLAYER]
            self._match.player(line, seat).glue(b",").tune(sounds.CARDS)
            line.amount(self._table.cards[seat], b"card", b"cards")

    def action(self) -> bytes:
        return b"Ask" if self._next_step() > _PLAYER else b"Choose"

    def action_in_full(self, line: Line) -> None:
        """With the steps that are skipped, since nothing else would tell of them."""
        line.add(self.action())
        if self.stage == _PLAYER or self._next_step() <= _PLAYER:
            return
        line.add(self._match.seats.name(self.choices[_PLAYER]))
        if self.stage == _FAMILY and not self._table.easy:
            line.add(b"for dot").digits(self.choices[_DOT])

    def prompt(self, line: Line) -> None:
        line.add(KEY_A)
        if self._next_step() > _PLAYER:
            line.add(b"Ask").add(self._match.short_name(self.choices[_PLAYER])).glue(b":")
        else:
            line.add(b"Choose")
        if self.console.painter.veiled:
            line.add(b"this dot" if self.stage == _DOT else b"this family")
            return
        line.add(words.FAMILIES[self.choices[_FAMILY]][0])
        if not self._table.easy and (self.stage != _FAMILY or self._next_step() > _PLAYER):
            line.digits(self.choices[_DOT])

    def aside(self) -> bytes:
        return b"\x04\x05"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        pictures = self._match.pictures
        family = self.choices[_FAMILY]
        dot = 0 if self.stage == _FAMILY else self.choices[_DOT]
        seat = self.choices[_PLAYER] if self.stage == _PLAYER else NONE
        if whole:
            pictures.players(self._table.turn, seat)
        elif seat != self._drawn_seat:
            for index in range(self._table.players):
                if index == seat or index == self._drawn_seat:
                    pictures.player(index, self._table.turn, seat)
        if whole or family != self._drawn_family or dot != self._drawn_dot:
            x = self._left
            for index in range(FAMILIES):
                if self._options[_FAMILY] >> index & 1:
                    if whole or index == family or index == self._drawn_family:
                        self._draw_family(canvas, index, x, dot, whole)
                    x += PITCH
        self._drawn_family, self._drawn_dot, self._drawn_seat = family, dot, seat

    def draw_veiled(self, canvas: Canvas) -> None:
        """By feel the cursor shows, over cards that are face down."""
        if self._match.all_by_ear():
            self.draw(canvas, True)
            self.draw_prompt(canvas, LAST_BAND)
        else:
            super().draw_veiled(canvas)

    def _draw_family(self, canvas: Canvas, family: int, x: int, dot: int, blank: bool) -> None:
        raised = family == self.choices[_FAMILY]
        if not blank:
            canvas.bands.fill_rect(x, HAND_Y >> 3, CARD_WIDTH, HAND_HEIGHT >> 3, DARK)
        self._match.pictures.family(
            art.FACE_DOWN if self.console.painter.veiled else family,
            self._match.hand()[family],
            x,
            HAND_Y + (1 if raised else 3),
            dot if raised else 0,
        )
        if raised:
            canvas.frame.fill_rect(x + 3, LAST_BAND - 1, BAND + 2, 1, LIT)

    def _go_to(self, stage: int) -> None:
        self.stage = stage
        self.console.painter.is_new = True
        self.console.tell_focus(True)

    def _choose_family(self, family: int) -> None:
        self.choices[_FAMILY] = family
        self._options[_DOT] = 1 if self._table.easy else WHOLE & ~self._match.hand()[family]
        self.choices[_DOT] = nth(self._options[_DOT], 0)

    def _card(self) -> int:
        return self.choices[_FAMILY] << 3 | self.choices[_DOT]

    def _next_step(self) -> int:
        """The next one with a choice to make; past the last, A asks."""
        step = self.stage + 1
        while step <= _PLAYER and ones(self._options[step]) == 1:
            step += 1
        return step
