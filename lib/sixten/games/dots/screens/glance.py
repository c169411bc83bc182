"""The glance in pictures."""

from sixten.base.buttons import DOWN, LEFT, RIGHT, A
from sixten.display.canvas import BAND, MIDDLE, Canvas
from sixten.display.kernels import WIDTH
from sixten.display.motion import DONE
from sixten.games.dots import phrases, words
from sixten.games.dots.art import cards
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import FAMILIES, NOBODY, WHOLE
from sixten.games.dots.screens import pictures
from sixten.games.dots.sitting import Sitting
from sixten.match.glance import Glance
from sixten.text.line import QUESTION_MARK
from sixten.text.phrases import YOU_AS_OBJECT


class DotsGlance(Glance):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, phrases.VIEWS)
        self._sitting = sitting

    def draw_view(self, canvas: Canvas) -> None:
        sitting = self._sitting
        table = sitting.table
        if self.view == A:
            self._draw_exchange(canvas, self.exchange())
        elif self.view == LEFT:
            pictures.draw_stock(canvas, table.stock, 40, 18)
            canvas.paragraph.set(canvas.line().add(table.stock), WIDTH)
            canvas.paragraph.draw_centred(84 if table.stock else MIDDLE, 33, 3)
        elif self.view == RIGHT:
            for seat in range(table.players):
                x = pictures.tower_x(table.players, seat)
                y = pictures.draw_tower(canvas, sitting, seat, x, DONE) - 7
                canvas.sprite(cards.LAID, x + 3, y)
                canvas.small_number(table.families(seat), x + 10, y)
        else:
            self._draw_families(canvas)

    def _draw_families(self, canvas: Canvas) -> None:
        """All seven: those that are laid, over their owners, or those in the hand."""
        sitting = self._sitting
        for family in range(FAMILIES):
            x, owner = 2 + 18 * family, sitting.table.laid_by[family]
            if self.view == DOWN:
                held = sitting.hand()[family]
                pictures.draw_family(canvas, family, held, x, 18, held != 0)
            elif owner == NOBODY:
                pictures.draw_family(canvas, family, 0, x, 10, False)
            else:
                pictures.draw_family(canvas, family, WHOLE, x, 10)
                canvas.sprite(pictures.face(sitting.seats, owner), x, 39)

    def _draw_exchange(self, canvas: Canvas, event: int) -> None:
        sitting = self._sitting
        events = sitting.events
        if events.kind(event) != moves.ASKED:
            super().draw_view(canvas)
            return
        asker, card, asked = events.seat(event), events.card(event), events.detail(event)
        line = sitting.subject(canvas.line(), asker, phrases.ASKS)
        canvas.centred(sitting.player(line, asked, YOU_AS_OBJECT), MIDDLE, BAND)
        words.card(line.clear(), card, True).add(QUESTION_MARK)
        sign = cards.QUESTION
        if event + 1 < sitting.told:
            call = words.call_of(sitting, event + 1)
            words.answer(sitting, line, event + 1)
            sign = cards.TICK if call == words.NO_CALL else cards.CALL[call]
        canvas.centred(line, MIDDLE, 2 * BAND - 1)
        pictures.draw_talk(canvas, sitting, asker, card, asked, sign)
