"""The hard player and the captains: a move is worth what the table would then promise.

A network foresees the miles that this tide will still bring the seat, less those of the mean
rival. One serves until the seat has delivered, and another after. So that they serve on any sea,
they count in quarters of what the far order pays.
"""

from array import array

from sixten.base.const import const
from sixten.base.network import ONE, UNIT
from sixten.games.ebb.computer import captains, weights
from sixten.games.ebb.computer import inputs as at
from sixten.games.ebb.computer.survey import Survey
from sixten.games.ebb.rules import fitting, moves
from sixten.games.ebb.rules.deck import COPIES, STAR, dock_of
from sixten.games.ebb.rules.finder import Finder, wanted
from sixten.games.ebb.rules.orders import FAR, KIND, NEAR, NOTHING, SIZE, size_of
from sixten.games.ebb.rules.pile import Pile
from sixten.games.ebb.rules.sea import GOING_OUT
from sixten.games.ebb.rules.table import DRAWING, Table, View

_SURE = const(1 << 14)  # outweighs any forecast
_OUT_OF_MIND = const(5)  # cards short


def in_units(table: Table, miles: int) -> int:
    """Miles of this tide, as the networks count them."""
    return miles * 4 * UNIT // table.pay(FAR)


class Judge:
    def __init__(self, view: View, finder: Finder) -> None:
        self.profiles: tuple[bytes, ...] = captains.PROFILES  # self-play adds its own
        self.survey = Survey(view)
        self.forecast = 0  # of the last move valued, `in_units`, with the miles it delivers
        self._view = view
        self._finder = finder
        self._profile = b""
        self._reach = bytearray(2)  # the profile's, unless the standings rule an order out
        self._near_bias = 0
        self._pile = Pile()
        self._tops = bytearray(2)  # of the docks, after the move
        self._appeals = [0, 0]  # of the docks' top cards, before it
        self._to_stow = 0  # how many stows it would then take to go out
        self._has_tried_a_play = False

    def prepare(self, level: int, stage: int) -> None:
        """Call with stages 0, 1 and 2, each in a slice of its own."""
        survey = self.survey
        table = self._view.table
        if stage == 0:
            self._profile = self.profiles[level - captains.SEDGE]
            self._has_tried_a_play = False
            survey.count_cards(self._profile[captains.COUNTS])
        elif stage == 1:
            survey.read_race()
            self._read_standings()
        elif table.step != DRAWING:
            for dock in range(2):
                self._appeals[dock] = survey.appeal(table.docks[dock].top())

    def _read_standings(self) -> None:
        """In the last tide, the near order may be too little to win with, or enough for certain."""
        table = self._view.table
        me = self._view.seat
        self._reach[NEAR] = self._profile[captains.REACH + NEAR]
        self._reach[FAR] = self._profile[captains.REACH + FAR]
        self._near_bias = self._profile[captains.SNATCH] << 4
        if table.tide + 1 < table.sea.tides or not table.tide or min(self._reach) <= 1:
            return
        least = most = 0  # that the best rival can end with
        for seat in range(table.players):
            if seat != me:
                least = max(least, table.miles[seat] + table.earned(seat))
                most = max(most, table.miles[seat] + (table.earned(seat) or table.pay(FAR)))
        out = table.pay(GOING_OUT)
        if table.miles[me] + table.pay(NEAR) > most + out:
            self._near_bias = _SURE // 2
        elif table.pay(NEAR) < least - table.miles[me] - out <= table.pay(FAR):
            self._reach[NEAR] = 0

    def value(self, move: int) -> int:
        view = self._view
        survey = self.survey
        inputs = survey.inputs
        tally = self._finder.tally
        verb = moves.verb_of(move)
        fitting.clear(inputs, at.MOVE, at.SEEKING_END)
        self._finder.load(view.hand)
        stars = tally[STAR]
        if self._has_tried_a_play:
            survey.open_piles(None)
        self._has_tried_a_play = verb == moves.DELIVER or verb == moves.STOW
        bias = self._try_play(move) if self._has_tried_a_play else self._try_dock(move)
        if tally[STAR] < stars and self._to_stow:
            if verb == moves.DISCARD:
                bias -= 3 * _SURE
            elif self._profile[captains.HOARDS] and not survey.is_late:
                bias -= 2 * _SURE
        draws = view.table.water() - (verb != moves.DRAW)
        if verb == moves.DELIVER:
            draws -= view.table.wash()
        inputs[at.DRAWS_LEFT] = min(draws, 7) * 8
        if draws <= 3:
            inputs[at.NO_DRAW + draws] = ONE
        inputs[at.STARS] = tally[STAR] * ONE
        inputs[at.OPENINGS] = fitting.helpers(survey.openings, 0, survey.seen, COPIES)
        inputs[at.STOWABLE] = -fitting.helpers(survey.openings, 0, tally, 0) * ONE
        if verb != moves.DELIVER and view.table.delivered[view.seat] == NOTHING:
            self.forecast = self._seeking(draws, verb == moves.TAKE)
            near = inputs[at.HAND + at.SHORT] if view.table.water() == 1 else 0
            play = 2 * inputs[at.HAND + at.A_FIT + at.SHORT] or near
        else:
            self.forecast = self._stowing(draws + (verb == moves.TAKE))
            play = min(ONE, inputs[at.STOWABLE] + inputs[at.STARS])
        if verb == moves.DELIVER:
            self.forecast += in_units(view.table, view.table.pay(moves.target_of(move)))
        elif verb <= moves.TAKE:
            bias += play * (_SURE // ONE)  # a card that makes sure of a play is never passed over
        return self.forecast + bias

    def _try_dock(self, move: int) -> int:
        """Imagines a draw, a take or a discard. Returns the profile's bias."""
        survey = self.survey
        inputs = survey.inputs
        docks = self._view.table.docks
        tops = self._tops
        tops[0] = docks[0].top()
        tops[1] = docks[1].top()
        self._to_stow = self._view.hand.size
        verb = moves.verb_of(move)
        if verb != moves.DISCARD:
            inputs[at.MOVE + verb] = ONE
            card = tops[moves.target_of(move)] if verb == moves.TAKE else 0
            if card:
                self._finder.adjust(card, 1)
            tops[0] = tops[1] = 0  # by its next draw, others will have changed them
            is_missed = (self._view.table.stock + card) % 5 < self._profile[captains.OVERLOOKS]
            return -4 * _SURE if is_missed and 0 < card < STAR else 0
        card = moves.card_of(move)
        dock = dock_of(card)
        tops[dock] = card
        self._finder.adjust(card, -1)
        self._to_stow -= 1
        bare = self._appeals[1 - dock]
        if not survey.next_urge:
            inputs[at.APPEAL] = survey.appeal(card) + bare >> 2
        if self._on_docks(survey.openings, 0):
            inputs[at.FEEDS_NEXT] = survey.next_urge
            inputs[at.FEEDS_LATER] = survey.later_urge
        return min(0, self._appeals[dock] - bare) * self._profile[captains.SPITE] >> 4

    def _try_play(self, move: int) -> int:
        """Imagines a delivery or a stow. Returns the bias of the profile, and of plain sense."""
        table = self._view.table
        hand = self._view.hand
        survey = self.survey
        pile = self._pile
        target = moves.target_of(move)
        survey.inputs[at.MOVE + 2] = ONE
        self._tops[0] = self._tops[1] = 0
        if moves.verb_of(move) == moves.STOW:
            card = moves.card_of(move)
            real = table.piles[target]
            pile.lay(real.kind, real.cards.at, 0, real.cards.size)
            pile.stow(card, moves.end_of(move))
            survey.open_piles(real)
            survey.open(pile)
            self._finder.adjust(card, -1)
            self._to_stow = hand.size - 2
            return _SURE
        order = table.order(target)
        self._finder.find(hand, order)
        self._to_stow = hand.size - size_of(order) - 1
        start = 0
        while order:
            pile.lay(order & KIND, self._finder.cargo, start, order & SIZE)
            survey.open(pile)
            start += order & SIZE
            order >>= 8
        if table.water() > 1 and not self._reach[target]:
            return -4 * _SURE
        return _SURE if target == FAR or table.water() == 1 else self._near_bias

    def _seeking(self, draws: int, has_drawn: bool) -> int:
        table = self._view.table
        finder = self._finder
        survey = self.survey
        inputs = survey.inputs
        for which in range(2):
            place = at.HAND + which * at.A_FIT
            short = finder.measure(table.order(which))
            if short >= self._reach[which]:
                inputs[place + at.DISTANCE] = _OUT_OF_MIND * ONE
                continue
            inputs[place + at.DISTANCE] = short * ONE
            if short <= 3:
                inputs[place + at.SHORT + short] = ONE
            water = draws + 1 - (short if has_drawn else max(1, short))  # at its soonest delivery
            if water > 0:
                pay = in_units(table, table.sea.pay(table.tide, which, water))
                inputs[place + at.SOONEST_PAY] = pay >> 4 + short
            if short:
                gaps = finder.tally[fitting.GAPS]
                helpers = fitting.helpers(finder.wants, gaps, survey.seen, COPIES)
                inputs[place + at.HELPERS + min(short, 3) - 1] = helpers * 2
                inputs[place + at.CHANCES] = helpers * max(0, min(water, 5)) >> short
                later = fitting.helpers(finder.wants, gaps + 1, survey.seen, COPIES)
                inputs[place + at.HELPERS_LATER] = later
                inputs[place + at.ON_DOCK + (short > 1)] = self._on_docks(finder.wants, gaps)
        return survey.run(weights.SEEKING)

    def _stowing(self, turns: int) -> int:
        survey = self.survey
        inputs = survey.inputs
        to_stow = self._to_stow
        if to_stow <= 3:
            inputs[at.TO_STOW + to_stow] = ONE
        inputs[at.OUT_OF_TIME] = (to_stow > turns) * ONE
        inputs[at.STOWS] = to_stow * 8
        to_find = max(0, to_stow - (inputs[at.STOWABLE] + inputs[at.STARS]) // ONE)
        if to_find <= 2:
            inputs[at.TO_FIND + to_find] = ONE
        inputs[at.FITS_LATER] = -fitting.helpers(survey.openings, 1, self._finder.tally, 0) * ONE
        inputs[at.FITS_ON_DOCK] = self._on_docks(survey.openings, 0)
        return survey.run(weights.STOWING)

    def _on_docks(self, wants: "array[int]", gaps: int) -> int:
        """ONE for each top card that is wanted."""
        total = 0
        for card in self._tops:
            if card:
                total += wanted(wants, gaps, card) * ONE
        return total
