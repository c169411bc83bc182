"""A person's question: family, dot, player. A step with one option is skipped."""

from sixten.audio import sounds as shared_sounds
from sixten.base.bits import nth, ones
from sixten.base.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, UP, A, B, C
from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.display.kernels import DARK, WIDTH
from sixten.games.dots import phrases, sounds, words
from sixten.games.dots.art import cards
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import FAMILIES, WHOLE
from sixten.games.dots.screens import pictures
from sixten.games.dots.screens.pictures import (
    CARD_HEIGHT,
    CARD_WIDTH,
    CARD_Y,
    STAGE_HEIGHT,
    STAGE_Y,
)
from sixten.games.dots.sitting import GOAL, LOOK_AROUND, PICK_A_FAMILY, REPEATING, Sitting
from sixten.match.glance import Glance
from sixten.text import phrases as shared
from sixten.text.line import COLON, COMMA, QUESTION_MARK, Line
from sixten.ui.screen import Screen

FAMILY_STEP = const(0)
DOT_STEP = const(1)
PLAYER_STEP = const(2)
_PITCH = const(18)
_LEFT_DOTS = const(0b0001110)
_QUESTIONS_A_LESSON = const(4)
_ASIDES = (phrases.SHOWN_REPEAT, phrases.SHOWN_ARROWS, shared.SHOWN_SIDEWAYS)


class Turn(Screen):
    is_private = True

    def __init__(self, sitting: Sitting, glance: Glance) -> None:
        self.stage = FAMILY_STEP
        self.choices = bytearray(3)
        self._sitting = sitting
        self._glance = glance
        self._host = sitting.host
        self._table = sitting.table
        self._options = [0, 0, 0]  # a mask for each step
        self._is_fresh = False
        self._drawn_stage = self._drawn_choice = self._lit_seat = 0

    def enter(self) -> None:
        hand = self._sitting.hand()
        families = 0
        for family in range(FAMILIES):
            families |= (hand[family] != 0) << family
        self._options[FAMILY_STEP] = families
        self._options[PLAYER_STEP] = self._table.askable()
        self.choices[PLAYER_STEP] = nth(self._options[PLAYER_STEP], 0)
        # Someone who goes on usually wants the same family again.
        last = self.choices[FAMILY_STEP]
        goes_on = self._sitting.moved_by == self._table.turn and families >> last & 1
        self._choose_family(last if goes_on else nth(families, 0))
        self._is_fresh = True
        self.stage = FAMILY_STEP
        if ones(families) == 1 and self._next_step() <= PLAYER_STEP:
            self.stage = self._next_step()

    def announce(self) -> bool:
        sitting = self._sitting
        if sitting.coach(GOAL) or sitting.coach(PICK_A_FAMILY + self.stage):
            return True
        if self._is_fresh and self.stage == FAMILY_STEP and sitting.moved_by != self._table.turn:
            lessons = self._table.questions // _QUESTIONS_A_LESSON
            if (lessons and sitting.coach(REPEATING)) or (
                lessons > 2 and sitting.coach(LOOK_AROUND)
            ):
                return True
        if self._is_fresh:
            sitting.announce_turn()
        self._is_fresh = False
        return False

    def advise(self, line: Line) -> None:
        """Words the computer's question, and leaves it one press of A away."""
        move = self._sitting.computer.move
        card = moves.card_of(move)
        self._choose_family(card >> 3)
        self.choices[DOT_STEP] = card & 7
        self.choices[PLAYER_STEP] = moves.seat_of(move)
        self.stage = FAMILY_STEP
        while self._next_step() <= PLAYER_STEP:
            self.stage = self._next_step()
        self._sitting.player(line.add(phrases.ASKS[0]).tune(sounds.ASKS), moves.seat_of(move))
        words.card(line.add(phrases.FOR), card)

    def press(self, button: int) -> None:
        stage, screens = self.stage, self._sitting.screens
        if button == A and self._next_step() > PLAYER_STEP:
            self._sitting.ask(moves.ask(self.choices[PLAYER_STEP], self._card()))
        elif button == A:
            self._go_to(self._next_step())
        elif button == B and stage != FAMILY_STEP:
            has_dots = stage == PLAYER_STEP and ones(self._options[DOT_STEP]) > 1
            self._go_to(DOT_STEP if has_dots else FAMILY_STEP)
        elif button == B:
            self._glance.open_at_repeat()
        elif button == C or (button == UP and stage != DOT_STEP):
            self._host.push(screens.glance)
        elif button == DOWN and stage != DOT_STEP:
            self._host.push(screens.options)
        elif DIRECTIONS[button] and stage == DOT_STEP:
            self._move_in_cell(button)
        elif DIRECTIONS[button]:
            options = self._options[stage]
            edge = shared.END_OF_HAND if stage == FAMILY_STEP else phrases.END_OF_PLAYERS
            place = ones(options & (1 << self.choices[stage]) - 1)
            self.choices[stage] = nth(options, self._host.step(place, ones(options), button, edge))
            if stage == FAMILY_STEP:
                self._choose_family(self.choices[FAMILY_STEP])

    def title(self, line: Line) -> None:
        if self.stage == FAMILY_STEP:
            if not self._host.settings.brief:
                line.add(phrases.YOU_HAVE)
        elif self.stage == DOT_STEP:
            line.add(phrases.WHICH_DOT).tune(sounds.WHICH_DOT)
        elif ones(self._options[DOT_STEP]) > 1:
            line.add(phrases.ASK_WHOM).tune(sounds.WHOM)
        else:  # no dot was picked, so nothing has named the card
            words.card(line.add(phrases.ASK_WHOM_FOR).tune(sounds.WHOM), self._card())
            line.add(QUESTION_MARK)

    def headline(self, line: Line) -> None:
        line.add(phrases.YOU_HAVE) if self.stage == FAMILY_STEP else self.title(line)

    def describe(self, line: Line) -> None:
        family = self.choices[FAMILY_STEP]
        if self.stage == FAMILY_STEP:
            words.holding(line, family, self._sitting.hand()[family])
        elif self.stage == DOT_STEP:
            words.card(line, self._card())
        else:
            seat = self.choices[PLAYER_STEP]
            self._sitting.player(line, seat).add(COMMA).tune(shared_sounds.CARDS)
            line.amount(self._table.cards[seat], shared.CARDS)

    def action(self) -> bytes:
        if self._next_step() <= PLAYER_STEP:
            return shared.CHOOSE
        return phrases.ASK if self.stage == PLAYER_STEP else b""

    def explain(self, line: Line) -> None:
        """What A will ask when later steps are skipped, since nothing else would tell of them."""
        if not self.action():
            sitting = self._sitting
            line.stop().add(shared.A_DOES).add(phrases.ASK)
            line.add(sitting.name(sitting.seats, self.choices[PLAYER_STEP]))
            if self.stage == FAMILY_STEP and not self._table.easy:
                line.add(phrases.FOR).add(phrases.DOTS[0]).add(self.choices[DOT_STEP])

    def prompt(self, line: Line) -> None:
        sitting = self._sitting
        is_last = self._next_step() > PLAYER_STEP
        line.add(shared.SHOWN_A)
        if is_last:
            line.add(phrases.ASK).add(sitting.name(sitting.seats, self.choices[PLAYER_STEP]))
            if self.stage == PLAYER_STEP or not sitting.shows_hand():
                return
            line.add(COLON)
        else:
            line.add(shared.CHOOSE)
        if not sitting.shows_hand():
            line.add(phrases.SHOWN_THIS_DOT if self.stage else phrases.SHOWN_THIS_FAMILY)
            return
        line.add(phrases.FAMILIES[self.choices[FAMILY_STEP]])
        if not self._table.easy and (self.stage != FAMILY_STEP or is_last):
            line.add(self.choices[DOT_STEP])

    def aside(self) -> bytes:
        return _ASIDES[self.stage]

    def draw(self, canvas: Canvas, whole: bool) -> None:
        sitting, stage = self._sitting, self.stage
        choice = self.choices[stage]
        is_asking = self._next_step() > PLAYER_STEP
        lit_seat = self.choices[PLAYER_STEP] if is_asking else self._table.turn
        if whole:
            pictures.draw_players(canvas, sitting, lit_seat)
        elif lit_seat != self._lit_seat:
            pictures.flip_player(canvas, sitting, self._lit_seat)
            pictures.flip_player(canvas, sitting, lit_seat)
        if stage != self._drawn_stage and not whole:
            canvas.clear(STAGE_Y, STAGE_HEIGHT)
            whole = True
        if stage == PLAYER_STEP and whole:
            turn = self._table.turn
            pictures.draw_talk(canvas, sitting, turn, self._card(), choice, cards.QUESTION)
        elif stage == PLAYER_STEP:
            canvas.fill(pictures.RIGHT_FACE_X, STAGE_Y, WIDTH, STAGE_HEIGHT, DARK)
            canvas.enlarge(pictures.face(sitting.seats, choice), pictures.RIGHT_FACE_X, STAGE_Y)
        elif stage == DOT_STEP and sitting.shows_hand():
            self._draw_cell(canvas, whole)
        else:
            self._draw_hand(canvas, whole)
        self._drawn_stage, self._drawn_choice, self._lit_seat = stage, choice, lit_seat

    def draw_veiled(self, canvas: Canvas) -> bool:
        """By feel the cursor shows, over cards that are face down."""
        if self._sitting.all_by_ear():
            self.draw(canvas, True)
        return self._sitting.all_by_ear()

    def _draw_hand(self, canvas: Canvas, whole: bool) -> None:
        """The family under the cursor is lifted and lit."""
        families, chosen = self._options[FAMILY_STEP], self.choices[FAMILY_STEP]
        hand, is_shown = self._sitting.hand(), self._sitting.shows_hand()
        count = ones(families)
        x = WIDTH + 2 - count * _PITCH >> 1
        if whole and 1 < count < FAMILIES:
            canvas.word(shared.SHOWN_ARROWS[LEFT], x - 7, CARD_Y + 11)
            canvas.word(shared.SHOWN_ARROWS[RIGHT], WIDTH + 4 - x, CARD_Y + 11)
        for family in range(FAMILIES):
            if families >> family & 1:
                is_chosen = family == chosen
                if whole or is_chosen or family == self._drawn_choice:
                    if not whole:
                        canvas.fill(x, STAGE_Y + is_chosen * CARD_HEIGHT, CARD_WIDTH, 4, DARK)
                    shown = family if is_shown else pictures.FACE_DOWN
                    y = STAGE_Y if is_chosen else STAGE_Y + 4
                    pictures.draw_family(canvas, shown, hand[family], x, y, is_chosen)
                x += _PITCH

    def _draw_cell(self, canvas: Canvas, whole: bool) -> None:
        family = self.choices[FAMILY_STEP]
        if whole:
            pictures.draw_cell(canvas, family, self._sitting.hand()[family], STAGE_Y)
        else:
            pictures.flip_dot(canvas, self._drawn_choice, STAGE_Y)
        pictures.flip_dot(canvas, self.choices[DOT_STEP], STAGE_Y)
        pictures.draw_card(canvas, self._card(), pictures.WANTED_X, CARD_Y)

    def _move_in_cell(self, button: int) -> None:
        """As the cell is drawn. Past an end, a second press goes on to the other column."""
        options, dot = self._options[DOT_STEP], self.choices[DOT_STEP]
        own_column = _LEFT_DOTS if dot <= 3 else WHOLE ^ _LEFT_DOTS
        if button == LEFT or button == RIGHT:
            across = options & ~own_column if (button == RIGHT) == (dot <= 3) else 0
            if across:
                self.choices[DOT_STEP] = _nearest(across, dot + 3 * DIRECTIONS[button])
            else:
                self._host.step(0, 1, button, phrases.END_OF_DOTS)
            return
        place = ones(options & (1 << dot) - 1) + DIRECTIONS[button]
        following = nth(options, place % ones(options))
        is_next = own_column >> following & 1 and 0 <= place < ones(options)
        end = int(button == DOWN)
        if is_next or self._host.step(end, 2, button, phrases.END_OF_DOTS) != end:
            self.choices[DOT_STEP] = following
        elif options & ~own_column:
            way = shared.GLANCE_KEYS[RIGHT if dot <= 3 else LEFT]
            self._host.say(True).add(way).add(shared.MORE)

    def _go_to(self, stage: int) -> None:
        self.stage = stage
        if not self._sitting.coach(PICK_A_FAMILY + stage):
            self._host.tell_focus(True)

    def _choose_family(self, family: int) -> None:
        self.choices[FAMILY_STEP] = family
        self._options[DOT_STEP] = 1 if self._table.easy else WHOLE & ~self._sitting.hand()[family]
        self.choices[DOT_STEP] = nth(self._options[DOT_STEP], 0)

    def _card(self) -> int:
        return self.choices[FAMILY_STEP] << 3 | self.choices[DOT_STEP]

    def _next_step(self) -> int:
        """The next one with a choice to make; past the last, A asks."""
        step = self.stage + 1
        while step <= PLAYER_STEP and ones(self._options[step]) == 1:
            step += 1
        return step


def _nearest(dots: int, wanted: int) -> int:
    for distance in range(3):
        if dots >> wanted + distance & 1:
            return wanted + distance
        if distance < wanted and dots >> wanted - distance & 1:
            return wanted - distance
    return nth(dots, 0)
