"""What must hold between any two presses."""

import re
from collections import Counter

from sixten.base.gate import ROOM
from sixten.base.levels import PERSON
from sixten.base.seats import EAR, NO_SEAT
from sixten.display.motion import DONE
from sixten.games.dots.rules.deck import LEFT_OUT
from sixten.games.ebb.rules.deck import COPIES
from sixten.games.ebb.voyage import Voyage
from sixten.match.match import Match
from sixten.speech.kernels import MID_SCALE
from support.consoles import drawn_whole, is_clipped, state
from support.ears import CLICK_HERTZ
from support.pairs import LOUDEST_HUSHED_DUTY, LOUDEST_HUSHED_LEVEL, scrambled

_NAMES_A_DRAWN_CARD = re.compile(r" draws (?!a card)")


def match_in_play(console):
    activity, host = console.slots.activity, console.host
    is_at_cards = host.stack.in_play and isinstance(activity, Match)
    return activity if is_at_cards and not host.chores.is_loading else None


def has_secrets(match):
    """Worked out from the seats, since the gate is what is being checked."""
    seats = match.book.seats
    return seats.people().bit_count() > 1 and not seats.open_hands


def check_the_cards(handheld, match):
    now = state(handheld)
    heaps = [now["stock"], now.get("odd", []), now.get("even", [])]
    for player in now["players"]:
        heaps += [player["hand"], *player.get("piles", [])]
        heaps += [[f"{name}{dot}" for dot in range(1, 7)] for name in player.get("families", [])]
    counts = Counter(card for heap in heaps for card in heap)
    if not isinstance(match.book, Voyage):
        families = sum(laid_by != LEFT_OUT for laid_by in match.table.laid_by)
        assert list(counts.values()) == [1] * 6 * families, "the cards do not add up"
        return
    assert counts.pop("*") == now["stars"], "the Stars do not add up"
    assert list(counts.values()) == [COPIES] * 36, "the cards do not add up"
    for seat in range(match.book.seats.players):
        held, shown = match.book.game.hands[seat], match.book.holds[seat]
        if match.book.seats.at[seat].level == PERSON:
            assert sorted(shown.at[: shown.size]) == sorted(held.at[: held.size]), "a wrong hand"


def is_still(console):
    painter, match = console.host.painter, match_in_play(console)
    is_due = painter.is_stale or console.host.chores.is_loading or console.idle.is_falling_asleep
    is_told = not match or match.told == match.events.count
    return painter.progress() == DONE and is_told and not (is_due or painter._page)


def check_the_picture(handheld):
    console = handheld.console
    drawn, top = bytes(console.host.painter.canvas.picture), console.host.stack.top
    assert drawn == drawn_whole(console), f"{top} is not as a whole drawing"
    assert not is_clipped(handheld), f"{top} runs off the screen"


def check_no_hand_is_drawn(console, match):
    """But for that of someone who holds the console, and has not asked to take cards by ear."""
    seats, holder = match.book.seats, console.host.gate.holder
    honest = bytes(console.host.painter.canvas.picture)
    may_look = not seats.by_feel and seats.at[holder].sense != EAR
    hidden = [seat for seat in range(seats.players) if not (seat == holder and may_look)]
    undos = [scrambled(match, seat) for seat in hidden]
    other = drawn_whole(console)
    for undo in undos:
        undo()
    drawn_whole(console)
    assert other == honest, f"{console.host.stack.top} shows a hidden hand"


def check_the_hand_is_put_away(console):
    match = match_in_play(console)
    if match and has_secrets(match):
        assert console.host.gate.holder == NO_SEAT, "a hand is open to whoever comes next"


class Eavesdropper:
    """Someone else at the table, who hears the room and reads the narration that is for it."""

    def __init__(self, handheld):
        self._handheld = handheld
        self._lines = self._notes = self._presses = 0
        self._visit = None  # to one's own cards, with no move made
        self._had_secrets = self._had_music = self._is_hushed = self._heard_speech = False
        handheld.room.listeners.append(self._on_samples)

    def check(self, console, match):
        """After each press. True if it was one about which the room should have heard nothing."""
        handheld, host = self._handheld, console.host
        had_secrets, self._had_secrets = self._had_secrets, match and has_secrets(match)
        handheld.room.catch_up()
        lines, notes = handheld.narration[self._lines :], handheld.piezo[self._notes :]
        self._lines, self._notes = len(handheld.narration), len(handheld.piezo)
        heard_speech, self._heard_speech = self._heard_speech, False
        had_music, self._had_music = self._had_music, host.voice.tunes.has_music()
        visit = None
        if had_secrets and self._had_secrets:
            lines = [line.text for line in lines if not line.private_to]
            assert not any(map(_NAMES_A_DRAWN_CARD.search, lines)), f"the room is told {lines}"
            if host.stack.top is match.screens.turn:
                assert host.gate.holder == match.table.turn, "another person's hand is open"
            if host.stack.find(match.screens.turn) >= 0 and host.stack.audience != ROOM:
                # After a lesson, the room is told whose turn it is.
                visit = host.gate.handovers, match.events.count, hasattr(host.stack.top, "lesson")
        goes_on = visit is not None and visit == self._visit
        is_secret = goes_on and self._is_hushed
        if is_secret:
            notes = [] if had_music else notes  # that of a public event may play on
            loud = [n for n in notes if n.duty > LOUDEST_HUSHED_DUTY and n.hertz]
            assert not lines, f"the room is told {lines}"
            assert all(note.hertz == CLICK_HERTZ for note in loud), "the room hears a hand's tones"
            assert not heard_speech, "the room hears a hand spoken"
        # The room may hear whose turn it is, until a press cuts that short.
        self._is_hushed = goes_on and (self._is_hushed or host.keys.presses > self._presses)
        self._visit, self._presses = visit, host.keys.presses
        return is_secret

    def _on_samples(self, run):
        if self._is_hushed and run.in_room:
            self._heard_speech |= max(run.levels) > MID_SCALE + LOUDEST_HUSHED_LEVEL
