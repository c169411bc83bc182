"""Each event as a picture, for a child who cannot read. The prompt's row has its few words."""

from sixten.audio.voice import LARGE
from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.display.fireworks import fireworks
from sixten.display.motion import glide, stretch
from sixten.games.dots import phrases, words
from sixten.games.dots.art import cards
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DOTS
from sixten.games.dots.screens import pictures
from sixten.games.dots.screens.pictures import STAGE_Y
from sixten.games.dots.sitting import Sitting
from sixten.match.playback import Playback
from sixten.text.line import COLON, QUESTION_MARK, Line

# By kind of event: how long it stays, in eighths of a pause, and how long it moves.
PAUSES = (0, 8, 10, 13, 6, 5, 12, 18, 16)
_MOTION_EIGHTHS = (0, 0, 0, 7, 0, 5, 7, 7, 0)
_CARD_Y = const(26)
_ROUND_A_CARD = b"\x1e\x17\x35\x19\x23\x29\x42\x27"
_ROUND_A_FAMILY = b"\x1c\x16\x70\x18\x1f\x29\x71\x29"


class DotsPlayback(Playback):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._sitting = sitting

    def show(self, event: int, pause_ms: int) -> None:
        self.host.animate(pause_ms * _MOTION_EIGHTHS[self._sitting.events.kind(event)] // 8)

    def prompt(self, line: Line) -> None:
        sitting = self._sitting
        events, event = sitting.events, sitting.told - 1
        kind, card = events.kind(event), events.card(event)
        call = words.call_of(sitting, event)
        if self.host.policy() & LARGE or sitting.all_by_ear():
            super().prompt(line)
        elif kind == moves.ASKED:
            sitting.player(line, events.seat(event)).add(COLON)
            words.card(line, card, True).add(QUESTION_MARK)
        elif kind == moves.GAVE:
            words.card(line.add(phrases.GOT_IT), card, True)
        elif kind == moves.DREW and self.shows_secret(event):
            words.card(sitting.subject(line, events.seat(event), phrases.DRAWS), card, True)
        elif kind == moves.DREW:
            sitting.subject(line, events.seat(event), phrases.DRAWS)
        elif kind == moves.DEALT_HAND:
            sitting.subject(line, events.seat(event), phrases.STARTS)
        else:
            line.add(phrases.CALLS[call])
            if kind == moves.LAID:
                words.card(line, card)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        sitting = self._sitting
        events, event = sitting.events, sitting.told - 1
        kind, seat, card = events.kind(event), events.seat(event), events.card(event)
        is_shown = not sitting.all_by_ear()
        progress = self.host.progress()
        asker = events.seat(event - 1) if kind == moves.GAVE or kind == moves.MISSED else seat
        pictures.draw_players(canvas, sitting, asker)
        if kind == moves.ASKED:
            pictures.draw_question(canvas, sitting, seat, card, events.detail(event))
        elif kind == moves.MISSED:
            pictures.draw_pair(canvas, sitting.seats, asker, seat)
            pictures.draw_bubble(canvas, False)
            canvas.enlarge(cards.CALL[events.detail(event)], 50, STAGE_Y + 3)
        elif kind == moves.GAVE:
            self._draw_hopping_face(canvas, asker, stretch(progress, 96, 256))
            canvas.enlarge(pictures.face(sitting.seats, seat), pictures.RIGHT_FACE_X, STAGE_Y)
            x = glide(80, 44, stretch(progress, 0, 96))
            pictures.draw_card(canvas, card, x, _CARD_Y, is_shown)
            self._draw_sparks(canvas, progress)
        elif kind == moves.LAID:
            self._draw_hopping_face(canvas, seat, progress)
            for dot in range(1, DOTS + 1):
                x = glide(44, 26 + 12 * dot, stretch(progress, 0, 96))
                pictures.draw_card(canvas, card | dot, x, _CARD_Y, is_shown)
            fireworks(canvas, _ROUND_A_FAMILY, progress, 3)
        else:
            self._draw_one_player(canvas, event, progress)

    def _draw_one_player(self, canvas: Canvas, event: int, progress: int) -> None:
        sitting = self._sitting
        events = sitting.events
        kind, seat, card = events.kind(event), events.seat(event), events.card(event)
        self._draw_hopping_face(canvas, seat, progress if kind == moves.LUCKY else 0)
        if kind == moves.DREW:
            x, y = glide(pictures.STOCK_X - 6, 44, progress), glide(0, _CARD_Y, progress)
            pictures.draw_card(canvas, card, x, y, self.shows_secret(event))
        elif kind == moves.DEALT_HAND:
            for place in range(7):
                pictures.draw_card(canvas, 0, 40 + 11 * place, _CARD_Y, False)
        else:
            canvas.enlarge(cards.CALL[words.call_of(sitting, event)], 90, STAGE_Y + 3)
            if kind == moves.LUCKY:
                pictures.draw_card(canvas, card, 44, _CARD_Y, not sitting.all_by_ear())
                self._draw_sparks(canvas, progress)

    def _draw_hopping_face(self, canvas: Canvas, seat: int, progress: int) -> None:
        lift = progress & 63
        y = STAGE_Y - (min(lift, 64 - lift) >> 3)
        canvas.clear(y, STAGE_Y - y)
        canvas.enlarge(pictures.face(self._sitting.seats, seat), 0, y)

    def _draw_sparks(self, canvas: Canvas, progress: int) -> None:
        """They stay, so that a card won looks like one when nothing moves."""
        if progress >= 96:
            fireworks(canvas, _ROUND_A_CARD, min(progress, 250), 3)
