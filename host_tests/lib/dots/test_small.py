"""The small game, two children together, the nudge, and the faces' feelings."""

import random
import re

import pytest

from sixten.base.levels import EASY, HARD, PERSON
from sixten.base.seats import EAR, SCREEN
from sixten.display.canvas import Canvas
from sixten.games.dots.art.faces import FACE
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DOTS, FAMILIES
from sixten.games.dots.screens.feelings import CALM, GLAD, SORRY, draw_face
from sixten.games.dots.sitting import LAST_STEP, SMALL_STEPS
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.handheld import Handheld
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import new_match, with_settings, write_match
from sixten_tools.workshop.bench.console.child import small_game
from sixten_tools.workshop.children.first_day import LETTERS, FirstDay
from support.consoles import booted, choose, match_of, packed, power_cut, said, wait_for
from support.ears import Listener, with_quick_voice


def dealt(step, seed, match):
    book = match.book
    book.small_step, book.seats.small = step, 1
    book.deal(seed)
    book.take_up(True)
    return book.game


def at_step(step, seed=1):
    match = new_match("dots")
    match.book.small_step = step
    handheld = booted(seed, flash=with_settings(write_match(Flash(), "dots", match), sound=0))
    choose(handheld, "Six Dots", "Small game")
    return handheld


@pytest.mark.parametrize("step", range(len(SMALL_STEPS)))
def test_any_play_ends_soon_with_no_card_lost_and_the_rival_asks_once_a_turn(step):
    match = new_match("dots")
    for seed in range(60):
        game, dice = dealt(step, seed, match), random.Random(seed)
        table = game.table
        while not table.winners:
            if table.turn:
                assert game.play(match.thinker.decide(EASY)) == moves.OK
                assert table.winners or not table.turn or not table.cards[0]
            else:
                game.play(moves.ask(1, dice.randrange(FAMILIES) << 3 | dice.randint(0, DOTS)))
            assert game.is_valid()
        assert table.families(0) + table.families(1) == SMALL_STEPS[step][1]
        assert table.questions <= 24


def test_one_press_starts_it_and_a_whole_family_is_handed_over(looks_like):
    handheld = booted()
    assert said(handheld, "down a").endswith("Small game. Press Go to Play.")
    handheld.press("a")
    wait_for(handheld, "Collect all 6")
    said(handheld, "b", 600)
    looks_like(handheld, "dots/small-hand")
    assert said(handheld, "a", 2400) == "Any Groovy? Yes! You get dots 1, 2, 3."
    looks_like(handheld, "dots/small-got")
    handheld.run(4000)
    assert said(handheld, "up").startswith("Looking at the table. No family is laid yet.")
    looks_like(handheld, "dots/small-glance")


@pytest.mark.parametrize("step", [0, LAST_STEP])
def test_it_goes_on_after_a_power_cut_with_a_hint_to_be_had(step):
    handheld = at_step(step)
    pilot = Pilot(handheld)
    while pilot.match.table.questions < 4 or pilot.screen is not pilot.match.screens.turn:
        pilot.step()
    handheld.run(3000)
    again = power_cut(handheld)
    choose(again, "Continue Six Dots")
    assert packed(match_of(again).rules) == packed(pilot.match.rules)
    assert match_of(again).rules.gentle == 1
    assert "Hint: ask Otter for" in said(again, "down a", 1000)


def test_each_win_makes_it_grow_until_the_full_game_is_offered():
    handheld = at_step(0)
    book = match_of(handheld).book
    for _ in range(12):
        step = book.small_step
        Pilot(handheld, HARD).play_to_the_end()
        handheld.run(4000)
        assert book.small_step == min(LAST_STEP, step + (book.table.winners & 1))
        if "You are ready for the full game!" in handheld.lines[-1]:
            break
        handheld.press("a")
    assert said(handheld, "a", 300) == "Six Dots. Full game. Press Go to Deal."
    assert (book.played, book.won, book.most_families) == (0, 0, 0)
    assert said(handheld, "b", 300).startswith("Sixten. Ebbmail.")
    handheld.run(3000)
    choose(handheld, "Six Dots", "Full game")
    table = match_of(handheld).table
    assert (table.players, table.is_small(), table.stock) == (3, False, 21)


def test_a_loss_leaves_its_size_as_it_was():
    match = new_match("dots")
    game = dealt(1, 0, match)
    game.table.winners = 0b10
    match.book.count_result()
    assert match.book.small_step == 1


@pytest.mark.parametrize(("to_the_game", "is_small"), [("up", True), ("down", False)])
def test_two_children_are_set_up_in_ten_presses_and_remembered(to_the_game, is_small):
    handheld = booted(flash=with_quick_voice(), held=["down"])
    handheld.set_button("down", False)
    handheld.run(300)
    told = said(handheld, f"b b b down a down a {to_the_game} a", 6000)
    assert "Otter plays by ear, and Panda on the screen." in told
    assert "Pass to Otter. Hold the console to your ear." in told
    assert match_of(handheld).table.is_small() == is_small
    handheld = power_cut(handheld)
    handheld.run(300)
    handheld.press("down down a")
    seats = match_of(handheld).book.choices
    assert [(seat.level, seat.sense) for seat in seats.at[: seats.players]] == [
        (PERSON, EAR),
        (PERSON, SCREEN),
    ]
    assert handheld.lines[-1].startswith("Six Dots. Small" if is_small else "Six Dots. Full")


GROOVY_2 = 2
MISS = [(moves.ASKED, 0, GROOVY_2, 1), (moves.MISSED, 1, GROOVY_2)]
THEIR_DRAW = [(moves.DREW, 1, 9)]


@pytest.mark.parametrize(
    ("before", "is_nudged"),
    [
        ([], False),
        (MISS, True),
        (MISS + THEIR_DRAW, False),
        ([*MISS, (moves.DREW, 1, GROOVY_2)], False),
        ((MISS + THEIR_DRAW) * 2, True),
        ([*MISS, (moves.DREW, 2, 9)], True),
        ([*MISS, (moves.ASKED, 1, GROOVY_2, 2), (moves.GAVE, 2, GROOVY_2, 1)], False),
        ([(moves.ASKED, 0, GROOVY_2, 2), (moves.MISSED, 2, GROOVY_2)], False),
        ([(moves.ASKED, 0, 3, 1), (moves.MISSED, 1, 3)], False),
    ],
)
def test_only_a_repeated_hopeless_question_gets_a_nudge(before, is_nudged):
    match = new_match("dots")
    for event in [(moves.DEALT_HAND, 0), *before, *MISS]:
        match.events.add(*event)
    assert match.words.needs_nudge(match.events.count - 1) == is_nudged
    match.book.seats.at[0].level = EASY
    assert not match.words.needs_nudge(match.events.count - 1)


def test_a_child_who_only_presses_go_is_nudged(looks_like):
    handheld = booted(flash=with_settings(sound=0))
    choose(handheld, "Six Dots", "Full game")
    pilot = Pilot(handheld)
    while "Player 2 still does not have it. Can you try another?" not in handheld.lines[-1]:
        assert pilot.match.table.questions < 30
        handheld.run(200) if pilot.screen is pilot.match.screens.playback else handheld.press("a")
    handheld.run(1500)
    looks_like(handheld, "dots/nudge")


@pytest.mark.parametrize("number", range(len(FACE)))
def test_every_face_has_three_looks(number):
    pictures = {feeling: bytearray(1024) for feeling in (CALM, GLAD, SORRY)}
    for feeling, picture in pictures.items():
        draw_face(Canvas(picture), number, 0, 0, feeling)
    assert len(set(map(bytes, pictures.values()))) == 3


def test_from_a_blank_flash_a_newcomer_finishes_it_and_learns_five_letters_from_the_sound():
    handheld = Handheld(1, with_quick_voice(), held=["down"])
    listener = Listener(handheld)
    day = FirstDay(handheld, 1)
    day.buttons(), day.way_to_the_game()
    assert day.small_game().words <= 600
    day.letters()
    assert len(day.child.learnt) == LETTERS
    assert day.child.mistakes
    used = re.findall(r"[a-z]+", " ".join(day.child.heard).lower())
    sounded = iter(re.findall(r"[a-z]+", listener.take().lower()))
    assert all(word in sounded for word in used), "it used words that were not said, in that order"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_by_ear_it_is_short_and_so_are_its_waits(seed):
    effort, longest_wait = small_game(0, seed)
    assert effort.minutes < 4
    assert effort.words <= 600
    assert longest_wait <= 17  # the aim is 15, which the manual says is sometimes missed


def test_the_kind_of_game_that_was_chosen_is_saved_even_if_it_is_not_dealt():
    def at_the_set_up(handheld):
        handheld.run(5000)
        later = power_cut(handheld)
        later.press("down down a")  # past Continue, and Ebbmail
        return later

    handheld = at_the_set_up(at_step(0))
    assert handheld.lines[-1].startswith("Six Dots. Small game.")
    handheld.run(2000)
    choose(handheld, "Full game")
    assert handheld.lines[-1].startswith("End the saved game?")
    assert at_the_set_up(handheld).lines[-1].startswith("Six Dots. Full game.")
