"""Events in words, in tones and on the table."""

from sixten.games.retired.rules import moves
from sixten.phases import words
from sixten.phases.table_view import DISCARD, NONE, PROMPT_Y, STOCK
from sixten.shell import sounds
from sixten.shell.canvas import BAND, LAST_BAND, WIDTH, Canvas
from sixten.shell.line import Line
from sixten.shell.watch import Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.phases.match import PhasesMatch

# By kind of event: what "you" do, what another does, and its tune.
VERBS = (
    (b"", b"", b""),
    (b"lead", b"leads", sounds.DEAL),
    (b"draw", b"draws", sounds.STOCK),
    (b"take", b"takes", words.TOOK),
    (b"lay", b"lays", words.LAID),
    (b"hit", b"hits", words.HIT),
    (b"discard", b"discards", words.DISCARDED),
    (b"skip", b"skips", words.SKIPPED),
    (b"lose a turn", b"loses a turn", words.SKIPPED),
    (b"shuffle the discards", b"shuffles the discards", words.RESHUFFLED),
    (b"go out!", b"goes out!", words.WENT_OUT),
    (b"Nobody can go out", b"Nobody can go out", words.BLOCKED),
)


def sentence(match: "PhasesMatch", line: Line, event: int, secrets: bool) -> None:
    events = match.events
    kind, seat = events.kind(event), events.seat(event)
    if kind == moves.DEALT_HAND:
        line.add(b"New hand.")
    if kind != moves.BLOCKED:
        match.player(line, seat, b"You")
    _predicate(match, line, event, secrets)
    if kind == moves.HIT:
        match.owner(line.add(b"on"), events.detail(event) >> 1).add(b"pile")
        line.number((events.detail(event) & 1) + 1)
    elif kind == moves.DEALT_HAND:
        words.card(line.glue(b".").tune(words.DISCARD_PILE), events.card(event)).add(b"is face up")
    elif kind == moves.LAID and match.table.seats[seat].is_down():
        for index in range(2):
            pile = match.table.seats[seat].piles[index]
            if pile.size:
                lead = b":" if event == events.count - 1 else b", now"  # hits may have followed
                words.pile(line.add(b"and") if index else line.glue(lead), pile)


def _predicate(match: "PhasesMatch", line: Line, event: int, secrets: bool) -> None:
    events = match.events
    kind = events.kind(event)
    line.add(VERBS[kind][events.seat(event) != match.viewer]).tune(VERBS[kind][2])
    if kind == moves.DREW and not secrets:
        line.add(b"a card")
    elif kind == moves.LAID:
        line.add(b"phase").number(events.detail(event))
    elif kind == moves.NAMED:
        match.player(line, events.detail(event))
    elif events.card(event) and kind != moves.DEALT_HAND:
        words.card(line, events.card(event))


class PhasesWatch(Watch):
    """The table, with the event in the prompt line and the cursor where it happened."""

    prompt_y = PROMPT_Y

    def __init__(self, match: "PhasesMatch") -> None:
        super().__init__(match)
        self.match = match
        self.backdrop = match.view

    def draw(self, canvas: Canvas, whole: bool) -> None:
        events = self.match.events
        event = self.match.told - 1
        kind = events.kind(event)
        view = self.match.view.reset()
        view.active = events.seat(event)
        if kind == moves.HIT:
            view.pile = events.detail(event)
        elif kind == moves.NAMED:
            view.place = events.detail(event)
        elif kind == moves.DREW:
            view.place = STOCK
        else:
            view.place = DISCARD if kind == moves.TOOK or kind == moves.DISCARDED else NONE
        view.draw(canvas, whole)

    def draw_prompt(self, canvas: Canvas, y: int) -> None:
        if y == LAST_BAND:
            super().draw_prompt(canvas, y)
            return
        match = self.match
        event = match.told - 1
        seat = match.events.seat(event)
        line = self.console.line.clear()
        _predicate(match, line, event, False)
        canvas.clear(y, BAND)
        if match.events.kind(event) != moves.BLOCKED:
            match.view.pictures.badge(match.view.icon(seat), seat, y + 1, False)
        canvas.text(line, 13, y)
        canvas.word(b"\x01\x05\x05", WIDTH - 15, y)
