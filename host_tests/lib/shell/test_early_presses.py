"""A press that comes while a screen is being loaded gets its whole answer."""

from sixten_tools.harness.pilot import Pilot
from sixten_tools.harness.scenes import ebb_player, with_settings
from support.consoles import at, booted, choose, said, screen_of, walk_to
from support.ears import Listener, with_quick_voice


def slow_loads(handheld, milliseconds):
    """A load takes no time in the harness. On a board it does, and presses queue meanwhile."""
    loader = handheld.console.loader
    open_overlay = loader._open_overlay

    def slowly(*arguments):
        handheld.chip.sleep_ms(milliseconds)
        open_overlay(*arguments)

    loader._open_overlay = slowly


def in_settings_at(label):
    handheld = booted(flash=with_quick_voice(with_settings(music=0)))
    choose(handheld, "Settings")
    walk_to(handheld, label)
    return handheld


def test_the_self_test_has_its_workload_timed_even_if_every_press_was_queued():
    handheld = in_settings_at("Self test")
    slow_loads(handheld, 1000)
    handheld.press("a")
    answer = said(handheld, "up down left right a b c menu", 3000)
    assert not handheld.runtime.faults
    assert "Work:" in answer


def test_a_press_made_while_a_speaking_screen_loads_is_answered_in_words():
    handheld = in_settings_at("Find the buttons")
    listener = Listener(handheld)
    slow_loads(handheld, 150)
    answer = said(handheld, "a up", 300)
    assert "That is Up" in answer
    assert "that is up" in listener.listen(1000).lower()


def test_a_press_made_while_the_review_loads_does_not_have_its_answer_cut():
    players = [ebb_player("K8", "F1 B2 K3", order="near"), ebb_player("M1 M2")]
    position = {"game": "ebb", "chart": [{"near": "row 3", "far": "row 7"}] * 5, "stock": ["F4"]}
    handheld = at(position | {"players": players}, {"by_ear": 1, "brief": 1, "buttons_game": 2})
    pilot = Pilot(handheld)
    while not any(line.startswith("The tide is over") for line in handheld.lines):
        pilot.step()
    handheld.run(30_000)
    voice, cut = handheld.console.host.voice, []
    interrupt = voice.interrupt
    voice.interrupt = lambda: cut.append(voice.is_speaking) or interrupt()
    slow_loads(handheld, 150)
    answer = said(handheld, "down right", 1000)
    assert type(screen_of(handheld)).__name__ == "_Review"
    assert "End of list" in answer
    assert not any(cut)
