"""The short list under the hand."""

from sixten.shell import sounds
from sixten.shell.hint import Hint
from sixten.shell.menu import Item, Menu
from sixten.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match


class Options(Menu):
    def __init__(self, match: "Match", own_items: list[Item], status: Screen) -> None:
        self._match = match
        items = [Item(b"Repeat", self._repeat, b"Say it again"), Item(b"Hint", Hint(match), b"Ask")]
        items += own_items
        items += [Item(b"Last round", match.last_round), Item(b"Status", status)]
        super().__init__(match.console, (b"Options", sounds.LIST), items)

    def _repeat(self) -> None:
        match = self._match
        event = match.events.count - 1
        self.console.pop()
        secret = match.event_is_secret(event)
        match.event_sentence(self.console.notice(), event, secret and match.shows_hand())
        match.event_sentence(self.console.voice.begin(secret), event, secret)
        self.console.voice.end()
