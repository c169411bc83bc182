"""Puts Ebbmail together."""

from sixten.games.ebb import text
from sixten.games.ebb.computer.player import Computer
from sixten.games.ebb.prospects import Prospects
from sixten.games.ebb.rules.table import View
from sixten.games.ebb.screens.playback import EbbPlayback
from sixten.games.ebb.screens.public import EbbTable
from sixten.games.ebb.screens.table import TablePicture
from sixten.games.ebb.turn.sorting import Sorting
from sixten.games.ebb.turn.turn import Turn
from sixten.games.ebb.voyage import Voyage
from sixten.games.ebb.words import EbbWords
from sixten.match.match import Match
from sixten.match.screens.glance import Glance
from sixten.match.screens.hint import Hint
from sixten.match.screens.pause import options_menu, pause_menu
from sixten.text import common
from sixten.ui.host import Host
from sixten.ui.menu import Item

# What dealing and continuing borrow. The console gets them ready while the player rests.
PARTS = (
    "sixten.games.ebb.casting",
    "sixten.games.ebb.launching",
    "sixten.games.ebb.rules.validity",
)


def open_match(host: Host) -> Match:
    voyage = Voyage()
    prospects = Prospects(voyage, host.gate)
    match = Match(host, voyage, Computer(View(voyage.table)), EbbWords(voyage, prospects))
    picture = TablePicture(voyage, prospects)
    screens = match.screens
    turn = screens.turn = Turn(match, picture)
    screens.playback = EbbPlayback(match, picture)
    screens.glance = Glance(match)
    options = [
        Item(common.HINT, Hint(match, turn.advise), common.CHOOSE),
        Sorting(turn),
        Item(text.MOVE_CARDS, "sixten.games.ebb.help.arranging", subject=turn),
    ]
    screens.options = options_menu(match, options)
    screens.ending = "sixten.games.ebb.shore.sailing"
    screens.lessons = "sixten.games.ebb.help.coach"
    views = [
        Item(text.THIS_SEA, "sixten.games.ebb.help.this_sea", subject=match),
        Item(text.THE_RACE, "sixten.games.ebb.help.the_race", subject=match),
    ]
    helps = [
        Item(common.HOW_TO_PLAY, "sixten.games.ebb.help.rules"),
        Item(common.LEARN_THE_SOUNDS, "sixten.games.ebb.help.practice"),
    ]
    match.pause_screen = pause_menu(match, views, helps)
    match.public_screen = EbbTable(match, picture)
    match.front = "sixten.games.ebb.shore.chart"
    return match
