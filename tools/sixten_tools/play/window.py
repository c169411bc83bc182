"""Playing in a window, with the keyboard, the mouse or a gamepad."""

import os
import sys

import pygame

from sixten_tools.play.case import SIZE, Case
from sixten_tools.play.chords import SHORTCUT, Chords, dot_of
from sixten_tools.play.gamepads import Gamepads
from sixten_tools.play.session import Session
from sixten_tools.play.speaker import sounding

_KEYS = {
    "up": "UP KP_8",
    "down": "DOWN KP_2",
    "left": "LEFT KP_4",
    "right": "RIGHT KP_6",
    "a": "RETURN KP_ENTER z",
    "b": "BACKSPACE x",
    "c": "SPACE c",
    "menu": "TAB ESCAPE m",
}
_NAMES = [(name, button) for button, names in _KEYS.items() for name in names.split()]
# A key's place comes first, so that every layout plays. Its letter serves where that is elsewhere.
_BY_PLACE = {getattr(pygame, f"KSCAN_{name.upper()}"): button for name, button in _NAMES}
_BY_LETTER = {getattr(pygame, f"K_{name}"): button for name, button in _NAMES}
_TURNS_A_SECOND = 125
_FIRST_SCALE = 5
_SIGNS_OF_A_DESKTOP = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}


def has_display() -> bool:
    """With no display, SDL quietly takes a driver that shows nothing, unless it was asked to."""
    if sys.platform == "linux" and not _SIGNS_OF_A_DESKTOP & os.environ.keys():
        return False  # Wayland's library would print an error
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() != "offscreen"


def play(session: Session) -> None:
    try:
        window = Window(session)
        clock = pygame.time.Clock()
        with sounding(session):
            while window.take_events():
                session.keep_up()
                window.draw()
                clock.tick(_TURNS_A_SECOND)
    finally:
        pygame.quit()


def _quits(place: int, letter: int) -> bool:
    """Not by place if that is another Latin letter: a French keyboard has A there."""
    return letter == pygame.K_q or (place == pygame.KSCAN_Q and not ord("a") <= letter <= ord("z"))


class Window:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.case = Case(session.handheld.pins.buttons)
        self._gamepads = Gamepads(lambda: session.now)
        self._chords = Chords(session.write_cell)
        self._held: dict[object, str | None] = {}  # by key, or by the mouse
        self._down: set[str] = set()
        self._drawn: object = None
        self._is_open = True
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = max(1, min(_FIRST_SCALE, width // SIZE[0], height // SIZE[1]))
        pygame.display.set_caption("Sixten")
        pygame.display.set_icon(self.case.icon())
        pygame.display.set_mode((SIZE[0] * scale, SIZE[1] * scale), pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or an input method would take the letters

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def take_events(self) -> bool:
        """False once the window has been closed."""
        for event in pygame.event.get():
            self._handle(event)
            self._set_buttons()
        self._gamepads.note_rests()
        self._set_buttons()  # a stuck control lets go with no event
        return self._is_open

    def draw(self) -> None:
        panel, down = self._session.handheld.panel, self._session.down
        state = (panel.changes, panel.contrast(), down, self.surface.get_size())
        if state != self._drawn:
            self._drawn = state
            self.case.draw(self.surface, panel.rows(), panel.contrast(), down)
            pygame.display.flip()

    def _set_buttons(self) -> None:
        down = {*filter(None, self._held.values()), *self._gamepads.buttons()}
        for button in sorted(down ^ self._down):
            self._session.set_button(button, button in down)
        self._down = down

    def _handle(self, event: pygame.Event) -> None:
        self._chords.handle(event)
        match event.type:
            case pygame.QUIT:
                self._is_open = False
            case pygame.KEYDOWN | pygame.KEYUP:
                self._key(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._held["mouse"] = self.case.button_at(self.surface, event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._held["mouse"] = None
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._drawn = None
            case _:
                self._gamepads.handle(event)

    def _key(self, event: pygame.Event) -> None:
        place = getattr(event, "scancode", 0)  # an on-screen keyboard may give none
        key = place or ("letter", event.key)
        if event.type == pygame.KEYUP:
            self._held[key] = None
            return
        self._session.hush()
        if not (getattr(event, "mod", 0) & SHORTCUT or dot_of(event)):
            self._held[key] = _BY_PLACE.get(place) or _BY_LETTER.get(event.key)
            if not self._held[key] and _quits(place, event.key):
                self._is_open = False
