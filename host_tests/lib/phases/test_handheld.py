"""Each thing that the original handheld does, through the pins."""

from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import EIGHT_PILES, FULL_HAND, phases_player
from support.consoles import at, booted, choose, hand, holding, said, started, state, wait_for
from support.ears import notes

DOWN = "R7 B7 G7 / R4 R5 R6 R7"


def frames(handheld, count=8):
    pictures = []
    for _ in range(count):
        handheld.run(125)
        pictures.append(handheld.picture())
    return pictures


def variety(pictures, box):
    return len({picture.crop(box).tobytes() for picture in pictures})


def test_three_presses_from_power_up_draw_a_card_into_the_eleventh_slot(looks_like):
    handheld = booted()
    looks_like(handheld, "home")
    assert said(handheld, "a") == "Phase 10. START. A: Deal."
    looks_like(handheld, "phases-set-up")
    assert said(handheld, "a").endswith("Your turn. Stock. A: Draw.")
    looks_like(handheld, "phases-dealt")
    top = state(handheld)["stock"][0]
    handheld.press("a")
    assert hand(handheld).split()[10] == top
    looks_like(handheld, "phases-drawn")


def test_the_top_line_has_the_phase_and_each_opponent_a_row(looks_like):
    looks_like(at(EIGHT_PILES), "phases-eight-piles")


def test_set_run_and_colour_piles(looks_like):
    looks_like(at(FULL_HAND), "phases-ready")


def test_a_card_is_moved_or_exchanged_with_the_drawn_one(looks_like):
    handheld = holding("R1 R2 R3 R4 B9")
    handheld.press("left down")
    choose(handheld, "Move this card")
    handheld.press("left left")
    looks_like(handheld, "phases-moving")
    handheld.press("a")
    assert hand(handheld) == "R1 R4 R2 R3 B9"
    handheld.press("down")
    choose(handheld, "Move this card")
    handheld.press("right b")
    assert hand(handheld) == "R1 R4 R2 R3 B9"
    handheld.press("down")
    choose(handheld, "Move this card")
    handheld.press("up")
    assert hand(handheld) == "R1 B9 R2 R3 R4"


def test_phase_mode_has_a_swirl_and_blinking_cards_and_phase_leaves_it(looks_like):
    handheld = at(FULL_HAND)
    table = handheld.picture()
    handheld.press("phase b a right a")
    looks_like(handheld, "phases-picking")
    pictures = frames(handheld)
    assert variety(pictures, (0, 19, 128, 38)) == 4
    assert variety(pictures, (4, 48, 14, 64)) == 2
    assert variety(pictures, (40, 48, 128, 64)) == 1
    handheld.press("phase")
    assert handheld.picture() == table


def test_a_right_box_chimes_upwards_and_opens_the_next(looks_like):
    handheld = holding("R7 B7 G7 R6 W R4 R3 Y1", phase=2)
    handheld.press("phase b a right a right")
    handheld.run(300)
    start = len(handheld.piezo)
    assert "pick a run of 4" in said(handheld, "a", 400)
    pitches = [note[2] for note in notes(handheld.piezo[start:])]
    assert pitches == sorted(set(pitches))
    assert len(pitches) == 3
    looks_like(handheld, "phases-second-box")
    handheld.press("right a right a right a right a a")
    assert state(handheld)["players"][0]["piles"] == [["R7", "B7", "G7"], ["R3", "R4", "W", "R6"]]


def test_a_wrong_box_says_why_and_all_cards_return(looks_like):
    handheld = holding("R7 B7 G7 R4 R5 R7 R8 Y1", phase=2)
    handheld.press("phase left left left left left left left" + " a right" * 6)
    assert said(handheld, "a") == "No: run needs a 6."
    looks_like(handheld, "phases-wrong-box")
    assert "chosen" not in said(handheld, "left " * 6)


def test_a_wild_picked_first_goes_on_the_low_end():
    handheld = holding("R7 B7 G7 W R4 R5 R6 Y1", phase=2)
    handheld.press("phase b" + " a right" * 6 + " a a")
    assert state(handheld)["players"][0]["piles"][1] == ["W", "R4", "R5", "R6"]


def test_a_wild_is_hit_on_the_chosen_end(looks_like):
    handheld = holding("Y1 Y12 W", DOWN, phase=2)
    assert said(handheld, "a right").endswith("Your run 4 to 7, low. A: Hit.")
    looks_like(handheld, "phases-hitting")
    handheld.press("a")
    assert state(handheld)["players"][0]["piles"][1][0] == "W"


def test_several_cards_are_hit_at_once(looks_like):
    handheld = holding("Y1 Y12 B10 W G8", DOWN, phase=2)
    handheld.press("phase a left a left a")
    looks_like(handheld, "phases-several")
    assert "high" in said(handheld, "up")
    handheld.press("a")
    assert state(handheld)["players"][0]["piles"][1][4:] == ["G8", "W", "B10"]
    assert hand(handheld) == "Y1 Y12"


def test_the_tally_starts_left_of_a_leader_who_won_and_blinks_the_icon(looks_like):
    others = [phases_player("R9 R10 S W"), phases_player("G1", score=995)]
    handheld = holding("Y1", DOWN, others, phase=2)
    handheld.press("a")
    wait_for(handheld, "Player 2 adds 55, total 55")
    looks_like(handheld, "phases-tally")
    assert variety(frames(handheld), (0, 17, 11, 24)) == 2
    assert said(handheld, "right right") == "Red 9, score 5. A: Next. Red 10, score 10. A: Next."
    assert said(handheld, "a") == "Player 3 adds 5, total 1000. A: Next."
    handheld.press("a")
    looks_like(handheld, "phases-hand-over")
    assert said(handheld, "a").startswith("New hand. Player 2 leads.")


def test_the_tally_starts_with_a_leader_who_lost():
    players = [phases_player("Y1", DOWN, phase=2), phases_player("R9"), phases_player("G1")]
    handheld = at({"game": "phases", "drawn": True, "first": 3, "players": players})
    handheld.press("a")
    wait_for(handheld, "Player 3 adds")
    assert said(handheld, "a").startswith("Player 2 adds")


def test_pause_pages_through_the_phases_shows_scores_and_asks_before_a_new_game(looks_like):
    handheld = at(EIGHT_PILES)
    handheld.press("menu")
    looks_like(handheld, "pause")
    pages = [said(handheld, "phase") for _ in range(10)]
    assert all(f"Phase {page + 1}:" in text for page, text in enumerate(pages))
    handheld.press("phase phase")
    looks_like(handheld, "phases-ten")
    handheld.press("b")
    choose(handheld, "Scores")
    looks_like(handheld, "phases-scores")
    handheld.press("b")
    choose(handheld, "New game")
    looks_like(handheld, "new-game")
    handheld.press("a")
    assert state(handheld)["players"][0]["score"] == 1235
    handheld.press("a down a")
    assert state(handheld)["players"][0]["score"] == 0


def test_a_whole_game_ends_with_new_game_flashing(looks_like):
    handheld = started("phases", seed=3)
    Pilot(handheld).play_to_the_end()
    ending = state(handheld)
    assert ending["players"][ending["winners"][0] - 1]["phase"] == 10
    assert handheld.lines[-1].startswith("Game over.")
    looks_like(handheld, "phases-game-over")
    assert said(handheld, "a") == "Too soon. Press A again."
    assert variety(frames(handheld), (0, 56, 60, 64)) == 2
    assert said(handheld, "a").startswith("New hand.")
    assert [player["phase"] for player in state(handheld)["players"]] == [1] * 4
