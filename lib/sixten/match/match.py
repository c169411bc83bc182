"""What every game gets from the shell: its seats, its life from deal to result, and its telling.

A game's folder has a `match.py`, whose `open_match(host)` returns one of these, furnished.
"""

from sixten.audio import sounds
from sixten.audio.voice import EARPHONE, UNNARRATED, VEILED
from sixten.base import units
from sixten.base.bits import nth, ones
from sixten.base.events import Events
from sixten.base.levels import PERSON
from sixten.base.saved import MOST
from sixten.match import senses
from sixten.match.contract import Contract
from sixten.match.seats import NO_VIEWER, Seats
from sixten.storage import fields
from sixten.text import phrases
from sixten.text.line import COMMA, Line
from sixten.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.base.saved import Fields
    from sixten.text.line import Forms, Part
    from sixten.ui.host import Host


class Screens:
    """Those that the game's screens and the shared ones hand over to."""

    def __init__(self) -> None:
        self.turn = self.playback = self.cover = self.stand_in = Screen()
        self.glance = self.options = self.pause = self.turn


class Match(Contract):
    # The sections of its save. A game adds its own fields to each.
    RECORDS: "Fields" = (("played", 0, MOST), ("won", 0, MOST), ("taught", 0, MOST))
    CHOICES: "Fields" = (("choices",),)
    GAME: "Fields" = (("seats",), ("since", 0, MOST), ("game",))

    # Overlays, by module. Each one's `open_screen(host, match)` gives a screen.
    set_up = ""
    ending = ""
    lessons = ""
    last_round = "sixten.match.history"

    def __init__(self, host: "Host", events: Events, choices: Seats, seats: Seats) -> None:
        self.host = host
        self.events = events
        self.choices = choices  # for the next game
        self.seats = seats  # of the game in progress
        self.screens = Screens()
        self.is_playing = False
        self.played = self.won = 0
        self.taught = 0  # a mask of the coach's lessons that have been given
        self.lesson = self.lesson_event = 0  # the last that was given, and when
        self.since = [0] * len(seats.at)  # the event after each seat's last turn
        self.viewer = NO_VIEWER  # whose hand the console may give away
        self.moved_by = -1
        self.told = 0  # how many events have been shown and said
        self.save_is_due = self.person_has_played = False
        self._leaks_warned = 0
        self._deal_new_game = self._deal_first
        self._deal_next_round = self._deal_next
        self._deal_same_game = self.deal

    def start(self) -> None:
        """With the choices."""
        self.host.defer(self._deal_new_game)

    def play_again(self) -> None:
        self.host.defer(self._deal_same_game)

    def deal(self) -> None:
        """A new game for `seats`, from deferred work."""
        self.start_game(self.host.seed())
        self.is_playing = True
        self._begin_round(0)

    def deal_again(self) -> None:
        self.host.defer(self._deal_next_round)

    def set_playing(self, is_playing: bool) -> None:
        self.is_playing = is_playing

    def resume(self) -> None:
        self._enter(self.events.count)
        self._finish_if_over()

    def moved(self, mover: int, ends_turn: bool) -> None:
        """Follows every accepted move."""
        self.host.changed()
        self.moved_by = mover
        if ends_turn:
            self.save_is_due = True
            self.since[mover] = self.events.count
            self.person_has_played |= self.seats.at[mover].level == PERSON
        self._finish_if_over()

    def save_if_due(self) -> None:
        if self.save_is_due:
            self.save_is_due = False
            self.host.save()

    def pause_from_options(self) -> None:
        """In their place, so that Resume leads to the table."""
        self.host.replace(self.screens.pause)

    def count_time(self, elapsed: int) -> None:
        """That many milliseconds were spent at the table."""

    def open_link(self, code: int) -> None:
        """A code has come from outside the console. The set-up has just been asked for."""

    # Who is at the console.

    def is_passed(self) -> bool:
        return ones(self.seats.people()) > 1

    def shows_hand(self) -> bool:
        return not self.host.policy() & VEILED

    def set_viewer(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer = seat
            self.host.senses_changed()

    def cover_up(self) -> None:
        """Whoever wakes a console that is being passed round may not be who held it."""
        if self.is_passed() and self.viewer != NO_VIEWER:
            self.set_viewer(NO_VIEWER)
            self.host.restart_at(self.screens.playback)

    def policy(self, has_earphone: bool) -> int:
        """Also warns, once, of a way in which a hand could be given away."""
        all_by_ear = self.all_by_ear()
        hearing = senses.listeners(self.seats, self.host.settings.by_ear != 0, all_by_ear)
        leak = senses.leak(self.seats, hearing, has_earphone, all_by_ear)
        if leak and not self._leaks_warned >> leak & 1:
            self._leaks_warned |= 1 << leak
            self.host.warn(leak)
        return senses.policy(self.seats, self.viewer, hearing, all_by_ear)

    # Coaching.

    def coach(self, lesson: int) -> bool:
        """Opens the lesson, unless it has been given."""
        if self.taught >> lesson & 1:
            return False
        self.lesson = lesson
        self.lesson_event = self.events.count
        self.host.open(self.lessons, self)
        return True

    def set_taught(self, lessons: int) -> None:
        self.taught = lessons
        self.host.changed()

    # Telling.

    def first_event_since(self, seat: int) -> int:
        return max(self.since[seat], self.events.oldest())

    def tell_next(self, with_cue: bool = True) -> None:
        """An event with a secret, told in the earphone, is first told to the room without it."""
        host = self.host
        event = self.told
        self.told += 1
        secret = self.is_secret(event) and not host.policy() & UNNARRATED
        if secret and host.policy() & EARPHONE and self.is_passed():
            self.word_event(host.say(False, True), event, False)
        voice = host.say(secret, True)
        if with_cue:
            voice.accent(self.event_cue(event))
        self.word_event(voice, event, secret)

    def announce_turn(self) -> None:
        voice = self.host.say(False, True).signal(sounds.YOUR_TURN).add(phrases.YOUR_TURN)
        if self.is_passed():
            voice.add(COMMA).add(self.name(self.seats, self.viewer))

    def name(self, seats: Seats, seat: int) -> "Part":
        return phrases.NUMBERED[seat]

    def player(self, line: Line, seat: int, you: bytes = phrases.YOU) -> Line:
        line.add(you if seat == self.viewer else self.name(self.seats, seat))
        return line.tune(sounds.SEAT).count(seat + 1)

    def subject(self, line: Line, seat: int, verb: "Forms") -> Line:
        """As in "You take" and "Player 2 takes"."""
        return self.player(line, seat).add(verb[seat != self.viewer])

    def name_winners(self, line: Line) -> None:
        winners = self.winners()
        line.tune(sounds.WIN)
        if ones(winners) == 1:
            self.subject(line, nth(winners, 0), phrases.WINS)
            return
        line.add(phrases.SHARED_WIN)
        for seat in range(self.seats.players):
            if winners >> seat & 1:
                line.tune(sounds.SEAT).count(seat + 1)

    def _deal_first(self) -> None:
        fields.copy(self.seats, self.choices)
        self._leaks_warned = 0
        self.deal()

    def _deal_next(self) -> None:
        told = self.events.count
        self.next_round()
        self._begin_round(told)

    def _begin_round(self, told: int) -> None:
        for seat in range(len(self.since)):
            self.since[seat] = told
        self._enter(told)
        self.host.changed()
        self.save_is_due = True

    def _enter(self, told: int) -> None:
        people = self.seats.people()
        self.viewer = nth(people, 0) if ones(people) == 1 else NO_VIEWER
        if ones(people) > 1:
            self.screens.cover = units.borrow("sixten.match.cover").open_part(self)
        self.told = told
        self.moved_by = -1
        self.save_is_due = False
        self.host.restart_at(self.screens.playback)
        self.host.senses_changed()

    def _finish_if_over(self) -> None:
        """With the last move, so that the records and the end of the game are saved together."""
        if self.is_playing and self.winners():
            self.is_playing = False
            self.save_is_due = True
            people = self.seats.people()
            if people:
                self.played += 1
                self.won += self.winners() & people != 0
                self.count_result()
            self.host.changed()
