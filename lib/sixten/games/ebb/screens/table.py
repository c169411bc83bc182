"""The parts of the table's picture: the race, the orders or the piles, the docks and the hand.

It calls the kernels directly: a whole table is sixty sprites, and a wrapper for each costs 1.5 ms.
"""

from sixten.base.const import const
from sixten.display.canvas import Canvas
from sixten.display.kernels import DARK, FLIPPED, HEIGHT, WIDTH, blit, fill
from sixten.games.ebb.art import cards
from sixten.games.ebb.prospects import Prospects
from sixten.games.ebb.rules.deck import EVEN, MAX_SEATS, NUMBER, ODD, STAR
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING
from sixten.games.ebb.rules.table import DRAWING
from sixten.games.ebb.screens.tiles import Tiles, tiles_in
from sixten.games.ebb.voyage import Voyage

PANEL_Y = const(13)
PANEL_WIDTH = const(80)
PROMPT_Y = const(36)
HAND_Y = const(47)
RAISED_Y = const(44)
CARD_WIDTH = const(13)
SACK = const(2)  # a place beside EVEN and ODD
DOCK_X = (114, 82, 98)
ORDER_Y = (15, 26)
_PITCH = const(14)
_LABEL_X = (113, 83)
_LABEL_Y = const(31)
_BOAT_PITCH = const(25)
_RACE_WIDTH = const(100)
_PIPS_WIDTH = const(20)
_MOST_TILES = const(8)  # in a row beside a boat
_GAUGE_X = const(117)


def draw_card(canvas: Canvas, card: int, x: int, y: int, stows: bool = False) -> None:
    """The place must be dark already. Card 0 is drawn face down."""
    if card >= STAR or not card:
        blit(canvas.picture, cards.STAR_CARD if card else cards.BACK, x, y)
    else:
        blit(canvas.picture, cards.BLANK, x, y)
        blit(canvas.picture, cards.NUMERAL[(card & NUMBER) - 1], x + (1 if stows else 3), y + 1)
        blit(canvas.picture, cards.MARK[card >> 4], x + 1, y + 9)
    if stows:
        blit(canvas.picture, cards.STOWS, x + 9, y + 1)


def draw_moving_card(canvas: Canvas, card: int, x: int, y: int) -> None:
    canvas.fill(x - 1, y - 1, CARD_WIDTH + 2, 19, DARK)
    draw_card(canvas, card, x, y)


def slot_x(slot: int, size: int) -> int:
    return (WIDTH + 1 - size * _PITCH >> 1) + slot * _PITCH


def draw_dock(canvas: Canvas, dock: int, card: int, stows: bool = False) -> None:
    if card:
        draw_card(canvas, card, DOCK_X[dock], PANEL_Y, stows)
    else:
        blit(canvas.picture, cards.EMPTY_DOCK, DOCK_X[dock], PANEL_Y)


def draw_quay(canvas: Canvas) -> None:
    """The sack, and the docks' names."""
    blit(canvas.picture, cards.SACK, DOCK_X[SACK], PANEL_Y)
    for dock in (EVEN, ODD):
        blit(canvas.picture, cards.LABEL[dock], _LABEL_X[dock], _LABEL_Y)


def flip_dock(canvas: Canvas, dock: int) -> None:
    """Puts the pointer in place of its name, or the name back."""
    if dock != SACK:
        blit(canvas.picture, cards.LABEL[dock], _LABEL_X[dock], _LABEL_Y)
    blit(canvas.picture, cards.POINTER, DOCK_X[dock] + 2, _LABEL_Y)


def flip_frame(canvas: Canvas, x: int, y: int, width: int) -> None:
    """Round a row of tiles."""
    canvas.fill(x - 2, y - 2, width + 3, 12, FLIPPED)
    canvas.fill(x - 1, y - 1, width + 1, 10, FLIPPED)


class TablePicture:
    def __init__(self, voyage: Voyage, prospects: Prospects) -> None:
        self.tiles = Tiles()
        self.prospects = prospects
        self._voyage = voyage
        self._table = voyage.table
        self._miles = bytearray(MAX_SEATS)
        self._water = 0  # as it was last drawn, which may be before a fall that is still to be told
        self._digits = bytearray(4)
        self._pile_boxes = bytearray(6 * MAX_SEATS)  # each pile's x, y and width
        self._piles_are_narrow = False

    def draw_surroundings(self, canvas: Canvas) -> None:
        """The race and the docks, as the person whose turn it is sees them."""
        table = self._table
        self.draw_race(canvas, table.turn, table.water())
        self.draw_docks(canvas, table.step == DRAWING and self.prospects.has_delivered())

    def draw_race(self, canvas: Canvas, active: int, water: int, ripple: int = 0) -> None:
        """The boats are in the order of the race, with the water at the end."""
        table, miles = self._table, self._miles
        players = table.players
        for seat in range(players):
            miles[seat] = table.reached(seat)
        slack = _RACE_WIDTH - players * _BOAT_PITCH
        for seat in range(players):
            behind = 0
            for other in range(players):
                behind += miles[other] < miles[seat] + (other < seat)
            x = 4 + behind * _BOAT_PITCH + min(slack, miles[seat] * slack >> 5)
            self._draw_boat(canvas, seat, x)
            if seat == active:
                blit(canvas.picture, cards.TO_PLAY, x - 4, 1)
        self._water = water
        if 0 < water <= len(cards.NUMERAL):
            blit(canvas.picture, cards.NUMERAL[water - 1], _GAUGE_X - 9, 3)
        else:
            self.draw_number(canvas, water, _GAUGE_X - 11, 3)
        blit(canvas.picture, cards.GAUGE, _GAUGE_X, 0)
        if water:
            level = water * 10 // table.sea.rounds
            fill(canvas.picture, _GAUGE_X + 2, 11 - level, 7, level - 1, FLIPPED)
            blit(canvas.picture, cards.SURFACE[ripple], _GAUGE_X + 2, 10 - level)
        if water == 1:
            self.flip_water(canvas)

    def _draw_boat(self, canvas: Canvas, seat: int, x: int) -> None:
        """Its miles are beside it. Once it has delivered, the cards that it must shed are below."""
        table = self._table
        blit(canvas.picture, self._voyage.cast.sailors[seat].boatlet, x, 0)
        self.draw_number(canvas, self._miles[seat], x + 10, -1)
        held = table.cards[seat]
        if table.delivered[seat] == NOTHING or not held:
            blit(canvas.picture, cards.SEA, x, 8)
        elif held == 1:
            blit(canvas.picture, cards.LAST_CARD, x, 7)
        else:
            pitch = min(5, _PIPS_WIDTH // held)
            for card in range(held):
                fill(canvas.picture, x + card * pitch, 8, pitch - 1, 4, FLIPPED)

    def draw_number(self, canvas: Canvas, number: int, x: int, y: int, plus: bool = False) -> None:
        """Up to 99. It is much quicker than making a line."""
        digits = self._digits
        size = plus + (number > 9)
        digits[0] = 43  # +
        digits[plus] = 48 + number // 10
        digits[size] = 48 + number % 10
        digits[size + 1] = 0
        canvas.word(digits, x, y)

    def flip_water(self, canvas: Canvas) -> None:
        fill(canvas.picture, _GAUGE_X - 12, 1, 11, 11, FLIPPED)

    def draw_order(self, canvas: Canvas, which: int, row: Tiles) -> None:
        miles = self._table.sea.pay(self._table.tide, which, max(1, self._water))
        self.draw_number(canvas, miles, 0, ORDER_Y[which], miles < 10)
        row.draw(canvas, 11, ORDER_Y[which])

    def draw_orders(self, canvas: Canvas, rows: "tuple[Tiles, Tiles]") -> None:
        self.draw_order(canvas, NEAR, rows[NEAR])
        self.draw_order(canvas, FAR, rows[FAR])

    def draw_piles(self, canvas: Canvas) -> None:
        """Each owner's are beside their boat; or under it, where more than two have piles."""
        table, boxes = self._table, self._pile_boxes
        owners = 0
        for seat in range(table.players):
            owners += table.piles[2 * seat].cards.size > 0
        is_narrow = owners > 2
        drawn = 0
        for place in range(2 * table.players):
            if not table.piles[place].cards.size:
                continue
            if not place & 1:
                x = 1 + drawn * (PANEL_WIDTH // owners) if is_narrow else 0
                y = PANEL_Y if is_narrow else ORDER_Y[drawn]
                boatlet = self._voyage.cast.sailors[place >> 1].boatlet
                blit(canvas.picture, boatlet, x + 3 * is_narrow, y)
                end = x + 10
                drawn += 1
                room = _MOST_TILES - tiles_in(table.piles[place]) - tiles_in(table.piles[place + 1])
                is_spread = room >= 0 and not is_narrow
            x = x if is_narrow else end + 3
            y += 8 * is_narrow
            end = self.tiles.set_pile(table.piles[place], is_narrow, is_spread).draw(canvas, x, y)
            boxes[3 * place], boxes[3 * place + 1], boxes[3 * place + 2] = x, y, end - x
        self._piles_are_narrow = is_narrow

    def flip_pile(self, canvas: Canvas, place: int) -> None:
        """The cursor on it, where it was last drawn."""
        boxes = self._pile_boxes
        x, y, width = boxes[3 * place], boxes[3 * place + 1], boxes[3 * place + 2]
        if self._piles_are_narrow:
            canvas.fill(x - 1, y - 1, width + 1, 9, FLIPPED)
        else:
            flip_frame(canvas, x, y, width)

    def draw_docks(self, canvas: Canvas, marks_stows: bool) -> None:
        table = self._table
        draw_quay(canvas)
        for dock in (EVEN, ODD):
            card = table.docks[dock].top()
            draw_dock(canvas, dock, card, marks_stows and card != 0 and table.piles_for(card) != 0)

    def draw_slot(self, canvas: Canvas, slot: int, is_raised: bool, stows: bool) -> None:
        hold = self.prospects.hold()
        x = slot_x(slot, hold.size)
        canvas.fill(x - 1, RAISED_Y, CARD_WIDTH + 1, HEIGHT, DARK)
        draw_card(canvas, hold.at[slot], x, RAISED_Y if is_raised else HAND_Y, stows)

    def draw_hand(self, canvas: Canvas, raised: int, stowing: int, hidden: int = 0) -> None:
        """The place must be dark already. `raised`, `stowing` and `hidden` are masks of slots."""
        hold = self.prospects.hold()
        x = slot_x(0, hold.size)
        for slot in range(hold.size):
            if not hidden >> slot & 1:
                y = RAISED_Y if raised >> slot & 1 else HAND_Y
                draw_card(canvas, hold.at[slot], x, y, stowing >> slot & 1 != 0)
            x += _PITCH
