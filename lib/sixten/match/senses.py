"""Who sees and hears what in a game: the console's settings and each seat's choices, together."""

from sixten.audio.voice import LARGE, PRIVATE_BY_EAR, PUBLIC_BY_EAR, SHARED, UNNARRATED, VEILED
from sixten.base.bits import ones
from sixten.match.seats import AS_CONSOLE, EAR, NO_VIEWER, SCREEN, Seats
from sixten.ui import warnings


def listeners(seats: Seats, console_by_ear: bool, all_by_ear: bool) -> int:
    """A mask of the people who hear their cards."""
    people = seats.people()
    mask = 0
    for seat in range(seats.players):
        sense = seats.at[seat].sense
        follows_console = sense == AS_CONSOLE or ones(people) == 1
        if sense >= EAR or all_by_ear or (console_by_ear and follows_console):
            mask |= 1 << seat
    return mask & people


def policy(seats: Seats, viewer: int, hearing: int, all_by_ear: bool) -> int:
    """The bits of `audio.voice`, given the mask of listeners."""
    people = seats.people()
    bits = PUBLIC_BY_EAR if hearing or all_by_ear else 0
    for seat in range(seats.players):
        # Between turns, large print is there if anyone wants it.
        if people >> seat & 1 and seats.at[seat].large and (viewer == seat or viewer == NO_VIEWER):
            bits |= LARGE
    if viewer == NO_VIEWER:
        return bits
    sense = seats.at[viewer].sense
    if sense == EAR or all_by_ear:
        bits |= VEILED
    if hearing >> viewer & 1:
        bits |= PRIVATE_BY_EAR
    elif ones(people) > 1:
        bits |= SHARED | (UNNARRATED if sense == SCREEN or hearing else 0)
    return bits


def leak(seats: Seats, hearing: int, has_earphone: bool, all_by_ear: bool) -> int:
    """The warning that is due where one person could see or hear another's hand, or 0."""
    if not hearing or ones(seats.people()) < 2:
        return 0
    if not has_earphone:
        return warnings.NO_EARPHONE
    for seat in range(seats.players):
        if hearing >> seat & 1 and seats.at[seat].sense == AS_CONSOLE and not all_by_ear:
            return warnings.SENSES_UNSET
    return 0
