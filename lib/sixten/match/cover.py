"""What stands between one person's hand and the others."""

from sixten.audio import sounds
from sixten.base.buttons import DOWN, UP, A
from sixten.display.canvas import BAND, Canvas
from sixten.display.kernels import FLIPPED, WIDTH
from sixten.match.match import Match
from sixten.text import phrases
from sixten.text.line import Line
from sixten.ui.screen import Screen


class Cover(Screen):
    """Nothing private is shown or sounded until the next person presses UP and then A.

    Tapping one button cannot do that, and it needs neither sight nor a hold.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._is_armed = False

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
        elif button == DOWN:
            match.host.push(match.screens.last_round)
        self._is_armed = button == UP

    def describe(self, line: Line) -> None:
        if self._is_armed:
            line.add(phrases.NOW_A).tune(sounds.QUESTION)
        else:
            self._match.player(line.add(phrases.PASS_TO).tune(sounds.PASS), self._match.turn())
            line.stop().add(phrases.UP_THEN_A)

    def action(self) -> bytes:
        return phrases.SHOW_MY_CARDS if self._is_armed else b""

    def aside(self) -> bytes:
        return b"" if self._is_armed else phrases.SHOWN_LAST_ROUND

    def draw(self, canvas: Canvas, whole: bool) -> None:
        match = self._match
        canvas.clear()
        match.draw_seat(canvas, match.turn(), 22, 26)
        canvas.centred(canvas.line().add(phrases.PASS_TO), 88, 0)
        paragraph = canvas.paragraph
        paragraph.set(canvas.line().add(match.name(match.seats, match.turn())), WIDTH)
        paragraph.draw_centred(88, 18, 2)
        # The two buttons in their order, with the one that is due lit up.
        paragraph.set(canvas.line().add(phrases.SHOWN_UP), WIDTH)
        paragraph.draw_centred(74, 5 * BAND + 3, 2)
        paragraph.set(canvas.line().add(phrases.SHOWN_A), WIDTH)
        paragraph.draw_centred(102, 5 * BAND + 1, 2)
        canvas.box(92 if self._is_armed else 64, 52, 20, 2)
        if not self._is_armed:
            canvas.fill(67, 34, 14, 14, FLIPPED)


class StandIn(Screen):
    """What the room sees while someone plays by ear alone."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def prompt(self, line: Line) -> None:
        match = self._match
        line.add(match.name(match.seats, match.viewer)).add(phrases.SHOWN_BY_EAR)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        self._match.draw_public(canvas)
