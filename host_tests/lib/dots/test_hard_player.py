import json

import pytest

from sixten.base.levels import HARD
from sixten.storage import fields
from sixten_tools.selfplay import DotsMatch
from sixten_tools.workshop.bench.console.board import Model
from sixten_tools.workshop.bench.console.decisions import decide
from sixten_tools.workshop.outsiders import dots as outsiders


@pytest.mark.parametrize("level", outsiders.NAMES)
def test_an_outsider_plays_legal_games_to_their_end(level):
    match = outsiders.OpenMatch()
    for easier in (0, 1):
        assert match.play([level] * 3, level, easier)


@pytest.mark.emulator
def test_the_machine_code_chooses_as_a_pc_does(pico_image):
    match, positions, expected = DotsMatch(), [], []
    for players, easier, coop in ((2, 0, 0), (4, 0, 0), (6, 1, 0), (3, 0, 1)):
        match.game.start(players, players, easier, coop)
        while not match.game.table.winners:
            move = match.think(HARD)
            if match.game.table.questions % 25 == 12:
                plain = fields.to_plain(match.game, match.game.SAVED)
                positions.append(json.dumps(plain).encode())
                expected.append(move)
            match.make(move)
    decisions = decide(Model(pico_image), "dots", positions, 20_000)
    assert [move for move, _ in decisions] == expected
