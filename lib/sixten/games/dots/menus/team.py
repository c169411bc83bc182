"""How a team did, in words."""

from sixten.audio.sounds import IS
from sixten.games.dots import phrases, sounds
from sixten.text.line import COMMA, Line


def team_result(line: Line, questions: int, seconds: int) -> None:
    line.tune(sounds.ASKS).amount(questions, phrases.QUESTIONS).add(COMMA)
    line.tune(IS).amount(seconds // 60, phrases.MINUTES)
    line.tune(IS).amount(seconds % 60, phrases.SECONDS)
