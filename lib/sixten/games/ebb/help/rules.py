"""How to play."""

from sixten.games.ebb import phrases
from sixten.text.phrases import HOW_TO_PLAY
from sixten.ui.pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host


def open_screen(host: "Host", subject: object) -> Pages:
    return Pages(host, HOW_TO_PLAY, phrases.RULES)
