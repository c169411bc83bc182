import json

import pytest

from sixten.base.levels import HARD
from sixten.storage import fields
from sixten_tools.paths import BOARD
from sixten_tools.selfplay import DotsMatch
from sixten_tools.workshop.bench.console.board import Model, script
from sixten_tools.workshop.outsiders import dots as outsiders


@pytest.mark.parametrize("level", outsiders.NAMES)
def test_an_outsider_plays_legal_games_to_their_end(level):
    match = outsiders.OpenMatch()
    for easier in (0, 1):
        assert match.play([level] * 3, level, easier)


@pytest.mark.emulator
def test_the_machine_code_chooses_as_a_pc_does(pico_image):
    match, files, expected = DotsMatch(), {}, []
    for players, easier, coop in ((2, 0, 0), (4, 0, 0), (6, 1, 0), (3, 0, 1)):
        match.game.start(players, players, easier, coop)
        while not match.game.table.winners:
            move = match.think(HARD)
            if match.game.table.questions % 25 == 12:
                plain = fields.to_plain(match.game, match.game.SAVED)
                files[f"positions/dots-{len(expected):02}"] = json.dumps(plain).encode()
                expected.append(move)
            match.make(move)
    files |= {"usual_main.py": (BOARD / "main.py").read_bytes(), "main.py": script("decisions")}
    emulator = Model(pico_image).boot(files)
    emulator.run_until("finished", 20_000)
    decisions = [line.split() for line in emulator.lines if line.startswith("decision")]
    assert [int(words[1]) for words in decisions] == expected
