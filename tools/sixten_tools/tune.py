"""Tunes the hard players by self-play: `python -m sixten_tools.tune TABLE [--minutes N]`.

Each round nudges every weight up or down at random, plays the same deals with the nudge and with
its opposite, and moves towards the better side (SPSA). Half of the opponents are normal players
and half are the hard player as it was, so that no weight fits one opponent alone.
"""

import argparse
import random
import re
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from sixten.dots import weights as dots_weights
from sixten.levels import HARD, NORMAL
from sixten.phases import weights as phases_weights
from sixten_tools.selfplay import MOST_QUESTIONS, DotsMatch, PhasesMatch, share, turns_alone

# `sixten bench strength` deals from seeds below this one.
FIRST_SEED = 1 << 29
POINTS_A_PHASE = 250
TURNS_A_PHASE = 8

Trial = Callable[[list[int], int], float]


def phases_trial() -> Trial:
    """One hand. The score is phases gained on the others, with a little for points."""
    live = list(phases_weights.WEIGHTS)
    match = PhasesMatch(live)
    table = match.game.table

    def trial(weights: list[int], seed: int) -> float:
        dice = random.Random(seed)
        players, phase = dice.choice((1, 2, 2, 4, 4)), dice.randint(1, 10)
        if players == 1:
            live[:] = weights
            return -turns_alone(match, HARD, phase, seed) / TURNS_A_PHASE
        me, rival = dice.randrange(players), dice.choice((NORMAL, HARD))
        match.game.start(players, seed)
        for seat in table.seats:
            seat.phase = min(10, max(1, phase + dice.randint(-1, 1)))
        while not table.hand_is_over():
            live[:] = weights if table.turn == me else phases_weights.WEIGHTS
            match.move(HARD if table.turn == me else rival)
        gains = [seat.is_down() - seat.score / POINTS_A_PHASE for seat in table.seats[:players]]
        mine = gains.pop(me)
        return mine - sum(gains) / len(gains)

    return trial


def dots_trial(name: str) -> Trial:
    """One game. The score is families and the win, or for a team the questions saved."""
    match = DotsMatch()
    table = match.game.table
    old = getattr(dots_weights, name)

    def trial(weights: list[int], seed: int) -> float:
        dice = random.Random(seed)
        players = {"DUEL": 2, "CROWD": dice.randint(3, 5), "TEAM": dice.randint(2, 6)}[name]
        team = name == "TEAM"
        me, rival = dice.randrange(players), dice.choice((NORMAL, HARD))
        match.game.start(players, seed, coop=team)
        while not table.winners and table.questions < MOST_QUESTIONS:
            mine = team or table.turn == me
            setattr(match.computer, f"{name.lower()}_weights", weights if mine else old)
            match.move(HARD if mine else rival)
        if team:
            return -table.questions / 16
        return table.families(me) / 4 + (share(table.winners, me) / 2 if table.winners else 0)

    return trial


def tune(start: list[int], trial: Trial, minutes: float, batch: int, rate: float) -> list[int]:
    dice = random.Random()
    weights = [float(weight) for weight in start]
    began = time.monotonic()
    while (done := (time.monotonic() - began) / (minutes * 60)) < 1:
        nudges = [dice.choice((-1, 1)) * (2 + abs(weight) * 0.35) for weight in weights]
        up = [round(weight + nudge) for weight, nudge in zip(weights, nudges, strict=True)]
        down = [round(weight - nudge) for weight, nudge in zip(weights, nudges, strict=True)]
        seeds = [FIRST_SEED + dice.randrange(FIRST_SEED) for _ in range(batch)]
        step = sum(trial(up, seed) - trial(down, seed) for seed in seeds) * rate * (1.1 - done)
        weights = [weight + nudge * step for weight, nudge in zip(weights, nudges, strict=True)]
    return [round(weight) for weight in weights]


def rewrite(module: ModuleType, name: str, weights: list[int]) -> None:
    path = Path(str(module.__file__))
    before, table, after = re.split(
        rf"(?ms)(^{name} = \[.*?^\])", path.read_text(encoding="utf-8"), maxsplit=1
    )
    numbers = iter(weights)
    table = re.sub(r"-?\d+(?=,)", lambda _: str(next(numbers)), table)
    path.write_text(before + table + after, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune one table of weights, in place.")
    parser.add_argument("table", choices=("phases", "duel", "crowd", "team"))
    parser.add_argument("--minutes", type=float, default=20)
    options = parser.parse_args()
    if options.table == "phases":
        module, name, trial = phases_weights, "WEIGHTS", phases_trial()
    else:
        module, name = dots_weights, options.table.upper()
        trial = dots_trial(name)
    weights = tune(getattr(module, name), trial, options.minutes, batch=4, rate=0.025)
    rewrite(module, name, weights)
    print(name, weights)


if __name__ == "__main__":
    main()
