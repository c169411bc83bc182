"""Nothing that reaches a person depends on cards that they may not know."""

import pytest

from sixten.audio import sounds
from sixten.base.levels import NORMAL, PERSON
from sixten.base.seats import EAR, SCREEN
from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import FULL_HAND, SIX_PLAYERS
from support.consoles import at, drawn_whole, match_of, said, started, wait_for
from support.ears import notes
from support.pairs import scrambled

PEOPLE = [PERSON, PERSON, NORMAL]
both_games = pytest.mark.parametrize("game", ["dots", "ebb"])
both_tables = pytest.mark.parametrize("position", [FULL_HAND, SIX_PLAYERS], ids=["ebb", "dots"])


@both_games
def test_no_frame_of_a_passed_game_shows_another_players_cards(game):
    handheld = started(game, levels=PEOPLE, settings={"speed": 2, "less_motion": 1})
    console, match = handheld.console, match_of(handheld)
    host = console.host
    seen = {"changes": -1, "frames": 0, "holder": None, "own": 0}

    def check_frame():
        if handheld.panel.changes == seen["changes"] or match.rules.is_deal_over():
            return
        seen["changes"] = handheld.panel.changes
        seen["frames"] += 1
        # Who holds the console is worked out from what it said, not from its state.
        for line in handheld.new_lines():
            if line.startswith(("Pass to", "Tide")):
                seen["holder"] = None
            elif line.startswith("Your turn, Player"):
                seen["holder"] = int(line[-2]) - 1
            elif " draws " in line and not line.endswith("draws a card."):
                assert line.startswith(f"Player {seen['holder'] + 1} ")
        screen = host.stack.top
        holder = match.table.turn if screen is match.screens.turn else seen["holder"]
        holder = None if screen is match.screens.cover else holder
        honest = drawn_whole(console)
        undos = [scrambled(match, seat) for seat in range(3) if seat != holder]
        assert drawn_whole(console) == honest
        for undo in undos:
            undo()
        if screen is match.screens.turn and not seen["own"]:
            undo = scrambled(match, holder)
            seen["own"] = drawn_whole(console) != honest
            undo()
        drawn_whole(console)

    handheld.on_millisecond = check_frame
    Pilot(handheld).play_to_the_end()
    assert seen["frames"] > 50
    assert seen["own"], "scrambling a hand that is shown must change the picture"
    assert not handheld.runtime.faults


def sounded(recorder):
    """Without its silences, since a longer line of narration may delay a sound by a millisecond."""
    return recorder.take().replace(b"\0", b"")


@both_games
@pytest.mark.parametrize("speech", [0, 1])
def test_a_hand_played_by_ear_is_neither_shown_nor_sounded_aloud(game, speech, looks_like):
    def watch(other_cards):
        settings = {"earphone": 1, "speech": speech}
        handheld = started(game, levels=PEOPLE, senses=[EAR, SCREEN], settings=settings)
        wait_for(handheld, "Pass to Player 1")
        if other_cards:
            scrambled(match_of(handheld), 0)
        handheld.run(5000)
        room, everything = handheld.room.record(), handheld.room.record(earphone=True)
        pictures = []
        for button in ("up", "a", "c", "down", "b"):
            said(handheld, button, 14_000)
            pictures.append(handheld.picture())
        return handheld, pictures, sounded(room), sounded(everything)

    (one, pictures, aloud, private), (_, other_pictures, other_aloud, other) = watch(0), watch(1)
    assert pictures == other_pictures
    assert aloud == other_aloud
    assert private != other
    looks_like(one, f"{game}/by-ear")


@both_tables
@pytest.mark.parametrize("gap_ms", [0, 150, 700, 3000])
def test_tapping_a_at_any_pace_never_uncovers_the_next_hand(position, gap_ms):
    handheld = at(position, people=(0, 1))
    handheld.press("up a")
    for _ in range(40):
        said(handheld, "a", gap_ms)
    assert handheld.lines[-1].startswith("Pass to")
    assert sum(line.startswith("Your turn, Player 2") for line in handheld.lines) == 0
    assert "Your turn" in said(handheld, "up a")


def test_a_passed_game_wakes_covered():
    handheld = at(FULL_HAND, people=(0, 1))
    handheld.press("up a")
    handheld.hold("menu", 2500)
    assert said(handheld, "left", 100) == "On. Pass to Player 1. Press up, then Go."


def test_a_ready_order_is_not_sounded_to_the_others():
    handheld = at(FULL_HAND, people=(0, 1))
    said(handheld, "up a", 2000)
    start = len(handheld.piezo)
    assert "Far: ready" in said(handheld, "a", 2000)
    assert len(notes(handheld.piezo[start:])) <= len(sounds.STOCK)


def test_coming_back_from_the_pause_menu_does_not_give_an_answer_away():
    assert said(at(SIX_PLAYERS), "a a a menu menu").endswith(
        "Resume. You ask Player 2 for Groovy dot 2."
    )
