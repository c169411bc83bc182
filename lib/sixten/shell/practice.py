"""Teaches a game's sounds, and quizzes its cards."""

from sixten.base.rng import Rng
from sixten.shell import sounds
from sixten.shell.buttons import DIRECTIONS, PHASE, A, B
from sixten.shell.canvas import BAND, LAST_BAND, Canvas
from sixten.shell.line import Line
from sixten.shell.reader import Reader
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match

_SHARED = (
    (b"Player, then the seat", sounds.SEAT),
    (b"Your turn", sounds.YOUR_TURN),
    (b"Pass the console", sounds.PASS),
    (b"A new deal", sounds.DEAL),
    (b"The stock, or a draw", sounds.STOCK),
    (b"Cards, then how many", sounds.CARDS),
    (b"Is, then a value", sounds.IS),
    (b"Zero, or none", sounds.NUMBERS[0]),
    (b"End of a list", sounds.EDGE),
    (b"A question", sounds.QUESTION),
    (b"Right", sounds.RIGHT),
    (b"No", sounds.REFUSED),
    (b"A hint", sounds.HINT),
    (b"A warning", sounds.WARNING),
    (b"The winner", sounds.WIN),
)


class Practice(Reader):
    """First the cards' motifs, then the numbers, then everything else."""

    needs_sound = True

    def __init__(self, match: "Match") -> None:
        super().__init__(match.console, b"Learn the sounds")
        self._groups = match.groups
        self._numbers = match.numbers_in(0)
        self._others = match.calls + _SHARED
        self._quiz = _Quiz(match)

    def count(self) -> int:
        return len(self._groups) + self._numbers + len(self._others)

    def sentence(self, line: Line, index: int) -> None:
        number = index - len(self._groups) + 1
        if number < 1:
            line.term(self._groups[index])
        elif number <= self._numbers:
            line.number(number).glue(b":")
            if number >= 5:
                line.digits(number // 5).add(b"long")
            if number % 5:
                line.digits(number % 5).add(b"short")
        else:
            line.term(self._others[number - self._numbers - 1])

    def action(self) -> bytes:
        return b"Quiz"

    def aside(self) -> bytes:
        return b"\x06\x07 Listen"

    def choose(self) -> None:
        self.console.push(self._quiz)


class _Quiz(Screen):
    """Plays a card. The answer is picked by its place in a list, so that no sight is needed."""

    needs_sound = True

    def __init__(self, match: "Match") -> None:
        super().__init__(match.console)
        self._match = match
        self._rng = Rng()
        self._group = self._number = self._cursor = self._right = self._asked = 0
        self._chosen_group = -1

    def enter(self) -> None:
        self._rng.seed(self.console.platform.seed())
        self._right = self._asked = 0
        self._pick()

    def announce(self) -> None:
        voice = self.console.voice.begin(False).effect(sounds.QUESTION)
        self._sound_card()
        self.describe_choice(voice.add(b"Which card is this?"))
        voice.stop().add(b"A: Choose. PHASE: Listen again")
        voice.end()

    def press(self, button: int) -> None:
        match = self._match
        group = self._chosen_group
        if DIRECTIONS[button]:
            count = len(match.groups) if group < 0 else match.numbers_in(group)
            self._cursor = self.step(self._cursor, count, button)
        elif button == PHASE:
            self.announce()
        elif button == B and group < 0:
            self.console.pop()
        elif button == B:
            self._cursor, self._chosen_group = group, -1
        elif button == A and group >= 0:
            self._mark(group, self._cursor + 1)
        elif button == A and match.numbers_in(self._cursor):
            self._chosen_group, self._cursor = self._cursor, 0
        elif button == A:
            self._mark(self._cursor, 0)

    def describe_choice(self, line: Line) -> None:
        if self._chosen_group < 0:
            line.add(self._match.groups[self._cursor][0])
        else:
            line.add(self._match.groups[self._chosen_group][0]).digits(self._cursor + 1)

    def headline(self, line: Line) -> None:
        line.add(b"Which card?")

    def describe(self, line: Line) -> None:
        self.describe_choice(line.count(self._cursor + 1))

    def action(self) -> bytes:
        return b"Choose"

    def aside(self) -> bytes:
        return b"\x03 Listen again"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        line = self.console.line.clear()
        self.headline(line)
        self._score(line)
        canvas.title(line)
        canvas.clear(BAND, LAST_BAND - BAND)
        self.describe_choice(line.clear())
        x = 64 - canvas.width(line)
        canvas.word(b"\x04", 0, 28)
        canvas.word(b"\x05", 125, 28)
        for index in range(line.size):
            canvas.large_word(line.words[index], x, 25, 2)
            x += canvas.word_width(line.words[index]) * 2

    def _score(self, line: Line) -> None:
        line.digits(self._right).add(b"right of").digits(self._asked)

    def _pick(self) -> None:
        self._group = self._rng.below(len(self._match.groups))
        numbers = self._match.numbers_in(self._group)
        self._number = 1 + self._rng.below(numbers) if numbers else 0
        self._cursor = 0
        self._chosen_group = -1

    def _sound_card(self) -> None:
        self.console.voice.effect(self._match.groups[self._group][1])
        if self._number:
            self.console.voice.effect(sounds.NUMBERS[self._number])

    def _mark(self, group: int, number: int) -> None:
        right = group == self._group and number == self._number
        if self._asked == 99:
            self._right = self._asked = 0
        self._asked += 1
        self._right += right
        voice = self.console.voice.begin().effect(sounds.RIGHT if right else sounds.REFUSED)
        self._verdict(self.console.notice(), right)
        self._verdict(voice, right)
        self._score(voice.stop())
        voice.end()
        self._pick()
        self.announce()

    def _verdict(self, line: Line, right: bool) -> None:
        line.add(b"Right:" if right else b"No, it was").add(self._match.groups[self._group][0])
        if self._number:
            line.digits(self._number)
        if not right:
            line.count(self._group + 1).tune(self._match.groups[self._group][1])
            if self._number:
                line.count(self._number)
