"""Each other language is whole. `looks_like` also sees that it fits each reference picture.

A game that a maker adds may stay in English, until it is among the recorded parts.
"""

import re

import pytest

from sixten.display.art import font
from sixten.display.kernels import WIDTH, measure
from sixten.text.kernels import CHOICE, JOINT, SLOT
from sixten_tools.build import catalogue
from sixten_tools.build.command import firmware_sources
from sixten_tools.harness.controls import BETWEEN_PRESSES_MS
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import BOOT_MS
from sixten_tools.harness.scenes import (
    EIGHT_PILES,
    FULL_HAND,
    SIX_PLAYERS,
    saved_position,
    with_settings,
)
from sixten_tools.harness.translated import handheld_in
from sixten_tools.paths import ENGLISH
from sixten_tools.workshop.voice.catalogue import RECORDED_PARTS
from support.consoles import at, booted, choose, hand, words_of
from support.letters import at_letters, room_where
from support.monkey import random_presses
from support.translating import OTHER_LANGUAGES, misfits

pytestmark = pytest.mark.parametrize("language", OTHER_LANGUAGES)

# Names, the pin map's own word, units, and words that the two languages happen to share.
SAME_IN_ENGLISH = {
    "es": "sixten groovy ruftuf slippee lotadot cushy wuzfuzz fabfam active gp kb ms pin"
    " no normal me van panda koala braille par hum mm mmmm bah ooh once mar ha error"
}


def each_message(language):
    for part in RECORDED_PARTS:
        for key, message in catalogue.messages(part, language).items():
            if key not in ("SHOWN_ALPHABET", "SHOWN_GROUPS"):
                for packed in catalogue.each_message(message.packed):
                    yield key, packed.partition(b"\0")[0]


def words_in(text):
    return set(re.findall(r"[^\W\d]{2,}", text.lower()))


def vocabulary(language):
    return words_in(" ".join(words.decode("latin-1") for _, words in each_message(language)))


def width_of(words):
    return measure(words, 0, len(words), font.STARTS) - 1


def test_no_message_is_missing(language):
    for part in RECORDED_PARTS:
        written = {key.partition("(")[0] for key in catalogue.read(part, language)}
        assert catalogue.messages(part).keys() - written == set(), part


def test_each_message_says_all_the_slots_that_the_english_does(language):
    def slots(words):
        return {code - SLOT for code in words if SLOT <= code < CHOICE}

    pairs = zip(each_message(ENGLISH), each_message(language), strict=True)
    assert [key for (key, one), (_, other) in pairs if slots(one) != slots(other)] == []


def test_each_letter_has_a_glyph(language):
    codes = {code for _, words in each_message(language) for code in words if code > JOINT + 1}
    assert [chr(c) for c in codes if font.STARTS[2 * c] == font.STARTS[2 * c + 2]] == []


def test_each_remark_of_a_captain_fits_one_row(language):
    keys = ("SHOWN_REMARKS", "GREETINGS", "TRIUMPHS", "DEFEATS")
    remarks = [words for key, words in each_message(language) if key in keys]
    assert len(remarks) > 100
    assert [words for words in remarks if width_of(words) > WIDTH - 4] == []


def test_no_word_is_too_wide_for_large_print(language):
    said = b" ".join(words for key, words in each_message(language) if "SHOWN_" not in key)
    assert [word for word in re.split(rb"[\0- ]", said) if width_of(word) > WIDTH // 2] == []


def test_each_setting_fits_with_each_of_its_values(language):
    handheld = booted(flash=with_settings(sound=0))
    choose(handheld, "Settings")
    while "Turn off" not in (row := handheld.lines[-1]):
        assert misfits(handheld, language)[1] == []
        # These would change the picture or the narration that the walk goes by.
        if "Go to Change" in row and not row.startswith(("Large print", "Play by ear", "Brief")):
            for _ in range(5):
                handheld.press("a")
                assert misfits(handheld, language)[1] == []
        handheld.press("down")


@pytest.mark.parametrize("known", [None, "", "abl"])
def test_the_large_words_between_the_lessons_of_letters_fit(language, known):
    handheld = at_letters(None if known is None else room_where(known, words=2))
    for _ in range(5):
        handheld.run(1000)
        assert misfits(handheld, language)[1] == []
        handheld.press("a")


def test_no_english_word_is_left_in_the_catalogue(language):
    shared = vocabulary(language) & vocabulary(ENGLISH)
    assert shared - words_in(SAME_IN_ENGLISH[language]) == set()


def test_the_self_tests_verdict_ends_as_the_installer_expects(language):
    assert words_of(catalogue.messages("common", language)["FAULTS"].packed).endswith(": \x10")


def test_only_messages_and_lettering_differ_from_the_english_firmware(language):
    changed = dict(firmware_sources(language).items() - firmware_sources().items())
    lettering = {"sixten.games.ebb.art.title", "sixten.games.ebb.art.cards"}
    assert changed.keys() == set(map(catalogue.module_of, catalogue.parts())) | lettering


@pytest.mark.parametrize("seed", range(6))
def test_random_play_has_no_fault_and_only_its_own_words(language, seed):
    position = [None, EIGHT_PILES, SIX_PLAYERS, FULL_HAND][seed % 4]
    flash = saved_position(position, range(1 + seed % 2), coached=True) if position else Flash()
    handheld = handheld_in(language, seed, with_settings(flash, large_print=seed == 5))
    handheld.run(BOOT_MS)
    handheld.press("down down a" if seed == 4 else "a")
    for _ in random_presses(handheld, seed, 400):
        assert not handheld.runtime.faults
    heard = words_in(" ".join(handheld.lines))
    assert len(heard) > 40
    spelt_names = words_in(" ".join(re.findall(r"\b[A-ZÑ][a-zñ]{1,5}\b", " ".join(handheld.lines))))
    assert heard - vocabulary(language) - (spelt_names - vocabulary(ENGLISH)) == set()


def test_a_game_goes_on_when_the_language_is_changed(language):
    handheld = at(FULL_HAND)
    handheld.press("a")
    handheld.run(2000)
    other = handheld_in(language, 1, handheld.flash)
    other.run(BOOT_MS)
    other.press("a")
    other.run(BETWEEN_PRESSES_MS)
    assert hand(other) == hand(handheld)
    assert not other.console.host.warnings


def test_a_translation_that_does_not_fit_is_noticed(language, monkeypatch):
    handheld = booted()
    choose(handheld, "Settings")
    assert misfits(handheld, language)[1] == []
    sound = catalogue.messages("common")["SOUND"].packed[0]
    for longer in (b"Sonido de la consola entera\0\0", b"Sonido " * 9 + b"\0\0"):
        monkeypatch.setattr("support.translating._dictionary", lambda *_, m=longer: {sound: m})
        assert misfits(handheld, language)[1]
