"""Teaches a game's tunes, speaking what each one means, and quizzes its cards."""

from sixten.audio import sounds
from sixten.audio.voice import Voice
from sixten.base.buttons import DOWN, LEFT, RIGHT, A, B, C
from sixten.base.const import const
from sixten.base.rng import Rng
from sixten.display.canvas import BAND, LAST_BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.text import phrases
from sixten.text.line import COLON, Line
from sixten.ui.reader import Reader
from sixten.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.text.line import Term
    from sixten.ui.host import Host

_MOST_ASKED = const(99)

SHARED = (
    (phrases.MEANS_SEAT, sounds.SEAT),
    (phrases.YOUR_TURN, sounds.YOUR_TURN),
    (phrases.MEANS_PASS, sounds.PASS),
    (phrases.MEANS_DEAL, sounds.DEAL),
    (phrases.MEANS_STOCK, sounds.STOCK),
    (phrases.MEANS_CARDS, sounds.CARDS),
    (phrases.MEANS_IS, sounds.IS),
    (phrases.MEANS_ZERO, sounds.NUMBERS[0]),
    (phrases.END_OF_LIST, sounds.EDGE),
    (phrases.MEANS_QUESTION, sounds.QUESTION),
    (phrases.RIGHT, sounds.RIGHT),
    (phrases.NO, sounds.REFUSED),
    (phrases.HINT, sounds.HINT),
    (phrases.MEANS_WARNING, sounds.WARNING),
    (phrases.MEANS_WIN, sounds.WIN),
    (phrases.HOME, sounds.HOME),
    (phrases.CONTINUE, sounds.CONTINUE),
    (phrases.START, sounds.SET_UP),
    (phrases.SETTINGS, sounds.SETTINGS),
    (phrases.PAUSE, sounds.PAUSE),
    (phrases.OPTIONS, sounds.LIST),
    (phrases.HOW_TO_PLAY, sounds.PAGES),
    (phrases.EAR_IS_ON, sounds.EAR),
    (phrases.OFF, sounds.OFF),
)


def paired(meanings: "tuple[bytes, ...]", tunes: "tuple[bytes, ...]") -> "tuple[Term, ...]":
    return tuple((meanings[index], tunes[index]) for index in range(len(tunes)))


class Practice(Reader):
    """First the `groups` that begin a card, then the digits, then the `calls`.

    A card ends with one of the first `numbers`.
    """

    needs_sound = True

    def __init__(
        self, host: "Host", groups: "tuple[Term, ...]", numbers: int, calls: "tuple[Term, ...]"
    ) -> None:
        super().__init__(host, phrases.LEARN_THE_SOUNDS)
        numerals = tuple((b"", tune) for tune in sounds.NUMBERS[1:])
        self._terms = groups + numerals + calls + SHARED
        self._groups = len(groups)
        self._quiz = _Quiz(host, groups, numbers)

    def count(self) -> int:
        return len(self._terms)

    def title(self, line: Line) -> None:
        line.add(self.name)

    def announce(self) -> bool:
        self._play(True)
        return True

    def press(self, button: int) -> None:
        """Whatever does not move or leave plays the tune again."""
        before = self.cursor
        if button != LEFT and button != RIGHT:
            super().press(button)
        if self.cursor != before or button == LEFT or button == RIGHT or button == C:
            self._play(False)

    def sentence(self, line: Line, index: int) -> None:
        if self._terms[index][0]:
            line.add(self._terms[index][0])
            return
        number = index - self._groups + 1
        line.add(number).add(COLON)
        if number >= 5:
            line.add(number // 5).add(phrases.LONG)
        if number % 5:
            line.add(number % 5).add(phrases.SHORT)

    def action(self) -> bytes:
        return phrases.QUIZ

    def aside(self) -> bytes:
        return phrases.SHOWN_LISTEN

    def choose(self) -> None:
        self.host.push(self._quiz)

    def _play(self, is_first: bool) -> None:
        voice = self.host.say().signal(self._terms[self.cursor][1])
        self.sentence(voice, self.cursor)
        if is_first:
            voice.stop().add(phrases.GLANCE_KEYS[DOWN]).add(phrases.NEXT)
            voice.stop().add(phrases.A_DOES).add(phrases.QUIZ)


class _Quiz(Screen):
    """Plays a card. The answer is picked from a list, first its group and then its number."""

    needs_sound = True

    def __init__(self, host: "Host", groups: "tuple[Term, ...]", numbers: int) -> None:
        self._host = host
        self._groups = groups
        self._numbers = numbers
        self._rng = Rng()
        self._group = self._number = self._cursor = self._right = self._asked = 0
        self._chosen_group = -1

    def enter(self) -> None:
        self._rng.seed(self._host.seed())
        self._right = self._asked = 0
        self._pick()

    def announce(self) -> bool:
        self._ask(self._host.say())
        return True

    def press(self, button: int) -> None:
        group = self._chosen_group
        if button == LEFT or button == RIGHT:
            count = len(self._groups) if group < 0 else self._numbers
            self._cursor = self._host.step(self._cursor, count, button)
        elif button == B and group < 0:
            self._host.pop()
        elif button == B:
            self._cursor, self._chosen_group = group, -1
        elif button == A and group < 0:
            self._chosen_group, self._cursor = self._cursor, 0
        elif button == A:
            self._mark(group == self._group and self._cursor + 1 == self._number)
        else:
            self.announce()

    def headline(self, line: Line) -> None:
        line.add(phrases.WHICH_CARD)

    def describe(self, line: Line) -> None:
        self._name_choice(line.count(self._cursor + 1))

    def action(self) -> bytes:
        return phrases.CHOOSE

    def aside(self) -> bytes:
        return phrases.SHOWN_LISTEN_AGAIN

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.clear(0, LAST_BAND)
        canvas.title(canvas.line().add(phrases.WHICH_CARD))
        canvas.centred(self._score(canvas.line()), MIDDLE, LAST_BAND - BAND - 2)
        canvas.word(phrases.SHOWN_ARROWS[LEFT], 0, 24)
        canvas.word(phrases.SHOWN_ARROWS[RIGHT], WIDTH - 3, 24)
        canvas.paragraph.set(self._name_choice(canvas.line()), WIDTH // 2)
        canvas.paragraph.draw_centred(MIDDLE, 27, 2)

    def _name_choice(self, line: Line) -> Line:
        if self._chosen_group < 0:
            return line.add(self._groups[self._cursor][0])
        return line.add(self._groups[self._chosen_group][0]).add(self._cursor + 1)

    def _score(self, line: Line) -> Line:
        return line.add(self._right).add(phrases.RIGHT_OF).add(self._asked)

    def _pick(self) -> None:
        self._group = self._rng.below(len(self._groups))
        self._number = 1 + self._rng.below(self._numbers)
        self._cursor = 0
        self._chosen_group = -1

    def _play_card(self, voice: Voice) -> None:
        voice.signal(self._groups[self._group][1]).signal(sounds.NUMBERS[self._number])

    def _ask(self, voice: Voice) -> None:
        self._play_card(voice.signal(sounds.QUESTION))
        self._name_choice(voice.add(phrases.WHICH_CARD)).stop()
        voice.add(phrases.A_DOES).add(phrases.CHOOSE).stop().add(phrases.LISTEN_AGAIN)

    def _mark(self, is_right: bool) -> None:
        """The next card plays when UP asks for it, so that it is not taken for this one."""
        if self._asked == _MOST_ASKED:
            self._right = self._asked = 0
        self._asked += 1
        self._right += is_right
        voice = self._host.say().signal(sounds.RIGHT if is_right else sounds.REFUSED)
        voice.add(phrases.RIGHT if is_right else phrases.IT_WAS).add(COLON).count(self._group + 1)
        self._play_card(voice)
        voice.add(self._groups[self._group][0]).add(self._number)
        self._host.show_said()
        self._score(voice.stop()).stop().add(phrases.NEXT_CARD)
        self._pick()
