"""Screens that only tell: the table, the status, the result and the records."""

from sixten.dots import art, words
from sixten.dots.pictures import CARD_WIDTH, HAND_Y, NONE, PITCH
from sixten.games.dots.rules.deck import FAMILIES, NOBODY, TEAM_SIZES
from sixten.shell import sounds
from sixten.shell.canvas import LAST_BAND, LIT, Canvas
from sixten.shell.line import Line
from sixten.shell.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.dots.match import DotsMatch


class _MatchReader(Reader):
    def __init__(self, match: "DotsMatch", name: bytes) -> None:
        super().__init__(match.console, name)
        self.match = match
        self.table = match.table

    def seat_or_stock(self, line: Line, seat: int) -> None:
        table = self.table
        if seat == table.players:
            line.add(b"Stock:").tune(sounds.STOCK).amount(table.stock, b"card", b"cards")
            return
        self.match.player(line, seat, b"You").glue(b":").tune(sounds.CARDS)
        line.amount(table.cards[seat], b"card,", b"cards,").tune(words.FAMILY[1])
        line.amount(table.families(seat), b"family", b"families")


class Families(_MatchReader):
    """Each family, and who has laid it."""

    edge = b"End of table"

    def __init__(self, match: "DotsMatch") -> None:
        super().__init__(match, b"Table")

    def count(self) -> int:
        return FAMILIES

    def sentence(self, line: Line, index: int) -> None:
        line.term(words.FAMILIES[index]).glue(b":")
        if self.table.laid_by[index] == NOBODY:
            line.add(b"in play")
        else:
            self.match.player(line.add(b"laid by"), self.table.laid_by[index])

    def aside(self) -> bytes:
        return b"\x04\x05 Families"

    def draw(self, canvas: Canvas, whole: bool) -> None:
        pictures = self.match.pictures
        if whole:
            pictures.players(NONE if self.table.winners else self.table.turn)
        canvas.clear(HAND_Y + (0 if whole else 20), LAST_BAND - HAND_Y - (0 if whole else 20))
        for family in range(FAMILIES if whole else 0):
            x = 2 + family * PITCH
            pictures.texture(art.FACE_DOWN if self.match.all_by_ear() else family, x, HAND_Y + 1)
            if self.table.laid_by[family] != NOBODY:
                canvas.frame.fill_rect(x, HAND_Y + 12, CARD_WIDTH, 7, LIT)
                canvas.small_number(self.table.laid_by[family] + 1, x + 6, HAND_Y + 13, 0)
        canvas.frame.fill_rect(5 + self.cursor * PITCH, HAND_Y + 20, 10, 2, LIT)
        line = self.console.line.clear()
        self.describe(line)
        canvas.text(line, 2, LAST_BAND - 9)


class Status(_MatchReader):
    """The hand a family at a time, then each player, then the stock."""

    private = True

    def __init__(self, match: "DotsMatch") -> None:
        super().__init__(match, b"Status")
        self._families = bytearray(FAMILIES)
        self._held = 0

    def enter(self) -> None:
        self.cursor = self._held = 0
        for family in range(FAMILIES):
            if self.match.hand()[family]:
                self._families[self._held] = family
                self._held += 1

    def count(self) -> int:
        return self._held + self.table.players + 1

    def sentence(self, line: Line, index: int) -> None:
        if index < self._held:
            family = self._families[index]
            words.holding(line, family, self.match.hand()[family])
        else:
            self.seat_or_stock(line, index - self._held)


def team_result(line: Line, questions: int, seconds: int) -> None:
    line.tune(words.ASKS).amount(questions, b"question,", b"questions,").tune(sounds.IS)
    line.number(seconds // 60).add(b"min").tune(sounds.IS).number(seconds % 60).add(b"s")


class Result(_MatchReader):
    title_is_news = True

    def __init__(self, match: "DotsMatch") -> None:
        super().__init__(match, b"")
        self._is_best = False

    def enter(self) -> None:
        self.cursor = 0
        self._is_best = self.match.count_result()
        self.console.ignore_stray_a()

    def announce(self) -> None:
        self.console.tell_focus(True, b"" if self.console.voice.public_by_ear else sounds.WIN)

    def title(self, line: Line) -> None:
        if self.table.coop:
            line.add(b"Game over.").tune(sounds.WIN)
            if self._is_best:
                line.add(b"A new best!").tune(sounds.RIGHT)
            else:
                line.add(b"All done!")
        else:
            self.match.name_winners(line.add(b"Game over."), self.table.winners)

    def count(self) -> int:
        return self.table.coop + self.table.players

    def sentence(self, line: Line, index: int) -> None:
        if index < self.table.coop:
            team_result(line, self.table.questions, self.match.play_ms // 1000)
            return
        seat = self._ranked(index - self.table.coop)
        self.match.player(line, seat, b"You").glue(b":").tune(words.FAMILY[1])
        line.amount(self.table.families(seat), b"family", b"families")
        if self.table.winners >> seat & 1 and not self.table.coop:
            line.glue(b",").add(b"won")

    def action(self) -> bytes:
        return b"NEW GAME"

    def aside(self) -> bytes:
        return b"\x02 Home"

    def choose(self) -> None:
        self.match.play_again()

    def back(self) -> None:
        self.console.go_home()

    def _ranked(self, rank: int) -> int:
        """The seat with that many seats ahead of it."""
        for families in range(FAMILIES, -1, -1):
            for seat in range(self.table.players):
                if self.table.families(seat) == families:
                    if not rank:
                        return seat
                    rank -= 1
        return 0


class Records(_MatchReader):
    def __init__(self, match: "DotsMatch") -> None:
        super().__init__(match, b"Records")

    def count(self) -> int:
        return 3 + 2 * TEAM_SIZES

    def sentence(self, line: Line, index: int) -> None:
        match = self.match
        line.count(index + 1).tune(sounds.IS)
        if index < 2:
            line.add(b"Games won:" if index else b"Games played:")
            line.number(match.won if index else match.played)
        elif index == 2:
            line.add(b"Most families:").number(match.most_families)
        else:
            index -= 3
            line.add(b"Easier team of" if index >= TEAM_SIZES else b"Team of")
            line.digits(2 + index % TEAM_SIZES).glue(b":")
            if match.best_questions[index]:
                team_result(line, match.best_questions[index], match.best_seconds[index])
            else:
                line.add(b"none yet").count(0)
