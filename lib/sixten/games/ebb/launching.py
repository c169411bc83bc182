"""Starts a voyage on one of the five seas, or on a bottle's. It is loaded only for that."""

from sixten.games.ebb.bottle import Bottle
from sixten.games.ebb.crews import BOTTLED, Crews
from sixten.games.ebb.rules.game import Game
from sixten.games.ebb.rules.seas import SEAS


def open_part(game: Game, crews: Crews, seed: int) -> None:
    if crews.kind == BOTTLED:
        bottle = Bottle()
        bottle.open(crews.code)
        crews.set_voyage(BOTTLED, bottle.scenery, crews.code, bottle.levels[1 : bottle.players])
        game.start(bottle.players, bottle.seed, bottle.sea)
    else:
        game.start(crews.players, seed, SEAS[crews.sea])
