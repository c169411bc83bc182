"""Links, slow and missing hosts, and new releases."""

import shutil
import threading

import pytest

from sixten_tools.web.browser import Tab, wait_for_mark
from support.pages import (
    EBBMAIL,
    SIX_DOTS,
    assert_alike,
    notice,
    reload,
    set_hidden,
    stored,
    with_turns_played,
)

pytestmark = pytest.mark.browser

COPIED = "navigator.serviceWorker.ready.then(() => true)"


def sail_from(tab):
    tab.run(500)
    tab.new_lines()
    tab.press("a")
    tab.run(30_000)
    return tab.new_lines()


def test_a_bottle_link_gives_the_same_voyage_whatever_the_seed(visit):
    links = ["?seed=1#bottle=0427", "?seed=2&bottle=0427", "?seed=1#bottle=0428"]
    tabs = [visit(link) for link in links]
    first, second, other = map(sail_from, tabs)
    assert first == second != other
    assert not any("bottle" in tab.page.url for tab in tabs)  # so that a reload goes on with it


def test_the_page_makes_a_link_that_works_in_place(visit):
    tab = visit("")
    tab.page.get_by_label("Code").fill("0427")
    tab.page.get_by_role("link", name="#bottle=0427").click()
    tab.page.wait_for_url(lambda url: "bottle" not in url)
    assert sail_from(tab) == sail_from(visit("#bottle=0427"))


def test_a_bottle_link_leaves_a_saved_voyage_alone(visit):
    tab = visit()
    assert_alike(tab, with_turns_played(EBBMAIL, 1))
    set_hidden(tab, True)
    before = stored(tab)
    tab.page.goto(tab.page.url + "&bottle=0427")
    tab.await_picture()
    tab.run(10_000)
    set_hidden(tab, True)
    assert stored(tab) == before


@pytest.mark.parametrize("link", ["#bottle=12345", "?bottle=", "#bottle=4x27", "?seed=-1"])
def test_a_bad_link_is_explained_and_the_console_starts(visit, link):
    tab = visit(link)
    notice(tab, "That link")
    assert tab.picture().getbbox()


def test_the_first_picture_does_not_wait_for_the_voice(profile, host):
    arrives = threading.Event()
    host.on_request = lambda path: path.endswith("voice.bin") and arrives.wait()
    page = profile().new_page()
    page.goto(host.address)
    try:
        wait_for_mark(page, "first-picture")
        page.keyboard.press("ArrowDown")
        page.get_by_role("log").locator("p").nth(1).wait_for(state="attached")
        assert not page.evaluate("performance.getEntriesByName('voice-settled').length")
    finally:
        arrives.set()


def test_after_one_visit_it_works_offline(visit, host):
    tab = visit(service_workers="allow")
    tab.page.evaluate(COPIED)
    host.is_down = True
    tab.page.close()
    again = Tab(tab.page.context.new_page())
    again.open(host.address + "index.html?seed=1")
    assert_alike(again, with_turns_played(SIX_DOTS, 1))
    assert not again.page.locator(".notice").count()  # as there would be about the voice


def test_a_new_release_shows_at_the_next_visit(visit, host, root, tmp_path):
    tab = visit(service_workers="allow")
    tab.page.evaluate(COPIED)
    index = next(shutil.copytree(root, tmp_path / "host").rglob("index.html"))
    index.write_bytes(index.read_bytes().replace(b"<title>", b"<title>New "))
    host.RequestHandlerClass.keywords["directory"] = tmp_path / "host"
    reload(tab)
    assert tab.page.title() == "New Sixten"


@pytest.mark.parametrize("name", ["firmware.bin", "micropython.wasm"])
def test_a_file_that_does_not_arrive_is_explained(browser, host, name):
    host.lacks = (name,)
    tab = Tab(browser.new_page())
    tab.page.goto(host.address)
    assert notice(tab, "could not load").get_by_role("button", name="Reload").is_visible()
    tab.page.close()


def test_opened_as_a_file_it_says_what_it_needs(browser, root):
    page = browser.new_page()
    page.goto(next(root.rglob("index.html")).as_uri())
    page.get_by_text("will not run it straight from a file").wait_for()
    page.close()
