"""What every game gets from the shell: its seats, its menus, and the telling of its events."""

from sixten.base.bits import nth, ones
from sixten.base.events import Events
from sixten.base.levels import PERSON
from sixten.shell import seats, settings, sounds
from sixten.shell.contract import Contract
from sixten.shell.dealing import Dealing
from sixten.shell.history import Cover, LastRound
from sixten.shell.line import Line
from sixten.shell.menu import Item
from sixten.shell.pause import Pause
from sixten.shell.reader import Pages
from sixten.shell.screen import Screen
from sixten.shell.seats import NO_VIEWER
from sixten.shell.set_up import SetUp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console


class Match(Contract):
    """A game's folder has a `match.py` whose `open_match(console)` returns one of these."""

    # `playing` must stay first: the home screen reads it without loading the game.
    SAVED: tuple[str, ...] = ("playing", "played", "won", "choices", "seats", "_since")

    def __init__(self, console: "Console", events: Events, players: int) -> None:
        self.console = console
        self.events = events
        self.playing = self.played = self.won = 0
        self.choices = seats.Seats(players)  # for the next game
        self.seats = seats.Seats(players)  # of the game in progress
        self.viewer = NO_VIEWER  # whose hand the console may give away
        self.moved_by = -1
        self.told = 0  # how many events have been shown and said
        self.save_is_due = self.person_has_played = False
        self._since = [0] * seats.MOST_SEATS  # the event after each seat's last turn
        self._is_new_game = False
        self._dealing = Dealing(self)
        self.cover = Cover(self)
        self.last_round = LastRound(self)

    def build_menus(self, options: list[Item], views: list[Item], records: Screen) -> None:
        rules = Item(b"How to play", Pages(self.console, b"How to play", self.rules))
        practice = Item(b"Learn the sounds", self.console.chores.practice)
        self.set_up = SetUp(self, options + [rules, practice, Item(b"Records", records)])
        self.pause = Pause(self, views, [rules, practice])

    def start(self) -> None:
        self._is_new_game = True
        self.console.restart_at(self._dealing, False)

    def deal_again(self) -> None:
        self._is_new_game = False
        self.console.restart_at(self._dealing)

    def deal(self) -> None:
        if self._is_new_game:
            self.seats.copy(self.choices)
            self.start_game(self.console.platform.seed())
            self.playing = 1
            self.told = 0
        else:
            self.next_hand()

    def play_again(self) -> None:
        self.choices.copy(self.seats)
        self.start()

    def new_round(self) -> None:
        """Follows a deal."""
        for seat in range(seats.MOST_SEATS):
            self._since[seat] = self.told
        self._enter(self.told)
        self.console.changed()
        if self._is_new_game:
            self.console.senses.warn_of_leaks(self)

    def resume(self) -> None:
        self._enter(self.events.count)

    def moved(self, mover: int, ends_turn: bool) -> None:
        """Follows every accepted move."""
        self.console.rest.unsaved = True
        self.moved_by = mover
        if ends_turn:
            self.save_is_due = True
            self._since[mover] = self.events.count
            self.person_has_played |= self.seats.level(mover) == PERSON

    def finish(self, winners: int) -> bool:
        """Counts a finished game. True if a person is among the winners."""
        won = winners & self.seats.people() != 0
        self.playing = 0
        if self.seats.people():
            self.played += 1
            self.won += won
        self.console.changed()
        return won

    def is_passed(self) -> bool:
        return ones(self.seats.people()) > 1

    def shows_hand(self) -> bool:
        return not self.console.painter.veiled

    def set_viewer(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer = seat
            self.console.senses.apply()

    def cover_up(self) -> None:
        """Whoever wakes a console that is being passed round may not be who held it."""
        if self.is_passed() and self.viewer != NO_VIEWER:
            self.set_viewer(NO_VIEWER)
            self.console.restart_at(self.watch)

    def first_event_since(self, seat: int) -> int:
        return max(self._since[seat], self.events.oldest())

    def tell(self, event: int, silently: bool = False) -> None:
        """Says an event. One with a secret is said twice by ear: in public, then in private."""
        voice = self.console.voice
        secret = self.event_is_secret(event) and voice.private_in_words
        if secret and voice.public_by_ear and (voice.has_earphone or not voice.private_by_ear):
            size = voice.size
            self.event_sentence(voice.begin(False, True), event, False)
            voice.size = size
        voice.begin(secret, True)
        if not (voice.by_ear or voice.public_by_ear or silently):
            voice.effect(self.event_tune(event))
        self.event_sentence(voice, event, secret)
        voice.end()

    def tell_new_events(self) -> None:
        while self.told < self.events.count:
            self.tell(self.told)
            self.told += 1

    def announce_turn(self) -> None:
        voice = self.console.voice.begin(False, True)
        voice.effect(sounds.YOUR_TURN).add(b"Your turn")
        if self.is_passed():
            voice.glue(b",").add(self.seats.name(self.viewer))
        voice.end()

    def player(self, line: Line, seat: int, you: bytes = b"you") -> Line:
        line.add(you if seat == self.viewer else self.seats.name(seat))
        return line.tune(sounds.SEAT).count(seat + 1)

    def subject(self, line: Line, seat: int, verb: bytes, ending: bytes = b"s") -> Line:
        """As in "You take" and "Player 2 takes"."""
        self.player(line, seat, b"You").add(verb)
        return line if seat == self.viewer else line.glue(ending)

    def name_winners(self, line: Line, winners: int) -> None:
        line.tune(sounds.WIN)
        if ones(winners) == 1:
            self.subject(line, nth(winners, 0), b"win").glue(b"!")
            return
        line.add(b"A shared win!")
        for seat in range(self.seats.players()):
            if winners >> seat & 1:
                line.tune(sounds.SEAT).count(seat + 1)

    def _enter(self, told: int) -> None:
        console = self.console
        people = self.seats.people()
        self.viewer = nth(people, 0) if ones(people) == 1 else NO_VIEWER
        self.told = told
        self.moved_by = -1
        self.save_is_due = False
        if console.settings.values[settings.LAST_GAME] != console.library.loaded:
            console.settings.values[settings.LAST_GAME] = console.library.loaded
            console.changed()
        console.restart_at(self.watch)
