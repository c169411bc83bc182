"""Gives a match the screens that every game has."""

from sixten.audio import sounds
from sixten.match.match import Match
from sixten.match.stand_in import StandIn
from sixten.text import phrases
from sixten.ui.menu import Item, Menu
from sixten.ui.screen import Screen


def furnish(
    match: Match, turn: Screen, playback: Screen, glance: Screen, pause: Screen, own: "list[Item]"
) -> Match:
    """`own` are the game's first rows of the options, the short list under the hand."""
    screens = match.screens
    screens.turn = turn
    screens.playback = playback
    screens.glance = glance
    screens.pause = pause
    screens.stand_in = StandIn(match)
    pausing = Item(phrases.PAUSE, match.pause_from_options)
    shared = [Item(phrases.LAST_ROUND, match.last_round, subject=match), pausing]
    screens.options = Menu(match.host, (phrases.OPTIONS, sounds.LIST), own + shared)
    return match
