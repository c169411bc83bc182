"""The result as a picture: each face stands on its families, and the winners wear crowns."""

from sixten.base.const import const
from sixten.display.art import winning
from sixten.display.canvas import BAND, MIDDLE, Canvas
from sixten.display.fireworks import fireworks
from sixten.display.motion import DONE, glide, stretch
from sixten.games.dots import text
from sixten.games.dots.art import music
from sixten.games.dots.rules.deck import FAMILIES
from sixten.games.dots.screens.pictures import draw_tower, storey_pitch, tower_x
from sixten.games.dots.sitting import LAST_STEP, sitting_of
from sixten.games.dots.words import DotsWords, team_result
from sixten.match.match import Match
from sixten.text import common
from sixten.text.line import Line
from sixten.ui.host import Host
from sixten.ui.reader import Reader

_CELEBRATION_MS = const(3600)
_RISING_MS = const(900)
_SPARKS = b"\x00\x0a\x71\x0c\x29\x08\x48\x09\x14\x10\x5d\x12"


class _Result(Reader):
    title_is_news = True

    def __init__(self, match: Match) -> None:
        super().__init__(match.host, b"")
        assert isinstance(match.words, DotsWords)
        self._match = match
        self._words = match.words
        self._sitting = sitting = sitting_of(match)
        self._table = table = sitting.table
        self._ranked = [
            seat
            for families in range(FAMILIES, -1, -1)
            for seat in range(table.players)
            if table.families(seat) == families
        ]
        self._pitch = storey_pitch(sitting)
        self._is_won = table.winners & sitting.seats.people() != 0
        self._is_grown = self._is_won and table.is_small() and sitting.step_played() == LAST_STEP

    def enter(self) -> None:
        super().enter()
        self.host.keys.ignore_stray_a()
        self.host.painter.animate(_CELEBRATION_MS if self._is_won else _RISING_MS)
        won = music.TEAM_WON if self._table.coop else music.WON
        self.host.play_music(won if self._is_won else music.LOST)

    def title(self, line: Line) -> None:
        self._headline(line.say(common.GAME_OVER))

    def count(self) -> int:
        return self._table.coop + self._table.players

    def sentence(self, line: Line, index: int) -> None:
        table = self._table
        if index < table.coop:
            team_result(line, table.questions, self._sitting.play_ms // 1000)
            return
        seat = self._ranked[index - table.coop]
        self._words.score(line, seat)
        if table.winners >> seat & 1 and not table.coop:
            line.item(common.WON)

    def action(self) -> bytes:
        return common.CONTINUE if self._is_grown else common.NEW_GAME

    def explain(self, line: Line) -> None:
        if self._table.is_small() and not self.cursor:
            growing = text.GROWING[self._sitting.step_played()]
            line.say(growing if self._is_won else text.WELL_PLAYED)
            line.say(text.BACK_FOR_HOME)

    def aside(self) -> bytes:
        return common.SHOWN_HOME

    def choose(self) -> None:
        if self._is_grown:
            self.back()
            self.host.stack.open(self._match.front, self._match)
        else:
            self._match.play_again()

    def back(self) -> None:
        self._match.close()
        self.host.go_home()

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if not whole:
            return
        sitting, table = self._sitting, self._table
        progress = self.host.painter.progress()
        risen = stretch(progress, 0, 64) if self._is_won else progress
        crowned = stretch(progress, 64, 96) if self._is_won else DONE
        line = canvas.line()
        self._headline(line)
        if table.coop:
            line.say(text.QUESTIONS, table.questions)
        canvas.centred(line, MIDDLE, 0)
        if self._is_won and risen == DONE:
            fireworks(canvas, _SPARKS, progress, 8)
        for seat in range(table.players):
            x = tower_x(table.players, seat)
            y = draw_tower(canvas, sitting, seat, x, self._pitch, risen)
            if table.winners >> seat & 1 and risen == DONE:
                canvas.cover(winning.CROWN, x, glide(BAND, y - 11, crowned))

    def _headline(self, line: Line) -> None:
        if not self._table.coop:
            self._words.winners(line)
        else:
            line.say(text.A_NEW_BEST if self._sitting.is_best else text.ALL_DONE)


def open_screen(host: Host, match: Match) -> Reader:
    return _Result(match)
