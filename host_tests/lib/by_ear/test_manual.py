"""The manual's tables of sounds are those of the real tunes."""

import pytest

from sixten.games.dots.menus import practice as dots
from sixten.games.ebb.help import practice as ebb
from sixten.games.listing import GAMES
from sixten.match.practice import SHARED
from sixten_tools.paths import BOARD
from support.ears import shape_of_tune

TITLES = tuple((title, tune) for _, _, title, tune in GAMES if title)
TERMS = {
    "Sounds of Ebbmail": ebb.MARKS + ebb.CALLS,
    "Sounds of Six Dots": dots.FAMILIES + dots.CALLS,
    "Sounds of both games": SHARED + TITLES,
}


def row(meaning, tune):
    longs, moves = shape_of_tune(tune)
    ways = ["", *(("same ", "up ", "down ")[move] for move in moves)]
    notes = [
        way + ("long" if is_long else "short") for way, is_long in zip(ways, longs, strict=True)
    ]
    words = meaning.decode()
    return f"| {words[0].upper()}{words[1:]} | {', '.join(notes)} |"


@pytest.mark.parametrize("heading", TERMS)
def test_each_table_has_its_tunes_and_no_others(heading):
    page = (BOARD / "BY-EAR.md").read_text(encoding="utf-8")
    table = page.partition(f"### {heading}\n\n")[2].partition("\n\n")[0]
    assert table.splitlines()[2:] == [row(*term) for term in TERMS[heading]]
