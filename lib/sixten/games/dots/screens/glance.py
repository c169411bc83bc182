"""The glance in pictures."""

from sixten.base.buttons import DOWN, LEFT, RIGHT, A
from sixten.display.canvas import BAND, MIDDLE, Canvas
from sixten.display.motion import DONE
from sixten.games.dots import text, words
from sixten.games.dots.art import cards
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import FAMILIES, LEFT_OUT, NOBODY, WHOLE
from sixten.games.dots.screens import pictures
from sixten.games.dots.sitting import sitting_of
from sixten.match.match import Match
from sixten.match.screens.glance import Glance


class DotsGlance(Glance):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._sitting = sitting_of(match)

    def draw_view(self, canvas: Canvas) -> None:
        sitting = self._sitting
        table = sitting.table
        if self.view == A and self._match.events.kind(self.exchange()) != moves.ASKED:
            super().draw_view(canvas)
        elif self.view == A:
            self._draw_exchange(canvas, self.exchange())
        elif self.view == LEFT:
            pictures.draw_stock(canvas, table.stock, 40, 18)
            canvas.large_word(table.stock, 84 if table.stock else MIDDLE, 33, 3)
        elif self.view == RIGHT:
            pitch = pictures.storey_pitch(sitting)
            for seat in range(table.players):
                x = pictures.tower_x(table.players, seat)
                y = pictures.draw_tower(canvas, sitting, seat, x, pitch, DONE) - 7
                canvas.sprite(cards.LAID, x + 3, y)
                canvas.small_number(table.families(seat), x + 10, y)
        else:
            self._draw_families(canvas)

    def _draw_families(self, canvas: Canvas) -> None:
        """All in the game: those that are laid, over their owners, or those in the hand."""
        sitting = self._sitting
        left_out = sitting.table.families(LEFT_OUT)
        for family in range(FAMILIES - left_out):
            x, owner = 2 + 9 * left_out + 18 * family, sitting.table.laid_by[family]
            if self.view == DOWN:
                held = sitting.game.hands[self._match.host.gate.holder][family]
                pictures.draw_family(canvas, family, held, x, 18, held != 0)
            elif owner == NOBODY:
                pictures.draw_family(canvas, family, 0, x, 10, False)
            else:
                pictures.draw_family(canvas, family, WHOLE, x, 10)
                canvas.sprite(pictures.face(sitting.seats, owner), x, 39)

    def _draw_exchange(self, canvas: Canvas, event: int) -> None:
        match = self._match
        events = match.events
        asker, card, asked = events.seat(event), events.card(event), events.detail(event)
        line = canvas.line().say(text.SHOWN_ASKS, match.words.who(asker), match.words.who(asked))
        canvas.centred(line, MIDDLE, BAND)
        line.clear().say(text.SHOWN_WANTED, words.card_name(card, True))
        sign = cards.QUESTION
        if event + 1 < match.told:
            call = words.call_of(events, event + 1)
            line.say(text.GOT_IT if call == words.NO_CALL else text.CALLS[call])
            sign = cards.TICK if call == words.NO_CALL else cards.CALL[call]
        canvas.centred(line, MIDDLE, 2 * BAND - 1)
        pictures.draw_talk(canvas, self._sitting, asker, card, asked, sign)
