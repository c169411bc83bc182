"""What is kept of Ebbmail: the voyage with its crews, and the logbook."""

from sixten.base import units
from sixten.base.cards import Cards
from sixten.base.const import const
from sixten.base.levels import PERSON
from sixten.base.saved import MOST
from sixten.games.ebb import hold, stamps
from sixten.games.ebb.cast import Cast
from sixten.games.ebb.crews import BOTTLED, CHARTED, LAST_CODE, Crews
from sixten.games.ebb.rules import moves
from sixten.games.ebb.rules.deck import HAND_LIMIT, MAX_SEATS, STAR
from sixten.games.ebb.rules.game import Game
from sixten.games.ebb.rules.orders import FAR, NOTHING, size_of
from sixten.games.ebb.rules.table import MAX_MILES
from sixten.match.book import Book
from sixten.match.match import Match

NO_CODE = const(-1)
NO_SEED = const(-1)  # so the voyage has no par
LEVEL_WITH_PAR = const(100)  # added to a lead over par, so that a record of 0 is none
_LAST_SEED = const(0x3FFFFFFF)
_OPEN_SEA = const(5)  # the look of a bottle's sea, when it borrows none


class Voyage(Book):
    RECORDS = Book.RECORDS + (
        ("stamps", 0, 7),
        ("best_miles", 0, MAX_MILES),
        ("streak", 0, MOST),
        ("best_streak", 0, MOST),
        ("last_code", 0, LAST_CODE),
        ("code_miles", 0, MAX_MILES),
        ("has_bottle", 0, 1),
        ("code_par", 0, MAX_MILES),
        ("winter_stamps", 0, 7),
        ("winter_miles", 0, MAX_MILES),
        ("against_par", 0, LEVEL_WITH_PAR + MAX_MILES),
    )
    CHOICES = Book.CHOICES + (("sortings", 0, hold.FREE),)
    GAME = Book.GAME + (
        ("holds",),
        ("feats", 0, 255),
        ("new_stamps", 0, 7),
        ("seed", NO_SEED, _LAST_SEED),
    )

    game: Game
    choices: Crews
    seats: Crews

    def __init__(self) -> None:
        super().__init__(Game(), Crews(), Crews())
        self.table = self.game.table
        self.stamps = bytearray(stamps.SEAS)  # a mask for each sea
        self.best_miles = bytearray(stamps.SEAS)
        self.winter_stamps = bytearray(stamps.SEAS)
        self.winter_miles = bytearray(stamps.SEAS)
        self.against_par = bytearray(2 * stamps.SEAS)  # the best on each sea, winter's last
        self.streak = self.best_streak = self.last_code = self.code_miles = self.code_par = 0
        self.seed = NO_SEED
        self.has_bottle = 0  # one has been finished, even with no miles
        self.new_stamps = 0
        self.linked_code = NO_CODE
        self.sortings = bytearray(MAX_SEATS)
        self.holds = tuple(Cards(HAND_LIMIT) for _ in range(MAX_SEATS))
        self.feats = bytearray(stamps.FEATS)
        self.hand_changes = 0  # a count, which tells `Prospects` when its answers are stale
        self.chosen_slot = 0  # which of two equal cards the next move means
        self.cast = Cast()

    def deal(self, seed: int) -> None:
        game, crews = self.game, self.seats
        self.seed = units.borrow("sixten.games.ebb.launching").open_part(game, crews, seed)
        self.feats[:] = bytes(stamps.FEATS)
        self.new_stamps = 0

    def compact(self) -> None:
        self.cast.compact()

    def take_up(self, is_dealt: bool) -> None:
        if not (is_dealt and self.table.tide):
            self._load_cast()
        for seat in range(self.table.players):
            hand, shown = self.game.hands[seat], self.holds[seat]
            if is_dealt or sorted(hand.at[: hand.size]) != sorted(shown.at[: shown.size]):
                shown.copy(hand)
                # Even a hand that is arranged freely starts in order.
                if self.seats.at[seat].level == PERSON:
                    hold.sort(shown, self.sortings[seat] % hold.FREE)
        self.hand_changes += 2  # not 1, which `Prospects.rows` would take for a single card

    def open_link(self, code: int) -> None:
        self.linked_code = code

    def count_result(self) -> None:
        super().count_result()
        crews, table = self.seats, self.table
        people = crews.people()
        has_won = table.winners & people != 0
        if people != (1 << crews.players) - 1:
            self.streak = self.streak + 1 if has_won else 0
            self.best_streak = max(self.best_streak, self.streak)
        if crews.kind == CHARTED:
            earned, best = self.stamps_in(crews.winter), self.miles_in(crews.winter)
            self.new_stamps = stamps.earned(crews.sea, has_won, self.feats) & ~earned[crews.sea]
            earned[crews.sea] |= self.new_stamps
            best[crews.sea] = max(best[crews.sea], table.miles[0])
        elif crews.kind == BOTTLED:
            before = self.code_miles if crews.code == self.last_code else 0
            self.code_miles = max(before, table.miles[0])
            self.code_par *= crews.code == self.last_code
            self.last_code = crews.code
            self.has_bottle = 1

    def follow(self, seat: int, move: int, cargo: "bytes | bytearray") -> None:
        """Keeps a person's hand in the order that they see it."""
        if self.seats.at[seat].level != PERSON:
            return
        shown, events = self.holds[seat], self.game.events
        verb, card = moves.verb_of(move), moves.card_of(move)
        self.hand_changes += 1
        if verb <= moves.TAKE:
            hold.place(shown, events.card(events.count - 1), self.sortings[seat])
        elif verb == moves.DELIVER:
            for place in range(size_of(self.table.order(moves.target_of(move)))):
                shown.remove(shown.find(cargo[place]))
        else:
            is_chosen = self.chosen_slot < shown.size and shown.at[self.chosen_slot] == card
            shown.remove(self.chosen_slot if is_chosen else shown.find(card))
        if not seat:
            self._count_feats(verb, cargo)

    def set_sorting(self, seat: int, sorting: int) -> None:
        self.sortings[seat] = sorting
        hold.sort(self.holds[seat], sorting)

    def stamps_in(self, winter: int) -> bytearray:
        return self.winter_stamps if winter else self.stamps

    def miles_in(self, winter: int) -> bytearray:
        return self.winter_miles if winter else self.best_miles

    def _load_cast(self) -> None:
        crews = self.seats
        look = _OPEN_SEA if crews.kind == BOTTLED and crews.code & 1 else crews.sea
        self.cast.sailors.clear()  # the last one's pictures can go first
        self.cast = units.borrow("sixten.games.ebb.casting").open_part(crews, look)

    def _count_feats(self, verb: int, cargo: "bytes | bytearray") -> None:
        feats, table = self.feats, self.table
        feats[stamps.STOWS] += verb == moves.STOW
        feats[stamps.EMPTY_HANDS] += verb == moves.DISCARD and table.went_out == 0
        if verb == moves.DELIVER:
            others = stars = 0
            for seat in range(1, table.players):
                others += table.delivered[seat] != NOTHING
            for place in range(size_of(table.order(table.delivered[0]))):
                stars += cargo[place] == STAR
            feats[stamps.DELIVERIES] += 1
            feats[stamps.FAR_ORDERS] += table.delivered[0] == FAR
            feats[stamps.FIRST_DELIVERIES] += not others
            feats[stamps.STARLESS_ORDERS] += not stars


def voyage_of(match: Match) -> Voyage:
    assert isinstance(match.book, Voyage)
    return match.book
