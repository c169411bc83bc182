"""Each lesson is true where it is given, and a key that it teaches does no harm."""

import pytest

from sixten.base.levels import HARD, NORMAL, PERSON
from sixten.games.ebb.rules.orders import FAR, NEAR, NOTHING
from sixten.games.ebb.rules.sea import GOING_OUT
from sixten.games.ebb.rules.table import DISCARDING, DRAWING, PLAYING
from sixten.games.ebb.screens.tiles import Tiles
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import EIGHT_PILES, FULL_HAND, dots_player, ebb_player
from support.consoles import at, match_of, power_cut, said, screen_of, started, state

STILL = {"less_motion": 1, "speed": 2}


def ready(turn):
    return turn.prospects.ready()


# What a lesson says, and what must then hold of the table and the turn.
EBB_CLAIMS = {
    "Draw a card": lambda table, turn: table.step == DRAWING,
    "End your turn with a discard": lambda table, turn: table.step == PLAYING,
    "wait for the far one": lambda table, turn: ready(turn) == 1 << NEAR and table.water() > 1,
    "The far order is ready": lambda table, turn: turn.cursor.order == FAR,
    "this is the last round": lambda table, turn: ready(turn) == 1 << NEAR and table.water() == 1,
    "From your next turn": lambda table, turn: (
        table.step == DISCARDING and table.water() > 1 and table.delivered[table.turn] != NOTHING
    ),
    "Before you draw": lambda table, turn: table.step == DRAWING,
    "a mile for each round of water": lambda table, turn: table.pay(NEAR) == table.water(),
    "This is the last tide": lambda table, turn: table.tide == 4 and table.pay(FAR) == 16,
    "takes away 1 round": lambda table, turn: table.sea.wash == 1,
    "near pays 6 miles, and far pays 8": lambda table, turn: table.pay(NEAR) == 6,
    "sail 8 miles": lambda table, turn: table.pay(FAR) == 8,
    "An empty hand sails 2 more": lambda table, turn: table.pay(GOING_OUT) == 2,
    "After 5 tides": lambda table, turn: table.sea.tides == 5,
}


def check_claims(handheld):
    """Returns those that the lesson on the screen makes."""
    match = match_of(handheld)
    made = [claim for claim in EBB_CLAIMS if claim in handheld.lines[-1]]
    for claim in made:
        assert EBB_CLAIMS[claim](match.table, match.screens.turn), handheld.lines[-1]
    return made


def holding(hand, **fields):
    chart = [{"near": "row 5", "far": "bundle 4 + bundle 2"}] * 5
    players = [ebb_player(hand), ebb_player("F1 B1 K1 M9")]
    return {"game": "ebb", "chart": chart, "players": players, "stock": ["K9", "M1"], **fields}


NEAR_READY, FAR_READY = "F2 B3 K4 M5 F6 B8", "F3 B3 K3 M3 F7 B7"


@pytest.mark.parametrize(
    ("hand", "round_", "claims"),
    [
        (NEAR_READY, 1, {"wait for the far one", "From your next turn"}),
        (FAR_READY, 1, {"The far order is ready"}),  # its last card ends the tide
        (FAR_READY + " K8", 1, {"The far order is ready", "From your next turn"}),
        (NEAR_READY, 10, {"this is the last round"}),
        (FAR_READY, 10, {"The far order is ready"}),
    ],
)
def test_the_lessons_on_delivering_fit_the_order_and_the_water(hand, round_, claims):
    handheld = at(holding(hand, round=round_), STILL, coached=True)
    made = set()
    while not match_of(handheld).events.count > 3:
        made.update(check_claims(handheld))
        said(handheld, "a", 700)
    assert made - {"Draw a card", "After 5 tides"} == claims


@pytest.mark.parametrize("near", ["bundle 4", "crate 5", "hop 3 + bundle 2"])
def test_the_first_lesson_draws_the_tides_own_orders(near, monkeypatch):
    drawn, draw = [], Tiles.draw

    def noted(tiles, *where):
        drawn.append(bytes(tiles.codes[: tiles.size]))
        return draw(tiles, *where)

    monkeypatch.setattr(Tiles, "draw", noted)
    chart = [{"near": near, "far": "row 7"}] * 5
    handheld = at(holding(NEAR_READY, chart=chart), STILL, coached=True)
    assert "Collect the cards for one order" in handheld.lines[-1]
    in_the_lesson = drawn[-2:]
    while hasattr(screen_of(handheld), "lesson"):
        said(handheld, "a", 700)
    assert len(in_the_lesson) == 2
    assert in_the_lesson == drawn[-2:]


def hint_keys_do_no_harm(handheld):
    before = state(handheld)
    assert "Hint: " in said(handheld, "down a", 600)
    assert state(handheld) == before


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", ["ebb", "dots"])
@pytest.mark.parametrize(
    "seed", [8, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(9, 30))]
)
def test_through_a_coached_game_every_claim_holds_and_every_key_works(game, people, seed):
    levels = [PERSON] * people + [NORMAL]
    handheld = started(game, seed, STILL, levels=levels, coached=True)
    pilot, match = Pilot(handheld, HARD), match_of(handheld)
    turns = lessons = 0
    while turns < 40 and not match.table.winners:
        if hasattr(screen_of(handheld), "lesson"):
            lessons += 1
            if game == "ebb":
                check_claims(handheld)
        elif screen_of(handheld) is match.screens.turn:
            turns += 1
            if game == "dots" or match.table.step == DRAWING:
                assert said(handheld, "up b").startswith("Looking at the table")
            hint_keys_do_no_harm(handheld)
        pilot.step()
    assert lessons >= 4


@pytest.mark.parametrize(
    ("position", "presses"),
    [
        (FULL_HAND, "a"),
        (FULL_HAND, "a a"),
        (FULL_HAND, "a a left"),
        (EIGHT_PILES, "a a"),
        ({"game": "dots", "players": [dots_player("groovy12345"), dots_player("cushyq1")]}, ""),
        ({"game": "dots", "players": [dots_player("groovy1"), dots_player("cushyq1")]}, ""),
    ],
    ids=["an offer", "a delivery", "changing it", "stowing", "one question", "one family"],
)
def test_down_then_a_is_a_hint_on_every_screen_of_a_turn(position, presses):
    handheld = at(position, STILL)
    handheld.press(presses)
    hint_keys_do_no_harm(handheld)


def test_down_then_a_while_others_play_makes_no_move():
    handheld = at(holding("F2 B8"), STILL)
    handheld.press("a a")
    said(handheld, "down", 450)
    said(handheld, "a", 3000)
    assert state(handheld)["step"] == "draw"


@pytest.mark.parametrize(
    ("position", "presses"),
    [
        (FULL_HAND, "a"),
        (EIGHT_PILES, "a"),
        (holding("F2 B3 K4 M5 B8", round=3, stock=["F6"]), "a"),
        (holding(NEAR_READY, round=3), "a"),
        (holding("F2 B3 K8", odd=["M7"]), "left a"),
    ],
    ids=["far", "stow", "near", "near passed over", "taken"],
)
def test_a_resumed_turn_offers_what_it_offered(position, presses):
    handheld = at(position, STILL)
    said(handheld, presses, 2000)
    again = power_cut(handheld)
    said(again, "a", 2000)
    assert again.lines[-1].startswith(handheld.lines[-1].rstrip(".").partition(". For")[0])
    assert again.picture() == handheld.picture()


@pytest.mark.parametrize(
    ("near", "hand", "ways"),
    [
        ("row 5", "F3 B4 K5 M6 *", {"F3 B4 K5 M6 *", "* F3 B4 K5 M6"}),
        ("hop 4", "F5 B7 * *", {"* * F5 B7", "* F5 B7 *"}),
    ],
)
def test_a_star_can_be_laid_at_either_end(near, hand, ways):
    def laid(ups):
        chart = [{"near": near, "far": "crate 8"}] * 5
        handheld = at(holding(hand, chart=chart, stock=["M2" if "hop" in near else "M9"]), STILL)
        handheld.press("a a " + "up " * ups + "a")
        return " ".join(state(handheld)["players"][0]["piles"][0])

    assert {laid(0), laid(1)} == ways
    assert laid(2) == laid(0)
