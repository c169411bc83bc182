from sixten_tools.harness.scenes import FULL_HAND, SIX_PLAYERS, phases_player
from support.consoles import at, choose, walk_to


def test_large_print(looks_like):
    handheld = at(
        {"game": "phases", "drawn": True, "players": [phases_player("R3 Y12"), phases_player("W")]}
    )
    handheld.press("menu")
    choose(handheld, "My large print")
    looks_like(handheld, "large-menu")
    handheld.press("menu")
    looks_like(handheld, "large-card")
    handheld.press("menu")
    choose(handheld, "How to play")
    first = handheld.picture()
    looks_like(handheld, "large-text")
    handheld.run(3200)
    assert handheld.picture() != first, "what does not fit comes on a next page"
    handheld.press("b")
    walk_to(handheld, "New game", "up")
    handheld.press("a")
    looks_like(handheld, "large-question")


def test_what_is_new_comes_before_the_item(looks_like):
    looks_like(at(FULL_HAND, large=True), "large-ready")
    handheld = at(SIX_PLAYERS, large=True)
    looks_like(handheld, "large-family")
    handheld.press("a")
    looks_like(handheld, "large-dot")
