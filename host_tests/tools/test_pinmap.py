import pytest

from sixten_tools.errors import UserError
from sixten_tools.paths import BOARD
from sixten_tools.pinmap import load, load_board
from support.consoles import booted, said

PICO = (BOARD / "pinmaps" / "pico.toml").read_text(encoding="utf-8")


def changed(tmp_path, *pairs, encoding="utf-8"):
    text = PICO
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "pins.toml").write_bytes(text.encode(encoding))
    return load(tmp_path / "pins.toml")


@pytest.mark.parametrize("board", ["macropad", "own"])
def test_each_board_plays_through_its_own_pins(board, tmp_path):
    own = [
        ('"sh1106"', '"SSD1306"'),
        ("sck = 18", "sck = 10"),
        ("mosi = 19", "mosi = 11"),
        ("[14, 15]", "22"),
        ("earphone = 16", ""),
    ]
    handheld = booted(pins=changed(tmp_path, *own) if board == "own" else load_board(board))
    pico = booted()
    buttons = "a a a left right up down phase b menu"
    assert said(handheld, buttons) == said(pico, buttons)
    assert handheld.picture() == pico.picture()
    assert [tone.hertz for tone in handheld.piezo] == [tone.hertz for tone in pico.piezo]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files_read_like_clean_ones(tmp_path, encoding):
    assert (
        changed(tmp_path, ("\n", "\r\n"), ("[buttons]", "[Buttons]"), encoding=encoding)
        == load_board()
    )


def test_pasted_spaces_and_pins_by_name_read_like_clean_ones(tmp_path):
    assert changed(tmp_path, ("sck = 18", 'sck\xa0= "GP18"'), ("19", '"19"')) == load_board()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("up = 2", "up = 17", "GP17 is used twice: by display.cs and by buttons.up"),
        ("sck = 18", "sck = 12", "GP12 cannot be SCK"),
        ("mosi = 19", "mosi = 22", "GP22 cannot be MOSI"),
        ("mosi = 19", "mosi = 11", "another SPI bus"),
        ("up = 2", "upp = 2", "unknown key 'buttons.upp'"),
        ("[power]", "[pwr]", "unknown key 'pwr'"),
        ("up = 2", "", "buttons.up is missing"),
        ("up = 2", "up = 30", "buttons.up must be a GP number"),
        ("up = 2", "up = true", "buttons.up must be a GP number"),
        ("up = 2", "up = ", "line 12"),
        ("[14, 15]", "[13, 14]", "PWM pair"),
        ("[14, 15]", "[0, 1]", "shares a PWM output"),
        ("[14, 15]", "[" * 5000, "nested too deeply"),
        ('"none"', '"9v"', "power.battery must be one of"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_pin_map_is_refused_by_name(tmp_path, old, new, words):
    with pytest.raises(UserError, match=words):
        changed(tmp_path, (old, new))
