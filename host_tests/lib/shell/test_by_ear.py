"""Players who get only the PWM trace, or only the narration."""

import math
import random
from itertools import pairwise

import pytest
from sixten.dots import words as dots_words
from sixten.phases import words as phases_words

from sixten.games.dots.rules.deck import DECK as DOTS_DECK
from sixten.games.retired.rules.deck import DECK as PHASES_DECK
from sixten.shell import seats
from sixten_tools.engine import dots_state, phases_state
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import dots_player, phases_player, resumed, saved_position
from support.consoles import booted, choose, said, started, state
from support.ears import QUIET_MS, Ears, notes, shape_of_tune, vocabulary


@pytest.mark.parametrize("words", [dots_words, phases_words])
def test_every_tune_has_its_own_shape_and_little_to_count(words):
    tunes = vocabulary(words)
    assert len({shape_of_tune(tune) for tune in tunes.values()}) == len(tunes) > 45
    for name, tune in tunes.items():
        longs, moves = shape_of_tune(tune)
        assert max(sum(longs), len(longs) - sum(longs)) <= 4
        assert any(moves) != (isinstance(name, int) and name > 0), "only numbers keep to one pitch"


def test_families_differ_in_rhythm_and_in_contour():
    rhythms, contours = zip(*(shape_of_tune(tune) for _, tune in dots_words.FAMILIES), strict=True)
    assert len(set(rhythms)) == len(set(contours)) == 7


def by_ear(position):
    handheld = resumed(saved_position(position), held=["down"])
    handheld.set_button("down", False)
    handheld.run(4000)
    return handheld


def check_human(trace):
    heard = notes(trace)
    assert heard[-1][1] - heard[0][0] < 900
    assert all(end - start >= 60 and 1000 <= hertz <= 4000 for start, end, hertz in heard)
    assert all(a[2] == b[2] or abs(math.log2(a[2] / b[2])) >= 3 / 12 for a, b in pairwise(heard))


def test_all_50_phase_10_faces_are_decoded():
    faces = [phases_state.NAMES[card] for card in sorted(set(PHASES_DECK))]
    decoded = []
    for start in range(0, 50, 10):
        players = [
            phases_player(" ".join([*faces[start : start + 10], "S"]), phase=6),
            phases_player("W"),
        ]
        handheld = by_ear({"game": "phases", "drawn": True, "players": players})
        ears = Ears(handheld.piezo, handheld.run, phases_words)
        ears.listen()
        for _ in range(10):
            first = len(handheld.piezo)
            handheld.press("left")
            group, *number = ears.listen()
            decoded.append(group[0] + "".join(map(str, number)))
            check_human(handheld.piezo[first:])
    assert sorted(decoded) == sorted(faces)
    assert len(faces) == 50


def test_all_42_six_dots_faces_are_decoded():
    decoded = []
    for dot in range(1, 7):
        cards = " ".join(f"{name}{dot}" for name in dots_state.FAMILY_NAMES)
        handheld = by_ear(
            {"game": "dots", "players": [dots_player(cards), dots_player(f"groovy{dot % 6 + 1}")]}
        )
        ears = Ears(handheld.piezo, handheld.run, dots_words)
        handheld.press("left")
        ears.listen()
        for _ in range(7):
            first = len(handheld.piezo)
            handheld.press("left")
            family, number = ears.listen()
            decoded.append(family.lower().replace("-", "") + str(number))
            check_human(handheld.piezo[first:])
    assert sorted(decoded) == sorted(dots_state.NAMES[card] for card in DOTS_DECK)


class BlindPlayer:
    """Has ears and fingers."""

    def __init__(self, handheld, trace, words):
        self.press = handheld.press
        self.listen = Ears(trace, handheld.run, words).listen

    def hear(self, buttons, quiet_ms=400):
        self.press(buttons)
        return self.listen(quiet_ms)

    def go_to(self, place):
        """Walks a menu until it hears that place."""
        heard = self.hear("down")
        while heard[0] != place:
            heard = self.hear("up" if heard[0] == "EDGE" or heard[0] > place else "down")
        return heard

    def read_list(self, first):
        items = [first]
        while (heard := self.hear("down")) != ["EDGE"]:
            items.append(heard)
        return items


def blind_from_power_up(words, earphone=False):
    handheld = booted(seed=4, held=["down"])
    handheld.set_button("down", False)
    player = BlindPlayer(handheld, handheld.earphone if earphone else handheld.piezo, words)
    assert player.listen() == ["EAR", "HOME", 1, "Phase 10"]
    return handheld, player


def test_a_blind_player_sets_up_and_finishes_six_dots_beside_a_sighted_one():
    handheld, blind = blind_from_power_up(dots_words, earphone=True)
    blind.go_to(3)
    assert blind.hear("a")[0] == "SETTINGS"
    blind.go_to(9)
    assert blind.hear("right") == ["IS", 2]  # the earphone is in
    blind.hear("b")
    assert blind.go_to(2) == [2, "Six Dots"]
    assert blind.hear("a")[0] == "SET_UP"
    for row, level, sense in ((3, "", "right right"), (4, "left left", "right")):
        blind.go_to(row)
        blind.hear(level)
        assert blind.hear("a") == ["SEAT_MENU", row - 2, 1, "IS", 1]  # played by a person
        blind.go_to(2)
        blind.hear(f"{sense} b")
    blind.go_to(1)

    dice, sighted = random.Random(1), Pilot(handheld)
    heard, questions = blind.hear("a", QUIET_MS), 0
    while "WIN" not in heard:
        if heard[-3:] == ["PASS", "SEAT", 2]:
            while handheld.console.match.turn() == 1 and handheld.console.match.playing:
                sighted.step()
            heard = blind.listen(QUIET_MS)
        elif heard[-3:] == ["PASS", "SEAT", 1]:
            heard = blind.hear("a")
        else:
            for _ in range(dice.randrange(4)):
                assert "?" not in blind.hear("right")
            heard = blind.hear("a", QUIET_MS)
            questions += "ASKS" in heard
    assert questions > 5
    winners = state(handheld)["winners"]
    assert [word for word in heard[heard.index("WIN") :] if word != "SEAT"][
        1 : 1 + len(winners)
    ] == winners


def number(digits):
    return int("".join(map(str, digits)))


def test_a_blind_player_finishes_a_hand_of_phase_10_with_its_piles_and_scores():
    handheld, blind = blind_from_power_up(phases_words)
    blind.hear("a")
    heard = blind.hear("a", QUIET_MS)
    piles_heard = 0
    while "WENT_OUT" not in heard:
        if "YOUR_TURN" in heard:
            blind.hear("down down")
            blind.go_to(8)
            status = blind.read_list(blind.hear("a"))
            for seat, player in enumerate(state(handheld)["players"]):
                words = status[4 + 2 * seat]
                sets = [
                    (words[i + 1], words[i + 3]) for i, word in enumerate(words) if word == "set"
                ]
                assert sets == [
                    (max(int(card[1:] or 0) for card in pile), len(pile))
                    for pile in player["piles"]
                ]
                piles_heard += len(sets)
            blind.hear("b b")
        assert blind.hear("down") == ["LIST", 1]
        hint = blind.hear("down a")
        heard = blind.hear("phase a" if "LAID" in hint else "a", QUIET_MS)
        while "QUESTION" in heard:
            heard = blind.hear("a", QUIET_MS)
    scores = {}
    while "IS" in heard[-4:]:
        seat_at = len(heard) - 1 - heard[::-1].index("SEAT")
        scores[heard[seat_at + 1]] = number(heard[len(heard) - heard[::-1].index("IS") :])
        heard = blind.hear("a")
    players = state(handheld)["players"]
    assert scores == {
        seat + 1: player["score"] for seat, player in enumerate(players) if player["hand"]
    }
    assert piles_heard


@pytest.mark.parametrize("title", ["Phase 10", "Six Dots"])
def test_a_player_with_only_the_narration_finishes_a_game(title):
    handheld = booted(seed=5)
    choose(handheld, title)
    handheld.press("down left left up a")
    lines = handheld.lines

    def answer(buttons):
        for button in buttons.split():
            text = said(handheld, button)
            assert text, "every press gets an answer"
        return text

    while not lines[-1].startswith("Game over"):
        if " A: " not in lines[-1] and "PHASE lays it" not in lines[-1]:
            handheld.run(200)
        elif lines[-1].endswith(("Next.", "next hand.")):
            answer("a")
        else:
            while "Options" not in answer("down"):
                if "End of" in lines[-1] or "dot" in lines[-1]:
                    answer("b")
            hint = answer("down a")
            text = answer("phase a" if "press PHASE" in hint else "a")
            while "?" in text:
                text = answer("a")
    assert state(handheld)["winners"]
    assert max(map(len, lines)) < 100


def test_a_cursor_move_cuts_off_a_card_but_never_an_event():
    players = [phases_player("R1 G12 Y12"), phases_player("W")]
    handheld = by_ear({"game": "phases", "stock": ["B9"], "players": players})
    ears = Ears(handheld.piezo, handheld.run, phases_words)
    ears.listen()
    handheld.press("a left left left")
    assert ears.listen() == ["SEAT", 1, "STOCK", "Blue", 9, "Red", 1]
    handheld.press("right left")
    assert "Green" not in ears.listen()
    handheld.press("left")
    assert ears.listen() == ["EDGE"]


def test_the_game_waits_for_every_event_however_hurried():
    handheld = started("dots", {seats.SENSE: seats.BOTH})
    ears = Ears(handheld.piezo, handheld.run, dots_words)
    ears.listen()
    handheld.new_lines()
    handheld.press("a a a" + " b" * 100)
    heard = ears.listen(QUIET_MS)
    assert heard.count("ASKS") == sum(" ask" in line for line in handheld.new_lines()) > 1


def test_the_practice_screen_teaches_and_quizzes(looks_like):
    handheld = booted()
    choose(handheld, "Six Dots", "Learn the sounds")
    learner = BlindPlayer(handheld, handheld.piezo, dots_words)
    lessons = learner.read_list(learner.listen()[-1:])
    families = [name.decode() for name, _ in dots_words.FAMILIES]
    assert [words[0] for words in lessons[:13]] == [*families, 1, 2, 3, 4, 5, 6]
    looks_like(handheld, "practice")
    heard = learner.hear("a")
    for _ in range(5):
        family, dot = heard[heard.index("QUESTION") + 1 :][:2]
        learner.hear("right " * families.index(family) + "a" + " right" * (dot - 1))
        heard = learner.hear("a")
        assert heard[0] == "RIGHT"
    handheld.run(3000)
    looks_like(handheld, "quiz")
    family = heard[heard.index("QUESTION") + 1]
    learner.hear("right a" if family == "Groovy" else "a")
    assert learner.hear("a")[0] == "REFUSED"
