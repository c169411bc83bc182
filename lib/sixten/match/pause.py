"""The pause menu."""

from sixten.audio import sounds
from sixten.match.match import Match
from sixten.match.seats import NO_VIEWER
from sixten.text import phrases
from sixten.ui.menu import Choice, Item, Menu, Question


class _ViewersChoice(Choice):
    def __init__(
        self, match: Match, label: "tuple[bytes, bytes]", field: str, words: "tuple[bytes, ...]"
    ) -> None:
        super().__init__(label, None, field, words)
        self._match = match

    def is_shown(self) -> bool:
        return self._match.viewer != NO_VIEWER

    def owner(self) -> object:
        return self._match.seats.at[self._match.viewer]


def pause_menu(
    match: Match, views: "list[Item]", helps: "list[Item]", has_new_game: bool = True
) -> Menu:
    """`views` come after Resume, and `helps` after the settings."""
    host = match.host
    items = [Item(phrases.RESUME, host.pop, phrases.RESUME)] + views
    if has_new_game:
        question = Question(host, phrases.ASK_NEW_GAME, match.play_again)
        items.append(Item(phrases.NEW_GAME, question))
    items.append(Item(phrases.HOME, host.go_home, phrases.SAVE_AND_LEAVE))
    items.append(Item(phrases.SETTINGS, host.open_settings))
    items += helps
    items.append(_ViewersChoice(match, phrases.MY_CARDS, "sense", phrases.SENSES))
    items.append(_ViewersChoice(match, phrases.MY_LARGE_PRINT, "large", phrases.OFF_ON))
    return Menu(host, (phrases.PAUSED, sounds.PAUSE), items)
