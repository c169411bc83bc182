"""A voyage's end: who won and why, and then each new stamp."""

from sixten.audio import sounds
from sixten.base.bits import nth, ones
from sixten.base.buttons import DIRECTIONS, A, B
from sixten.base.const import const
from sixten.display.art import winning
from sixten.display.canvas import MIDDLE, Canvas
from sixten.display.fireworks import fireworks
from sixten.display.kernels import FLIPPED, WIDTH
from sixten.display.motion import DONE, glide, stretch
from sixten.games.ebb import captain_phrases, phrases, stamps, words
from sixten.games.ebb.art import boats, chart, music
from sixten.games.ebb.computer.captains import SEDGE
from sixten.games.ebb.crews import BOTTLED, CHARTED
from sixten.games.ebb.remarks import CROSS, PLEASED
from sixten.games.ebb.shore.goals import word_goal
from sixten.games.ebb.voyage import Voyage
from sixten.text import phrases as shared
from sixten.text.line import Line
from sixten.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_CELEBRATION_MS = const(4000)
_ARRIVAL_MS = const(700)
_STAMPING_MS = const(400)
_SPARKS = b"\x02\x00\x46\x01\x5c\x08\x16\x04\x58\x00"
_NO_CAPTAIN = const(-1)


class _Result(Screen):
    """Its pages are the winner, the standings with a captain's word, and then the stamps."""

    title_is_news = True

    def __init__(self, voyage: Voyage) -> None:
        self._voyage = voyage
        self._host = voyage.host
        table = self._table = voyage.table
        self._page = 0
        self._ranked = sorted(
            range(table.players), key=lambda seat: table.cards[seat] - 16 * table.miles[seat]
        )
        self._is_won = table.winners & voyage.seats.people() != 0
        captains = [seat for seat in self._ranked if voyage.cast.sailors[seat].portraits]
        self._captain = captains[0] if captains and voyage.host.settings.remarks else _NO_CAPTAIN

    def enter(self) -> None:
        self._host.ignore_stray_a()
        self._host.animate(_CELEBRATION_MS if self._is_won else _ARRIVAL_MS)
        won = music.SHARED if ones(self._table.winners) > 1 else music.WON
        self._host.play_music(won if self._is_won else music.LOST)

    def press(self, button: int) -> None:
        pages = self._pages()
        page = self._page
        if DIRECTIONS[button]:
            page = self._host.step(page, pages, button)
        elif button == A and page + 1 < pages:
            page += 1
        elif button == B or (button == A and self._voyage.seats.kind == CHARTED):
            self._host.go_home()
            self._host.open(self._voyage.set_up, self._voyage)
        elif button == A:
            self._voyage.play_again()
        if page != self._page:
            self._page = page
            self._host.animate(_STAMPING_MS if page > 1 else 0)
            if page > 1:
                self._host.play_music(music.STAMPED)

    def title(self, line: Line) -> None:
        line.add(shared.GAME_OVER)

    def describe(self, line: Line) -> None:
        voyage = self._voyage
        if self._page == 0:
            voyage.name_winners(line)
            self._reason(line)
        elif self._page == 1:
            for seat in self._ranked:
                words.standing(voyage, line.stop(), seat)
            if voyage.seats.kind == BOTTLED:
                words.bottle(line.stop(), voyage.seats.code)
            if self._captain != _NO_CAPTAIN:
                voyage.subject(line.stop(), self._captain, phrases.SAYS).add(self._remark())
        else:
            self._word_stamp(line.add(phrases.NEW_STAMP).tune(sounds.RIGHT))

    def action(self) -> bytes:
        if self._page + 1 < self._pages():
            return shared.NEXT
        return phrases.CHART if self._voyage.seats.kind == CHARTED else phrases.SAIL_AGAIN

    def aside(self) -> bytes:
        return b"" if self.action() == phrases.CHART else phrases.SHOWN_CHART

    def draw(self, canvas: Canvas, whole: bool) -> None:
        canvas.clear()
        if self._page == 0:
            self._draw_winner(canvas, self._host.progress())
        elif self._page == 1:
            self._draw_standings(canvas)
        else:
            self._draw_stamp(canvas, self._host.progress())

    def _pages(self) -> int:
        return 2 + ones(self._voyage.new_stamps)

    def _reason(self, line: Line) -> Line:
        table = self._table
        first, second = self._ranked[0], self._ranked[1]
        words.miles(line, table.miles[first]).stop()
        lead = table.miles[first] - table.miles[second]
        if lead:
            return line.add(phrases.AHEAD_BY).tune(sounds.IS).number(lead)
        return line.add(phrases.SAME_CARDS if ones(table.winners) > 1 else phrases.FEWER_CARDS)

    def _remark(self) -> bytes:
        has_won = self._table.winners >> self._captain & 1
        remarks = captain_phrases.TRIUMPHS if has_won else captain_phrases.DEFEATS
        return remarks[self._voyage.seats.at[self._captain].level - SEDGE]

    def _word_stamp(self, line: Line) -> Line:
        sea, stamp = self._voyage.seats.sea, nth(self._voyage.new_stamps, self._page - 2)
        word_goal(line, sea, stamp)
        return line.stop().add(phrases.NEW_SEA) if not stamp and sea + 1 < stamps.SEAS else line

    def _draw_winner(self, canvas: Canvas, progress: int) -> None:
        """A person's boat comes home to fireworks. A rival's only gets there."""
        voyage = self._voyage
        people = self._table.winners & voyage.seats.people()
        sailor = voyage.cast.sailors[nth(people or self._table.winners, 0)]
        arrived = stretch(progress, 0, 64) if self._is_won else progress
        x = glide(-40, 44, arrived)
        canvas.sprite(boats.LIGHTHOUSE[self._is_won and progress >> 4 & 1 ^ 1], WIDTH - 17, -2)
        if self._is_won:
            canvas.enlarge(sailor.boat, x, 9 + (progress >> 4 & 1))
            if arrived == DONE:
                canvas.cover(winning.CROWN, x + 12, 0)
                fireworks(canvas, _SPARKS, min(progress, DONE - 4), 9)
        else:
            canvas.sprite(sailor.boat, x + 36, 23)
            if sailor.portraits:
                canvas.sprite(sailor.portraits[PLEASED], 14, 10)
        for wave in range(-(progress >> 2 & 7), WIDTH, 8):
            canvas.fill(wave, 37, 5, 1)
        line = canvas.line()
        voyage.name_winners(line)
        canvas.centred(line, MIDDLE, 39)
        canvas.fill(0, 39, WIDTH, 8, FLIPPED)
        table = self._table
        is_tie = table.miles[self._ranked[0]] == table.miles[self._ranked[1]]
        line = canvas.line()
        if is_tie:
            line.add(phrases.SHOWN_TIES[ones(table.winners) > 1])
        canvas.centred(line if is_tie else self._reason(line), MIDDLE, 48)

    def _draw_standings(self, canvas: Canvas) -> None:
        voyage, table = self._voyage, self._table
        line = canvas.line()
        if voyage.seats.kind == BOTTLED:
            canvas.title(words.bottle(line, voyage.seats.code))
        else:
            canvas.title(line.add(phrases.SEAS[voyage.seats.sea]))
        y = 10
        for seat in self._ranked:
            canvas.sprite(voyage.cast.sailors[seat].boatlet, 27, y)
            canvas.text(voyage.player(canvas.line(), seat), 39, y)
            canvas.text_before(canvas.line().amount(table.miles[seat], phrases.MILES), 117, y)
            canvas.fill(120, y, 7, 8)
            canvas.small_number(table.cards[seat], 122, y + 2)
            y += 9
        if self._captain != _NO_CAPTAIN:
            mood = PLEASED if table.winners >> self._captain & 1 else CROSS
            canvas.sprite(voyage.cast.sailors[self._captain].portraits[mood], 0, 21)
            end = canvas.word(self._remark(), 2, 46)
            canvas.fill(0, 46, end + 1, 9, FLIPPED)

    def _draw_stamp(self, canvas: Canvas, progress: int) -> None:
        canvas.title(canvas.line().add(phrases.NEW_STAMP))
        scale = glide(7, 2, progress)
        stamp = chart.STAMP[nth(self._voyage.new_stamps, self._page - 2)]
        canvas.enlarge(stamp, 19 - 15 * scale // 2, 31 - 15 * scale // 2, scale)
        if progress == DONE:
            canvas.paragraph.set(self._word_stamp(canvas.line()), WIDTH - 40, True)
            canvas.paragraph.draw_centred(84, 31)


def open_screen(host: "Host", voyage: Voyage) -> Screen:
    return _Result(voyage)
