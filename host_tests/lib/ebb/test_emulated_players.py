"""The rules and the players alone, linked, on the emulated RP2040. `-s` shows the figures."""

import json

import pytest

from sixten.base.levels import NORMAL
from sixten.games.ebb.bottle import Bottle
from sixten.games.ebb.computer.captains import SEDGE
from sixten_tools.build.command import device_path, firmware_sources
from sixten_tools.build.compiler import compile_linked
from sixten_tools.build.link.linker import link
from sixten_tools.engine import ebb_state
from sixten_tools.engine.position import parse_json
from sixten_tools.pinmap import load_board
from sixten_tools.selfplay import EbbMatch

SHARED = """
from sixten.base.cards import Cards
from sixten.base.events import Events
from sixten.base.rng import Rng
def shared():
    return Cards, Events, Rng
"""
PARTS = """
from sixten.games.ebb.computer.player import Computer
from sixten.games.ebb.rules.game import Game
from sixten.games.ebb.rules.seas import SEAS
from sixten.games.ebb.rules.table import View
def parts():
    game = Game()
    view = View(game.table)
    return game, view, Computer(view), SEAS
"""
BOTTLES = """
from sixten.games.ebb.bottle import Bottle
def new_bottle():
    return Bottle()
"""
UNITS = {"shared": SHARED, "parts": PARTS, "bottles": BOTTLES}
MAIN = """
import gc, json, micropython
from time import ticks_diff, ticks_us
from sixten_board.shared import shared

def fill(thing, data):
    if isinstance(data, dict):
        for name, value in data.items():
            if isinstance(value, int):
                setattr(thing, name, value)
            else:
                fill(getattr(thing, name), value)
    else:
        for place, value in enumerate(data):
            if isinstance(value, int):
                thing[place] = value
            else:
                fill(thing[place], value)

def decide(level):
    micropython.heap_lock()
    start = ticks_us()
    game.show(view, game.table.turn)
    computer.begin(level)
    longest = done = 0
    while not done:
        before = ticks_us()
        done = computer.step()
        longest = max(longest, ticks_diff(ticks_us(), before))
    total = ticks_diff(ticks_us(), start)
    reason = game.play(computer.move, computer.cargo)
    micropython.heap_unlock()
    print("decided", computer.move, reason, longest, total)

def keep_what_only_screens_call():
    return game.start, game.deal_again, game.is_valid, computer.finder.arrange

gc.collect()
free = gc.mem_free()
from sixten_board.parts import parts
game, view, computer, seas = parts()
gc.collect()
print("heap", free - gc.mem_free())
for level, state in json.load(open("positions.json")):
    fill(game, state)
    decide(level)
from sixten_board.bottles import new_bottle
bottle = new_bottle()
micropython.heap_lock()
bottle.open(9999)
game.start(bottle.players, bottle.seed, bottle.sea)
micropython.heap_unlock()
print("bottle", game.table.sea.orders, list(game.hands[0].at[:8]))
print("finished")
"""


def boat(hand, order=None, piles=""):
    return {"hand": hand.split(), "order": order, "piles": [p.split() for p in piles.split("/")]}


# Each is built to be slow: two long piles an order, a full table, and cards that fit everywhere.
BUSY = {
    "game": "ebb",
    "chart": [{"near": "row 3 + row 3", "far": "row 4 + row 4"}],
    "stars": 6,
    "odd": ["M5"],
    "even": ["M4"],
}
DOWN = [
    boat("M1", "near", "F3 F4 F5 / F4 F5 F6"),
    boat("M9", "near", "B3 B4 B5 / B4 B5 B6"),
    boat("M9", "near", "K3 K4 K5 / K4 K5 K6"),
]
WAITING = boat("B1 B1 B9 B9 K1 K1 K9 K9")
POSITIONS = [
    {**BUSY, "step": "play", "players": [boat("F1 F2 M3 M4 M5 M6 F7 F8 *"), WAITING, *DOWN[1:]]},
    {**BUSY, "players": [boat("F1 F2 M3 M6 F7 F8 F9 *"), *DOWN]},
    {**BUSY, "step": "play", "players": [boat("F2 B7 * K2", "near", "M3 M4 M5 / M6 M7 M8"), *DOWN]},
]


def fields(thing):
    if isinstance(thing, int):
        return thing
    if isinstance(thing, list | tuple | bytearray):
        return [fields(part) for part in thing]
    return {name: fields(part) for name, part in vars(thing).items() if name in saved(thing)}


def saved(thing):
    return {field[0] for field in thing.SAVED} - {"events", "rng"}


@pytest.mark.emulator
def test_the_players_fit_their_time_and_heap_and_choose_as_on_a_pc(pico_image):
    from sixten_tools.workshop.emulator.board import Emulator

    match, cases, expected = EbbMatch(), [], []
    for position, level in [*((one, SEDGE) for one in POSITIONS), (POSITIONS[0], NORMAL)]:
        ebb_state.load(match.game, parse_json(json.dumps(position).lower()))
        if position is POSITIONS[0]:
            match.game.table.known[1].copy(match.game.hands[1])
        cases.append((level, fields(match.game)))
        expected.append(match.think(level))
    needed = ("base.", "ebb.rules", "ebb.computer", "ebb.bottle", "__init__")
    sources = {
        name: text
        for name, text in firmware_sources().items()
        if any(part in name for part in needed)
    }
    sources |= {f"sixten_board.{name}": text for name, text in UNITS.items()}
    files = {
        device_path(name): compile_linked(name, it) for name, it in link(sources, MAIN).items()
    }
    files |= {"main.py": MAIN.encode(), "positions.json": json.dumps(cases).encode()}
    emulator = Emulator(pico_image, files, load_board())
    emulator.run_until("finished")
    print(*emulator.lines, sep="\n")
    (heap,) = [int(line.split()[1]) for line in emulator.lines if line.startswith("heap")]
    rows = [map(int, line.split()[1:]) for line in emulator.lines if line.startswith("decided")]
    chosen, reasons, steps, totals = zip(*rows, strict=True)
    assert (list(chosen), set(reasons)) == (expected, {0})
    bottle = Bottle()
    bottle.open(9999)
    match.game.start(bottle.players, bottle.seed, bottle.sea)
    assert f"bottle {bottle.sea.orders} {list(match.game.hands[0].at[:8])}" in emulator.lines
    assert max(steps) <= 8000
    assert max(totals) <= 250_000
    assert heap <= 32 * 1024
