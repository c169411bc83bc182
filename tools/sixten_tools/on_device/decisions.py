"""Run as main.py: times the hard player on each position that `sixten bench` left in /positions."""

import gc
import json
import os
from time import ticks_diff, ticks_us

from micropython import heap_lock, heap_unlock

from sixten_board.firmware import salvage

_HARD = 3


def time_decision(thinker: object) -> None:
    heap_lock()
    start = ticks_us()
    chosen = thinker.decide(_HARD)
    total = ticks_diff(ticks_us(), start)
    heap_unlock()
    print("\ndecision", chosen, total)


firmware = __import__("usual_main").wire()
firmware.step()
console = firmware.console
names = sorted(os.listdir("/positions"))
saves = [game[1] for game in console.slots.games]
console.host.chores.open_game(saves.index(names[0].split("-")[0]), False)
while console.has_work():
    console.work()
thinker = console.slots.activity.thinker
for name in names:
    gc.collect()
    with open("/positions/" + name, "rb") as file:
        salvage(thinker.rules, thinker.rules.SAVED, json.load(file))
    time_decision(thinker)
print("finished")
