"""The table between a person's moves: the mover's portrait, and a card on its way."""

from sixten.base.const import const
from sixten.base.gate import HOLDER, ROOM
from sixten.display.canvas import MIDDLE, Canvas
from sixten.display.kernels import FLIPPED, HEIGHT, WIDTH
from sixten.display.motion import DONE, glide, stretch
from sixten.games.ebb import text, words
from sixten.games.ebb.remarks import Remarks
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import EVEN, NOBODY, ODD, dock_of
from sixten.games.ebb.rules.orders import FAR, NEAR
from sixten.games.ebb.screens import table
from sixten.games.ebb.screens.table import DOCK_X, HAND_Y, PANEL_Y, PROMPT_Y, SACK, TablePicture
from sixten.games.ebb.voyage import voyage_of
from sixten.match.match import Match
from sixten.match.screens.playback import Playback
from sixten.text.line import Line, Text, phrase

_SLIDE_MS = const(300)
_LONG_SLIDE_MS = const(600)
_CAPTION_X = const(27)


def _is_fall(kind: int) -> bool:
    return kind == moves.WATER_FELL or kind == moves.WASHED


class EbbPlayback(Playback):
    prompt_y = PROMPT_Y

    def __init__(self, match: Match, picture: TablePicture) -> None:
        super().__init__(match)
        self.remarks = Remarks(match)
        self._voyage = voyage_of(match)
        self._events = match.events
        self._picture = picture
        self._prospects = picture.prospects
        self._hand_is_due = False

    def show(self, event: int, pause_ms: int) -> None:
        voyage, host = self._voyage, self.host
        kind, seat = self._events.kind(event), self._events.seat(event)
        self.remarks.hear(event)
        if self.remarks.called:
            host.teller.begin_event(ROOM).say(
                text.SAYS, self._match.words.who(seat), self.remarks.called
            )
        is_alone = self._match.words.you == host.gate.holder >= 0
        self._hand_is_due = kind == moves.TIDE_BEGUN and is_alone
        if pause_ms and not host.gate.room_listens:
            if not event:
                host.play_music(voyage.cast.tune)
            elif kind == moves.DELIVERED:
                host.play_music(voyage.cast.sailors[seat].motif)
        is_long = kind == moves.TIDE_BEGUN or kind == moves.DELIVERED or _is_fall(kind)
        host.painter.animate(min(pause_ms, _LONG_SLIDE_MS if is_long else _SLIDE_MS))

    def tick(self, elapsed: int) -> int:
        if self._hand_is_due:  # a frame after the deal, whose picture it would delay
            self._hand_is_due = False
            line = self.host.teller.begin_event(HOLDER).say(text.YOUR_HAND)
            words.list_cards(line, self._prospects.hold())
        return super().tick(elapsed)

    def prompt(self, line: Line) -> None:
        event = self._match.told - 1
        kind, seat = self._events.kind(event), self._events.seat(event)
        if self.host.gate.is_large:
            super().prompt(line)
        elif kind != moves.TIDE_BEGUN and not self.remarks.size:
            if _is_fall(kind):
                line.say(text.SHOWN_WASH if kind == moves.WASHED else b"")
                line.say(text.WATER, self._events.detail(event))
            elif kind > moves.DISCARDED:
                self.describe(line)
            elif seat == self.host.gate.holder and self.host.gate.shows(HOLDER):
                line.say(text.SHOWN_OWN_MOVES[kind - moves.DREW], self._thing_moved(event))
            else:
                super().prompt(line)

    def draw(self, canvas: Canvas, whole: bool) -> None:
        voyage, events = self._voyage, self._events
        event = self._match.told - 1
        kind, seat = events.kind(event), events.seat(event)
        if kind == moves.TIDE_BEGUN:
            return
        progress = self.host.painter.progress()
        self._picture.draw_race(canvas, seat, self._water_shown(event, progress), progress >> 6 & 1)
        self._draw_docks(canvas, event, progress)
        is_seen = self.host.gate.shows(HOLDER)
        if (
            seat != NOBODY
            and not _is_fall(kind)
            and not (is_seen and seat == self.host.gate.holder)
        ):
            self._draw_mover(canvas, event)
        elif is_seen and not self._prospects.has_delivered():
            self._picture.draw_orders(canvas, self._prospects.rows(not progress))
        else:
            self._picture.draw_piles(canvas)
        if kind == moves.DELIVERED:
            self._draw_delivery(canvas, seat, progress)
        elif _is_fall(kind) and progress < DONE:
            self._draw_fall(canvas, events.detail(event), progress)
        elif is_seen:
            self._picture.draw_hand(canvas, 0, 0)
        else:
            canvas.sprite(voyage.cast.scenery, 0, HAND_Y + 1)

    def draw_over(self, canvas: Canvas) -> None:
        events = self._events
        event = self._match.told - 1
        kind, card = events.kind(event), events.card(event)
        progress = self.host.painter.progress()
        if kind == moves.TIDE_BEGUN:
            self._draw_poster(canvas, progress)
            return
        if self.remarks.size:
            canvas.clear(PROMPT_Y, 8)
            end = canvas.word(self.remarks.text, 2, PROMPT_Y)
            canvas.fill(0, PROMPT_Y, end + 1, 9, FLIPPED)
        if progress == DONE or kind == moves.DELIVERED or kind >= moves.WATER_FELL:
            return
        is_own = events.seat(event) == self.host.gate.holder
        x, y = (MIDDLE - 6 if is_own else 6), (HAND_Y if is_own else PANEL_Y + 3)
        if kind == moves.DISCARDED:
            x, y = glide(x, DOCK_X[dock_of(card)], progress), glide(y, PANEL_Y, progress)
        elif kind == moves.STOWED:
            x = glide(x, _CAPTION_X + 30, progress)
        else:
            x = glide(DOCK_X[SACK if kind == moves.DREW else dock_of(card)], x, progress)
        table.draw_moving_card(canvas, 0 if kind == moves.DREW else card, x, y)

    def _water_shown(self, event: int, progress: int) -> int:
        """The water as of this event. The rules may have made one fall that is not yet told."""
        events, state = self._events, self._voyage.table
        kind = events.kind(event)
        if kind == moves.TIDE_OVER or kind == moves.VOYAGE_OVER:
            return 0 if state.went_out == NOBODY else state.water()
        if not (_is_fall(kind) and progress < DONE >> 1):
            event += 1
            kind = events.kind(event) if event < events.count else 0
        if kind == moves.WASHED:
            return state.depth[events.seat(event)]
        return state.water() + (kind == moves.WATER_FELL)

    def _draw_fall(self, canvas: Canvas, water: int, progress: int) -> None:
        """The sea sinks in the place of the hand, and the water's number flashes as it changes."""
        rounds = self._voyage.table.sea.rounds
        y = HEIGHT - glide(18 * (water + 1) // rounds, 18 * water // rounds - 2, progress) - 1
        canvas.fill(0, y + 2, WIDTH, HEIGHT)
        for x in range(-(progress >> 4 & 7), WIDTH, 16):
            canvas.fill(x, y, 7, 2, FLIPPED)
        if progress >= DONE >> 1 and progress >> 5 & 1 == 0:
            self._picture.flip_water(canvas)

    def _draw_docks(self, canvas: Canvas, event: int, progress: int) -> None:
        events = self._events
        is_landing = events.kind(event) == moves.DISCARDED and progress < DONE
        table.draw_quay(canvas)
        for dock in (EVEN, ODD):
            is_covered = is_landing and dock == dock_of(events.card(event))
            top = events.detail(event) if is_covered else self._voyage.table.docks[dock].top()
            table.draw_dock(canvas, dock, top)

    def _draw_mover(self, canvas: Canvas, event: int) -> None:
        voyage, events = self._voyage, self._events
        kind = events.kind(event)
        sailor = voyage.cast.sailors[events.seat(event)]
        if sailor.portraits:
            canvas.cover(sailor.portraits[self.remarks.mood], 0, PANEL_Y)
        else:
            canvas.sprite(sailor.boat, 2, PANEL_Y + 5)
        canvas.word(sailor.name, _CAPTION_X, PANEL_Y)
        if kind == moves.STOWED:
            canvas.word(text.SHOWN_MOVES[kind - moves.DREW], _CAPTION_X, PANEL_Y + 7)
            pile = voyage.table.piles[events.detail(event) >> 2]
            self._picture.tiles.set_pile(pile, False).draw(canvas, _CAPTION_X + 28, PANEL_Y + 12)
            canvas.word(self._thing_moved(event), _CAPTION_X, PANEL_Y + 15)
        else:
            line = canvas.line()
            if kind == moves.TIDE_OVER:
                line.say(text.SHOWN_GOES_OUT)
            else:
                line.say(text.SHOWN_MOVES[kind - moves.DREW], self._thing_moved(event))
            canvas.paragraph.set(line, table.PANEL_WIDTH - _CAPTION_X)
            canvas.paragraph.draw(_CAPTION_X, PANEL_Y + 7)

    def _thing_moved(self, event: int) -> Text:
        events = self._events
        if events.kind(event) == moves.DELIVERED:
            miles = self._voyage.table.earned(events.seat(event))
            return phrase(text.SHOWN_DELIVERED[events.detail(event)], miles)
        return words.card_name(0 if events.kind(event) == moves.DREW else events.card(event))

    def _draw_delivery(self, canvas: Canvas, seat: int, progress: int) -> None:
        """The piles sail in over the place of the hand."""
        piles = self._voyage.table.piles
        count = piles[2 * seat].cards.size + piles[2 * seat + 1].cards.size
        x = glide(-WIDTH, table.slot_x(0, count) - 3, progress)
        for place in range(2 * seat, 2 * seat + 2):
            for slot in range(piles[place].cards.size):
                if x > -table.CARD_WIDTH:
                    table.draw_card(canvas, piles[place].cards.at[slot], x, HAND_Y)
                x += 14
            x += 6

    def _draw_poster(self, canvas: Canvas, progress: int) -> None:
        voyage = self._voyage
        state = voyage.table
        canvas.sprite(voyage.cast.scenery, 0, 0)
        heading = text.SHOWN_SPRING_TIDE if state.sea.is_spring(state.tide) else text.TIDE
        canvas.centred(canvas.line().say(heading, state.tide + 1, state.sea.tides), MIDDLE, 17)
        canvas.fill(0, 17, WIDTH, 8, FLIPPED)
        for which in (NEAR, FAR):
            x = glide(WIDTH, 0, stretch(progress, 64 * which, 192 + 64 * which))
            y = 27 + 19 * which
            if x == WIDTH:
                return
            canvas.word(phrase(text.SHOWN_ORDERS[which], state.pay(which)), x, y)
            self._picture.tiles.set_example(state.order(which)).draw(canvas, x + 43, y)
            canvas.word(words.shapes_of(state.order(which)), x, y + 9)
