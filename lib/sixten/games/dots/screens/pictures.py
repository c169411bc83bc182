"""The cards and the faces."""

from sixten.base.buttons import RIGHT
from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.base.seats import Seats
from sixten.display.art import families
from sixten.display.canvas import LAST_BAND, MIDDLE, Canvas
from sixten.display.kernels import DARK, FLIPPED, WIDTH
from sixten.display.motion import glide
from sixten.games.dots.art import cards, faces
from sixten.games.dots.rules.deck import DOT, DOTS
from sixten.games.dots.screens.feelings import CALM, GLAD, SORRY, draw_face
from sixten.games.dots.sitting import SPELT, Sitting, name_of
from sixten.text.common import SHOWN_ARROWS

STAGE_Y = const(24)  # the hand, or the picture of an event, is below the row of players
STAGE_HEIGHT = const(32)
CARD_WIDTH = const(16)
CARD_HEIGHT = const(28)
CARD_Y = const(26)
FACE_DOWN = const(7)
RIGHT_FACE_X = const(96)
WANTED_X = const(86)
_STOCK_X = const(118)
_COUNTS_Y = const(17)
_STOREY = const(5)
_TALLEST = const(20)
_CHILDREN = const(12)
_ROBOTS = const(18)


def face(seats: Seats, seat: int) -> bytes:
    return face_of(name_of(seats, seat), seats.at[seat].level, seat)


def face_of(name: int, level: int, seat: int) -> bytes:
    return faces.FACE[_face_number(name, level, seat)]


def _face_number(name: int, level: int, seat: int) -> int:
    if 0 < name < SPELT:
        return name - 1
    return (_CHILDREN if level == PERSON else _ROBOTS) + seat


def draw_feeling(canvas: Canvas, seats: Seats, seat: int, x: int, y: int, feeling: int) -> None:
    draw_face(canvas, _face_number(name_of(seats, seat), seats.at[seat].level, seat), x, y, feeling)


def draw_family(
    canvas: Canvas, family: int, held: int, x: int, y: int, is_lit: bool = True
) -> None:
    """A texture over a braille cell, whose big dots are those that are held."""
    canvas.fill(x - 1, y, CARD_WIDTH + 2, CARD_HEIGHT, DARK)
    if family == FACE_DOWN:
        canvas.sprite(cards.BACK, x, y)
        return
    canvas.sprite(cards.BLANK[is_lit], x, y)
    canvas.sprite(families.TEXTURE[family], x + 1, y + 1)
    canvas.sprite(cards.SIDE[held >> 1 & 7], x + 3, y + 12)
    canvas.sprite(cards.SIDE[held >> 4 & 7], x + 9, y + 12)


def draw_card(canvas: Canvas, card: int, x: int, y: int, is_shown: bool = True) -> None:
    draw_family(canvas, card >> 3 if is_shown else FACE_DOWN, 1 << (card & DOT), x, y)


def draw_big_card(canvas: Canvas, family: int, held: int, x: int, is_shown: bool) -> None:
    """As tall as the screen."""
    canvas.enlarge(cards.BLANK[1] if is_shown else cards.BACK, x, 0)
    if is_shown:
        canvas.enlarge(families.TEXTURE[family], x + 2, 2)
        canvas.enlarge(cards.SIDE[held >> 1 & 7], x + 6, 24)
        canvas.enlarge(cards.SIDE[held >> 4 & 7], x + 18, 24)


def draw_cell(canvas: Canvas, family: int, held: int, y: int) -> None:
    """The family close up. The card that would be asked for goes beside it, at WANTED_X."""
    canvas.box(2, y, 68, STAGE_HEIGHT)
    canvas.enlarge(families.TEXTURE[family], 6, y + 7)
    for dot in range(DOTS):
        sprite = cards.DOT if held >> dot + 1 & 1 else cards.NO_DOT
        canvas.sprite(sprite, 41 + dot // 3 * 14, y + 2 + dot % 3 * 10)
    canvas.word(SHOWN_ARROWS[RIGHT], 76, y + 12)
    canvas.enlarge(cards.QUESTION, 107, y + 7)


def flip_dot(canvas: Canvas, dot: int, y: int) -> None:
    canvas.sprite(cards.SEEKING, 38 + (dot - 1) // 3 * 14, y + 1 + (dot - 1) % 3 * 10)


def draw_stock(canvas: Canvas, count: int, x: int, y: int) -> None:
    for place in range(min(3, count)):
        draw_family(canvas, FACE_DOWN, 0, x - 3 * place, y)


def draw_players(canvas: Canvas, sitting: Sitting, active: int, told: int) -> None:
    """Each face, over its cards and its families. Those of the active one are lit."""
    table = sitting.table
    pitch = _pitch(sitting)
    stock = sitting.count_as_told(told)
    for seat in range(table.players):
        middle = seat * pitch + (pitch >> 1)
        canvas.sprite(face(sitting.seats, seat), middle - 8, 0)
        held, laid = sitting.cards_told[seat], sitting.families_told[seat]
        has_icon = not laid or pitch > 24
        x = middle - 1 - 2 * (has_icon + (held > 9)) - 5 * (laid > 0)
        if has_icon:
            canvas.sprite(cards.HOLDS, x, _COUNTS_Y)
        x = canvas.small_number(held, x + 4 * has_icon, _COUNTS_Y)
        if laid:
            canvas.sprite(cards.LAID, x, _COUNTS_Y)
            canvas.small_number(laid, x + 6, _COUNTS_Y)
    flip_player(canvas, sitting, active)
    if stock:
        canvas.sprite(cards.STOCK, _STOCK_X, 3)
        canvas.small_number(stock, WIDTH - (9 if stock > 9 else 7), _COUNTS_Y)


def flip_player(canvas: Canvas, sitting: Sitting, seat: int) -> None:
    pitch = _pitch(sitting)
    canvas.fill(seat * pitch + (pitch > 20), _COUNTS_Y - 1, pitch - (pitch > 20), 7, FLIPPED)


def draw_bubble(canvas: Canvas, is_from_left: bool) -> None:
    canvas.box(38, STAGE_Y, 52, STAGE_HEIGHT)
    for step in range(4):
        x = 37 - step if is_from_left else 90 + step
        canvas.fill(x, STAGE_Y + 16 + step, 1, 4 - step)


def draw_talk(
    canvas: Canvas, sitting: Sitting, asker: int, card: int, asked: int, sign: bytes, shake: int = 0
) -> None:
    """Two faces, and between them the card with a sign: the question's, or the answer's."""
    feeling = CALM if sign is cards.QUESTION else GLAD if sign is cards.TICK else SORRY
    draw_feeling(canvas, sitting.seats, asker, 0, STAGE_Y, feeling)
    canvas.enlarge(face(sitting.seats, asked), RIGHT_FACE_X + shake, STAGE_Y)
    draw_bubble(canvas, sign is cards.QUESTION)
    draw_card(canvas, card, 42, CARD_Y, not sitting.seats.by_feel)
    canvas.enlarge(sign, 74 - sign[0], STAGE_Y + 16 - sign[1])


def storey_pitch(sitting: Sitting) -> int:
    """So that the tallest house fits."""
    most = 1
    for seat in range(sitting.table.players):
        most = max(most, sitting.table.families(seat))
    return min(_STOREY, _TALLEST // most)


def draw_tower(canvas: Canvas, sitting: Sitting, seat: int, x: int, pitch: int, risen: int) -> int:
    """A face on a house with a storey for each family. Returns the y of the face."""
    table = sitting.table
    ground = LAST_BAND - _STOREY + pitch  # storeys overlap when there are many
    top = glide(ground, ground - pitch * table.families(seat), risen)
    for storey in range((ground - top) // pitch):
        canvas.cover(cards.STOREY, x, top + storey * pitch)
    canvas.cover(face(sitting.seats, seat), x, top - 16)
    return top - 16


def tower_x(players: int, seat: int) -> int:
    return MIDDLE + (2 * seat + 1 - players) * min(30, WIDTH // players) // 2 - 8


def _pitch(sitting: Sitting) -> int:
    return min(30, (_STOCK_X - 1) // sitting.table.players)
