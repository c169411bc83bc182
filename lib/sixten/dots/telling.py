"""Events in words, tones and pictures."""

from sixten.base.const import const
from sixten.dots import art, words
from sixten.dots.pictures import HAND_Y, NONE
from sixten.games.dots.rules import moves
from sixten.shell import sounds
from sixten.shell.canvas import LAST_BAND, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.watch import Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.dots.match import DotsMatch

_AFTER_CARD = const(22)
_AFTER_CALL = const(33)
_PLAIN_TUNES = (b"", sounds.DEAL, words.ASKS, words.GIVES, b"", sounds.STOCK)
_CALLS = (words.GO_FEEL, words.NOT_FEELIN, words.LUCKY, words.FAMILY, words.TUG)  # as in the art


def call(match: "DotsMatch", event: int) -> int:
    """The event's place among the calls, or -1."""
    kind = match.events.kind(event)
    if kind == moves.MISSED:
        return match.events.detail(event)
    return kind - moves.LUCKY + 2 if kind >= moves.LUCKY else NONE


def tune(match: "DotsMatch", event: int) -> bytes:
    index = call(match, event)
    return _PLAIN_TUNES[match.events.kind(event)] if index == NONE else _CALLS[index][1]


def sentence(match: "DotsMatch", line: Line, event: int, secrets: bool) -> None:
    events = match.events
    kind, seat, card = events.kind(event), events.seat(event), events.card(event)
    if kind == moves.DEALT_HAND:
        match.subject(line.add(b"New game.").tune(sounds.DEAL), seat, b"start")
    elif kind == moves.ASKED:
        match.subject(line, seat, b"ask").tune(words.ASKS)
        words.card(match.player(line, events.detail(event)).add(b"for"), card)
    elif kind == moves.GAVE:
        words.card(match.subject(line, seat, b"hand").add(b"over").tune(words.GIVES), card)
    elif kind == moves.DREW:
        match.subject(line, seat, b"draw").tune(sounds.STOCK)
        if secrets:
            words.card(line, card)
        else:
            line.add(b"a card")
    elif kind == moves.TUG_OF_WAR:
        line.term(words.TUG).add(b"The same player may be asked again")
    else:
        match.subject(line, seat, b"say").glue(b":").term(_CALLS[call(match, event)])
        if kind == moves.LAID:
            words.card(line, card)


class DotsWatch(Watch):
    """The players above; below them a picture of the event, and its words."""

    def __init__(self, match: "DotsMatch") -> None:
        super().__init__(match)
        self.match = match

    def draw(self, canvas: Canvas, whole: bool) -> None:
        match = self.match
        events = match.events
        event = match.told - 1
        kind = events.kind(event)
        if not whole:
            canvas.clear(0, LAST_BAND)
        index = call(match, event)
        # Whoever is asked is lit, and so is whoever calls.
        lit = events.seat(event) if index != NONE else NONE
        match.pictures.players(
            events.seat(event), events.detail(event) if kind == moves.ASKED else lit
        )
        line = self.console.line.clear()
        left = _AFTER_CARD
        if index == NONE:
            is_drawn_unseen = kind == moves.DREW and not self.shows_secret(event)
            is_hidden = kind == moves.DEALT_HAND or is_drawn_unseen or match.all_by_ear()
            match.pictures.card(events.card(event), 0, HAND_Y + 2, not is_hidden)
        else:
            canvas.enlarge(match.pictures.sheet, art.GO_FEEL + index, 0, HAND_Y + 3, 2)
            left = _AFTER_CALL
        if index == NONE or kind == moves.TUG_OF_WAR:
            self.describe(line)
            rows = self.console.paragraph.set(line, WIDTH - left)
            self.console.paragraph.draw(left, HAND_Y + 16 - rows * 4)
            return
        line.term(_CALLS[index])
        if kind == moves.LAID:
            words.card(line, events.card(event))
        self.console.paragraph.draw_double(line, left, HAND_Y + 17)
