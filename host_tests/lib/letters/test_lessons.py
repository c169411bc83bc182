"""Letters, through the buttons and the words."""

import random

import pytest

from sixten.games import listing
from sixten.games.letters.register import LEARNT, MET
from sixten_tools.check.locked import replay
from sixten_tools.check.trial import Trial
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import with_settings, write_match
from sixten_tools.workshop.children.learner import Learner
from support.consoles import booted, choose, is_clipped, match_of, power_cut, said, wait_for
from support.ears import Listener, with_quick_voice
from support.letters import asked_to_make_g, at_letters, room_where
from support.monkey import SIX_BUTTONS, find_the_way_home, random_presses


def written(handheld, cell):
    handheld.write_cell(cell)
    return said(handheld, "", 50)


def spell(handheld, name):
    for code in name.encode():
        written(handheld, match_of(handheld).alphabet.cell_of(code))


def test_a_child_with_only_the_words_and_six_buttons_learns_five_letters():
    learner = Learner(booted(flash=with_settings(sound=0), pins=SIX_BUTTONS), seed=2, slips=0.15)
    learner.open_letters()
    learner.learn(5)
    assert learner.mistakes >= 3
    assert learner.words < 2500
    assert set(learner.learnt) < set("ablcge")


@pytest.mark.slow
@pytest.mark.usefixtures("node")
def test_no_screen_allocates_on_micropython():
    """Random presses, as `sixten check` makes, seldom get past the six places."""
    line = next(line for line in listing.GAMES if line[0] == "letters")
    files = write_match(Flash(), "letters", room_where(name="Al")).files
    trial = Trial(line, 1, files)
    trial.press("a")
    Learner(trial, slips=0.3).play_until(lambda words: "You wrote lab" in words)
    trial.press("menu")
    choose(trial, "Play with dots")
    trial.press("a right a down a a b")
    choose(trial, "Progress")
    trial.press("down down down down down b up up up a a up a")
    choose(trial, "Spell a name")
    trial.press("left up right down a")
    choose(trial, "Start again", "Yes")
    for heard in ("Good try", "your name!", "That makes ball", "Hooray", "Wrote name: Yes"):
        assert heard in " ".join(trial.lines)
    assert replay(line, files, trial.recording()) > 300


def test_a_wrong_dot_is_named_and_stays_flat():
    handheld = asked_to_make_g()
    assert said(handheld, "a") == "Dot 1 is raised. 3 more. ⠁"
    handheld.press("down down")
    assert said(handheld, "down") == "That is the edge. Dot 3, bottom left: flat."
    assert said(handheld, "a") == (
        "Good try. Dot 3 is flat in g. Letter g: dots 1, 2, 4, 5. Now dot 2. Press up. ⠛"
    )
    assert said(handheld, "left").startswith("That is the edge. Dot 3, bottom left: flat.")
    assert "know it" not in said(handheld, "up a right a up a")
    assert handheld.lines[-1].endswith("Letter g: dots 1, 2, 4, 5. Press Go. ⠛")


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        (0b011011, "Letter g: dots 1, 2, 4, 5. You know it now!"),
        (0b001011, "Good try. Dot 5 is raised in g."),
        (0b111010, "Good try. Dot 6 is flat in g."),
    ],
)
def test_a_whole_cell_can_be_written_at_once(cell, answer):
    assert answer in written(asked_to_make_g(), cell)


def test_a_cell_does_nothing_where_none_is_asked_for():
    handheld = at_letters()
    assert [written(handheld, cell) for cell in (1, 8, 32, 63)] == [""] * 4
    assert handheld.panel.is_lit()


def test_a_wrong_name_is_told_the_dot_that_differs_and_is_not_offered_again():
    handheld = at_letters(room_where("abl", MET))
    handheld.press("a a")
    assert handheld.lines[-1].startswith("Which letter is this? Dot 1.")
    while "Is it b," not in handheld.lines[-1]:
        handheld.press("down")
    assert said(handheld, "a").startswith("Good try. Dot 2 is flat here, but raised in b.")
    assert "Is it b," not in said(handheld, "down down down")


def test_speech_says_a_letter_by_its_name_and_never_gets_the_cell():
    handheld = at_letters(room_where(), by_ear=1, sound=2)
    handheld = booted(flash=with_quick_voice(handheld.flash))
    listener = Listener(handheld)
    choose(handheld, "Letters")
    handheld.press("a a")
    handheld.run(1000)
    handheld.press("a")
    listener.listen()
    handheld.press("c")
    assert listener.listen() == "make A as in apple letter A dot 1 find dot 1 press go to raise it"


def test_the_screens(looks_like):
    handheld = at_letters(room_where("abl", MET, name="Maximilian"))
    looks_like(handheld, "letters/front")
    said(handheld, "a a", 300)
    looks_like(handheld, "letters/naming")
    handheld = asked_to_make_g()
    handheld.press("b a down a right")
    looks_like(handheld, "letters/making")
    handheld = at_letters(room_where("ablcge", words=3))
    said(handheld, "a a", 300)
    looks_like(handheld, "letters/word")


def test_a_silent_child_is_not_told_to_press_go_on_the_wrong_dot():
    handheld = asked_to_make_g(by_ear=1)
    handheld.press("down down")
    wait_for(handheld, "Make g")
    assert "You are on dot 3, bottom left. Find the dot with the arrows" in handheld.lines[-1]


def test_back_helps_and_back_again_pauses():
    handheld = asked_to_make_g()
    assert "Letter g: dots 1, 2, 4, 5. Find dot 1." in said(handheld, "b")
    assert "Paused" not in said(handheld, "down b")
    assert said(handheld, "b").startswith("Paused.")
    assert said(handheld, "a").startswith("Make g")


@pytest.mark.parametrize(("settings", "speaks"), [({"sound": 2}, True), ({}, False)])
def test_it_speaks_to_a_child_who_looks_unless_the_sound_is_off(settings, speaks):
    assert asked_to_make_g(**settings).console.host.voice.speaks == speaks


def test_six_children_keep_their_own_names_and_progress_through_power_cuts():
    names = ["Ana", "Bo", "Cy", "Dev", "Eli", "Maximilian"]
    handheld = at_letters()
    for place, name in enumerate(names):
        choose(handheld, "For grown-ups")
        handheld.press("right" * (place > 0))
        choose(handheld, "Spell a name")
        spell(handheld, name)
        handheld.press("a b")
        assert f"Who is playing? {name}." in handheld.lines[-1]
        learner = Learner(handheld, slips=0)
        learner.learn(1 + place % 2)
        handheld.press("a")  # with no quiet moment to save in
        handheld.run(200)
        handheld = power_cut(handheld)
        choose(handheld, "Letters")
    for place, name in enumerate(names):
        assert said(handheld, "down down" if place == 0 else "down").count(
            f"{name}, {1 + place % 2} letter"
        )


def test_an_answer_is_saved_at_the_next_quiet_moment():
    handheld = asked_to_make_g()
    written(handheld, 0b011011)
    handheld.run(1500)
    handheld = power_cut(handheld)
    choose(handheld, "Letters")
    assert match_of(handheld).book.child().levels[0b011011] == LEARNT


def test_a_spoken_answer_is_saved_between_its_chime_and_its_praise():
    handheld = asked_to_make_g(sound=2)
    handheld.run(20_000)
    voice, writes, create = handheld.console.host.voice, [], handheld.flash.create

    def watched(path):
        writes.append((voice.tunes.is_silent(), voice.is_speaking, voice.is_silent()))
        create(path)

    handheld.flash.create = watched
    written(handheld, 0b011011)
    assert not writes
    handheld.run(1000)
    assert voice.is_speaking
    handheld.press("a")  # so the next question need not wait for a save
    assert writes == [(True, False, False)]


def test_a_name_is_spelt_with_the_arrows_and_two_children_cannot_share_one():
    handheld = at_letters(room_where(name="Bz"))
    choose(handheld, "For grown-ups", "Child", "Spell a name")
    assert "Another child" in said(handheld, "down down right right up a")
    handheld.press("left right down a b")
    assert "Who is playing? Ba." in handheld.lines[-1]


def test_a_child_can_write_their_name_before_its_letters_are_taught():
    handheld = at_letters(room_where(name="Zed"))
    handheld.press("a menu")
    choose(handheld, "Write my name")
    Learner(handheld).play_until(lambda words: "You wrote your name!" in words)
    assert handheld.lines[-1].endswith("⠵⠑⠙")
    assert not any(match_of(handheld).book.child().levels)


def test_a_parent_hears_the_progress_and_can_start_a_child_again():
    room = room_where("abl", words=2)
    room.book.child().levels[9] = MET
    handheld = at_letters(room)
    choose(handheld, "For grown-ups", "Progress")
    handheld.press("down " * 5)
    report = " ".join(handheld.lines[-6:])
    for fact in ("3 of 26", "Knows: a, b, l.", "Learning: c.", "6 of 6", "Words: 2", "name: No"):
        assert fact in report
    handheld.press("b")
    choose(handheld, "Start again", "No")
    assert match_of(handheld).teacher.known() == 3
    choose(handheld, "Start again", "Yes")
    assert match_of(handheld).teacher.known() == 0


@pytest.mark.parametrize("seed", range(2))
def test_random_presses_and_cells(seed):
    handheld = at_letters(room_where("ablcge" * seed, name="Wmwmwmwmwm"), large_print=seed)
    dice = random.Random(seed)
    for count, _ in enumerate(random_presses(handheld, seed, 300)):
        if dice.random() < 0.2:
            written(handheld, dice.randrange(1, 64))
        assert not handheld.runtime.faults
        assert not is_clipped(handheld), handheld.lines[-1]
        if count % 60 == 59:
            find_the_way_home(handheld)
            handheld.press("b")
            choose(handheld, "Letters")


def test_a_child_who_goes_on_during_the_chime_waits_for_one_save_and_not_two():
    handheld = asked_to_make_g(sound=2)
    handheld.run(20_000)
    slots, saves = handheld.console.slots, []
    save = slots.save
    slots.save = lambda *check: saves.append(handheld.chip.ms) or save(*check)
    handheld.write_cell(0b011011)
    handheld.run(60)
    assert not handheld.console.host.voice.tunes.is_silent()
    handheld.press("a")
    handheld.run(1000)
    assert len(saves) == 1


def test_the_praise_is_spoken_even_if_the_voice_has_to_make_way_for_the_save():
    handheld = asked_to_make_g(sound=2)
    handheld.run(20_000)
    slots, voice = handheld.console.slots, handheld.console.host.voice
    save = slots.save

    def short_of_room(*check):
        if voice.speech:
            raise MemoryError
        save(*check)

    slots.save = short_of_room
    handheld.write_cell(0b011011)
    spoken_ms = 0
    for _ in range(50):
        handheld.run(100)
        spoken_ms += 100 * (not voice.is_silent() and voice.tunes.is_silent())
    assert not handheld.runtime.faults
    assert spoken_ms > 1000
