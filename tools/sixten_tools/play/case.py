"""The picture of the handheld: its case, screen and buttons."""

import pygame

from sixten_tools.harness.panel import HEIGHT, WIDTH

SIZE = (760, 640)
_SCALE = 5
_GLASS = pygame.Rect(60, 52, WIDTH * _SCALE, HEIGHT * _SCALE)
_DESK, _CASE, _INK, _KEY, _KEY_DOWN = "#14171c", "#24508c", "#e8eef7", "#1b1f27", "#f0b429"
_GLOW = pygame.Color("#d8f0ff")

# Each button's place, label and keys.
BUTTONS = {
    "up": (pygame.Rect(132, 432, 56, 56), "", ""),
    "down": (pygame.Rect(132, 544, 56, 56), "", ""),
    "left": (pygame.Rect(76, 488, 56, 56), "", ""),
    "right": (pygame.Rect(188, 488, 56, 56), "", ""),
    "phase": (pygame.Rect(290, 520, 84, 34), "PHASE", "P"),
    "menu": (pygame.Rect(392, 520, 84, 34), "MENU", "M"),
    "b": (pygame.Rect(520, 496, 76, 76), "B", "X, Backspace"),
    "a": (pygame.Rect(616, 446, 76, 76), "A", "Z, Enter"),
}
_ARROW_ANGLES = {"up": 0, "right": 90, "down": 180, "left": 270}


def button_at(point: tuple[int, int]) -> str | None:
    return next((name for name, (area, _, _) in BUTTONS.items() if area.collidepoint(point)), None)


class Case:
    def __init__(self) -> None:
        self._fonts = {size: pygame.font.Font(None, size) for size in (20, 24, 44)}

    def draw(
        self, surface: pygame.Surface, rows: list[bytes], contrast: int, down: set[str]
    ) -> None:
        surface.fill(_DESK)
        pygame.draw.rect(surface, _CASE, surface.get_rect().inflate(-24, -24), border_radius=44)
        pygame.draw.rect(surface, "black", _GLASS.inflate(36, 36), border_radius=14)
        pixels = pygame.image.frombytes(b"".join(rows), (WIDTH, HEIGHT), "P")
        pixels.set_palette(
            [pygame.Color("black"), _GLOW.lerp("black", 0.55 * (1 - contrast / 255) ** 2)]
        )
        surface.blit(pygame.transform.scale(pixels, _GLASS.size), _GLASS)
        self._label(surface, "SIXTEN", 44, (383, 450), _INK)
        pygame.draw.rect(surface, _KEY, (132, 488, 56, 56))
        for name, (area, label, keys) in BUTTONS.items():
            fill, ink = (_KEY_DOWN, _KEY) if name in down else (_KEY, _INK)
            pygame.draw.rect(surface, fill, area, border_radius=38 if label else 5)
            if label:
                self._label(surface, label, 44 if len(label) == 1 else 24, area.center, ink)
                self._label(surface, keys, 20, (area.centerx, area.bottom + 14), _INK)
            else:
                corners = [
                    pygame.Vector2(corner).rotate(_ARROW_ANGLES[name])
                    for corner in ((0, -12), (-12, 8), (12, 8))
                ]
                pygame.draw.polygon(surface, ink, [corner + area.center for corner in corners])

    def _label(
        self, surface: pygame.Surface, text: str, size: int, centre: tuple[int, int], ink: str
    ) -> None:
        image = self._fonts[size].render(text, True, ink)
        surface.blit(image, image.get_rect(center=centre))
