"""The result as a picture: each face stands on its families, and the winners wear crowns."""

from sixten.audio import sounds
from sixten.base.const import const
from sixten.display.art import winning
from sixten.display.canvas import BAND, LAST_BAND, MIDDLE, Canvas
from sixten.display.fireworks import fireworks
from sixten.display.motion import DONE, glide, stretch
from sixten.games.dots import phrases, words
from sixten.games.dots.art import music
from sixten.games.dots.menus.team import team_result
from sixten.games.dots.rules.deck import FAMILIES
from sixten.games.dots.screens.pictures import draw_tower, tower_x
from sixten.games.dots.sitting import Sitting
from sixten.text import phrases as shared
from sixten.text.line import COMMA, Line
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_CELEBRATION_MS = const(3600)
_RISING_MS = const(900)
_SPARKS = b"\x00\x0a\x71\x0c\x29\x08\x48\x09\x14\x10\x5d\x12"


class _Result(Reader):
    title_is_news = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.host, b"")
        self._sitting = sitting
        self._table = table = sitting.table
        self._ranked = [
            seat
            for families in range(FAMILIES, -1, -1)
            for seat in range(table.players)
            if table.families(seat) == families
        ]
        self._is_won = table.winners & sitting.seats.people() != 0

    def enter(self) -> None:
        super().enter()
        self.host.ignore_stray_a()
        self.host.animate(_CELEBRATION_MS if self._is_won else _RISING_MS)
        won = music.TEAM_WON if self._table.coop else music.WON
        self.host.play_music(won if self._is_won else music.LOST)

    def title(self, line: Line) -> None:
        self._headline(line.add(shared.GAME_OVER).stop())

    def count(self) -> int:
        return self._table.coop + self._table.players

    def sentence(self, line: Line, index: int) -> None:
        table = self._table
        if index < table.coop:
            team_result(line, table.questions, self._sitting.play_ms // 1000)
            return
        seat = self._ranked[index - table.coop]
        words.score(self._sitting, line, seat)
        if table.winners >> seat & 1 and not table.coop:
            line.add(COMMA).add(phrases.WON)

    def action(self) -> bytes:
        return shared.NEW_GAME

    def aside(self) -> bytes:
        return shared.SHOWN_HOME

    def choose(self) -> None:
        self._sitting.play_again()

    def back(self) -> None:
        self.host.go_home()

    def draw(self, canvas: Canvas, whole: bool) -> None:
        sitting, table = self._sitting, self._table
        progress = self.host.progress()
        risen = stretch(progress, 0, 64) if self._is_won else progress
        crowned = stretch(progress, 64, 96) if self._is_won else DONE
        canvas.clear(0, LAST_BAND)
        line = canvas.line()
        self._headline(line)
        if table.coop:
            line.amount(table.questions, phrases.QUESTIONS)
        canvas.centred(line, MIDDLE, 0)
        if self._is_won and risen == DONE:
            fireworks(canvas, _SPARKS, progress, 8)
        for seat in range(table.players):
            x = tower_x(table.players, seat)
            y = draw_tower(canvas, sitting, seat, x, risen)
            if table.winners >> seat & 1 and risen == DONE:
                canvas.cover(winning.CROWN, x, glide(BAND, y - 11, crowned))

    def _headline(self, line: Line) -> None:
        if not self._table.coop:
            self._sitting.name_winners(line)
        elif self._sitting.is_best:
            line.add(phrases.A_NEW_BEST).tune(sounds.WIN).tune(sounds.RIGHT)
        else:
            line.add(phrases.ALL_DONE).tune(sounds.WIN)


def open_screen(host: "Host", sitting: Sitting) -> Reader:
    return _Result(sitting)
