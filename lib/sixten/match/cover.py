"""What stands between one person's hand and the others. Only a passed game loads it."""

from sixten.audio import sounds
from sixten.base.buttons import DOWN, RIGHT, UP, A, B, C
from sixten.display.canvas import MIDDLE, Canvas
from sixten.display.kernels import FLIPPED, WIDTH
from sixten.match.match import Match
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.screen import Screen


class _Cover(Screen):
    """Nothing private is shown or sounded until the next person presses UP and then A.

    Tapping one button cannot do that, and it needs neither sight nor a hold.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._is_armed = False
        self._ring_x = 0

    def enter(self) -> None:
        self._is_armed = False

    def resume(self) -> None:
        self._is_armed = False

    def announce(self) -> bool:
        self._match.host.tell_focus(False, sounds.PASS)
        return True

    def press(self, button: int) -> None:
        match = self._match
        if button == A and self._is_armed:
            match.set_viewer(match.turn())
            match.host.replace(match.screens.turn)
        elif button == DOWN or button == C:
            match.host.open(match.last_round, match)
        elif button == B:
            match.host.push(match.screens.pause)
        self._is_armed = button == UP

    def describe(self, line: Line) -> None:
        if self._is_armed:
            line.add(phrases.NOW_A).tune(sounds.QUESTION)
        else:
            self._match.player(line.add(phrases.PASS_TO).tune(sounds.PASS), self._match.turn())
            line.stop().add(phrases.UP_THEN_A)

    def action(self) -> bytes:
        return phrases.SHOW_MY_CARDS if self._is_armed else b""

    def prompt(self, line: Line) -> None:
        super().prompt(line) if self._is_armed else line.add(phrases.SHOWN_UP_THEN_A)

    def aside(self) -> bytes:
        return b"" if self._is_armed else phrases.SHOWN_LAST_ROUND

    def draw(self, canvas: Canvas, whole: bool) -> None:
        """A console on its way to a player. Of its two buttons, the one that is due is ringed."""
        match, paragraph = self._match, canvas.paragraph
        if whole:
            line = canvas.line().add(phrases.PASS_TO).add(match.name(match.seats, match.turn()))
            canvas.centred(line, MIDDLE, 1)
            match.draw_seat(canvas, match.turn(), 108, 32)
            canvas.box(0, 16, 78, 32)
            canvas.box(28, 22, 22, 20)
            for card in range(3):
                canvas.fill(31 + 6 * card, 29 - 2 * (card & 1), 4, 8)
            canvas.word(phrases.SHOWN_ARROWS[RIGHT], 82, 28)
            paragraph.set(canvas.line().add(phrases.SHOWN_UP), WIDTH)
            paragraph.draw_centred(14, 33, 2)
            paragraph.set(canvas.line().add(phrases.SHOWN_A), WIDTH)
            paragraph.draw_centred(64, 32, 2)
        else:
            _flip_ring(canvas, self._ring_x)
        self._ring_x = 53 if self._is_armed else 3
        _flip_ring(canvas, self._ring_x)


def _flip_ring(canvas: Canvas, x: int) -> None:
    canvas.fill(x, 20, 22, 24, FLIPPED)
    canvas.fill(x + 2, 23, 18, 18, FLIPPED)


def open_part(match: Match) -> Screen:
    return _Cover(match)
