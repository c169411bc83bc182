"""A ready order with its cards chosen. They can be changed one by one."""

from sixten.audio import sounds as shared_sounds
from sixten.base.bits import ones
from sixten.base.buttons import DOWN, LEFT, UP, A, B, C
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.games.ebb import phrases, sounds, words
from sixten.games.ebb.art import cards
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import HAND_LIMIT
from sixten.games.ebb.rules.orders import ORDER_LIMIT, size_of
from sixten.games.ebb.screens.at_table import AtTable
from sixten.games.ebb.screens.prospects import Prospects
from sixten.games.ebb.screens.table import (
    HAND_Y,
    ORDER_Y,
    RAISED_Y,
    TablePicture,
    flip_frame,
    slot_x,
)
from sixten.games.ebb.screens.tiles import Tiles
from sixten.games.ebb.voyage import Voyage
from sixten.text import phrases as shared
from sixten.text.line import COLON, COMMA, Line

ON_THE_ORDER = const(-1)


class Delivering(AtTable):
    def __init__(self, voyage: Voyage, picture: TablePicture, prospects: Prospects) -> None:
        super().__init__(voyage, picture, prospects)
        self.slot = ON_THE_ORDER
        self.chosen = 0  # a mask of slots
        self._which = self._drawn_slot = 0
        self._picked = Cards(HAND_LIMIT)
        self._row = Tiles()
        self._cargo = bytearray(ORDER_LIMIT)
        self._is_whole = False

    def offer(self, which: int) -> None:
        self._which = which
        self.host.push(self)

    def enter(self) -> None:
        hold, finder = self.voyage.hold(), self.prospects.finder
        order = self.table.order(self._which)
        finder.find(hold, order)
        self._keep_cargo(True)
        self.slot = ON_THE_ORDER
        self.chosen = 0
        for place in range(size_of(order)):
            slot = 0
            while hold.at[slot] != finder.cargo[place] or self.chosen >> slot & 1:
                slot += 1
            self.chosen |= 1 << slot

    def press(self, button: int) -> None:
        size = self.voyage.hold().size
        if button == B:
            self.host.pop()
        elif button == C:
            self.host.push(self.voyage.screens.glance)
        elif button == UP:
            self.slot = ON_THE_ORDER
        elif button == A and self.slot == ON_THE_ORDER:
            self._deliver()
        elif button == A:
            self.chosen ^= 1 << self.slot
            self._arrange()
            self.host.redraw()
        elif self.slot == ON_THE_ORDER:
            self.slot = size - 1 if button == LEFT else 0
        elif button != DOWN:
            self.slot = self.host.step(self.slot, size, button, shared.END_OF_HAND)

    def describe(self, line: Line) -> None:
        hold = self.voyage.hold()
        if self.slot != ON_THE_ORDER:
            is_chosen = self.chosen >> self.slot & 1
            words.card(line, hold.at[self.slot]).add(COMMA).tune(shared_sounds.IS).count(is_chosen)
            line.add(phrases.CHOSEN if is_chosen else phrases.NOT_CHOSEN)
            return
        line.add(phrases.ORDERS[self._which]).tune(sounds.DELIVER).tune(sounds.ORDERS[self._which])
        joint = COLON
        for slot in range(hold.size):
            if self.chosen >> slot & 1:
                words.card(line.add(joint), hold.at[slot])
                joint = COMMA

    def action(self) -> bytes:
        if self.slot == ON_THE_ORDER:
            return phrases.SEND_IT
        return shared.KEEP if self.chosen >> self.slot & 1 else shared.CHOOSE

    def explain(self, line: Line) -> None:
        if self.slot == ON_THE_ORDER and not self.host.settings.brief:
            line.stop().add(phrases.CHANGE_CARDS)

    def prompt(self, line: Line) -> None:
        super().prompt(line)
        if self.slot != ON_THE_ORDER:
            words.card(line, self.voyage.hold().at[self.slot])

    def aside(self) -> bytes:
        return phrases.SHOWN_CHANGE if self.slot == ON_THE_ORDER else phrases.SHOWN_SEND

    def draw(self, canvas: Canvas, whole: bool) -> None:
        if whole:
            self.draw_surroundings(canvas)
            self.picture.draw_order(canvas, self._which, self._row)
            self.picture.draw_hand(canvas, self.chosen, 0)
        else:
            self._flip_cursor(canvas, self._drawn_slot)
        self._flip_cursor(canvas, self.slot)
        self._drawn_slot = self.slot

    def _flip_cursor(self, canvas: Canvas, slot: int) -> None:
        if slot == ON_THE_ORDER:
            flip_frame(canvas, 11, ORDER_Y[self._which], self._row.width())
        else:
            y = RAISED_Y + 17 if self.chosen >> slot & 1 else HAND_Y - 3
            canvas.sprite(cards.CURSOR[y < HAND_Y], slot_x(slot, self.voyage.hold().size) + 2, y)

    def _arrange(self) -> None:
        hold = self.voyage.hold()
        self._picked.empty()
        for slot in range(hold.size):
            if self.chosen >> slot & 1:
                self._picked.add(hold.at[slot])
        self._keep_cargo(self.prospects.finder.arrange(self._picked, self.table.order(self._which)))

    def _keep_cargo(self, is_whole: bool) -> None:
        """So that sending it needs no search."""
        self._is_whole = is_whole
        for place in range(ORDER_LIMIT):
            self._cargo[place] = self.prospects.finder.cargo[place]
        self._row.set_order(self.table.order(self._which), self._cargo)

    def _deliver(self) -> None:
        host, order = self.host, self.table.order(self._which)
        if self._is_whole:
            self.voyage.act(moves.deliver(self._which), self._cargo)
            host.restart_at(self.voyage.screens.playback)
            return
        voice = host.say(True).cue(shared_sounds.REFUSED)
        extra = ones(self.chosen) - size_of(order)
        if extra:
            voice.add(phrases.TOO_MANY if extra > 0 else phrases.TOO_FEW).number(size_of(order))
        else:
            words.order(voice.add(phrases.NOT_THE_ORDER), order)
        host.show_said()
