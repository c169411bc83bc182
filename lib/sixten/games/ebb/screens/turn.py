"""A person's turn: a draw, then the hand, with any ready order one press above it."""

from sixten.audio import sounds as shared_sounds
from sixten.base.bits import nth
from sixten.base.buttons import DIRECTIONS, DOWN, UP, A, B, C
from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.display.motion import DONE, glide
from sixten.games.ebb import phrases, sounds, words
from sixten.games.ebb import voyage as lessons
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import EVEN, ODD, STAR, dock_of
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING
from sixten.games.ebb.rules.table import DRAWING, PLAYING
from sixten.games.ebb.screens import table
from sixten.games.ebb.screens.at_table import AtTable
from sixten.games.ebb.screens.delivering import Delivering
from sixten.games.ebb.screens.prospects import Prospects
from sixten.games.ebb.screens.stowing import Stowing
from sixten.games.ebb.screens.table import SACK, TablePicture
from sixten.games.ebb.voyage import Voyage
from sixten.text import phrases as shared
from sixten.text.line import COLON, COMMA, Line
from sixten.ui.screen import IDLE

SOURCES = (ODD, SACK, EVEN)  # from left to right
_SLIDE_MS = const(150)
_NO_DOCK = const(-1)
_LATER_LESSONS = (
    lessons.WATER_LESSON,
    lessons.RACE_LESSON,
    lessons.LOOKING_LESSON,
    lessons.STAR_LESSON,
)


class Turn(AtTable):
    def __init__(self, voyage: Voyage, picture: TablePicture, prospects: Prospects) -> None:
        super().__init__(voyage, picture, prospects)
        self.source = 1  # a place in SOURCES
        self.slot = 0
        self.order = NOTHING  # the ready order that the cursor is on
        self.delivering = Delivering(voyage, picture, prospects)
        self.stowing = Stowing(voyage, picture, prospects)
        self._stowable = self._ready = 0  # masks, of slots and of orders
        self._is_fresh = self._docks_are_due = self._has_ticked = False
        self._drawn_slot = self._drawn_order = self._drawn_dock = 0

    def enter(self) -> None:
        self._has_ticked = False
        self.source = 1
        self.slot = 0
        self.order = NOTHING
        self._is_fresh = self.table.step == DRAWING or self.voyage.moved_by != self.voyage.viewer
        self.resume()

    def resume(self) -> None:
        hold = self.voyage.hold()
        self.slot = min(self.slot, hold.size - 1)
        self._ready = self.prospects.ready() if self.table.step == PLAYING else 0
        if not self._ready:
            self.order = NOTHING
        self._stowable = 0
        if self.prospects.has_delivered() and self.table.step <= PLAYING:
            for slot in range(hold.size):
                self._stowable |= (self.table.piles_for(hold.at[slot]) != 0) << slot

    def announce(self) -> bool:
        voyage = self.voyage
        while voyage.told < voyage.events.count:
            voyage.tell_next()
        if self._coach():
            return True
        if self._is_fresh:
            self._is_fresh = False
            voyage.announce_turn()
            if voyage.is_passed() and not self.table.round and self.table.step == DRAWING:
                words.hand(voyage, self.host.say(True).add(phrases.YOUR_HAND))
            self._docks_are_due = self.table.step == DRAWING
        return self._docks_are_due

    def tick(self, elapsed: int) -> int:
        """Does the searching that would make the frame of a press or of a new turn too long."""
        if not self._has_ticked:  # the table is about to be drawn whole
            self._has_ticked = True
            return 0
        if self._docks_are_due:
            self._docks_are_due = False
            for dock in (ODD, EVEN):
                card = self.table.docks[dock].top()
                if card and self.prospects.would_help(card):
                    words.dock(self.voyage, self.host.say(True), dock).add(COMMA).add(phrases.HELPS)
            self.host.tell_focus()
        elif self.host.progress() == DONE and not self.prospects.has_delivered():
            self.prospects.rows()
        return IDLE

    def follow_card(self, card: int) -> None:
        """After the hand has been put in another order."""
        self.slot = self.voyage.hold().find(card)
        self.resume()

    def advise(self, line: Line) -> None:
        """Words the computer's move, and puts the cursor on it."""
        move = self.voyage.computer.move
        verb, card, target = moves.verb_of(move), moves.card_of(move), moves.target_of(move)
        self.order = target if verb == moves.DELIVER else NOTHING
        if verb == moves.DRAW:
            self.source = 1
            line.add(phrases.DRAWS[0]).tune(shared_sounds.STOCK)
        elif verb == moves.TAKE:
            self.source = 0 if target == ODD else 2
            words.card(line.add(phrases.TAKES[0]).tune(sounds.TAKE), self.table.docks[target].top())
        elif verb == moves.DELIVER:
            line.add(phrases.DELIVERS[0]).tune(sounds.DELIVER).add(phrases.FOR_ORDERS[target])
            line.tune(sounds.ORDERS[target])
        else:
            self.slot = self.voyage.hold().find(card)
            line.add(phrases.STOWS[0] if verb == moves.STOW else phrases.DISCARDS[0])
            words.card(line.tune(sounds.STOW if verb == moves.STOW else sounds.DISCARD), card)

    def press(self, button: int) -> None:
        host, screens = self.host, self.voyage.screens
        self._docks_are_due = False
        if button == UP:
            self.order = self._order_above()
        if button == C or (button == UP and self.order == NOTHING):
            host.push(screens.glance)
        elif button == UP:
            return
        elif button == A:
            self._choose()
        elif self.order != NOTHING:
            self.order = NOTHING
        elif button == DOWN:
            host.push(screens.options)
        elif DIRECTIONS[button] and self.table.step == DRAWING:
            self.source = host.step(self.source, len(SOURCES), button, phrases.END_OF_DOCKS)
        elif button != B:
            self.slot = host.step(self.slot, self.voyage.hold().size, button, shared.END_OF_HAND)

    def describe(self, line: Line) -> None:
        if self.table.step == DRAWING:
            source = SOURCES[self.source]
            if source == SACK:
                line.add(phrases.SACK).tune(shared_sounds.STOCK)
            else:
                words.dock(self.voyage, line, source)
        elif self.order != NOTHING:
            line.add(phrases.ORDERS[self.order]).tune(sounds.ORDERS[self.order]).add(COLON)
            line.add(phrases.READY).tune(sounds.READY)
        else:
            words.card(line, self.voyage.hold().at[self.slot])
            if self._stowable >> self.slot & 1:
                line.add(COMMA).add(phrases.FITS_A_PILE).tune(sounds.STOW)

    def action(self) -> bytes:
        if self._obstacle():
            return b""
        if self.table.step == DRAWING:
            return phrases.DRAW if SOURCES[self.source] == SACK else phrases.TAKE
        if self.order != NOTHING:
            return phrases.DELIVER
        return phrases.STOW if self._stowable >> self.slot & 1 else phrases.DISCARD

    def explain(self, line: Line) -> None:
        if self.table.step == DRAWING or self.order != NOTHING:
            return
        if self._obstacle():
            line.stop().add(phrases.JUST_TAKEN)
            return
        covered = self._covered()
        if covered and not self.host.settings.brief:
            words.card_in_words(line.add(COMMA).add(phrases.COVERS), covered)
        joint = phrases.NEEDED_FOR
        for which in () if self.prospects.has_delivered() else (NEAR, FAR):
            if self.prospects.is_needed(self.voyage.hold().at[self.slot], which):
                (line if joint == phrases.AND else line.stop()).add(joint)
                line.add(phrases.FOR_ORDERS[which])
                joint = phrases.AND

    def prompt(self, line: Line) -> None:
        action = self.action()
        line.add(shared.SHOWN_A).add(action) if action else line.add(self._obstacle())
        if action == phrases.TAKE:
            words.card_in_words(line, self.table.docks[SOURCES[self.source]].top())
        elif action == phrases.DELIVER:
            line.add(phrases.FOR_ORDERS[self.order])
        elif action == phrases.DISCARD:
            covered = self._covered()
            if covered:
                words.card_in_words(line.add(phrases.ON), covered)

    def aside(self) -> bytes:
        if self.table.step == DRAWING or self.order != NOTHING:
            return phrases.SHOWN_WAIT if self.order != NOTHING else phrases.SHOWN_MORE
        return phrases.SHOWN_DELIVER if self._order_above() != NOTHING else b""

    def draw(self, canvas: Canvas, whole: bool) -> None:
        picture, hold = self.picture, self.voyage.hold()
        is_drawing = self.table.step == DRAWING
        slot = -1 if is_drawing or self.order != NOTHING else self.slot
        dock = SOURCES[self.source] if is_drawing else _NO_DOCK
        if slot >= 0 and not self._stowable >> slot & 1:
            dock = dock_of(hold.at[slot])
        if whole:
            self._draw_whole(canvas, slot)
        elif slot != self._drawn_slot:
            if self._drawn_slot >= 0:
                old = self._drawn_slot
                picture.draw_slot(canvas, old, False, self._stowable >> old & 1 != 0)
            if slot >= 0:
                picture.draw_slot(canvas, slot, True, self._stowable >> slot & 1 != 0)
        if dock != self._drawn_dock:
            if self._drawn_dock != _NO_DOCK:
                table.flip_dock(canvas, self._drawn_dock)
            if dock != _NO_DOCK:
                table.flip_dock(canvas, dock)
        if self.order != self._drawn_order:
            self._flip_order(canvas, self._drawn_order)
            self._flip_order(canvas, self.order)
        self._drawn_slot, self._drawn_dock, self._drawn_order = slot, dock, self.order

    def draw_over(self, canvas: Canvas) -> None:
        """The card that has just been drawn, on its way to the hand."""
        progress = self.host.progress()
        if progress < DONE:
            hold, slot = self.voyage.hold(), self.voyage.drawn_slot
            x = glide(table.DOCK_X[SOURCES[self.source]], table.slot_x(slot, hold.size), progress)
            y = glide(table.PANEL_Y + 6, table.RAISED_Y, progress)
            table.draw_moving_card(canvas, hold.at[slot], x, y)

    def _draw_whole(self, canvas: Canvas, slot: int) -> None:
        picture = self.picture
        self.draw_surroundings(canvas)
        if self.prospects.has_delivered():
            picture.draw_piles(canvas)
        else:
            picture.draw_orders(canvas, self.prospects.rows(not self.host.progress()))
        on_its_way = 1 << self.voyage.drawn_slot if self.host.progress() < DONE else 0
        picture.draw_hand(canvas, 1 << slot if slot >= 0 else 0, self._stowable, on_its_way)
        self._drawn_dock = _NO_DOCK
        self._drawn_order = NOTHING

    def _flip_order(self, canvas: Canvas, which: int) -> None:
        if which != NOTHING:
            table.flip_frame(
                canvas, 11, table.ORDER_Y[which], self.prospects.rows(True)[which].width()
            )

    def _obstacle(self) -> bytes:
        """What the prompt says where A would be refused."""
        if self.table.step == DRAWING:
            source = SOURCES[self.source]
            return b"" if source == SACK or self.table.docks[source].size else phrases.DOCK_IS_EMPTY
        if not self.table.taken or self.order != NOTHING or self._stowable >> self.slot & 1:
            return b""
        hold = self.voyage.hold()
        return b"" if self.table.may_discard(hold, hold.at[self.slot]) else phrases.SHOWN_JUST_TAKEN

    def _covered(self) -> int:
        """The card that a discard from the cursor would cover, or 0."""
        if self.table.step == DRAWING or self.order != NOTHING or self._stowable >> self.slot & 1:
            return 0
        return self.table.docks[dock_of(self.voyage.hold().at[self.slot])].top()

    def _order_above(self) -> int:
        """The far one is drawn nearer the hand, so it comes first."""
        above = self._ready & (1 << self.order) - 1
        return above >> 1 if above else NOTHING

    def _choose(self) -> None:
        if self.table.step == DRAWING:
            self._draw_a_card(SOURCES[self.source])
        elif self.order != NOTHING:
            self.delivering.offer(self.order)
        elif self._stowable >> self.slot & 1:
            self.stowing.offer(self.slot)
        else:
            self.discard(self.slot)

    def _draw_a_card(self, source: int) -> None:
        """A ready order is offered, but a near one that was passed over only in the last round."""
        voyage = self.voyage
        is_seeking = not self.prospects.has_delivered()
        near_before = self.prospects.short(NEAR) if is_seeking else 0
        far_before = self.prospects.short(FAR) if is_seeking else 0
        near_is_news = not self.table.round or near_before > 0
        if voyage.act(moves.DRAW if source == SACK else moves.take(source)):
            self.host.refuse(phrases.DOCK_IS_EMPTY)
            return
        voyage.tell_next()
        self.slot = voyage.drawn_slot
        self._ready = self.prospects.ready()
        if not is_seeking:  # only the new card is tried on the piles, since all of them take 3 ms
            moved = self._stowable >> self.slot << self.slot
            fits = self.table.piles_for(voyage.hold().at[self.slot]) != 0
            self._stowable += moved + (fits << self.slot)
        for which in (NEAR, FAR) if is_seeking else ():
            short = self.prospects.short(which)
            if 0 < short < (far_before if which == FAR else near_before):
                line = self.host.say(True).add(phrases.ORDERS[which]).tune(sounds.ORDERS[which])
                line.add(COLON).tune(sounds.SHORT).number(short).add(phrases.SHORT)
        if self._stowable and not self._stowable >> self.slot & 1:
            self.slot = nth(self._stowable, 0)
        if self._ready >> FAR & 1:
            self.order = FAR
        elif self._ready and (near_is_news or self.table.water() == 1):
            self.order = NEAR
        self.host.animate(_SLIDE_MS)
        is_told = self.order == NOTHING and not self._stowable and self.host.settings.brief
        if not (self._coach() or is_told):
            self.host.tell_focus_later()

    def _coach(self) -> bool:
        """At most one new idea for each draw and each discard, once the first turn is over."""
        voyage, step = self.voyage, self.table.step
        if voyage.taught & lessons.ALL_LESSONS == lessons.ALL_LESSONS:
            return False
        if step != DRAWING:
            if voyage.hold().find(STAR) >= 0 and voyage.coach(lessons.STAR_LESSON):
                return True
            if self.order != NOTHING:
                return voyage.coach(lessons.DELIVERING_LESSON)
            has_delivered = self.prospects.has_delivered()
            return voyage.coach(
                lessons.STOWING_LESSON if has_delivered else lessons.DISCARDING_LESSON
            )
        if voyage.coach(lessons.GOAL):
            return True
        for shape in range(4):
            kind = self.table.order(shape >> 1) >> 8 * (shape & 1) + 4 & 7
            if kind and voyage.coach(lessons.PILE_LESSONS + kind - 1):
                return True
        if voyage.coach(lessons.DRAWING_LESSON):
            return True
        if voyage.lesson_event == voyage.events.count:
            return False
        for lesson in _LATER_LESSONS:
            if voyage.coach(lesson):
                return True
        return False
