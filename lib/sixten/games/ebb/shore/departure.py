"""Setting out on a charted or a bottled voyage."""

from sixten.games.ebb.voyage import Voyage
from sixten.text.phrases import END_THE_SAVED_GAME
from sixten.ui.menu import Question


class Departure:
    """It asks first if that would end a saved voyage."""

    def __init__(self, voyage: Voyage, kind: int) -> None:
        self._voyage = voyage
        self._kind = kind
        self._sea = self._code = 0
        self._rivals = b""
        self._job = self._sail
        self._question = Question(voyage.host, END_THE_SAVED_GAME, self._cast_off)

    def ask(self, sea: int, code: int, rivals: bytes) -> None:
        self._sea = sea
        self._code = code
        self._rivals = rivals
        if self._voyage.is_playing:
            self._voyage.host.push(self._question)
        else:
            self._cast_off()

    def _cast_off(self) -> None:
        self._voyage.host.defer(self._job)

    def _sail(self) -> None:
        self._voyage.set_course(self._kind, self._sea, self._code, self._rivals)
        self._voyage.deal()
