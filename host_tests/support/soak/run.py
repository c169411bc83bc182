"""One console's life under random presses, and the counts of what happened in it."""

import copy
import random
from collections import Counter
from contextlib import ExitStack
from unittest.mock import patch

from sixten.games.letters.teacher import Teacher
from sixten.games.listing import GAMES
from sixten.match.match import Match
from sixten.ui.settings import SLEEP_MINUTES
from sixten_tools.harness.chip import HardwareError
from sixten_tools.harness.handheld import BOOT_MS, Handheld
from support.monkey import KEEN_WEIGHTS, WEIGHTS, find_the_way_home, random_presses
from support.soak import checks, cuts
from support.soak.quick import quick_kernels, quicken_drivers
from support.soak.starts import start_for

SCREEN = "screen "  # begins the count of each kind of screen
_LONGEST_STRETCH = 300  # of presses, between two mishaps
_CARDS_EVERY = 40
_PICTURE_EVERY = 5
_CELL_ODDS = 0.3
_FALLING_ASLEEP_MS = 20_000
_WORKED_OUT_ON_RESUMING = ("/game/holds",)


def soak(seed, presses, is_quick=False):
    """Returns the counts. With `is_quick`, `quick.py` stands in and no picture is checked."""
    life = Life(seed, is_quick)
    with ExitStack() as stack:
        if is_quick:
            stack.enter_context(quick_kernels())
        for spy in life.spies():
            stack.enter_context(spy)
        try:
            life.live(presses)
        except (Exception, HardwareError) as fault:
            fault.add_note(f"Seed {seed}, press {life.counts['presses']}. {life.last_words()}")
            raise
    return life.counts


class Life:
    def __init__(self, seed, is_quick):
        self.counts = Counter()
        self._is_quick = is_quick
        self._dice = random.Random(seed)
        flash, self._pins, self._favourite = start_for(seed, self._dice)
        self._flash = cuts.FailingFlash(flash, self._dice)
        self._keenness = self._dice.choice((0.1, 0.7, 1))
        self._dealt = set()  # the games that have been dealt in this life
        self._opened = {}  # the files as they were when the saves were last opened
        self._screens = Counter()
        self._handheld = self._console = self._eavesdropper = None

    def live(self, presses):
        self._power_up()
        mishaps = {self._cut: 3, self._arm_a_cut: 4, self._turn_off: 3, self._wait: 4}
        mishaps |= {self._leave_to_sleep: 0.2, self._go_home: 2 if self._keenness > 0.5 else 20}
        while left := presses - self.counts["presses"]:
            try:
                self._press(min(left, self._dice.randint(1, _LONGEST_STRETCH)))
                self._dice.choices(list(mishaps), mishaps.values())[0]()
                self._check_for_trouble()
            except cuts.PowerCut:
                self._cut()
        self._handheld.close()
        for kind, count in self._screens.items():
            self.counts[f"{SCREEN}{kind.__module__}.{kind.__name__}"] = count

    def last_words(self):
        return self._handheld.lines[-5:]

    def spies(self):
        """Moves and answers are counted as they are made, since a poll would miss some."""

        def after(owner, name, count):
            method = getattr(owner, name)

            def spy(thing, *arguments):
                result = method(thing, *arguments)
                if not result:
                    count(thing)
                return result

            return patch.object(owner, name, spy)

        yield after(Match, "deal", self._count_deal)
        yield after(Match, "play", self._count_move)
        yield after(Teacher, "answer", self._count_answer)

    def _count_deal(self, match):
        assert match is self._console.slots.activity, "a game was dealt that is not the loaded one"
        self._dealt.add(type(match.book))
        self.counts[f"games dealt: {self._game()}"] += 1

    def _count_move(self, match):
        self.counts[f"moves: {self._game()}"] += 1
        if match.table.winners:
            people = match.book.seats.people().bit_count()
            self.counts[f"games finished: {self._game()}"] += 1
            self.counts[f"games finished, people at the table: {people}"] += 1
            self.counts["games finished from their deal"] += type(match.book) in self._dealt

    def _count_answer(self, teacher):
        self.counts["letters: answers"] += 1
        self.counts["letters: learnt"] += teacher.has_just_learnt
        self.counts["letters: words"] += 0 < teacher.word.size == teacher.word.done

    def _game(self):
        return GAMES[self._console.slots.loaded][0]

    def _press(self, count):
        handheld, console, counts = self._handheld, self._console, self.counts
        host = console.host
        is_keen = self._dice.random() < self._keenness
        if is_keen and not (host.stack.in_play and self._game() == self._favourite):
            self._go_to_the_game()
        weights = KEEN_WEIGHTS if is_keen else WEIGHTS
        taken = host.keys.presses
        self._eavesdropper.check(console, None)  # a mishap may have moved anything
        for _ in random_presses(handheld, self._dice.getrandbits(32), count, weights):
            self._check_for_trouble()
            counts["presses"] += 1
            counts["presses taken, with repeats"] += host.keys.presses - taken
            if is_keen and host.stack.top.takes_cells and self._dice.random() < _CELL_ODDS:
                self._write_a_cell()
            taken = host.keys.presses
            self._screens[type(host.stack.top)] += 1
            if host.stack.in_play:
                counts[f"presses in play: {self._game()}"] += 1
            counts["presses by ear"] += host.gate.room_listens
            counts["presses with speech"] += host.voice.speaks
            counts["presses in large print"] += host.gate.is_large
            counts["presses with secret hands"] += host.gate.keeps_secrets
            match = checks.match_in_play(console)
            counts["checks: unheard by the room"] += self._eavesdropper.check(console, match)
            if match and counts["presses"] % _CARDS_EVERY == 0:
                checks.check_the_cards(handheld, match)
                counts["checks: cards"] += 1
            if not self._is_quick:
                counts["presses with real kernels"] += 1
                if counts["presses"] % _PICTURE_EVERY == 0 and checks.is_still(console):
                    self._check_the_picture(match)

    def _write_a_cell(self):
        """Mostly the one that Letters has asked for, since random presses seldom get to a word."""
        asked = self._console.slots.activity.teacher.cell
        self._handheld.write_cell(
            self._dice.choice((asked or 1,) * 4 + (self._dice.randint(1, 63),))
        )
        self._handheld.run(14)
        self._check_for_trouble()
        self.counts["letters: cells written"] += 1

    def _check_for_trouble(self):
        for fault in self._handheld.runtime.faults:
            raise fault
        assert not self._console.host.warnings, f"warnings {self._console.host.warnings:b}"

    def _check_the_picture(self, match):
        checks.check_the_picture(self._handheld)
        self.counts["checks: pictures"] += 1
        if match and checks.has_secrets(match) and not match.rules.is_deal_over():
            checks.check_no_hand_is_drawn(self._console, match)
            self.counts["checks: pictures with other hands"] += 1

    def _started(self, flash):
        handheld = Handheld(self._dice.getrandbits(30), flash, self._pins)
        if self._is_quick:
            quicken_drivers(handheld)
        handheld.run(BOOT_MS)
        return handheld

    def _power_up(self):
        handheld = self._handheld = self._started(self._flash)
        console = self._console = handheld.console
        self._eavesdropper = checks.Eavesdropper(handheld)
        self._check_for_trouble()
        handheld.press("a")  # Continue, if there is a game
        checks.check_the_hand_is_put_away(console)

    def _go_to_the_game(self):
        """By the calls that the menus make, since random presses seldom stay in one game."""
        chores, slots = self._console.host.chores, self._console.slots
        game = [line[0] for line in GAMES].index(self._favourite)
        if self._is_busy() or self._console.idle.is_falling_asleep:
            return
        has_game = slots.has_game(game)
        chores.open_game(game, has_game)
        while self._is_busy():
            self._handheld.run(50)
            self._check_for_trouble()
        if not has_game:
            slots.activity.start()
        self._handheld.press("up")

    def _is_erasing(self):
        return self._handheld.chip.interrupts_are_off

    def _is_busy(self):
        """A load may begin by saving the last game, and no longer counts as due by then."""
        return self._console.host.chores.is_loading or self._is_erasing()

    # The mishaps.

    def _cut(self):
        flash = self._flash
        self.counts["power cuts"] += 1
        self.counts["power cuts inside a save"] += flash.was_cut_midway or self._is_erasing()
        self._handheld.close()
        flash.steps_left, flash.was_cut_midway = None, False
        changed = [path for path, data in flash.files.items() if self._opened.get(path) != data]
        names = {path.rpartition("/")[2].partition(".")[0] for path in changed}
        self._opened = dict(flash.files)
        spare = copy.copy(flash)
        spare.files, spare.completed = dict(flash.files), dict(flash.completed)
        trial = self._started(spare)
        cuts.check_the_saves_open(trial.console, flash, names)
        trial.close()
        self._power_up()

    def _arm_a_cut(self):
        """A save has up to four steps. The count also runs on into a second file."""
        self._flash.steps_left = self._dice.randint(1, 7)

    def _turn_off(self):
        if "menu" not in self._pins.buttons:
            self._console.host.wants_off = True  # as "Turn off" in the settings does
        self._handheld.run(20)  # past any bounce
        self._handheld.hold("menu", 1100)
        self._sleep(_FALLING_ASLEEP_MS)

    def _leave_to_sleep(self):
        minutes = SLEEP_MINUTES[self._console.host.settings.sleep]
        if minutes <= 2:
            self._sleep(10 * 60_000)

    def _sleep(self, patience_ms):
        handheld, console = self._handheld, self._console
        for _ in range(patience_ms // 100):
            if console.idle.is_asleep:
                break
            handheld.run(100)
        else:
            return
        self.counts["sleeps"] += 1
        handheld.run(50)
        assert not handheld.panel.is_lit(), "it sleeps with its screen on"
        cuts.check_it_is_saved(console, self._flash, but_for=_WORKED_OUT_ON_RESUMING)
        handheld.press("b")
        checks.check_the_hand_is_put_away(console)

    def _go_home(self):
        find_the_way_home(self._handheld)
        self.counts["ways home"] += 1
        self._handheld.press(f"b {'down ' * self._dice.randint(0, 6)} a")

    def _wait(self):
        self._handheld.run(self._dice.randint(0, 3000))
