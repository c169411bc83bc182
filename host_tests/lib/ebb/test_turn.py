"""A person's turn, through the buttons."""

import pytest

from sixten_tools.harness.scenes import EIGHT_PILES, FULL_HAND, ebb_player
from support.consoles import at, choose, hand, match_of, power_cut, said, state, wait_for

RIVAL = "F1 B1 K9 M9 F2 B2 K6 M7"
STILL = {"less_motion": 1}


def holding(cards, piles="", near="row 5", far="bundle 4 + bundle 2", rivals=None, **fields):
    """With seat 1 to draw, and nothing sliding."""
    order = {"order": "near"} if piles else {}
    position = {
        "game": "ebb",
        "chart": [{"near": near, "far": far}] * 5,
        "players": [ebb_player(cards, piles, **order), *(rivals or [ebb_player(RIVAL)])],
    }
    return at(position | fields, settings=STILL)


def shown_hand(handheld):
    return said(handheld, "c down b").split("Press Back to Return. ")[1].partition(". Press Go")[0]


def test_the_table_and_the_docks(looks_like):
    handheld = at(FULL_HAND)
    looks_like(handheld, "ebb/table")
    assert said(handheld, "left") == "Odd dock: Key 7. Press Go to Take."
    assert (
        said(handheld, "right right")
        == "Sack. Press Go to Draw. Even dock: Moon 2. Press Go to Take."
    )


def test_an_empty_dock_is_refused_with_its_reason(looks_like):
    handheld = holding("F3 B4 K5")
    assert said(handheld, "left a").endswith("That dock is empty.")
    looks_like(handheld, "ebb/refusal")
    assert state(handheld)["step"] == "draw"


def test_a_discard_shows_and_says_what_it_will_cover(looks_like):
    handheld = holding("F3 B4 K8", odd=["M7"], even=["B6"], stock=["K5"])
    assert "Key 5. Press Go to Discard, covers Moon 7." in said(handheld, "a")
    looks_like(handheld, "ebb/discard")
    assert said(handheld, "left") == "Bell 4. Press Go to Discard, covers Bell 6. For near and far."
    handheld.press("a")
    assert state(handheld)["even"] == ["B4", "B6"]


def test_a_card_just_taken_cannot_go_back():
    handheld = holding("F3 B4 K8", odd=["M7"])
    assert said(handheld, "left a", 300).endswith("Key 8. Press Go to Discard.")
    assert said(handheld, "left a").endswith("You took that card this turn.")
    assert "M7" in hand(handheld)


def test_a_ready_order_is_delivered_in_two_presses(looks_like):
    handheld = at(FULL_HAND, settings=STILL)
    assert said(handheld, "a") == "You draw Bell 8. Far: ready. Press Go to Deliver."
    looks_like(handheld, "ebb/ready")
    handheld.press("a")
    looks_like(handheld, "ebb/delivering")
    told = said(handheld, "a")
    assert told.startswith("You deliver the far order: bundle of threes, and bundle of eights.")
    assert hand(handheld) == "M5"


def test_the_offered_cards_can_be_changed_one_by_one():
    handheld = holding("F1 B2 K3 M4 F5 B6 K9 M9", stock=["F9"])
    assert "Near: Fish 1, Bell 2, Key 3, Moon 4, Fish 5." in said(handheld, "a a")
    assert said(handheld, "right a").endswith("Fish 1, not chosen. Press Go to Put in.")
    assert said(handheld, "up a").endswith("Too few cards. The order needs 5.")
    handheld.press("left a")
    assert said(handheld, "up a").endswith("Those cards do not make row of 5.")
    handheld.press("left left left left a")
    assert said(handheld, "up a").endswith("Too many cards. The order needs 5.")
    handheld.press("left a up a")
    assert state(handheld)["players"][0]["piles"] == [["B2", "K3", "M4", "F5", "B6"]]


@pytest.mark.parametrize(
    ("round_", "focus"), [(1, "Near: ready"), (3, "Key 7"), (10, "Near: ready")]
)
def test_a_near_order_that_was_passed_over_waits_above_the_hand(round_, focus):
    handheld = holding("F1 B2 K3 M4 F5 B8 K9 M9", stock=["K7"], round=round_)
    assert said(handheld, "a").startswith(f"You draw Key 7. {focus}.")
    if focus == "Key 7":
        assert said(handheld, "up") == "Near: ready. Press Go to Deliver."


def test_both_orders_can_be_reached_and_the_glance_is_above_them():
    handheld = holding("F3 B3 K3 M3 F4 B4 K8 M9", near="bundle 3", stock=["K7"])
    assert "Far: ready" in said(handheld, "a")
    assert said(handheld, "up") == "Near: ready. Press Go to Deliver."
    assert said(handheld, "up").startswith("Looking at the table. Near: bundle of 3, ready, 2")


def test_the_cursor_visits_only_the_piles_that_fit(looks_like):
    handheld = at(EIGHT_PILES, settings=STILL)
    assert said(handheld, "a left") == (
        "You draw Key 5. Key 5, fits a pile. Press Go to Stow. Moon 1, fits a pile. "
        "Press Go to Stow."
    )
    looks_like(handheld, "ebb/eight-piles")
    assert said(handheld, "a right right") == (
        "Stow where? Yours: row 2 to 3. Press Go to Stow. Yours: hop 3 to 5. Press Go to Stow. "
        "Odd dock: Fish 9. Press Go to Discard."
    )
    handheld.press("left")
    looks_like(handheld, "ebb/stowing")
    assert said(handheld, "a").startswith("You stow Moon 1 on your pile: hop 1 to 5.")
    assert "fits" not in said(handheld, "right right"), "there is one play a turn"


def test_a_star_chooses_its_end():
    handheld = holding("* F9", "F3 B4 K5 M6 F7", stock=["B9"])
    assert said(handheld, "a a").endswith("row 3 to 7, low end. Press Go to Stow.")
    assert said(handheld, "right a").count("high end") == 1
    assert state(handheld)["players"][0]["piles"] == [["F3", "B4", "K5", "M6", "F7", "*"]]


def test_the_last_round_gives_a_piles_ends_as_they_were():
    rivals = [ebb_player("K8 F1 B1", "F2 B3 K4 M5 F6", order="near")]
    handheld = holding("B9 F9 M7", "F1 B2 K3 M4 K5", rivals=rivals, stock=["K9", "M1"])
    handheld.press("a a a a")
    wait_for(handheld, "Your turn")
    stows = [line for line in handheld.lines if " stow" in line]
    assert stows[0] == "You stow Moon 7 on the pile of Nib: row 2 to 7."
    assert stows[1].startswith("Nib stows")
    assert stows[1] in said(handheld, "down up up up a down down down")


@pytest.mark.parametrize(
    ("rival_hand", "told"),
    [
        ("K7 F9 B9", "Nib stows Key 7: row 2 to 7."),
        ("K8 F9 B9", "Nib stows Key 8 on your pile: row 3 to 8."),
    ],
)
def test_a_stow_names_the_piles_owner_only_if_that_is_someone_else(rival_hand, told):
    rivals = [ebb_player(rival_hand, "F2 B3 K4 M5 F6", order="near")]
    handheld = holding("M9 M9", "F3 B4 K5 M6 F7", rivals=rivals, stock=["K9", "K9"])
    handheld.press("a a")
    wait_for(handheld, "Your turn")
    assert [line for line in handheld.lines if " stow" in line] == [told]


def test_in_words_a_turn_tells_what_the_lit_cards_show():
    players = [ebb_player("F3 B4 K8 M8 F9"), ebb_player(RIVAL)]
    chart = [{"near": "row 5", "far": "bundle 4 + bundle 2"}] * 5
    handheld = at(
        {"game": "ebb", "chart": chart, "players": players, "odd": ["M5"], "even": ["M4"]}
    )
    assert handheld.lines[-3:] == [
        "Odd dock: Moon 5, helps.",
        "Even dock: Moon 4, helps.",
        "Sack. Press Go to Draw.",
    ]
    assert "Near: 2 short. Fish 9. Press Go to Discard." in said(handheld, "left a", 300)
    handheld.press("left")
    assert said(handheld, "left") == "Key 8. Press Go to Discard, covers Moon 4. For far."
    assert holding("F5 B6 K8 M8 F9 K9", odd=["M1"]).lines[-2] == "Your turn."


def test_your_own_delivery_sails_in_and_the_turn_goes_on(looks_like):
    handheld = at(FULL_HAND)
    said(handheld, "a", 300)
    assert "You deliver the far order" in said(handheld, "a a", 200)
    looks_like(handheld, "ebb/own-delivery")
    assert said(handheld, "", 2000) == "Moon 5. Press Go to Discard, covers Key 7."


def test_sorting_keeps_the_cursor_on_its_card_and_is_remembered():
    handheld = holding("M1 K2 B3 F4", stock=["B5"])
    assert "Fish 4. Press Go to Discard." in said(handheld, "a left")
    handheld.press("down")
    choose(handheld, "Sort")
    assert said(handheld, "b").startswith("Fish 4. Press Go to Discard.")
    assert shown_hand(handheld) == "Fish 4, Bell 3, Bell 5, Key 2, Moon 1"
    handheld.run(2000)
    again = power_cut(handheld)
    again.press("a")
    assert shown_hand(again) == shown_hand(handheld)


def test_a_hand_is_arranged_freely_and_the_rules_do_not_see_it(looks_like):
    handheld = holding("M1 K2 B3 F4", stock=["B2"])
    before = hand(handheld)
    handheld.press("down")
    choose(handheld, "Move cards")
    assert said(handheld, "a right right").endswith("Moon 1, place 3. Press Go to Put down.")
    looks_like(handheld, "ebb/moving")
    handheld.press("a b")
    assert hand(handheld) == before
    handheld.press("a")
    assert shown_hand(handheld) == "Key 2, Bell 3, Moon 1, Fish 4, Bell 2"


def test_following_the_hint_plays_a_turn():
    handheld = holding("F3 B3 K3 F8 K8 M5 B1 F1", odd=["M3"])
    assert said(handheld, "down a", 300).endswith("Hint: take Moon 3.")
    handheld.press("a")
    assert said(handheld, "down a", 300).endswith("Hint: deliver the far order.")
    said(handheld, "a a", 2500)
    assert "Hint: discard" in said(handheld, "down a", 300)
    assert said(handheld, "a").startswith("You discard")


def test_a_glance_leaves_the_cursor_where_it_was(looks_like):
    handheld = at(FULL_HAND, settings=STILL)
    handheld.press("a b left")
    picture = handheld.picture()
    assert said(handheld, "c").startswith("Looking at the table. Near: row of 4 and hop of 4, 4")
    assert said(handheld, "left").startswith("Odd dock: Key 7. Even dock: Moon 2.")
    assert said(handheld, "right").startswith("You: 12 miles, 9 cards. Nib: 10 miles, 8 cards.")
    looks_like(handheld, "ebb/glance")
    handheld.press("c")
    assert handheld.picture() == picture


def test_an_a_that_ends_a_slide_does_not_discard_but_an_arrow_moves():
    handheld = at(EIGHT_PILES | {"stock": ["B9"], "players": FULL_HAND["players"][1:3]})
    handheld.press("a a")
    assert state(handheld)["step"] == "play"
    handheld = at(EIGHT_PILES | {"stock": ["B9"], "players": FULL_HAND["players"][1:3]})
    assert "Fish 4. Press Go to Discard, covers Bell 6." in said(handheld, "a left")
    assert said(handheld, "a").startswith("You discard Fish 4.")


def test_pause_has_the_seas_orders_and_everyones_miles(looks_like):
    handheld = at(FULL_HAND)
    assert said(handheld, "menu down a").endswith(
        "Tide 4, now. Near: row of 4 and hop of 4. Far: bundle of 5 and bundle of 3. "
        "Press Go to Return."
    )
    looks_like(handheld, "ebb/this-sea")
    assert "Brack: 14 miles" in said(handheld, "b down a down down down")
    assert match_of(handheld).table.turn == 0
