"""Screens that only tell: status, the ten phases, a player's piles, and the records."""

from sixten.base.const import const
from sixten.games.retired.rules.deck import PHASES, RUN, WILD
from sixten.phases import words
from sixten.phases.pictures import CARD_PITCH
from sixten.shell import sounds
from sixten.shell.canvas import BAND, DARK, LAST_BAND, LIT, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

_CARDS_A_ROW = const(11)
_OWN_SENTENCES = const(3)


class _MatchReader(Reader):
    def __init__(self, match: "PhasesMatch", name: bytes) -> None:
        super().__init__(match.console, name)
        self.match = match


class Status(_MatchReader):
    private = True
    most_shown = 2

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match, b"Status")

    def count(self) -> int:
        return _OWN_SENTENCES + self.match.table.players * 2

    def sentence(self, line: Line, index: int) -> None:
        match = self.match
        seat = index - _OWN_SENTENCES >> 1
        if index == 0:
            hand = match.hand()
            for slot in range(hand.size):
                words.card(line.glue(b",") if slot else line.add(b"Hand:"), hand.at[slot])
        elif index == 1:
            match.top_discard(line)
        elif index == 2:
            words.phase(line, match.table.seats[match.turn()].phase)
        elif index & 1:
            match.seat_summary(line, seat)
            words.score(line.glue(b","), match.table.seats[seat].score)
            words.hands_won(line.glue(b","), match.table.seats[seat].wins)
        else:
            match.owner(line, seat, b"Your").add(b"piles:")
            for pile in match.table.seats[seat].piles:
                if pile.size:
                    words.card_count(words.pile(line, pile).glue(b","), pile.size).glue(b".")
            if not match.table.seats[seat].is_down():
                line.add(b"none").count(0)


class AllPhases(_MatchReader):
    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match, b"The ten phases")

    def count(self) -> int:
        return PHASES

    def sentence(self, line: Line, index: int) -> None:
        words.phase(line, index + 1)

    def aside(self) -> bytes:
        return b"\x03 Next"


class Records(_MatchReader):
    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match, b"Records")

    def count(self) -> int:
        return 3

    def sentence(self, line: Line, index: int) -> None:
        match = self.match
        if index < 2:
            line.add(b"Games won:" if index else b"Games played:").count(index + 1).tune(sounds.IS)
            line.number(match.won if index else match.played)
        elif match.has_best:
            words.score(line.add(b"Best"), match.best).add(b"in ten phases")
        else:
            line.add(b"No ten-phase game won yet").tune(sounds.SCORE)


class PlayerPiles(_MatchReader):
    """The player's phase and score, then each card of their piles."""

    edge = b"End of piles"

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match, b"")
        self.seat = 0

    def count(self) -> int:
        piles = self.match.table.seats[self.seat].piles
        return 1 + piles[0].size + piles[1].size

    def title(self, line: Line) -> None:
        self.match.player(line, self.seat, b"You")

    def sentence(self, line: Line, index: int) -> None:
        seat = self.match.table.seats[self.seat]
        if not index:
            words.score(words.phase(line, seat.phase).glue(b","), seat.score)
            return
        second = index > seat.piles[0].size
        pile = seat.piles[second]
        place = index - 1 - (seat.piles[0].size if second else 0)
        if not place:
            words.pile(line.add(b"The"), pile).glue(b":")
        words.card(line, pile.at[place])
        if pile.at[place] == WILD and pile.kind == RUN:
            line.add(b"as").number(pile.value + place)

    def aside(self) -> bytes:
        return b"\x04\x05 Cards" if self.count() > 1 else b""

    def draw(self, canvas: Canvas, whole: bool) -> None:
        seat = self.match.table.seats[self.seat]
        line = self.console.line
        if whole:
            self.title(line.clear())
            canvas.title(line)
            words.score(line.clear(), seat.score)
            canvas.text(line, WIDTH - 1 - canvas.width(line), 0, DARK)
            canvas.text(words.phase(line.clear(), seat.phase), 2, BAND + 1)
            if not seat.is_down():
                canvas.word(b"Not laid yet", 2, 30)
        if seat.is_down():
            canvas.clear(18, LAST_BAND - 18)
            self._draw_pile(canvas, 0, self.cursor - 1, 20)
            self._draw_pile(canvas, 1, self.cursor - 1 - seat.piles[0].size, 38)

    def _draw_pile(self, canvas: Canvas, index: int, cursor: int, y: int) -> None:
        """A lone pile takes both rows. One that is longer still scrolls, with arrows to say so."""
        piles = self.match.table.seats[self.seat].piles
        pile = piles[index]
        fit = _CARDS_A_ROW if piles[1].size else 2 * _CARDS_A_ROW
        first = cursor - cursor % fit if 0 <= cursor < pile.size else 0
        for place in range(first, min(pile.size, first + fit)):
            x = 4 + (place - first) % _CARDS_A_ROW * CARD_PITCH
            top = y + (place - first) // _CARDS_A_ROW * 18
            self.match.view.pictures.card(pile.at[place], x, top)
            if place == cursor:
                canvas.frame.fill_rect(x + 2, top + 15, 6, 2, LIT)
        if first:
            canvas.word(b"\x04", 0, y + 3)
        if first + fit < pile.size:
            canvas.word(b"\x05", WIDTH - 3, y + 3)
