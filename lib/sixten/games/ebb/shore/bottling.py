"""Entering a bottle code."""

from sixten.audio import sounds
from sixten.base.buttons import DOWN, LEFT, RIGHT, UP, A, B
from sixten.base.const import const
from sixten.display.canvas import BAND, LAST_BAND, Canvas
from sixten.display.kernels import DARK, WIDTH
from sixten.games.ebb import text, words
from sixten.games.ebb.art import boats
from sixten.games.ebb.bottle import CODES, FIRST_LONG_CODE
from sixten.games.ebb.crews import BOTTLED
from sixten.games.ebb.shore.departure import Departure
from sixten.games.ebb.shore.goals import has_sailed_a_bottle
from sixten.games.ebb.voyage import NO_CODE, voyage_of
from sixten.match.match import Match
from sixten.text.line import Line
from sixten.ui.host import Host
from sixten.ui.screen import Screen

_DIGITS = const(5)  # the first is empty in a code of four
_UNITS = (10000, 1000, 100, 10, 1)


class _Bottling(Screen):
    def __init__(self, match: Match, code: int) -> None:
        self._host = match.host
        self._voyage = voyage_of(match)
        self._code = code
        self._cursor = self._typed = 0
        self._departure = Departure(match, BOTTLED)
        self._is_new = True

    def press(self, button: int) -> None:
        host = self._host
        self._is_new = False
        self._typed = 0
        if button == LEFT or button == RIGHT:
            self._cursor = host.keys.step(self._cursor, _DIGITS, button)
        elif button == UP or button == DOWN:
            digit = self._digit(self._cursor)
            turned = (digit + (1 if button == UP else 9)) % 10
            self._code += (turned - digit) * _UNITS[self._cursor]
        elif button == A:
            self._departure.ask(0, self._code, b"")
        elif button == B:
            host.stack.pop()

    def type_digit(self, digit: int) -> None:
        """From the web page's number keys. Four in a row are a whole code, and so are five."""
        self._is_new = False
        self._typed = self._typed % _DIGITS + 1
        self._code = (self._code * 10 if self._typed > 1 else 0) + digit
        line = self._host.teller.begin()
        if self._typed >= _DIGITS - 1:
            self.title(line)
        else:
            line.say(digit)

    def title(self, line: Line) -> None:
        line.tune(sounds.QUESTION).say(words.bottle_name(self._code))

    def describe(self, line: Line) -> None:
        is_empty = not self._cursor and self._code < FIRST_LONG_CODE
        line.say(
            text.DIGIT, self._cursor + 1, text.EMPTY if is_empty else self._digit(self._cursor)
        )

    def action(self) -> bytes:
        return text.SAIL

    def explain(self, line: Line) -> None:
        if self._is_new:
            line.say(text.BOTTLE_KEYS)

    def aside(self) -> bytes:
        return text.SHOWN_DIGIT

    def draw(self, canvas: Canvas, whole: bool) -> None:
        voyage = self._voyage
        if whole:
            canvas.title(canvas.line().say(text.BOTTLE_CODE))
            canvas.sprite(boats.BOTTLE, 2, 15)
        canvas.fill(40, BAND, WIDTH, 32, DARK)
        for place in range(_DIGITS):
            x = 50 + 17 * place
            if place or self._code >= FIRST_LONG_CODE:
                canvas.large_word(self._digit(place), x, 24, 3)
            canvas.fill(x - 7, 34, 14, 3 if place == self._cursor else 1)
        canvas.clear(40, LAST_BAND - 40)
        line = canvas.line()
        if self._code == voyage.last_code and has_sailed_a_bottle(voyage):
            line.say(text.SHOWN_BEST_MILES, voyage.code_miles)
            line.say(text.PAR if voyage.code_par else b"", voyage.code_par)
        else:
            line.say(
                text.SHOWN_SHARE_IT if self._code >= FIRST_LONG_CODE else text.SHOWN_SHORT_CODE
            )
        canvas.centred(line, WIDTH // 2, 43)

    def _digit(self, place: int) -> int:
        return self._code // _UNITS[place] % 10


def open_screen(host: Host, match: Match) -> Screen:
    """With a link's code, or else with one that has just washed up."""
    voyage = voyage_of(match)
    code = voyage.linked_code
    if code == NO_CODE:
        code = FIRST_LONG_CODE + host.platform.seed() % (CODES - FIRST_LONG_CODE)
    voyage.open_link(NO_CODE)
    return _Bottling(match, code % CODES)
