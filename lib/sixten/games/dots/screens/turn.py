"""A person's question: family, dot, player. A later step with one option is skipped."""

from sixten.base.bits import nth, ones
from sixten.base.buttons import DIRECTIONS, DOWN, LEFT, RIGHT, UP, A, B, C
from sixten.base.const import const
from sixten.base.gate import HOLDER
from sixten.display.canvas import Canvas
from sixten.display.kernels import DARK, WIDTH
from sixten.games.dots import text, words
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
from sixten.games.dots.sitting import GOAL, LOOK_AROUND, PICK_A_FAMILY, REPEATING, sitting_of
from sixten.match.match import Match
from sixten.match.screens.glance import Glance
from sixten.text import common
from sixten.text.line import Line, Text, phrase
from sixten.ui.screen import Screen

FAMILY_STEP = const(0)
DOT_STEP = const(1)
PLAYER_STEP = const(2)
_PITCH = const(18)
_LEFT_DOTS = const(0b0001110)
_QUESTIONS_A_LESSON = const(4)
_ASIDES = (text.SHOWN_REPEAT, text.SHOWN_ARROWS, common.SHOWN_SIDEWAYS)


class Turn(Screen):
    audience = HOLDER

    def __init__(self, match: Match, glance: Glance) -> None:
        self.stage = FAMILY_STEP
        self.choices = bytearray(3)
        self._match = match
        self._sitting = sitting_of(match)
        self._glance = glance
        self._host = match.host
        self._table = self._sitting.table
        self._options = [0, 0, 0]  # a mask for each step
        self._is_fresh = False
        self._drawn_stage = self._drawn_choice = self._lit_seat = 0

    def enter(self) -> None:
        hand = self._hand()
        families = 0
        for family in range(FAMILIES):
            families |= (hand[family] != 0) << family
        self._options[FAMILY_STEP] = families
        self._options[PLAYER_STEP] = self._table.askable()
        self.choices[PLAYER_STEP] = nth(self._options[PLAYER_STEP], 0)
        # Someone who goes on usually wants the same family again.
        last = self.choices[FAMILY_STEP]
        goes_on = self._match.moved_by == self._table.turn and families >> last & 1
        self._choose_family(last if goes_on else nth(families, 0))
        self._is_fresh = True
        self.stage = FAMILY_STEP

    def announce(self) -> bool:
        match = self._match
        is_a_choice = self.stage == FAMILY_STEP or self._has_step(self.stage)
        if match.coach(GOAL) or (is_a_choice and match.coach(PICK_A_FAMILY + self.stage)):
            return True
        if self._is_fresh and match.moved_by != self._table.turn and not self._table.is_small():
            lessons = self._table.questions // _QUESTIONS_A_LESSON
            if (lessons and match.coach(REPEATING)) or (lessons > 2 and match.coach(LOOK_AROUND)):
                return True
        if self._is_fresh:
            match.announce_turn()
        self._is_fresh = False
        return False

    def advise(self, move: int) -> Text:
        """Leaves the question one press of A away."""
        card = moves.card_of(move)
        self._choose_family(card >> 3)
        self.choices[DOT_STEP] = card & 7
        self.choices[PLAYER_STEP] = moves.seat_of(move)
        self.stage = PLAYER_STEP  # even with one to ask: among the dots, DOWN only moves
        whom = self._match.words.who(moves.seat_of(move))
        return phrase(text.ADVICE, whom, words.card_name(card))

    def press(self, button: int) -> None:
        stage, screens = self.stage, self._match.screens
        if button == A and self._next_step() > PLAYER_STEP:
            if self._match.play(moves.ask(self.choices[PLAYER_STEP], self._card())):
                raise RuntimeError("a question that was offered was refused")
            self._match.play_back()
        elif button == A:
            self._go_to(self._next_step())
        elif button == B and stage != FAMILY_STEP:
            has_dots = stage == PLAYER_STEP and self._has_step(DOT_STEP)
            self._go_to(DOT_STEP if has_dots else FAMILY_STEP)
        elif button == B:
            self._glance.repeat(self._host.teller.begin())
            self._host.teller.show_said()
        elif button == C or (button == UP and stage != DOT_STEP):
            self._host.stack.push(screens.glance)
        elif button == DOWN and stage != DOT_STEP:
            self._host.stack.push(screens.options)
        elif DIRECTIONS[button] and stage == DOT_STEP:
            self._move_in_cell(button)
        elif DIRECTIONS[button]:
            options = self._options[stage]
            edge = common.END_OF_HAND if stage == FAMILY_STEP else text.END_OF_PLAYERS
            place = ones(options & (1 << self.choices[stage]) - 1)
            self.choices[stage] = nth(
                options, self._host.keys.step(place, ones(options), button, edge)
            )
            if stage == FAMILY_STEP:
                self._choose_family(self.choices[FAMILY_STEP])

    def title(self, line: Line) -> None:
        if self.stage == FAMILY_STEP:
            if not (self._host.settings.brief or self._table.is_small()):
                line.say(text.FAMILIES_HELD, ones(self._options[FAMILY_STEP]))
        elif self.stage == DOT_STEP:
            line.say(text.WHICH_DOT)
        elif self._has_step(DOT_STEP):
            line.say(text.ASK_WHOM)
        else:  # no dot was picked, so nothing has named the card
            line.say(text.ASK_WHOM_FOR, words.card_name(self._card()))

    def headline(self, line: Line) -> None:
        if self.stage != FAMILY_STEP:
            self.title(line)

    def describe(self, line: Line) -> None:
        family, seat = self.choices[FAMILY_STEP], self.choices[PLAYER_STEP]
        if self.stage == FAMILY_STEP:
            words.holding(line, family, self._hand()[family])
        elif self.stage == DOT_STEP:
            line.say(words.card_name(self._card()))
        else:
            line.say(self._match.words.who(seat)).item(common.CARDS, self._table.cards[seat])

    def action(self) -> bytes:
        if self._next_step() <= PLAYER_STEP:
            return common.CHOOSE
        return text.ASK if self.stage == PLAYER_STEP else b""

    def explain(self, line: Line) -> None:
        """What A will ask when later steps are skipped, since nothing else would tell of them."""
        if not self.action():
            names_dot = self.stage == FAMILY_STEP and not self._table.easy
            asking = text.ASK_FOR_DOT if names_dot else text.ASK_PLAYER
            line.say(common.A_DOES, phrase(asking, self._whom(), self.choices[DOT_STEP]))

    def remind(self, line: Line) -> None:
        line.say(text.ARROWS_FOR_OTHERS[self.stage] if self._has_step(self.stage) else b"")

    def prompt(self, line: Line) -> None:
        if self.stage == PLAYER_STEP:
            line.say(common.SHOWN_PROMPT, phrase(text.ASK_PLAYER, self._whom()))
        elif self._next_step() > PLAYER_STEP:
            line.say(text.SHOWN_ASK_FOR, self._whom(), words.card_name(self._card(), True))
        else:
            card = self._card() if self.stage == DOT_STEP else self.choices[FAMILY_STEP] << 3
            line.say(common.SHOWN_PROMPT_WITH, common.CHOOSE, words.card_name(card, True))

    def aside(self) -> bytes:
        return _ASIDES[self.stage]

    def draw(self, canvas: Canvas, whole: bool) -> None:
        sitting, stage = self._sitting, self.stage
        choice = self.choices[stage]
        is_asking = self._next_step() > PLAYER_STEP
        lit_seat = self.choices[PLAYER_STEP] if is_asking else self._table.turn
        if whole:
            pictures.draw_players(canvas, sitting, lit_seat, self._match.told)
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
        elif stage == DOT_STEP:
            self._draw_cell(canvas, whole)
        else:
            self._draw_hand(canvas, whole)
        self._drawn_stage, self._drawn_choice, self._lit_seat = stage, choice, lit_seat

    def _draw_hand(self, canvas: Canvas, whole: bool) -> None:
        """The family under the cursor is lifted and lit."""
        families, chosen = self._options[FAMILY_STEP], self.choices[FAMILY_STEP]
        hand = self._hand()
        count = ones(families)
        x = WIDTH + 2 - count * _PITCH >> 1
        if whole and 1 < count < FAMILIES:
            canvas.word(common.SHOWN_ARROWS[LEFT], x - 7, CARD_Y + 11)
            canvas.word(common.SHOWN_ARROWS[RIGHT], WIDTH + 4 - x, CARD_Y + 11)
        for family in range(FAMILIES):
            if families >> family & 1:
                is_chosen = family == chosen
                if whole or is_chosen or family == self._drawn_choice:
                    if not whole:
                        canvas.fill(x, STAGE_Y + is_chosen * CARD_HEIGHT, CARD_WIDTH, 4, DARK)
                    y = STAGE_Y if is_chosen else STAGE_Y + 4
                    pictures.draw_family(canvas, family, hand[family], x, y, is_chosen)
                x += _PITCH

    def _draw_cell(self, canvas: Canvas, whole: bool) -> None:
        family = self.choices[FAMILY_STEP]
        if whole:
            pictures.draw_cell(canvas, family, self._hand()[family], STAGE_Y)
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
                self._host.keys.step(0, 1, button, text.END_OF_DOTS)
            return
        place = ones(options & (1 << dot) - 1) + DIRECTIONS[button]
        following = nth(options, place % ones(options))
        is_next = own_column >> following & 1 and 0 <= place < ones(options)
        end = int(button == DOWN)
        if is_next or self._host.keys.step(end, 2, button, text.END_OF_DOTS) != end:
            self.choices[DOT_STEP] = following
        elif options & ~own_column:
            way = common.ARROW_DOES[RIGHT if dot <= 3 else LEFT]
            self._host.teller.begin().say(way, common.MORE)

    def _go_to(self, stage: int) -> None:
        self.stage = stage
        if not self._match.coach(PICK_A_FAMILY + stage):
            self._host.teller.tell_focus(True)

    def _choose_family(self, family: int) -> None:
        self.choices[FAMILY_STEP] = family
        self._options[DOT_STEP] = 1 if self._table.easy else WHOLE & ~self._hand()[family]
        self.choices[DOT_STEP] = nth(self._options[DOT_STEP], 0)

    def _card(self) -> int:
        return self.choices[FAMILY_STEP] << 3 | self.choices[DOT_STEP]

    def _hand(self) -> bytearray:
        return self._sitting.game.hands[self._table.turn]

    def _whom(self) -> Text:
        return self._match.words.who(self.choices[PLAYER_STEP])

    def _has_step(self, step: int) -> bool:
        """With others watching, a dot is always picked: fewer presses would tell of five held."""
        if step == DOT_STEP and self._host.gate.keeps_secrets:
            return not self._table.easy
        return ones(self._options[step]) > 1

    def _next_step(self) -> int:
        """The next one with a choice to make; past the last, A asks."""
        step = self.stage + 1
        while step <= PLAYER_STEP and not self._has_step(step):
            step += 1
        return step


def _nearest(dots: int, wanted: int) -> int:
    for distance in range(3):
        if dots >> wanted + distance & 1:
            return wanted + distance
        if distance < wanted and dots >> wanted - distance & 1:
            return wanted - distance
    return nth(dots, 0)
