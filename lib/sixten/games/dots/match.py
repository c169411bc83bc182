"""Puts Six Dots together."""

from sixten.games.dots.computer.player import Computer
from sixten.games.dots.rules.table import View
from sixten.games.dots.screens.glance import DotsGlance
from sixten.games.dots.screens.playback import DotsPlayback
from sixten.games.dots.screens.public import DotsTable
from sixten.games.dots.screens.turn import Turn
from sixten.games.dots.sitting import Sitting
from sixten.games.dots.words import DotsWords
from sixten.match.match import Match
from sixten.match.screens.hint import Hint
from sixten.match.screens.pause import options_menu, pause_menu
from sixten.text import common
from sixten.ui.host import Host
from sixten.ui.menu import Item


def open_match(host: Host) -> Match:
    sitting = Sitting()
    match = Match(host, sitting, Computer(View(sitting.table)), DotsWords(sitting))
    screens = match.screens
    glance = screens.glance = DotsGlance(match)
    turn = screens.turn = Turn(match, glance)
    screens.playback = DotsPlayback(match)
    screens.options = options_menu(
        match, [Item(common.HINT, Hint(match, turn.advise), common.CHOOSE)]
    )
    screens.ending = "sixten.games.dots.menus.result"
    screens.lessons = "sixten.games.dots.menus.coach"
    helps = [
        Item(common.HOW_TO_PLAY, "sixten.games.dots.menus.rules"),
        Item(common.LEARN_THE_SOUNDS, "sixten.games.dots.menus.practice"),
    ]
    match.pause_screen = pause_menu(match, [], helps)
    match.public_screen = DotsTable(match)
    match.front = "sixten.games.dots.menus.set_up"
    return match
