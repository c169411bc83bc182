"""The console that a seed gives: its buttons, its settings, and what it has saved."""

from sixten.base.levels import HARD, PERSON
from sixten.games.ebb.computer.captains import CONGER
from sixten.games.ebb.stamps import SEAS
from sixten.games.letters.register import LEARNT, MET, SURE
from sixten.ui.settings import Settings
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import (
    EIGHT_PILES,
    FULL_HAND,
    SIX_PLAYERS,
    saved_choices,
    saved_position,
    with_settings,
    write_match,
)
from support.letters import room_where
from support.monkey import PICO, SIX_BUTTONS

# Most people leave these off. Any other setting takes each of its values equally often.
_CHANCES = {"by_ear": 0.25, "large_print": 0.15, "last_game": 0}
_OPTIONS = {
    "ebb": {"open_hands": (0, 0, 0, 1), "sea": range(SEAS), "winter": (0, 0, 1)},
    "dots": {
        "open_hands": (0, 0, 0, 1),
        "easier": (0, 1),
        "together": (0, 0, 0, 1),
        "by_feel": (0,) * 9 + (1,),
        "small": (0,) * 4 + (1,),
    },
}


def _senses(dice, count):
    return [dice.choice((0, 0, 0, 0, 1, 1, 2, 3)) for _ in range(count)]


def _new_console(dice, people):
    return Flash(), dice.choice(("ebb", "dots", "letters"))


def _position(dice, people):
    position = dice.choice((EIGHT_PILES, FULL_HAND, SIX_PLAYERS))
    coached = dice.random() < 0.5
    flash = saved_position(position, range(people), _senses(dice, people), coached=coached)
    return flash, position["game"]


def _set_up(dice, people, game, most_players, last_level):
    players = dice.randint(max(2, people), most_players)
    levels = [PERSON] * people + [dice.randint(1, last_level) for _ in range(players - people)]
    dice.shuffle(levels)
    options = {name: dice.choice(values) for name, values in _OPTIONS[game].items()}
    large = [int(dice.random() < 0.05) for _ in levels]
    coached = dice.random() < 0.3
    return saved_choices(game, levels, _senses(dice, players), large, coached, **options)


def _ebbmail(dice, people):
    return _set_up(dice, people, "ebb", 4, CONGER), "ebb"


def _six_dots(dice, people):
    return _set_up(dice, people, "dots", 6, HARD), "dots"


def _letters(dice, people):
    room = room_where()
    known = bytes(room.alphabet.letters[cell][0] for cell in room.alphabet.order)
    known = known[: dice.randint(0, len(known))].decode("latin-1")
    level, name = dice.choice((MET, LEARNT, SURE)), dice.choice(("", "Al"))
    room = room_where(known, level, name, words=dice.randrange(3))
    return write_match(Flash(), "letters", room), "letters"


_STARTS = (_ebbmail, _six_dots, _position, _letters, _ebbmail, _six_dots, _position, _new_console)


def start_for(seed, dice):
    """Its flash, its pins, and the game that its player keeps going back to."""
    flash, game = _STARTS[seed % len(_STARTS)](dice, people=1 + seed % 3)
    if flash.files:
        settings = {name: dice.randint(low, high) for name, low, high in Settings.SAVED}
        settings |= {name: int(dice.random() < chance) for name, chance in _CHANCES.items()}
        flash = with_settings(flash, **settings)
    return flash, SIX_BUTTONS if seed % 7 in (2, 5) else PICO, game
