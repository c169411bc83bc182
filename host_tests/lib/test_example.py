"""The example game, listed as lib/GAMES.md says, and the mistakes that `sixten check` finds."""

import pytest

from sixten.games import listing
from sixten.games.example import match as example
from sixten.games.example import rules, text
from sixten.text import common
from sixten.text.line import Line, phrase
from sixten_tools.check import locked
from sixten_tools.check.command import check
from sixten_tools.cli import main
from sixten_tools.errors import UserError
from sixten_tools.harness.scenes import resumed
from sixten_tools.paths import CORE
from support.consoles import booted, choose, match_of, packed, power_cut, said, wait_for
from support.plain import play_by_hints

LINE = ("example", "mine", text.TITLE)


@pytest.fixture
def ripples(monkeypatch):
    monkeypatch.setattr(listing, "GAMES", (*listing.GAMES, LINE))
    handheld = booted()
    choose(handheld, "Ripples", "Start")
    wait_for(handheld, "Your turn")
    return handheld


def test_it_is_short_and_not_on_the_console():
    paths = (CORE / "games/example").glob("*.py")
    assert 100 < sum(len(path.read_text(encoding="utf-8").splitlines()) for path in paths) < 150
    assert "Ripples" not in said(booted(), "down down down")


def test_it_is_played_to_its_end_and_recorded(ripples, looks_like):
    looks_like(ripples, "shell/example")
    play_by_hints(ripples)
    assert "win" in ripples.lines[-1]
    ripples.run(2000)
    said(ripples, "b", 2000)
    again = power_cut(ripples)
    choose(again, "Ripples", "Records")
    assert "Games played: 1" in again.lines[-1]


def test_it_resumes_where_it_was(ripples):
    ripples.press("a")
    wait_for(ripples, "Your turn")
    ripples.run(2000)
    assert packed(match_of(resumed(power_cut(ripples).flash)).rules) == packed(
        match_of(ripples).book.game
    )


@pytest.mark.usefixtures("node")
def test_the_check_passes_it(capsys):
    check("example", 200, 0, None)
    assert "0 bytes allocated" in capsys.readouterr().out


@pytest.mark.usefixtures("node")
def test_the_check_names_the_line_that_allocates(monkeypatch):
    sources = locked.firmware_sources()
    source = sources[rules.__name__]
    number = source.splitlines().index("        return hand.size") + 1
    sources[rules.__name__] = source.replace("return hand.size\n", "return [hand.size][0]\n")
    monkeypatch.setattr(locked, "firmware_sources", lambda: sources)
    with pytest.raises(
        UserError, match=rf"it allocates, at\n.*example/rules.py:{number} in list_moves"
    ):
        check("example", 60, 0, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda field: None if field[0] == "last" else field, r"would lose game\.table\.last"),
        (
            lambda field: (field[0], 0, 0) if field[0] == "scores" else field,
            r"game\.table\.scores left",
        ),
        (
            lambda field: field[:1] if field[0] == "last" else field,
            r"game\.table\.last left .* or has none",
        ),
    ],
)
def test_the_check_finds_state_that_a_save_would_lose(monkeypatch, change, message):
    monkeypatch.setattr(rules.Table, "SAVED", tuple(filter(None, map(change, rules.Table.SAVED))))
    with pytest.raises(UserError, match=message):
        check("example", 400, 0, None)


def test_the_check_shows_a_faults_traceback(monkeypatch):
    monkeypatch.setattr(rules.Game, "play", lambda self, move, cargo: 1 // 0)
    with pytest.raises(UserError, match="ZeroDivisionError"):
        check("example", 200, 0, None)


@pytest.mark.parametrize(("part", "message"), [("Last", "must be bytes"), (-3, "not be negative")])
def test_the_check_finds_what_a_line_cannot_hold(monkeypatch, part, message):
    monkeypatch.setattr(example.Words, "heading", lambda self, line: line.say(part))
    with pytest.raises(UserError, match=message):
        check("example", 200, 0, None)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ((LINE,), "must be as in"),
        (("example", "mine", "Mine"), "must be as in"),
        (("mien", "mine", b"Mine"), "needs `open_match` in games/mien/match.py"),
        (("example", "Dots", b"Mine"), "needs a name of its own"),
        (("example", "settings", b"Mine"), "needs a name of its own"),
        (("example", "../mine", b"Mine"), "needs a name of its own"),
    ],
)
def test_a_slip_in_the_listing_stops_any_command(monkeypatch, capsys, tmp_path, line, message):
    monkeypatch.setattr(listing, "GAMES", (*listing.GAMES, line))
    assert main(["build", str(tmp_path)]) == 1
    assert f"listing.py: game {len(listing.GAMES)} {message}" in capsys.readouterr().err


def test_the_check_lists_the_games_that_there_are():
    with pytest.raises(UserError, match=r"there is no game 'chess'; there are .*dots, ebb"):
        check("chess", 1, 0, None)


@pytest.mark.parametrize("fill", [Line().say, phrase], ids=["say", "phrase"])
def test_a_str_in_a_slot_is_refused_by_name(fill):
    with pytest.raises(AssertionError, match="must be bytes"):
        fill(common.CONTINUE_GAME, "Last")
