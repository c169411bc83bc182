"""Six Dots as the shell sees it."""

from sixten.audio.voice import PUBLIC_BY_EAR
from sixten.display.canvas import Canvas
from sixten.games.dots import words
from sixten.games.dots.rules import moves
from sixten.games.dots.screens import pictures
from sixten.games.dots.screens.glance import DotsGlance
from sixten.games.dots.screens.playback import PAUSES, DotsPlayback
from sixten.games.dots.screens.turn import Turn
from sixten.games.dots.sitting import Sitting
from sixten.match.furnish import furnish
from sixten.match.hint import Hint
from sixten.match.match import Match
from sixten.match.pause import pause_menu
from sixten.text import phrases as shared
from sixten.text.line import Line
from sixten.ui.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.host import Host

# The sound sets the pace, and only good news stays long enough to move.
_BRIEF_PAUSES = (0, 0, 0, 4, 0, 0, 6, 8, 0)


class _DotsMatch(Sitting):
    def word_event(self, line: Line, event: int, secrets: bool) -> None:
        words.event(self, line, event, secrets)

    def event_cue(self, event: int) -> bytes:
        return words.cue(self, event)

    def event_pause(self, event: int) -> int:
        kind = self.events.kind(event)
        if self.host.settings.brief and self.host.policy() & PUBLIC_BY_EAR:
            return _BRIEF_PAUSES[kind]
        is_own_deal = kind == moves.DEALT_HAND and self.events.seat(event) == self.viewer
        return 0 if is_own_deal else PAUSES[kind]

    def word_glance(self, line: Line, arrow: int) -> None:
        words.glance(self, line, arrow)

    def draw_seat(self, canvas: Canvas, seat: int, middle_x: int, middle_y: int) -> None:
        canvas.enlarge(pictures.face(self.seats, seat), middle_x - 16, middle_y - 16)

    def draw_public(self, canvas: Canvas) -> None:
        pictures.draw_players(canvas, self, self.table.turn)
        self.draw_seat(canvas, self.viewer, 40, pictures.STAGE_Y + 16)
        for place in range(3):
            pictures.draw_card(canvas, 0, 64 + 11 * place, pictures.CARD_Y, False)


def open_match(host: "Host") -> Match:
    match = _DotsMatch(host)
    glance = DotsGlance(match)
    turn = Turn(match, glance)
    helps = [
        Item(shared.HOW_TO_PLAY, "sixten.games.dots.menus.rules"),
        Item(shared.LEARN_THE_SOUNDS, "sixten.games.dots.menus.practice"),
    ]
    pause = pause_menu(match, [], helps)
    hint = Item(shared.HINT, Hint(match, turn.advise), shared.OK)
    return furnish(match, turn, DotsPlayback(match), glance, pause, [hint])
