"""A turn as a list of moves, and the other screens of a game with no pictures."""

from sixten.audio import sounds
from sixten.base.buttons import C
from sixten.base.gate import HOLDER
from sixten.match.match import Match
from sixten.match.plain.parts import PlainWords
from sixten.match.screens.glance import Glance
from sixten.match.screens.hint import Hint
from sixten.match.screens.pause import options_menu, pause_menu
from sixten.match.screens.playback import Playback
from sixten.match.screens.public import PublicTable
from sixten.text import common
from sixten.text.line import Line, Text
from sixten.ui.menu import Item
from sixten.ui.pages import Pages
from sixten.ui.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    ListMoves = Callable[[list[int]], int]

MOST_MOVES = 96


class _Moves(Reader):
    """The last row opens the options, as B does, so that they can be found by ear."""

    audience = HOLDER

    def __init__(self, match: Match, words: PlainWords, list_moves: "ListMoves") -> None:
        super().__init__(match.host, b"")
        self._match = match
        self._words = words
        self._list_moves = list_moves
        self._moves = [0] * MOST_MOVES
        self._count = 0
        self._is_fresh = False

    def enter(self) -> None:
        super().enter()
        match = self._match
        self._count = 0
        goes_on = match.book.since[match.table.turn] != match.events.count
        self._is_fresh = not (goes_on and match.moved_by == match.table.turn)

    def announce(self) -> bool:
        self._count = self._list_moves(self._moves)
        if self._is_fresh:
            self._is_fresh = False
            self._match.announce_turn()
        return False

    def advise(self, move: int) -> Text:
        for row in range(self._count):
            if self._moves[row] == move:
                self.cursor = row
        return self._words.move(move)

    def press(self, button: int) -> None:
        if button == C:
            self.host.stack.push(self._match.screens.glance)
        else:
            super().press(button)

    def choose(self) -> None:
        if self.cursor == self._count:
            self.back()
        elif self._match.play(self._moves[self.cursor], self._match.thinker.player.cargo):
            raise RuntimeError("a move that was listed was refused")
        else:
            self._match.play_back()

    def back(self) -> None:
        self.host.stack.push(self._match.screens.options)

    def title(self, line: Line) -> None:
        self._words.heading(line.tune(sounds.LIST))

    def count(self) -> int:
        return self._count + 1

    def sentence(self, line: Line, index: int) -> None:
        if index < self._count:
            line.say(self._words.move(self._moves[index]))
        else:
            line.say(common.OPTIONS).tune(sounds.LIST)

    def action(self) -> bytes:
        return common.CHOOSE

    def aside(self) -> bytes:
        return common.SHOWN_MOVE


def with_plain_screens(match: Match, list_moves: "ListMoves") -> Match:
    """`list_moves` writes the legal moves into a list, and returns how many.

    A move that needs a cargo gets the computer player's.
    """
    words, screens = match.words, match.screens
    assert isinstance(words, PlainWords)
    turn = screens.turn = _Moves(match, words, list_moves)
    screens.playback = Playback(match)
    screens.glance = Glance(match)
    hint = Item(common.HINT, Hint(match, turn.advise), common.CHOOSE)
    screens.options = options_menu(match, [hint, Item(words.views[0], screens.glance)])
    screens.ending = "sixten.match.plain.ending"
    helps = [Item(common.HOW_TO_PLAY, Pages(match.host, words.rules))] if words.rules else []
    match.pause_screen = pause_menu(match, [], helps, words.title != b"")
    match.public_screen = PublicTable(match)
    match.front = "sixten.match.plain.set_up"
    return match
