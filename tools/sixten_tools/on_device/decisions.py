"""Run as main.py: times the hard player on each position that `sixten bench` left in /positions."""

import gc
import json
import os
from time import ticks_diff, ticks_us

from micropython import heap_lock, heap_unlock

from sixten_board.firmware import load, salvage

_HARD = 3


def time_decision(game: object, view: object, computer: object) -> None:
    heap_lock()
    start = ticks_us()
    game.show(view, game.table.turn)
    computer.begin(_HARD)
    longest = 0
    done = False
    while not done:
        before = ticks_us()
        done = computer.step()
        longest = max(longest, ticks_diff(ticks_us(), before))
    total = ticks_diff(ticks_us(), start)
    heap_unlock()
    print("decision", total, longest, computer.move)


names = sorted(os.listdir("/positions"))
code = load("sixten.games." + names[0].split("-")[0] + ".match")
game = code.Game()
view = code.View(game.table)
computer = code.Computer(view)
for name in names:
    gc.collect()
    with open("/positions/" + name, "rb") as file:
        salvage(game, game.SAVED, json.load(file))
    time_decision(game, view, computer)
print("finished")
