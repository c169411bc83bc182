"""What starts before the rest loads: presses count from then, and the panel's supply settles."""

from sixten_board import wiring
from sixten_board.buttons import Buttons
from sixten_board.display import Display


def start() -> tuple[Buttons, Display]:
    return Buttons(wiring.BUTTONS, wiring.ACTIVE_HIGH), Display(wiring.DISPLAY, wiring.CONTROLLER)
