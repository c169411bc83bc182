"""Fills a new match from its save, checked whole. It is in memory only while it does."""

from sixten.base.const import const
from sixten.shell.slots import Slots, sections_of
from sixten.shell.stage import Stage
from sixten.storage import fields
from sixten.storage.save import DAMAGED
from sixten.text.line import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.match.match import Match
    from sixten.storage.save import Sections

# The attempts at a save. With none whole, a good game is still kept, and so is each good record.
_WHOLE = const(0)
_RECORDS_ALONE = const(2)


def restore(match: "Match", sections: "Sections") -> bool:
    """Fills a new match. After False it must be thrown away.

    A bad choice is like a bad setting: it goes back to its default, and costs no game.
    """
    steps: fields.Plan = []
    has_game = "game" in sections
    if not fields.plan(match, match.RECORDS, sections.get("records", {}), steps):
        return False
    if has_game and not fields.plan(match, match.GAME, sections["game"], steps):
        return False
    fields.install(steps)
    fields.salvage(match, match.CHOICES, sections.get("choices"))
    match.set_playing(has_game)
    return not has_game or _is_playable(match)


def _is_playable(match: "Match") -> bool:
    """Also, that each event which may yet be told can be."""
    events = match.events
    if not (events.count and match.is_sound() and max(match.since) <= events.count):
        return False
    first = max(events.oldest(), min(match.since[: match.seats.players]) - 1)
    line = Line()
    try:
        for event in range(first, events.count):
            match.word_event(line.clear(), event, True)
            line.stop()
    except IndexError:
        return False
    return True


def open_part(stage: Stage, slots: Slots) -> "Match":
    match = slots.new_match()
    save = slots.save_to_read()
    refused: list[tuple[object, object]] = []  # records and choices, the newest last
    for sections in save.offers(_RECORDS_ALONE + 1):
        if save.attempt == _WHOLE:
            refused.insert(0, (sections.get("records"), sections.get("choices")))
        else:
            sections.pop("records", None)
            if save.attempt == _RECORDS_ALONE:
                sections.pop("game", None)
            elif "game" not in sections:
                continue
        if restore(match, sections):
            save.accept()
        else:
            del match  # the heap may have no room for two
            match = slots.new_match()
    stage.set_match(match)
    stage.warn(save.outcome)
    if not save.exists:
        save.assume(sections_of(match))
    elif save.outcome == DAMAGED:
        for records, choices in refused:
            fields.salvage(match, match.RECORDS, records)
            fields.salvage(match, match.CHOICES, choices)
        stage.save()
    return match
