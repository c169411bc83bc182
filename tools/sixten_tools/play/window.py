"""Playing in a window, with the keyboard or the mouse, and sound."""

import array
import os
from collections.abc import Callable
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from sixten_tools.harness.handheld import Handheld
from sixten_tools.harness.room import Tone
from sixten_tools.play.case import SIZE, Case, button_at

_KEYS = {
    pygame.K_UP: "up", pygame.K_DOWN: "down", pygame.K_LEFT: "left", pygame.K_RIGHT: "right",
    pygame.K_RETURN: "a", pygame.K_KP_ENTER: "a", pygame.K_z: "a",
    pygame.K_BACKSPACE: "b", pygame.K_x: "b", pygame.K_p: "phase", pygame.K_m: "menu",
}  # fmt: skip
_SAMPLE_RATE = 44100
_LOUDNESS = 2500
_TURNS_A_SECOND = 250  # often enough to start and stop a note in time
_SHORTEST_PRESS_MS = 15  # a key's press and release may arrive together; a finger's cannot


def has_display() -> bool:
    """With no display, SDL quietly takes a driver that shows nothing, unless it was asked to."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() != "offscreen"


@cache
def _square_wave(hertz: int, duty: int) -> pygame.mixer.Sound:
    """One second, so that it loops with no click."""
    samples = (
        _LOUDNESS if index * hertz % _SAMPLE_RATE < _SAMPLE_RATE * duty >> 16 else -_LOUDNESS
        for index in range(_SAMPLE_RATE)
    )
    return pygame.mixer.Sound(buffer=array.array("h", samples))


class Window:
    def __init__(self, handheld: Handheld, on_line: Callable[[str], None]) -> None:
        pygame.font.init()
        try:
            pygame.mixer.init(_SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
        except pygame.error:
            print("No sound device was found, so the game is silent.")
        pygame.display.set_caption("Sixten")
        self.surface = pygame.display.set_mode(SIZE)
        self._handheld = handheld
        self._on_line = on_line
        self._case = Case()
        self._down: set[str] = set()
        self._clicked: str | None = None
        self._drawn: object = None
        self._tone = Tone(0, 0, 0)

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.turn(min(100, clock.tick(_TURNS_A_SECOND))):
            pass

    def turn(self, milliseconds: int) -> bool:
        """False once the window has been closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._handle(event)
        self._handheld.run(milliseconds)
        for line in self._handheld.new_lines():
            self._on_line(line)
        self._sound()
        self._draw()
        return True

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set(_KEYS.get(event.key), event.type == pygame.KEYDOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self._clicked = button_at(event.pos)
            self._set(self._clicked, True)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
            self._set(self._clicked, False)
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn = None

    def _set(self, button: str | None, is_down: bool) -> None:
        if button:
            self._down = self._down | {button} if is_down else self._down - {button}
            self._handheld.set_button(button, is_down)
            self._handheld.run(2 if is_down else _SHORTEST_PRESS_MS)
            self._sound()

    def _sound(self) -> None:
        """The computer's speakers stand for the earphone too."""
        tone = max(
            self._handheld.piezo[-1], self._handheld.earphone[-1], key=lambda tone: tone.hertz
        )
        if tone != self._tone and pygame.mixer.get_init():
            self._tone = tone
            pygame.mixer.stop()
            if tone.hertz:
                _square_wave(tone.hertz, tone.duty).play(loops=-1)

    def _draw(self) -> None:
        panel = self._handheld.panel
        state = (panel.changes, panel.settings[0x81], self._down)
        if state != self._drawn:
            self._drawn = state
            self._case.draw(self.surface, panel.rows(), panel.settings[0x81], self._down)
            pygame.display.flip()
