"""What there is to sail for: the stamps of one sea, par, and a bottle's best miles."""

from sixten.games.ebb import stamps, text
from sixten.games.ebb.voyage import Voyage
from sixten.text.line import Line


def word_goal(line: Line, sea: int, stamp: int) -> Line:
    if not stamp:
        return line.say(text.WIN_A_VOYAGE)
    goals = stamps.GOALS[sea]
    return line.say(text.GOALS[goals[2 * stamp - 2]], goals[2 * stamp - 1])


def word_against_par(line: Line, lead: int) -> Line:
    return line.say(text.AGAINST_PAR[(lead > 0) + (lead >= 0)], abs(lead))


def has_sailed_a_bottle(voyage: Voyage) -> bool:
    """Release 2.0 kept only the code and the miles."""
    return voyage.has_bottle + voyage.last_code + voyage.code_miles > 0
