"""The catalogue, its packing, and the code that fills its slots."""

import ast

import pytest

from sixten.display.art import font
from sixten.text.line import MOST_LETTERS, Line, phrase
from sixten_tools.build import catalogue
from sixten_tools.build.command import firmware_sources
from sixten_tools.errors import UserError
from support.consoles import booted, tune_of, words_of


@pytest.fixture
def packed(tmp_path, monkeypatch):
    def pack(english, spanish=""):
        for language, text in (("en", english), ("es", spanish)):
            (tmp_path / language).mkdir(exist_ok=True)
            (tmp_path / language / "trial.toml").write_text(text, encoding="utf-8")
        monkeypatch.setattr(catalogue, "LANGUAGES", tmp_path)
        found = catalogue.messages("trial", "es" if spanish else "en")
        return [message.packed for message in found.values()]

    return pack


TAKES = """
"TAKES(who, count)" = "{who} {who?take|takes} {count?a card|{count} cards} ~ {who} STOCK {count}"
YOU = "*You ~ cc"
"""


def test_the_packed_modules_are_those_of_the_catalogue():
    assert list(catalogue.stale_modules()) == [], "run any `sixten` command"


def test_a_choice_follows_its_slots_number_or_person(packed):
    takes, you = packed(TAKES)
    assert words_of(Line().say(takes, you, 1)) == "You take a card"
    assert words_of(Line().say(takes, b"Nib\0\0", 12)) == "Nib takes 12 cards"
    assert tune_of(phrase(takes, you, 12)) == b"cc ecba 12"


def test_another_language_has_its_own_order_and_letters_and_the_same_tune(packed):
    takes, you = packed(TAKES, 'TAKES = "¡{count} {count?ñu|ñus} {who?tomas|toma {who}}!"')
    assert words_of(Line().say(takes, you, 2)) == "¡2 ñus tomas!"
    assert tune_of(phrase(takes, you, 2)) == b"cc ecba 2"


def test_sentences_and_lists_get_their_marks():
    line = Line().say(b"Hand:\0\0").item(1).item(2).say(b"Go!\0\0").say(b"").say(3).stop()
    assert words_of(line) == "Hand: 1, 2. Go! 3."


def test_a_line_that_is_too_long_is_cut():
    line = Line()
    for _ in range(MOST_LETTERS):
        line.say(b"Word\0\0").stop()
    assert MOST_LETTERS <= line.size <= len(line.letters)


def test_every_latin_1_letter_has_a_glyph_and_is_narrated_in_utf_8():
    letters = bytes(code for code in range(0xC0, 0x100) if chr(code).isalpha()) + b"\xa1\xbf"
    assert all(font.STARTS[2 * code] != font.STARTS[2 * code + 2] for code in letters)
    handheld = booted()
    handheld.console.host.teller.begin().say(letters + b"\0\0")
    handheld.run(1100)
    assert handheld.lines[-1] == letters.decode("latin-1") + "."


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('GO = "{who} goes"', "no slot called who"),
        ('"GO(who)" = "{who?go}"', "a choice is written"),
        ('"GO(who)" = "{who?go|goes"', "not closed"),
        ('"GO(who)" = "go{who?|es}"', "whole words"),
        ('GO = "Go ~ NOPE"', "not a tune"),
        ('GO = "Idź"', "not in Latin-1"),
        ("GO = 3", "text in quotes"),
        ('go = "Go"', "a key is written"),
        ('GO = "Go', "trial.toml"),
    ],
)
def test_a_slip_in_a_catalogue_is_named(packed, text, complaint):
    with pytest.raises(UserError, match=complaint):
        packed(text)


def uses(source):
    """Each call that fills a message: its module's name, its key, and how many values it gives."""
    for node in ast.walk(ast.parse(source)):
        is_call = isinstance(node, ast.Call) and node.args
        if is_call and ast.unparse(node.func).rpartition(".")[2] in ("say", "item", "phrase"):
            message = getattr(node.args[0], "value", None)
            message = message if isinstance(node.args[0], ast.Subscript) else node.args[0]
            if isinstance(message, ast.Attribute) and message.attr.isupper():
                yield ast.unparse(message.value), message.attr, len(node.args) - 1


def test_the_code_fills_each_slot_of_each_message():
    declared = {part: catalogue.messages(part) for part in catalogue.parts()}
    calls = [
        (module, declared[module.split(".")[2] if name == "text" else name][key], key, count)
        for module, source in firmware_sources().items()
        for name, key, count in uses(source)
        if name == "text" or name in declared
    ]
    assert len(calls) > 150
    assert [call[::2] for call in calls if len(call[1].slots) != call[3]] == []


@pytest.mark.parametrize("part", catalogue.parts())
def test_every_message_is_used(part):
    """A key counts only with its own module's name, since two catalogues may share it."""
    packed_module, used = catalogue.module_of(part), set()
    for module, source in firmware_sources().items():
        names = (part, "text") if module.startswith(f"sixten.games.{part}.") else (part,)
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in names:
                used.add(node.attr)
            elif isinstance(node, ast.ImportFrom) and node.module == packed_module:
                used.update(alias.name for alias in node.names)
    assert set(catalogue.messages(part)) - used == set()
