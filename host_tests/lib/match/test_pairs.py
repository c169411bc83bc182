"""Pairs of games that differ only in one hidden hand look and sound the same to everyone else."""

import copy
import random

import pytest

from sixten.base.gate import ON_SCREEN, ROOM, TO_READER
from sixten.base.seats import AS_CONSOLE, BOTH, EAR, SCREEN
from sixten.speech.kernels import MID_SCALE
from sixten.ui import warnings
from sixten.ui.screen import IDLE
from sixten_tools.harness.controls import HANDOVER
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from sixten_tools.harness.scenes import saved_position, with_settings
from support.consoles import match_of, screen_of
from support.ears import with_quick_voice
from support.pairs import LOUDEST_HUSHED_DUTY, LOUDEST_HUSHED_LEVEL, PAIRS

STEP_MS = 30


class Table:
    """A console, and all that reaches the second person while the first plays."""

    def __init__(self, position, sense, settings):
        flash = saved_position(position, people=(0, 1), senses=[sense, SCREEN], coached=True)
        self.pictures, self.read_back, self.usb, self.loud_speech = [], [], [], []
        self.loud_notes = []
        self.sense = sense
        self.power_up(with_quick_voice(with_settings(flash, **settings)))

    def power_up(self, flash):
        self.handheld = Handheld(flash=flash)
        self.handheld.room.listeners.append(self._hear)
        self._notes_heard = 0
        self.handheld.run(BOOT_MS)
        self.press("a")

    def press(self, buttons):
        for button in buttons.split():
            self.handheld.press(button)
            self.settle()
            while hasattr(screen_of(self.handheld), "lesson"):
                self.handheld.press("a")
                self.handheld.run(200)
                self.settle()

    def settle(self):
        """Until all has been said, and the hint has been thought of."""
        handheld, host = self.handheld, self.handheld.console.host
        handheld.run(400)
        while not host.voice.is_silent():
            handheld.run(STEP_MS)
        self.look()

    def look(self):
        handheld, gate = self.handheld, self.handheld.console.host.gate
        if gate.holder != 0 or not gate.outlets(0) & ON_SCREEN:
            self.pictures.append(handheld.picture().tobytes())
        if gate.holder != 0:
            assert gate.holder == 1 or not [line for line in self.on_display() if line.private_to]
            self.read_back.append([line.text for line in self.on_display()])
        notes = handheld.piezo[self._notes_heard :]
        self._notes_heard = len(handheld.piezo)
        self.loud_notes += [n.hertz for n in notes if n.hertz and n.duty > LOUDEST_HUSHED_DUTY]

    def on_display(self):
        """What an outlet that obeys the handover still has."""
        kept = []
        for line in self.handheld.narration:
            kept = [*kept, line] if line.text != HANDOVER else [k for k in kept if not k.private_to]
        return kept

    def uncover(self):
        match = match_of(self.handheld)
        for _ in range(10):
            if screen_of(self.handheld) is not match.screens.cover:
                self.press("b")
        assert screen_of(self.handheld) is match.screens.cover, self.handheld.lines[-9:]
        self.press("up a")

    def outputs(self):
        return {
            "pictures": self.pictures,
            "read back": self.read_back,
            "notes": self.loud_notes,
            "speech": self.loud_speech,
        }

    def _hear(self, run):
        if run.in_room and run.channel == 0:
            swings = (level - MID_SCALE for level in run.levels)
            self.loud_speech += [swing for swing in swings if abs(swing) > LOUDEST_HUSHED_LEVEL]


def interrupt(table, way):
    handheld = table.handheld
    if way == "pause":
        table.press("menu a")
    elif way == "options":
        table.press("b b down up up a a")
    elif way == "hidden":
        handheld.console.suspend()
        handheld.run(IDLE)
        table.settle()
        table.press("a")
    elif way == "sleep":
        handheld.hold("menu", 3000)
        handheld.console.host.warn(warnings.BATTERY_LOW)
        handheld.on_millisecond = lambda: seen.add(bytes(map(bool, b"".join(panel.rows()))))
        seen, panel = set(), handheld.panel
        handheld.press("b")
        handheld.on_millisecond = None
        table.pictures.append(seen)
        table.press("b")
    else:
        handheld.run(2000)
        table.power_up(copy.deepcopy(handheld.flash))
    assert table.handheld.console.host.gate.holder < 0, way
    table.uncover()


def play(game, position, sense, settings, seed):
    dice = random.Random(seed)
    table = Table(position, sense, settings)
    table.uncover()
    if game == "ebb":
        table.press("a")
    for way in dice.sample(["pause", "options", "hidden", "sleep", "reload"], 5):
        table.press(" ".join(dice.choices(["left", "right", "c down b", "b b down a", "b"], k=3)))
        interrupt(table, way)
    # The same move in both: Moon 8 goes, or the question is for Groovy 6.
    if game == "ebb":
        table.press("b a")
    else:
        table.press("a right down a")
    table.uncover()
    assert table.handheld.console.host.gate.holder == 1
    table.press("down down down down a b b" if game == "ebb" else "down down a b b b")
    table.press("c a b")
    assert not table.handheld.runtime.faults
    return table


CASES = [
    (SCREEN, {}),
    (EAR, {}),
    (EAR, {"speech": 0, "brief": 1}),
    (BOTH, {"earphone": 1}),
    (AS_CONSOLE, {"by_ear": 1, "large_print": 1}),
]


@pytest.mark.parametrize("game", PAIRS)
@pytest.mark.parametrize(
    ("case", "seed"),
    [(case, case) for case in range(len(CASES))]
    + [pytest.param(seed % len(CASES), seed, marks=pytest.mark.slow) for seed in range(5, 45)],
)
def test_the_other_person_gets_the_same_of_both(game, case, seed):
    one, other = (play(game, position, *CASES[case], seed) for position in PAIRS[game])
    for outlet, got in one.outputs().items():
        assert got == other.outputs()[outlet], outlet
    assert len(one.pictures) > 15
    assert one.handheld.lines != other.handheld.lines, "the holder must get their own hand"


@pytest.mark.parametrize("game", PAIRS)
@pytest.mark.parametrize("sense", [AS_CONSOLE, SCREEN, EAR, BOTH])
def test_a_real_port_gets_a_hand_only_for_a_seat_that_asked_to_hear_it(game, sense):
    def sent(position):
        handheld = Handheld(flash=saved_position(position, people=(0, 1), senses=[sense, SCREEN]))
        handheld.serial.is_marked = False
        handheld.run(BOOT_MS)
        handheld.press("a up a right c down b menu")
        handheld.run(500)
        return handheld.narration

    one, other = map(sent, PAIRS[game])
    assert (one != other) == (sense >= EAR) == any(line.text == HANDOVER for line in one)
    assert not any(line.private_to for line in one)


@pytest.mark.parametrize(("sense", "outlets"), [(SCREEN, ON_SCREEN), (EAR, TO_READER), (BOTH, 3)])
def test_a_stand_in_for_the_port_is_told_whose_eyes_or_ears_a_line_is_for(sense, outlets):
    table = Table(PAIRS["ebb"][0], sense, {})
    table.uncover()
    assert {line.private_to for line in table.handheld.narration} == {0, outlets}


def test_open_hands_need_no_cover_and_are_said_aloud():
    flash = saved_position(PAIRS["ebb"][0], people=(0, 1), senses=[EAR, SCREEN], open_hands=1)
    handheld = Handheld(flash=flash)
    handheld.run(BOOT_MS)
    handheld.press("a")
    gate = handheld.console.host.gate
    assert "Your turn, Player 1." in handheld.lines
    assert gate.outlets(0) == gate.outlets(ROOM)
