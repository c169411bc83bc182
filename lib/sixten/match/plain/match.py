"""A game with no pictures of its own: each turn is a list of moves, in words."""

from sixten.audio import sounds
from sixten.base.buttons import C
from sixten.base.const import const
from sixten.base.events import Events
from sixten.display.canvas import Canvas
from sixten.display.kernels import WIDTH
from sixten.match.furnish import furnish
from sixten.match.glance import Glance
from sixten.match.hint import Hint
from sixten.match.match import Match
from sixten.match.pause import pause_menu
from sixten.match.plain.phrases import VIEWS
from sixten.match.playback import Playback
from sixten.match.seats import Seats
from sixten.text import phrases
from sixten.text.line import COLON, Line
from sixten.ui.menu import Item
from sixten.ui.pages import Pages
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

_VEILED_ROWS = const(6)


class PlainMatch(Match):
    """What a game adds to `Contract` to be played on the lists. None of it may allocate."""

    set_up = "sixten.match.plain.set_up"
    ending = "sixten.match.plain.ending"
    title = phrases.NEW_GAME
    rules: "tuple[bytes, ...]" = ()  # the pages of How to play
    views = VIEWS  # the names of the glance's answers, from UP to RIGHT
    has_new_game = True

    def __init__(self, host: "Host", events: Events, choices: Seats, seats: Seats) -> None:
        super().__init__(host, events, choices, seats)
        self._moves = _Moves(self)

    def begin_list(self) -> None:
        """A person is to move."""

    def word_list(self, line: Line) -> None:
        """The heading: what is being chosen, in one row."""
        line.add(phrases.HAND)

    def row_count(self) -> int:
        raise NotImplementedError

    def word_row(self, line: Line, row: int) -> None:
        raise NotImplementedError

    def choose_row(self, row: int) -> None:
        """Makes a move and calls `made_move`, or calls `show_row` for a further choice."""
        raise NotImplementedError

    def leave_list(self) -> bool:
        """For B. True if it went back to an earlier list, by `show_row`."""
        return False

    def advise(self, line: Line) -> None:
        """Words the move that was thought of, and puts the cursor on it by `show_row`."""
        raise NotImplementedError

    def word_standing(self, line: Line, seat: int) -> None:
        """What follows the player's name in the standings."""
        raise NotImplementedError

    def word_glance(self, line: Line, arrow: int) -> None:
        self.word_standings(line)

    # What the game gets in return.

    def word_standings(self, line: Line) -> None:
        for seat in range(self.seats.players):
            self.word_standing(self.player(line.stop(), seat).add(COLON), seat)

    def made_move(self, mover: int, ends_turn: bool) -> None:
        """In place of `moved`, for a person or a computer."""
        self.moved(mover, ends_turn)
        if mover == self.viewer:
            self.host.restart_at(self.screens.playback)

    def show_row(self, row: int, is_new_list: bool = True) -> None:
        self._moves.show(row, is_new_list)

    def furnish(self, options: "list[Item]") -> "PlainMatch":
        """Gives it all its screens. `options` are the game's own rows, after the hint."""
        glance = Glance(self, self.views)
        rows = [
            Item(phrases.HINT, Hint(self, self.advise), phrases.OK),
            Item(self.views[0], glance),
        ]
        helps = self.how_to_play()
        pause = pause_menu(self, [], helps, self.has_new_game)
        furnish(self, self._moves, Playback(self), glance, pause, rows + options)
        return self

    def how_to_play(self) -> "list[Item]":
        pages = Pages(self.host, phrases.HOW_TO_PLAY, self.rules)
        return [Item(phrases.HOW_TO_PLAY, pages)] if self.rules else []

    def draw_public(self, canvas: Canvas) -> None:
        line = canvas.line()
        self.word_standings(line)
        canvas.paragraph.set(line, WIDTH, True)
        canvas.paragraph.draw(0, 0, 0, _VEILED_ROWS)


class _Moves(Reader):
    """The last row opens the options, as B does, so that they can be found by ear."""

    is_private = True

    def __init__(self, match: PlainMatch) -> None:
        super().__init__(match.host, b"")
        self._match = match
        self._is_fresh = self._has_new_list = False

    def enter(self) -> None:
        match = self._match
        super().enter()
        match.begin_list()
        goes_on = match.since[match.viewer] != match.events.count
        self._is_fresh = not (goes_on and match.moved_by == match.viewer)

    def show(self, row: int, is_new_list: bool) -> None:
        if is_new_list:
            super().enter()
        self.cursor = row
        self.host.redraw()
        self._has_new_list = is_new_list

    def announce(self) -> bool:
        if self._is_fresh:
            self._is_fresh = False
            self._match.announce_turn()
        return False

    def press(self, button: int) -> None:
        self._has_new_list = False
        if button == C:
            self.host.push(self._match.screens.glance)
        else:
            super().press(button)
        if self._has_new_list:
            self.host.tell_focus(True)

    def choose(self) -> None:
        if self.cursor < self._match.row_count():
            self._match.choose_row(self.cursor)
        else:
            self.host.push(self._match.screens.options)

    def back(self) -> None:
        if not self._match.leave_list():
            self.host.push(self._match.screens.options)

    def title(self, line: Line) -> None:
        self._match.word_list(line.tune(sounds.LIST))

    def count(self) -> int:
        return self._match.row_count() + 1

    def sentence(self, line: Line, index: int) -> None:
        if index < self._match.row_count():
            self._match.word_row(line, index)
        else:
            line.add(phrases.OPTIONS).tune(sounds.LIST)

    def action(self) -> bytes:
        return phrases.CHOOSE

    def aside(self) -> bytes:
        return phrases.SHOWN_MOVE
