import pytest

from sixten_tools.build.wiring_guide import SUGGESTED_SPEAKER
from sixten_tools.errors import UserError
from sixten_tools.paths import BOARD
from sixten_tools.pinmap import load, load_board, parse

PICO = (BOARD / "pinmaps" / "pico.toml").read_text(encoding="utf-8")


def changed(tmp_path, *pairs, encoding="utf-8"):
    text = PICO
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    (tmp_path / "pins.toml").write_bytes(text.encode(encoding))
    return load(tmp_path / "pins.toml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files_read_like_clean_ones(tmp_path, encoding):
    assert (
        changed(tmp_path, ("\n", "\r\n"), ("[buttons]", "[Buttons]"), encoding=encoding)
        == load_board()
    )


def test_pasted_spaces_and_pins_by_name_read_like_clean_ones(tmp_path):
    assert changed(tmp_path, ("sck = 18", 'sck\xa0= "GP18"'), ("19", '"19"')) == load_board()


def test_the_pin_maps_own_suggestions_work(tmp_path):
    spi = PICO[PICO.index("sck = 18") : PICO.index("# For a four-pin")]
    pins = changed(tmp_path, ("# speaker", "speaker"), (spi, "sda = 18\nscl = 19\n"))
    assert (pins.speaker, pins.display) == (SUGGESTED_SPEAKER, {"sda": 18, "scl": 19})


def test_comments_and_spaces_may_be_long(tmp_path):
    assert changed(tmp_path, ("up = 2", f"#{'a.' * 30_000}'\nup{' ' * 60_000}= 2")) == load_board()


@pytest.mark.parametrize(
    ("pins", "words"),
    [
        ("sda = 1\nscl = 0", "GP1 cannot be SDA"),
        ("sda = 0\nscl = 11", "try GP1"),
        ("sda = 0", "scl is missing"),
    ],
)
def test_wrong_i2c_pins_are_refused(pins, words):
    with pytest.raises(UserError, match=words):
        parse(f"[display]\n{pins}\n{PICO[PICO.index('[buttons]') :]}")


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
        ("up = 2", "up = ", "line 13"),
        ("[14, 15]", "[13, 14]", "PWM pair"),
        ("[14, 15]", "[0, 1]", "shares a PWM output"),
        ("[14, 15]", "[" * 1500, "nested too deeply"),
        ("up = 2", "a." * 30_000 + "a = 2", "2000 characters at most"),
        ("up = 2", '"#".' + "a." * 30_000 + "a = 2", "2000 characters at most"),
        ("up = 2", 'up = {a = """\n#""", ' + "a." * 30_000 + "a = 2}", "2000 characters at most"),
        ("up = 2", '"\\' * 30_000, "2000 characters at most"),
        ("up = 2", "\n" * 300_000, "256 KB at most"),
        ("sck = 18", "sda = 18", "display.mosi is for SPI"),
        ("c = 8", "c = 8\nphase = 10", "keep one"),
        ('"low"', '"1"', "buttons.active must be one of low, high"),
        ('"none"', '"9v"', "power.battery must be one of"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_pin_map_is_refused_by_name(tmp_path, old, new, words):
    with pytest.raises(UserError, match=words):
        changed(tmp_path, (old, new))
