"""Fills a new activity from its save, checked whole. It is in memory only while it does."""

from sixten.base.const import const
from sixten.shell.slots import READ, REFUSED, Slots, sections_of
from sixten.storage import fields
from sixten.storage.save import DAMAGED
from sixten.ui.activity import Activity
from sixten.ui.chores import NO_GAME
from sixten.ui.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.storage.save import Sections

# The attempts at a save. With none whole, a good game is still kept, and so is each good record.
_WHOLE = const(0)
_RECORDS_ALONE = const(2)


def restore(activity: Activity, sections: "Sections") -> bool:
    """After False, the activity must be thrown away.

    A bad choice is like a bad setting: it goes back to its default, and costs no game.
    """
    book = activity.book
    book.has_game = "game" in sections
    if not fields.fill(book, book.RECORDS, sections.get("records", {})):
        return False
    if book.has_game and not fields.fill(book, book.GAME, sections["game"]):
        return False
    fields.salvage(book, book.CHOICES, sections.get("choices"))
    return not book.has_game or activity.is_valid()


def fill_ahead(slots: Slots) -> None:
    """Only from a save that is whole. Any other waits to be chosen, and so does its warning."""
    assert slots.prepared
    save = slots.save_to_read()
    sections = save.peek()
    if sections == {}:
        save.assume(sections_of(slots.prepared.book))
    is_read = sections is not None and restore(slots.prepared, sections)
    slots.reading_ahead = READ if is_read else REFUSED
    slots.suspect = NO_GAME
    if not is_read:
        slots.prepared = None  # it may be partly filled


def open_part(host: Host, slots: Slots) -> Activity:
    activity = slots.new_activity()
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
        if restore(activity, sections):
            save.accept()
        else:
            del activity  # the heap may have no room for two
            activity = slots.new_activity()
    slots.activity = activity
    book = activity.book
    host.warn(save.outcome)
    if not save.exists:
        save.assume(sections_of(book))
    elif save.outcome == DAMAGED:
        for records, choices in refused:
            fields.salvage(book, book.RECORDS, records)
            fields.salvage(book, book.CHOICES, choices)
        host.chores.save()
    return activity
