"""A tide's end. The boats sail their miles, and then a list says whose they are, and why."""

from sixten.base.buttons import DOWN
from sixten.base.const import const
from sixten.display.canvas import LAST_BAND, Canvas
from sixten.display.kernels import FLIPPED, WIDTH
from sixten.display.motion import DONE, glide, stretch
from sixten.games.ebb import text
from sixten.games.ebb.art import boats, music
from sixten.games.ebb.rules.orders import NOTHING
from sixten.games.ebb.voyage import voyage_of
from sixten.match.match import Match
from sixten.text.common import SHOWN_B_PAUSES
from sixten.text.line import Line, phrase
from sixten.ui.host import Host
from sixten.ui.reader import Reader

_SAILING_MS = const(2000)
_SEA_Y = const(16)
_COURSE = const(86)  # the leader ends this far across
_LONGEST_WAKE = const(112)
_GAPS = bytes((_LONGEST_WAKE, 1)) + b"\0\0\0\1" * (_LONGEST_WAKE // 4)  # they make it dashed


class _Sailing(Reader):
    title_is_news = True

    def __init__(self, match: Match) -> None:
        super().__init__(match.host, b"")
        self._match = match
        voyage = self._voyage = voyage_of(match)
        self._table = voyage.table
        self._furthest = max(8, max(voyage.table.miles))

    def enter(self) -> None:
        super().enter()
        self.host.keys.ignore_stray_a()
        self.host.painter.animate(_SAILING_MS)
        self.host.play_music(music.SAILING)

    def announce(self) -> bool:
        """Everyone's miles are said at once, since they are the news."""
        self.title(self.host.teller.begin())
        for seat in range(self._table.players - 1):
            self.sentence(self.host.teller.begin(), seat)
        self.cursor = self._table.players - 1
        self.host.teller.tell_focus()
        self.cursor = 0
        return True

    def title(self, line: Line) -> None:
        line.say(text.TIDE_IS_OVER)

    def count(self) -> int:
        return self._table.players

    def sentence(self, line: Line, index: int) -> None:
        table = self._table
        which = table.delivered[index]
        who = self._match.words.who(index)
        if which == NOTHING:
            line.say(text.STAYS, who)
        else:
            line.say(text.SAILS, who, table.sailed(index), text.THE_ORDERS[which])
        line.item(text.AND_AN_EMPTY_HAND if index == table.went_out else b"")
        line.say(text.IN_ALL, table.miles[index])

    def action(self) -> bytes:
        return text.RESULT if self._table.winners else text.NEXT_TIDE

    def aside(self) -> bytes:
        return text.SHOWN_ASK_SEDGE if self._may_ask() else SHOWN_B_PAUSES

    def explain(self, line: Line) -> None:
        if self._may_ask() and not self._table.tide and not self.host.settings.brief:
            line.say(text.ASK_SEDGE)

    def press(self, button: int) -> None:
        if button == DOWN and self._may_ask():
            self.host.stack.open("sixten.games.ebb.shore.review", self._match)
        else:
            super().press(button)

    def ahead(self) -> "tuple[str, ...]":
        return ("sixten.games.ebb.shore.result",) if self._table.winners else ()

    def choose(self) -> None:
        if self._table.winners:
            self.host.stack.open("sixten.games.ebb.shore.result", self._match, True)
        else:
            self._match.deal_again()

    def back(self) -> None:
        self._match.pause()

    def draw(self, canvas: Canvas, whole: bool) -> None:
        progress = self.host.painter.progress()
        if not whole:
            return
        canvas.sprite(self._voyage.cast.scenery, 0, 0)
        pitch = min(14, (LAST_BAND - _SEA_Y) // self._table.players)
        for seat in range(self._table.players):
            if progress < DONE:
                self._draw_boat(canvas, seat, _SEA_Y + (seat + 1) * pitch - 14, progress)
            else:
                self._draw_row(canvas, seat, _SEA_Y + 1 + seat * pitch)

    def _may_ask(self) -> bool:
        """The answer shows a hand."""
        return self._voyage.seats.people() != 0 and not self.host.gate.keeps_secrets

    def _draw_boat(self, canvas: Canvas, seat: int, y: int, progress: int) -> None:
        table = self._table
        sailed = table.sailed(seat)
        end = table.miles[seat] * _COURSE // self._furthest
        start = (table.miles[seat] - sailed) * _COURSE // self._furthest
        x = 8 + glide(start, end, stretch(progress, 24, 200))
        for wave in range((seat * 7 - (progress >> 3)) % 16 - 16, WIDTH, 16):
            canvas.fill(wave, y + 13, 5, 1)
        canvas.cover(self._voyage.cast.sailors[seat].boat, x, y + ((progress >> 5) + seat & 1))
        if sailed:
            canvas.word(phrase(text.SHOWN_PLUS, sailed), x + 22, y + 4)
            if 24 < progress < 176:
                canvas.sprite(boats.WAKE[(progress >> 3) % 3], x - 8, y + 8)

    def _draw_row(self, canvas: Canvas, seat: int, y: int) -> None:
        voyage, table = self._voyage, self._table
        canvas.sprite(voyage.cast.sailors[seat].boatlet, 0, y)
        x = max(45, canvas.word(self._match.words.who(seat), 11, y) + 3)
        order = text.FOR_ORDERS[table.delivered[seat]]
        is_out = seat == table.went_out
        canvas.word(phrase(text.SHOWN_WITH_EMPTY_HAND, order) if is_out else order, x, y)
        sailed = table.sailed(seat)
        if sailed:
            canvas.text_before(canvas.line().say(text.SHOWN_PLUS, sailed), 113, y)
        canvas.text_before(canvas.line().say(table.miles[seat]), WIDTH - 2, y)
        canvas.fill(115, y, 13, 8, FLIPPED)
        wake = (table.miles[seat] * _LONGEST_WAKE // self._furthest + 3) // 4 * 4  # whole dashes
        canvas.fill(0, y + 8, wake, 1)
        canvas.sprite(_GAPS, wake - _LONGEST_WAKE, y + 8)


def open_screen(host: Host, match: Match) -> Reader:
    return _Sailing(match)
