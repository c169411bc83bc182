"""The end of a hand: the tally, one player at a time, then the scores or the winner."""

from sixten.games.retired.rules.deck import POINTS, RANK
from sixten.phases import words
from sixten.phases.table_screen import TableScreen
from sixten.phases.table_view import NONE, TableView
from sixten.shell import icons, sounds
from sixten.shell.buttons import DIRECTIONS, A, B
from sixten.shell.canvas import BAND, LAST_BAND, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.screen import KEY_A, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch


class Tally(TableScreen):
    """Everyone but the winner, from the hand's leader round."""

    private = False
    animates = True

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self._steps = self._seat = 0
        self._slot = NONE  # the arrows go from the sum through the cards that make it
        self._hand_over = HandOver(match)
        self._game_over = GameOver(match)

    def enter(self) -> None:
        self._steps = -1
        self._next()

    def announce(self) -> None:
        self.console.tell_focus(
            False, sounds.SCORE if not self.console.voice.public_by_ear else b""
        )

    def press(self, button: int) -> None:
        if button == A:
            self._next()
            if self.console.screen is self:
                self.announce()
        elif DIRECTIONS[button]:
            size = self.match.game.hands[self._seat].size
            self._slot = self.step(self._slot + 1, size + 1, button) - 1

    def describe(self, line: Line) -> None:
        if self._slot != NONE:
            card = self.match.game.hands[self._seat].at[self._slot]
            words.score(words.card(line, card).glue(b","), POINTS[card & RANK])
            return
        self.match.subject(line, self._seat, b"add")
        line.tune(sounds.SCORE).number(self.match.game.points(self._seat)).glue(b",")
        line.add(b"total").tune(sounds.IS).number(self.table.seats[self._seat].score)

    def action(self) -> bytes:
        return b"Next"

    def draw_prompt(self, canvas: Canvas, y: int) -> None:
        self.console.painter.prompt.forget()
        super().draw_prompt(canvas, y)
        if y == self.prompt_y:
            line = (
                self.console.line.clear().add(b"+").glue_number(self.match.game.points(self._seat))
            )
            line.add(b"makes").number(self.table.seats[self._seat].score)
            canvas.text(line, WIDTH + 1 - canvas.width(line), y)

    def aim(self, view: TableView) -> None:
        view.seat = self._seat
        view.slot = self._slot
        view.face_up = True
        view.active = NONE if self.console.painter.beat & 2 else self._seat

    def _next(self) -> None:
        table = self.table
        self._slot = NONE
        self._steps += 1
        if not table.seats[(table.first + self._steps) % table.players].cards:
            self._steps += 1
        self._seat = (table.first + self._steps) % table.players
        if self._steps >= table.players:
            self.console.replace(self._game_over if table.winners else self._hand_over)


class Scores(Screen):
    edge = b"End of players"

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match.console)
        self.match = match
        self.table = match.table
        self._cursor = 0

    def enter(self) -> None:
        self._cursor = 0

    def press(self, button: int) -> None:
        if DIRECTIONS[button]:
            self._cursor = self.step(self._cursor, self.table.players, button)
        elif button == A:
            self.choose()
        elif button == B:
            self.back()

    def choose(self) -> None:
        self.console.pop()

    def back(self) -> None:
        self.console.pop()

    def title(self, line: Line) -> None:
        line.add(b"Scores").tune(sounds.PAGES)

    def describe(self, line: Line) -> None:
        self.match.player(line, self._cursor, b"You").glue(b":")
        line.add(b"phase").tune(words.PHASE).number(self._phase(self._cursor)).glue(b",")
        words.score(line, self.table.seats[self._cursor].score)
        words.hands_won(line.glue(b","), self.table.seats[self._cursor].wins)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        line = self.console.line
        if whole:
            self.title(line.clear())
            canvas.title(line)
            canvas.word(b"Phase", 50, BAND + 1)
            canvas.sprite(canvas.icons, icons.STAR, 85, BAND + 3)
            canvas.word(b"Score", 104, BAND + 1)
            for seat in range(self.table.players):
                self._draw_row(canvas, seat, 18 + seat * 9)
        canvas.frame.fill_rect(0, 18, 4, LAST_BAND - 18, 0)
        canvas.sprite(canvas.icons, icons.POINTER, 0, 20 + self._cursor * 9)

    def _phase(self, index: int) -> int:
        """Between hands, the one that comes next."""
        seat = self.table.seats[index]
        moves_on = self.match.has_ended() and seat.is_down() and not self.table.winners
        return seat.phase + moves_on

    def _draw_row(self, canvas: Canvas, index: int, y: int) -> None:
        seat = self.table.seats[index]
        line = self.console.line
        canvas.text(self.match.player(line.clear(), index, b"You"), 5, y)
        line.clear().number(seat.phase)
        if self._phase(index) != seat.phase:
            line.add(b"\x05").number(seat.phase + 1)
        elif self.table.winners >> index & 1:
            line.add(b"won")
        canvas.text(line, 50, y)
        canvas.text(line.clear().number(min(seat.wins, 999)), 85, y)
        canvas.text(line, WIDTH - canvas.width(line.clear().number(seat.score)), y)


class HandOver(Scores):
    title_is_news = True

    def title(self, line: Line) -> None:
        turn = self.table.turn
        if self.table.seats[turn].cards:
            line.tune(words.BLOCKED).add(b"Nobody wins the hand")
        else:
            self.match.subject(line.tune(words.WENT_OUT), turn, b"win").add(b"the hand")

    def action(self) -> bytes:
        return b"Deal the next hand"

    def choose(self) -> None:
        self.match.deal_again()

    def back(self) -> None:
        self.console.replace(self.match.ending_screen)


class GameOver(Scores):
    title_is_news = True
    animates = True

    def enter(self) -> None:
        super().enter()
        self.match.count_result()
        self.console.ignore_stray_a()

    def announce(self) -> None:
        self.console.tell_focus(True, b"" if self.console.voice.public_by_ear else sounds.WIN)

    def title(self, line: Line) -> None:
        self.match.name_winners(line.add(b"Game over."), self.table.winners)

    def action(self) -> bytes:
        return b"NEW GAME"

    def prompt(self, line: Line) -> None:
        line.add(KEY_A)
        if self.console.painter.beat & 7 < 5:
            line.add(self.action())

    def aside(self) -> bytes:
        return b"\x02 Home"

    def choose(self) -> None:
        self.match.play_again()

    def back(self) -> None:
        self.console.go_home()
