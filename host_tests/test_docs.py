"""The parts of the docs that are made from the product. `--record` makes them anew."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from sixten.dots import words as dots_words
from sixten.phases import words as phases_words

from sixten_tools.build import wiring_guide
from sixten_tools.harness.pilot import Pilot
from sixten_tools.pinmap import load_board
from support.consoles import booted
from support.ears import shape_of_tune, vocabulary

ROOT = Path(__file__).parent.parent
PAGES = [path for path in ROOT.glob("*/*.md") if not path.parent.name.startswith(".")] + [
    ROOT / "README.md"
]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_wiring_table_and_picture_follow_the_pin_map(recording):
    pins = load_board()
    if recording:
        (ROOT / "board/wiring.svg").write_text(wiring_guide.picture(pins), encoding="utf-8")
    assert read("board/wiring.svg") == wiring_guide.picture(pins)
    assert wiring_guide.table(pins) in read("board/README.md"), wiring_guide.table(pins)


def in_words(tune):
    """As the manual has it: "short, up long"."""
    longs, moves = shape_of_tune(tune)
    ways = [""] + [("down ", "same ", "up ")[move + 1] for move in moves]
    return ", ".join(
        way + ("long" if long else "short") for way, long in zip(ways, longs, strict=True)
    )


@pytest.mark.parametrize("words", [phases_words, dots_words])
def test_the_manual_has_every_sound(words):
    manual = read("board/MANUAL.md")
    for name, tune in vocabulary(words).items():
        assert (isinstance(name, int) and name > 0) or f"| {in_words(tune)} |" in manual, name


@pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_links_lead_somewhere_and_pictures_have_words(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    assert "![](" not in text


def test_the_animation_is_real_play(recording):
    handheld = booted(seed=12)
    frames = []

    def press(buttons, press=handheld.press):
        for button in buttons.split():
            snap(500)
            press(button)

    def snap(milliseconds):
        picture = handheld.picture().resize((384, 192), Image.Resampling.NEAREST)
        if not frames or ImageChops.difference(picture, frames[-1][0]).getbbox():
            frames.append((picture, milliseconds))

    handheld.press = press
    pilot = Pilot(handheld)
    press("a down left up a")
    while not pilot.match.has_ended() and len(frames) < 70:
        while handheld.console.screen is pilot.match.watch:
            snap(650)
            handheld.run(50)
        pilot.step()
    path = ROOT / "host_tests/pictures/play.gif"
    pictures, durations = zip(*frames, strict=True)
    if recording:
        pictures[0].save(
            path, save_all=True, append_images=pictures[1:], duration=durations, loop=0
        )
    with Image.open(path) as animation:
        assert animation.n_frames == len(frames)
        animation.seek(len(frames) - 1)
        assert animation.convert("1").tobytes() == pictures[-1].tobytes()
