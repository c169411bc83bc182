"""The cards and the faces."""

from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.display.canvas import Canvas
from sixten.display.kernels import WIDTH
from sixten.games.dots.art import cards, faces
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DOT, DOTS
from sixten.games.dots.sitting import SPELT, Sitting
from sixten.match.seats import Seats

STAGE_Y = const(24)  # the hand, or the picture of an event, is below the row of players
STAGE_HEIGHT = const(32)
CARD_WIDTH = const(16)
FACE_DOWN = const(7)
STOCK_X = const(118)
RIGHT_FACE_X = const(96)
_CHILDREN = const(12)
_ROBOTS = const(18)
_ANYONE = const(-1)


def face(seats: Seats, seat: int) -> bytes:
    chosen = seats.at[seat]
    if 0 < chosen.name < SPELT:
        return faces.FACE[chosen.name - 1]
    return faces.FACE[(_CHILDREN if chosen.level == PERSON else _ROBOTS) + seat]


def draw_family(canvas: Canvas, family: int, held: int, x: int, y: int) -> None:
    """A texture over a braille cell, whose big dots are those that are held."""
    canvas.cover(cards.BLANK, x, y)
    canvas.sprite(cards.TEXTURE[family], x + 1, y + 1)
    if family != FACE_DOWN:
        canvas.sprite(cards.SIDE[held >> 1 & 7], x + 3, y + 13)
        canvas.sprite(cards.SIDE[held >> 4 & 7], x + 9, y + 13)


def draw_card(canvas: Canvas, card: int, x: int, y: int, is_shown: bool = True) -> None:
    draw_family(canvas, card >> 3 if is_shown else FACE_DOWN, 1 << (card & DOT), x, y)


def seat_x(sitting: Sitting, seat: int) -> int:
    pitch = min(32, (STOCK_X - 1) // sitting.table.players)
    return seat * pitch + (pitch - CARD_WIDTH >> 1)


def draw_players(canvas: Canvas, sitting: Sitting, active: int) -> None:
    """Each face, over its cards and its families. The active one is underlined."""
    table = sitting.table
    for seat in range(table.players):
        x = seat_x(sitting, seat)
        canvas.sprite(face(sitting.seats, seat), x, 0)
        held = table.cards[seat] - _still_to_come(sitting, seat)
        laid = table.families(seat) - _untold(sitting, moves.LAID, seat)
        left = x if laid else x + 4
        if held < 10 or table.players < 6 or not laid:
            canvas.sprite(cards.HOLDS, left - 1 - 3 * (held > 9), 17)
        end = canvas.small_number(held, left + 3 - 3 * (held > 9), 17)
        if laid:
            canvas.sprite(cards.LAID, end + 1, 17)
            canvas.small_number(laid, end + 7, 17)
        if seat == active:
            canvas.fill(x, 23, CARD_WIDTH, 1)
    stock = table.stock + _untold(sitting, moves.DREW, _ANYONE)
    if stock:
        canvas.sprite(cards.STOCK, STOCK_X, 3)
        canvas.small_number(stock, WIDTH - (9 if stock > 9 else 7), 17)


def draw_pair(canvas: Canvas, seats: Seats, left: int, right: int) -> None:
    canvas.enlarge(face(seats, left), 0, STAGE_Y)
    canvas.enlarge(face(seats, right), RIGHT_FACE_X, STAGE_Y)


def draw_bubble(canvas: Canvas, is_from_left: bool) -> None:
    canvas.box(38, STAGE_Y, 52, STAGE_HEIGHT)
    for step in range(4):
        x = 37 - step if is_from_left else 90 + step
        canvas.fill(x, STAGE_Y + 16 + step, 1, 4 - step)


def draw_question(canvas: Canvas, sitting: Sitting, asker: int, card: int, asked: int) -> None:
    draw_pair(canvas, sitting.seats, asker, asked)
    draw_bubble(canvas, True)
    draw_card(canvas, card, 44, STAGE_Y + 2, not sitting.all_by_ear())
    canvas.enlarge(cards.QUESTION, 67, STAGE_Y + 7)


def _untold(sitting: Sitting, kind: int, seat: int) -> int:
    """The rules are ahead of the telling, and the counts must not give the outcome away."""
    events = sitting.events
    count = 0
    for event in range(sitting.told, events.count):
        count += events.kind(event) == kind and (seat == _ANYONE or events.seat(event) == seat)
    return count


def _still_to_come(sitting: Sitting, seat: int) -> int:
    """How many cards the seat gains in the events that are still to be told."""
    events = sitting.events
    gain = 0
    for event in range(sitting.told, events.count):
        kind = events.kind(event)
        if kind == moves.GAVE:
            gain += (events.detail(event) == seat) - (events.seat(event) == seat)
        elif events.seat(event) == seat:
            gain += (kind == moves.DREW) - (kind == moves.LAID) * DOTS
    return gain
