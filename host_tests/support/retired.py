"""Positions of the retired rummy, as the engine takes them."""

import json

from sixten_tools.engine import phases_state
from sixten_tools.engine.fields import parse_json
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import ebb_player, new_match, resumed, write_match

OTHER_HAND = "Y1 Y2 G3 B3 G11 B12 Y9 G9 B1 G1"
phases_player = ebb_player  # both games write a player as a hand and piles


def console_at(position):
    match = new_match("retired")
    phases_state.load(match.game, parse_json(json.dumps(position).lower()))
    match.seats.players = len(position["players"])
    match.is_playing = True
    return resumed(write_match(Flash(), "phases", match))
