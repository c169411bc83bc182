"""The picture of the handheld: a postage stamp of a screen, on a shell that the tide is climbing.

Lengths are in the panel's pixels. The case grows by whole steps, so that those stay square.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

import pygame

from sixten_tools.harness.panel import HEIGHT, WIDTH

Point = tuple[float, float]
Colour = str | pygame.Color | tuple[int, int, int, int]

SIZE = (240, 120)
_SHELL = pygame.FRect(3, 4, 234, 109)
_SHELL_RADIUS = 24
_GLASS = pygame.Rect(56, 17, WIDTH, HEIGHT)
_PAD = (27, 52)
_DESK, _SHADOW, _RIM = "#101c26", "#0a131a", "#0e4854"
_SAND, _SAND_DARK, _PAPER = "#f2e4c6", "#d8c49c", "#fffdf6"
_SHALLOWS, _SEA, _DEEP = "#8fd3c8", "#2e9d9b", "#176b78"
_NAVY, _CORAL, _SUN = "#1b3048", "#d9482f", "#f5b83d"
_GLOW = pygame.Color("#dcf4ff")
_NAME_IN_BRAILLE = ("234", "24", "1346", "2345", "15", "1345")
_FINEST_SCALE = 12  # shapes are drawn larger and shrunk, which smooths their edges


class Button(NamedTuple):
    centre: Point
    size: Point
    colour: str
    ink: str
    keys: str = ""  # an arrow has none

    def area(self) -> pygame.FRect:
        return pygame.FRect((0, 0), self.size).move_to(center=self.centre)


BUTTONS = {
    "up": Button((_PAD[0], _PAD[1] - 11.5), (12, 12), _NAVY, _PAPER),
    "right": Button((_PAD[0] + 11.5, _PAD[1]), (12, 12), _NAVY, _PAPER),
    "left": Button((_PAD[0] - 11.5, _PAD[1]), (12, 12), _NAVY, _PAPER),
    "down": Button((_PAD[0], _PAD[1] + 11.5), (12, 12), _NAVY, _PAPER),
    "a": Button((221, 40), (20, 20), _CORAL, _PAPER, "Z, Enter"),
    "b": Button((207, 63), (18, 18), _SUN, _NAVY, "X, Backspace"),
    "c": Button((190, 99), (20, 8), _PAPER, _NAVY, "C, Space"),
    "menu": Button((50, 99), (20, 8), _PAPER, _NAVY, "M, Tab"),
}
_ARROW_ANGLES = {"up": 0, "right": 90, "down": 180, "left": 270}


class _Pen:
    """Draws smooth shapes on a clear sheet that covers one area of the case."""

    def __init__(self, area: pygame.Rect, scale: int) -> None:
        self._area = area
        self._scale = scale
        self._zoom = scale * max(2, _FINEST_SCALE // scale)
        self.sheet = pygame.Surface(pygame.Vector2(area.size) * self._zoom, pygame.SRCALPHA)

    def finished(self) -> pygame.Surface:
        size = pygame.Vector2(self._area.size) * self._scale
        return pygame.transform.smoothscale(self.sheet.premul_alpha(), size)

    def box(self, colour: Colour, area: pygame.FRect, radius: float = 0) -> None:
        place = (self._at(area.topleft), pygame.Vector2(area.size) * self._zoom)
        pygame.draw.rect(self.sheet, colour, place, border_radius=round(radius * self._zoom))

    def dot(self, colour: Colour, centre: Point, radius: float) -> None:
        pygame.draw.circle(self.sheet, colour, self._at(centre), radius * self._zoom)

    def shape(self, colour: str, corners: list[Point]) -> None:
        pygame.draw.polygon(self.sheet, colour, [self._at(corner) for corner in corners])

    def text(self, colour: str, text: str, centre: Point, size: float) -> None:
        image = pygame.font.Font(None, round(size * self._zoom)).render(text, True, colour)
        self.sheet.blit(image, image.get_rect(center=self._at(centre)))

    def _at(self, point: Point) -> pygame.Vector2:
        return (pygame.Vector2(point) - self._area.topleft) * self._zoom


def _draw_sea(pen: _Pen) -> None:
    for colour, level, phase in ((_SHALLOWS, 82, 0), (_SEA, 86.5, 2), (_DEEP, 91.5, 4)):
        if colour == _SEA:
            _draw_boat(pen, 24, 85)
        crest = [(x / 2, level + 1.5 * math.sin(x / 11 + phase)) for x in range(SIZE[0] * 2 + 1)]
        pen.shape(colour, [*crest, SIZE, (0, SIZE[1])])


def _draw_boat(pen: _Pen, x: float, y: float) -> None:
    pen.shape(_NAVY, [(x - 7, y - 2), (x + 7, y - 2), (x + 4, y + 4), (x - 4, y + 4)])
    pen.shape(_CORAL, [(x + 0.4, y - 11), (x + 6, y - 2.8), (x + 0.4, y - 2.8)])
    pen.shape(_PAPER, [(x - 0.4, y - 9), (x - 5, y - 2.8), (x - 0.4, y - 2.8)])


def _draw_stamp(pen: _Pen, scale: int) -> None:
    edge = pygame.FRect(_GLASS).inflate(16, 16)
    for colour, drop in ((_SAND_DARK, 0.7), (_CORAL, 0)):
        stamp = _Pen(pygame.Rect((0, 0), SIZE), scale)
        stamp.box(colour, edge.move(0, drop))
        across = [(x, y) for x in range(0, 145, 4) for y in (0, edge.height)]
        for x, y in across + [(x, y) for y in range(0, 81, 4) for x in (0, edge.width)]:
            stamp.dot((0, 0, 0, 0), (edge.left + x, edge.top + y + drop), 1.2)
        pen.sheet.blit(stamp.sheet)
    pen.box(_PAPER, edge.inflate(-7.5, -7.5), 2.6)
    pen.box("black", edge.inflate(-9, -9), 2)


def _draw_name(pen: _Pen) -> None:
    pen.text(_PAPER, "sixten", (101, 102), 15)
    for cell, dots in enumerate(_NAME_IN_BRAILLE):
        for dot in range(6):
            centre = (122.5 + cell * 5.6 + dot // 3 * 2.1, 99.9 + dot % 3 * 2.1)
            is_raised = str(dot + 1) in dots
            pen.dot(_SUN if is_raised else _SEA, centre, 0.8 if is_raised else 0.3)


def _shell(scale: int, buttons: Collection[str]) -> pygame.Surface:
    whole = pygame.Rect((0, 0), SIZE)
    face, outline, pen = (_Pen(whole, scale) for _ in range(3))
    face.sheet.fill(_SAND)
    _draw_sea(face)
    outline.box("white", _SHELL, _SHELL_RADIUS)
    face.sheet.blit(outline.sheet, special_flags=pygame.BLEND_RGBA_MIN)
    pen.sheet.fill(_DESK)
    pen.box(_SHADOW, _SHELL.move(0, 5).inflate(2, 0), _SHELL_RADIUS + 1)
    pen.box(_RIM, _SHELL.move(0, 3), _SHELL_RADIUS)
    pen.sheet.blit(face.sheet)
    _draw_stamp(pen, scale)
    _draw_name(pen)
    pen.dot(_SAND_DARK, (_PAD[0], _PAD[1] + 0.6), 19.8)
    pen.box(_NAVY, pygame.FRect(0, 0, 13, 13).move_to(center=(_PAD[0], _PAD[1] + 0.6)))
    for hole in range(6):  # the piezo's, as a braille cell
        pen.dot(_NAVY, (24.8 + hole // 3 * 4.4, 15.5 + hole % 3 * 4.4), 1.3)
    for name in buttons:
        button = BUTTONS[name]
        ink = _PAPER if button.colour == _PAPER else _NAVY
        pen.text(ink, button.keys or " ", (button.centre[0], button.area().bottom + 4.2), 4.8)
    return pen.finished()


def _cap(name: str, is_down: bool, scale: int) -> tuple[pygame.Surface, pygame.Rect]:
    button = BUTTONS[name]
    area = pygame.Rect(button.area()).inflate(4, 6)
    pen = _Pen(area, scale)
    colour = pygame.Color(button.colour)
    radius = min(button.size) / 2 if button.keys else 2.5
    top = button.area().move(0, 1 if is_down else 0)
    pen.box(colour.lerp("black", 0.35), button.area().move(0, 1.4), radius)
    pen.box(colour.lerp(_SEA, 0.3) if is_down else colour, top, radius)
    if button.keys:
        size = button.size[1] * (0.72 if len(name) > 1 else 0.85)
        pen.text(button.ink, name.upper(), (top.centerx, top.centery + size / 25), size)
    else:
        tips = (pygame.Vector2(tip) for tip in ((0, -2.8), (-2.8, 1.6), (2.8, 1.6)))
        turned = (tip.rotate(_ARROW_ANGLES[name]) + top.center for tip in tips)
        pen.shape(_SUN if is_down else button.ink, [(tip.x, tip.y) for tip in turned])
    return pen.finished(), area


class Case:
    def __init__(self, buttons: Collection[str]) -> None:
        pygame.font.init()
        self._buttons = [name for name in BUTTONS if name in buttons]
        self._scale = 0
        self._shell = pygame.Surface(SIZE)
        self._caps: dict[tuple[str, bool], tuple[pygame.Surface, pygame.Rect]] = {}

    def icon(self) -> pygame.Surface:
        pen = _Pen(pygame.Rect(0, 0, 20, 20), 3)
        pen.box(_SAND, pygame.FRect(0, 0, 20, 20), 4)
        _draw_boat(pen, 10, 13)
        return pen.finished()

    def button_at(self, surface: pygame.Surface, point: Point) -> str | None:
        scale, corner = _placing(surface)
        place = (point - corner) / scale
        return next((n for n in self._buttons if BUTTONS[n].area().collidepoint(place)), None)

    def draw(
        self, surface: pygame.Surface, rows: list[bytes], contrast: int, down: Collection[str]
    ) -> None:
        scale, corner = _placing(surface)
        if scale != self._scale:
            self._scale = scale
            self._shell = _shell(scale, self._buttons).convert(surface)
            self._caps = {
                (name, is_down): _cap(name, is_down, scale)
                for name in self._buttons
                for is_down in (False, True)
            }
        surface.fill(_DESK)
        surface.blit(self._shell, corner)
        for name in self._buttons:
            image, area = self._caps[name, name in down]
            place = corner + pygame.Vector2(area.topleft) * scale
            surface.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)
        pixels = pygame.image.frombytes(b"".join(rows), (WIDTH, HEIGHT), "P")
        glow = _GLOW.lerp("black", 0.55 * (1 - contrast / 255) ** 2)
        pixels.set_palette([pygame.Color("black"), glow])
        place = corner + pygame.Vector2(_GLASS.topleft) * scale
        surface.blit(pygame.transform.scale_by(pixels, scale), place)


def _placing(surface: pygame.Surface) -> tuple[int, pygame.Vector2]:
    """The scale, and the corner that centres the case."""
    width, height = surface.get_size()
    scale = max(1, min(width // SIZE[0], height // SIZE[1]))
    return scale, pygame.Vector2((width - SIZE[0] * scale) // 2, (height - SIZE[1] * scale) // 2)
