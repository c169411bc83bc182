"""Nothing that a player does to the page, or that the browser does to its storage, loses a save."""

import zlib
from pathlib import Path

import pytest

from sixten_tools.harness.flash import Flash
from sixten_tools.web.browser import Tab
from support.pages import (
    EBBMAIL,
    SIX_DOTS,
    assert_alike,
    download,
    load,
    notice,
    on_flash,
    rehearsal,
    reload,
    set_hidden,
    stored,
    with_turns_played,
)

pytestmark = pytest.mark.browser

RELEASED = Path(__file__).parents[1] / "saves/v1"
BLOCKED = """Object.defineProperty(globalThis, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL = """() => {
    for (let size = 1 << 22; size; size >>= 1) {
        try { localStorage.setItem("other " + size, "x".repeat(size)); } catch {}
    }
    for (;;) {
        try { localStorage.setItem("other 1024", localStorage.getItem("other 1024") + "x"); }
        catch { return; }
    }
}"""


def board_with(files):
    flash = Flash()
    flash.files = {f"/sixten-data/{name}": data for name, data in files.items()}
    return rehearsal(flash=flash)


def resealed(data, version):
    body = data[:4] + bytes([version]) + data[5:-4]
    return body + zlib.crc32(body).to_bytes(4, "little")


def glance_on_continuing(console):
    console.press("a")
    console.run(3000)
    console.new_lines()
    console.press("c")
    console.run(500)
    return console.new_lines()


@pytest.fixture(scope="module")
def saved_game():
    console = with_turns_played(SIX_DOTS, 2)
    console.hold("menu", 3000)
    return on_flash(console)["dots.sav"]


@pytest.fixture
def in_game(visit):
    tab = visit()
    assert_alike(tab, with_turns_played(SIX_DOTS, 1))
    return tab


@pytest.mark.parametrize("opening", [EBBMAIL, SIX_DOTS], ids=["a voyage", "six dots"])
def test_a_reload_in_mid_game_goes_on_where_it_was(visit, opening):
    tab, console = visit(), with_turns_played(opening, 2)
    assert_alike(tab, console)
    reload(tab)
    board = board_with(stored(tab))
    assert_alike(tab, board)
    console.hold("menu", 3000)
    glance = glance_on_continuing(board_with(on_flash(console)))
    assert glance
    assert glance_on_continuing(tab) == glance


def test_a_hidden_tab_saves_at_once_and_pauses(visit):
    tab = visit()
    tab.run(200)
    tab.press(SIX_DOTS)
    before = stored(tab)
    set_hidden(tab, True)
    assert stored(tab).get("dots.sav") != before.get("dots.sav")
    tab.run(0)
    tab.new_lines()
    saved = stored(tab)
    tab.press("b")
    tab.run(3_600_000)
    assert (tab.new_lines(), stored(tab)) == ([], saved)
    set_hidden(tab, False)
    tab.run(100)
    assert "Pause" in " ".join(tab.new_lines())
    assert tab.picture().getbbox()


def test_a_download_opens_on_a_board(in_game):
    set_hidden(in_game, True)
    set_hidden(in_game, False)
    name, data = download(in_game, "Download dots.sav")
    assert (name, data) == ("dots.sav", stored(in_game)["dots.sav"])
    board = board_with({name: data})
    assert "Continue" in " ".join(board.lines)
    assert glance_on_continuing(board)


@pytest.mark.parametrize("name", ["dots.sav", "dots (1).sav", "from my board"])
def test_a_boards_save_loads_under_any_name(visit, saved_game, name):
    tab = visit()
    load(tab, {name: saved_game})
    notice(tab, "Loaded dots.sav")
    assert stored(tab) == {"dots.sav": saved_game}
    tab.run(200)
    assert glance_on_continuing(tab) == glance_on_continuing(board_with(stored(tab)))


def test_saves_of_the_first_release_load(visit):
    tab = visit()
    files = {path.name: path.read_bytes() for path in RELEASED.glob("*.sav")}
    load(tab, {f"save {index}": data for index, data in enumerate(files.values())})
    notice(tab, "Loaded")
    assert stored(tab) == files
    reload(tab)
    assert_alike(tab, board_with(files))


def test_loading_can_be_undone(in_game, saved_game):
    set_hidden(in_game, True)
    set_hidden(in_game, False)
    before = stored(in_game)
    load(in_game, {"dots.sav": saved_game})
    undo = notice(in_game, "Loaded").get_by_role("button", name="Undo")
    assert stored(in_game) == before | {"dots.sav": saved_game, "dots.old": before["dots.sav"]}
    undo.click()
    assert stored(in_game) == before


def test_a_wrong_file_is_explained_and_changes_nothing(in_game, saved_game):
    before = stored(in_game)
    old = (RELEASED / "dots.sav").read_bytes()
    for name, data, complaint in [
        ("empty.sav", b"", "is not a Sixten save"),
        ("photo.png", b"\x89PNG" * 50_000, "is not a Sixten save"),
        ("short.sav", saved_game[:-9], "is damaged"),
        ("mislabelled.sav", resealed(old, 2), "is damaged"),
        ("later.sav", resealed(saved_game, 200), "was saved by a newer Sixten"),
        ("longer.sav", resealed(old + b"more", 1), "is damaged"),
        ("again.sav", saved_game, "is the second of its kind"),
    ]:
        load(in_game, {"dots.sav": saved_game, name: data})
        notice(in_game, f"“{name}” {complaint}")
        assert stored(in_game) == before


def test_a_second_tab_waits_and_can_take_over(in_game, host):
    second = Tab(in_game.page.context.new_page())
    second.page.goto(host.address + "?seed=1")
    take_over = notice(second, "already open in another tab").get_by_role("button")
    before = stored(in_game)
    second.press(SIX_DOTS)
    assert (second.lines, stored(second)) == ([], before)

    take_over.click()
    notice(in_game, "now playing in another tab")
    second.await_picture()
    second.run(200)
    assert "Continue" in " ".join(second.lines)
    assert not in_game.picture().getbbox()

    notice(in_game, "another tab").get_by_role("button").click()
    notice(second, "now playing in another tab")


def test_a_second_tab_plays_when_the_first_closes(in_game, host):
    second = Tab(in_game.page.context.new_page())
    second.page.goto(host.address)
    notice(second, "already open in another tab")
    in_game.page.close()
    second.await_picture()
    second.run(200)
    assert "Continue" in " ".join(second.lines)
    assert not second.page.locator(".notice").count()


def test_with_storage_blocked_it_plays_and_offers_the_saves(visit):
    tab = visit(script=BLOCKED)
    notice(tab, "will not let Sixten save")
    assert_alike(tab, with_turns_played(SIX_DOTS, 2))
    name, data = download(tab, "Download dots.sav")
    assert "Continue" in " ".join(board_with({name: data}).lines)


def test_full_storage_keeps_the_last_save_and_recovers(visit, saved_game):
    tab = visit()
    settings = (RELEASED / "settings.sav").read_bytes()
    load(tab, {"settings.sav": settings})
    notice(tab, "Loaded")
    tab.page.evaluate(FILL)
    load(tab, {"dots.sav": saved_game})
    full = notice(tab, "storage is full")
    assert stored(tab) == {"settings.sav": settings}
    assert download(tab, "Download dots.sav") == ("dots.sav", saved_game)

    tab.page.evaluate(
        "Object.keys(localStorage).map((k) => /other/.test(k) && delete localStorage[k])"
    )
    set_hidden(tab, True)
    full.wait_for(state="detached")
    assert stored(tab)["dots.sav"] == saved_game


@pytest.mark.parametrize("entry", ["{cut short", "null", '{"dots.sav": "*"}'])
def test_storage_that_cannot_be_read_is_kept(visit, entry):
    tab = visit(script=f"localStorage.setItem('sixten-data', {entry!r})")
    notice(tab, "could not be read")
    assert_alike(tab, with_turns_played(SIX_DOTS, 1))
    set_hidden(tab, True)
    assert stored(tab)["storage.bad"] == entry.encode()
