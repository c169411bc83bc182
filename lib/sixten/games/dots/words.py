"""Six Dots in words and tones."""

from sixten.audio import sounds as shared_sounds
from sixten.base.bits import ones
from sixten.base.buttons import DOWN, LEFT, UP
from sixten.base.const import const
from sixten.games.dots import phrases, sounds
from sixten.games.dots.rules import moves
from sixten.games.dots.rules.deck import DOT, DOTS, FAMILIES, NOBODY
from sixten.games.dots.sitting import Sitting
from sixten.text import phrases as shared
from sixten.text.line import COLON, COMMA, Line

NO_CALL = const(-1)
FAMILY_CALL = const(3)
_CUES = (b"", shared_sounds.DEAL, sounds.ASKS, sounds.GIVES, b"", shared_sounds.STOCK)


def family(line: Line, index: int) -> Line:
    return line.add(phrases.FAMILIES[index]).tune(sounds.FAMILIES[index])


def card(line: Line, card: int, is_brief: bool = False) -> Line:
    family(line, card >> 3)
    if card & DOT:
        (line if is_brief else line.add(phrases.DOTS[0])).number(card & DOT)
    return line


def holding(line: Line, index: int, held: int) -> Line:
    """A family, and the dots of it that are in the hand."""
    family(line, index).add(phrases.DOTS[ones(held) > 1])
    for dot in range(1, DOTS + 1):
        if held >> dot & 1:
            line.number(dot)
            if held >> dot + 1:
                line.add(COMMA)
    return line


def call_of(sitting: Sitting, event: int) -> int:
    """The event's place among the calls."""
    kind = sitting.events.kind(event)
    if kind == moves.MISSED:
        return sitting.events.detail(event)
    return kind - moves.LUCKY + 2 if kind >= moves.LUCKY else NO_CALL


def cue(sitting: Sitting, event: int) -> bytes:
    call = call_of(sitting, event)
    return _CUES[sitting.events.kind(event)] if call == NO_CALL else sounds.CALLS[call]


def event(sitting: Sitting, line: Line, index: int, secrets: bool) -> None:
    """Brief mode shortens it only as it happens. Repeat and the last round have it whole."""
    events = sitting.events
    kind, seat, asked_for = events.kind(index), events.seat(index), events.card(index)
    is_brief = line.is_event and sitting.host.settings.brief != 0
    if kind == moves.DEALT_HAND:
        sitting.subject(
            line.add(shared.NEW_GAME).tune(shared_sounds.DEAL).stop(), seat, phrases.STARTS
        )
    elif is_brief and kind <= moves.MISSED:
        _brief_exchange(sitting, line, index)
    elif kind == moves.ASKED:
        sitting.subject(line, seat, phrases.ASKS).tune(sounds.ASKS)
        sitting.player(line, events.detail(index), shared.YOU_AS_OBJECT)
        card(line.add(phrases.FOR), asked_for)
    elif kind == moves.GAVE:
        card(sitting.subject(line, seat, phrases.HANDS_OVER).tune(sounds.GIVES), asked_for)
    elif kind == moves.DREW:
        if not is_brief or (secrets and events.kind(index - 1) != moves.MISSED):
            sitting.subject(line, seat, phrases.DRAWS).tune(shared_sounds.STOCK)
        if secrets:
            card(line, asked_for, is_brief)
        elif not is_brief:
            line.add(shared.A_CARD)
    else:
        if kind != moves.TUG_OF_WAR and not (is_brief and sitting.table.questions):
            sitting.subject(line, seat, phrases.SAYS)
        _call(line, call_of(sitting, index))
        if kind == moves.LAID:
            card(line, asked_for)
        elif kind == moves.TUG_OF_WAR:
            line.add(phrases.ASK_AGAIN)


def answer(sitting: Sitting, line: Line, index: int) -> Line:
    call = call_of(sitting, index)
    return line.add(phrases.GOT_IT).tune(sounds.GIVES) if call == NO_CALL else _call(line, call)


def _call(line: Line, call: int) -> Line:
    return line.add(phrases.CALLS[call]).tune(sounds.CALLS[call])


def _brief_exchange(sitting: Sitting, line: Line, index: int) -> None:
    """One line for a question and its answer: "Otter takes your Groovy 2." "And 5." "Needs 6."

    Someone who plays alone gets only the answer to their own, and gets it at once.
    """
    events = sitting.events
    is_question = events.kind(index) == moves.ASKED
    question = index if is_question else index - 1
    asker, asked = events.seat(question), events.detail(question)
    wanted, is_given = events.card(question + 1), events.kind(question + 1) == moves.GAVE
    is_alone = not sitting.is_passed()
    if is_alone and asker == sitting.viewer:
        if is_question:
            answer(sitting, line, question + 1) if is_given else _call(line, 0)
            if is_given and sitting.table.easy:
                card(line, wanted, True)
        return
    if is_question:
        return
    goes_on = asker != sitting.viewer and events.kind(question - 1) == moves.GAVE
    is_yours = is_given and asked == sitting.viewer
    if not goes_on:
        sitting.subject(line, asker, phrases.TAKES if is_given else phrases.NEEDS)
    elif not is_yours:
        line.add(phrases.GOING_ON[is_given])
    line.tune(sounds.GIVES if is_given else sounds.CALLS[0])
    if is_yours:
        line.add(phrases.YOUR[goes_on]).tune(shared_sounds.SEAT).count(asked + 1)
    if goes_on and wanted & DOT and wanted >> 3 == events.card(question - 1) >> 3:
        line.number(wanted & DOT)
    else:
        card(line, wanted, True)
    if is_given and not is_yours and not (is_alone and sitting.table.players <= 3):
        sitting.player(line.add(phrases.FROM), asked)


def score(sitting: Sitting, line: Line, seat: int) -> Line:
    sitting.player(line, seat).add(COLON).tune(sounds.CALLS[FAMILY_CALL])
    return line.amount(sitting.table.families(seat), phrases.FAMILY_COUNT)


def glance(sitting: Sitting, line: Line, arrow: int) -> None:
    table = sitting.table
    if arrow == UP:
        _table(sitting, line)
    elif arrow == DOWN:
        for index in range(FAMILIES):
            if sitting.hand()[index]:
                holding(line.stop(), index, sitting.hand()[index])
        if not line.size:
            line.tune(shared_sounds.CARDS).amount(0, shared.CARDS)
    elif arrow == LEFT:
        line.add(phrases.STOCK).tune(shared_sounds.STOCK).amount(table.stock, shared.CARDS)
    else:
        for seat in range(table.players):
            score(sitting, line.stop(), seat).add(COMMA).tune(shared_sounds.CARDS)
            line.amount(table.cards[seat], shared.CARDS)


def _table(sitting: Sitting, line: Line) -> None:
    laid_by = sitting.table.laid_by
    for index in range(FAMILIES):
        if laid_by[index] != NOBODY:
            family(line.stop(), index).add(phrases.LAID_BY)
            sitting.player(line, laid_by[index], shared.YOU_AS_OBJECT)
    if not line.size:
        line.add(phrases.NO_FAMILY_LAID).count(0)
        return
    joint = phrases.IN_PLAY
    for index in range(FAMILIES):
        if laid_by[index] == NOBODY:
            family((line if joint == COMMA else line.stop()).add(joint), index)
            joint = COMMA
