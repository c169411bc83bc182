"""The tunes of Ebbmail, with their meanings."""

from sixten.games.ebb import phrases, sounds
from sixten.games.ebb.rules.deck import NUMBERS
from sixten.match.practice import Practice, paired

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

MARKS = paired(phrases.MARKS, sounds.MARKS)
CALLS = (
    ((phrases.STAR, sounds.STAR),)
    + paired(phrases.KINDS[1:], sounds.KINDS[1:])
    + paired(phrases.ORDERS, sounds.ORDERS)
    + paired(phrases.DOCKS, sounds.DOCKS)
    + (
        (phrases.TAKE, sounds.TAKE),
        (phrases.DISCARD, sounds.DISCARD),
        (phrases.DELIVER, sounds.DELIVER),
        (phrases.STOW, sounds.STOW),
        (phrases.READY, sounds.READY),
        (phrases.MEANS_SHORT, sounds.SHORT),
        (phrases.MEANS_MILES, sounds.MILES),
        (phrases.MEANS_WATER, sounds.WATER),
    )
)


def open_screen(host: "Host", subject: object) -> Practice:
    return Practice(host, MARKS, NUMBERS, CALLS)
