"""Gamepads, plugged in at any time. One that SDL knows goes by its labels, others by number."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

_BY_LABEL = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "c",
    pygame.CONTROLLER_BUTTON_Y: "c",
    pygame.CONTROLLER_BUTTON_START: "menu",
    pygame.CONTROLLER_BUTTON_BACK: "menu",
}
_BY_NUMBER = dict(enumerate(("a", "b", "c", "menu")))
_STICK = (("left", "right"), ("up", "down"))
_PUSHED, _LET_GO = 0.6, 0.4  # apart, so that a stick near the edge does not chatter


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._known: dict[int, controller.Controller] = {}
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._down: dict[tuple[int, str, int], str | None] = {}  # by pad, kind and number

    def buttons(self) -> Iterator[str]:
        return filter(None, self._down.values())

    def handle(self, event: pygame.Event) -> None:
        pad = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                with suppress(pygame.error):  # it has gone again, or is not ours to open
                    self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._known.pop(pad, None)
                self._joysticks.pop(pad, None)
                self._down = {part: name for part, name in self._down.items() if part[0] != pad}
            case pygame.CONTROLLERBUTTONDOWN:
                self._down[pad, "button", event.button] = _BY_LABEL.get(event.button)
            case pygame.CONTROLLERBUTTONUP:
                self._down[pad, "button", event.button] = None
            case pygame.CONTROLLERAXISMOTION:
                self._tilt((pad, "stick", event.axis), event.value / 32768)
            case _ if pad in self._known:
                pass  # SDL reports a pad that it knows by number too
            case pygame.JOYBUTTONDOWN:
                self._down[pad, "button", event.button] = _BY_NUMBER.get(event.button)
            case pygame.JOYBUTTONUP:
                self._down[pad, "button", event.button] = None
            case pygame.JOYAXISMOTION:
                self._tilt((pad, "stick", event.axis), event.value)
            case pygame.JOYHATMOTION:
                self._tilt((pad, "hat", 0), event.value[0])
                self._tilt((pad, "hat", 1), -event.value[1])

    def _open(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        if controller.is_controller(index):
            self._known[joystick.get_instance_id()] = controller.Controller(index)
        self._joysticks[joystick.get_instance_id()] = joystick

    def _tilt(self, part: tuple[int, str, int], value: float) -> None:
        axis = part[2]
        if axis < len(_STICK):
            way = _STICK[axis][value > 0]
            needed = _LET_GO if self._down.get(part) == way else _PUSHED
            self._down[part] = way if abs(value) > needed else None
