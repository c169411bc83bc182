"""The stamps of one sea, in words."""

from sixten.games.ebb import phrases, stamps
from sixten.text.line import Line


def word_goal(line: Line, sea: int, stamp: int) -> Line:
    if not stamp:
        return line.add(phrases.WIN_A_VOYAGE)
    goals = stamps.GOALS[sea]
    before, after = phrases.GOALS[goals[2 * stamp - 2]]
    return line.add(before).number(goals[2 * stamp - 1]).add(after)
