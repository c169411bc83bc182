"""Starts a voyage on one of the five seas, or on a bottle's. It is loaded only for that."""

from sixten.games.ebb.bottle import Bottle
from sixten.games.ebb.course import set_course
from sixten.games.ebb.crews import BOTTLED, Crews
from sixten.games.ebb.rules.game import Game
from sixten.games.ebb.rules.seas import SEAS, WINTER_SEAS


def open_part(game: Game, crews: Crews, seed: int) -> int:
    """Returns the seed of the deals. A bottle has its own."""
    if crews.kind != BOTTLED:
        game.start(crews.players, seed, (WINTER_SEAS if crews.winter else SEAS)[crews.sea])
        return seed
    bottle = Bottle()
    bottle.open(crews.code)
    set_course(crews, BOTTLED, bottle.scenery, crews.code, bottle.levels[1 : bottle.players])
    game.start(bottle.players, bottle.seed, bottle.sea)
    return bottle.seed
