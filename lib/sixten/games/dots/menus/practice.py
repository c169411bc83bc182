"""The tunes of Six Dots, with their meanings."""

from sixten.games.dots import phrases, sounds
from sixten.games.dots.rules.deck import DOTS
from sixten.match.practice import Practice, paired

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

FAMILIES = paired(phrases.FAMILIES, sounds.FAMILIES)
CALLS = paired(phrases.CALLS, sounds.CALLS) + (
    (phrases.ASKS[1], sounds.ASKS),
    (phrases.HANDS_OVER[1], sounds.GIVES),
    (phrases.WHICH_DOT, sounds.WHICH_DOT),
    (phrases.ASK_WHOM, sounds.WHOM),
)


def open_screen(host: "Host", subject: object) -> Practice:
    return Practice(host, FAMILIES, DOTS, CALLS)
