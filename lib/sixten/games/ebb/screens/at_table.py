"""What the screens of a person's turn share."""

from sixten.display.canvas import Canvas
from sixten.games.ebb import phrases
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.table import DRAWING
from sixten.games.ebb.screens.prospects import Prospects
from sixten.games.ebb.screens.table import PROMPT_Y, TablePicture
from sixten.games.ebb.voyage import Voyage
from sixten.ui.screen import Screen


class AtTable(Screen):
    is_private = True
    prompt_y = PROMPT_Y

    def __init__(self, voyage: Voyage, picture: TablePicture, prospects: Prospects) -> None:
        self.voyage = voyage
        self.host = voyage.host
        self.table = voyage.table
        self.picture = picture
        self.prospects = prospects

    def draw_surroundings(self, canvas: Canvas) -> None:
        self.picture.draw_race(canvas, self.table.turn, self.table.water())
        self.picture.draw_docks(
            canvas, self.table.step == DRAWING and self.prospects.has_delivered()
        )

    def discard(self, slot: int) -> None:
        voyage = self.voyage
        if voyage.act(moves.discard(voyage.hold().at[slot]), b"", slot):
            self.host.refuse(phrases.JUST_TAKEN)
        else:
            self.host.restart_at(voyage.screens.playback)
