"""Tunes the hard players by self-play: `python -m sixten_tools.tune TABLE [OPTIONS]`.

Each round nudges every weight up or down at random, plays the same deals with the nudge and with
its opposite, and moves towards the better side (SPSA). Two opponents in three are normal
players and the third is the hard player as it was, so that no weight fits one opponent alone.
"""

import argparse
import random
import re
import statistics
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
DEALS_A_ROUND = 2
PHASE_SPREAD = (-2, -1, -1, 0, 0, 0, 1, 1)
RIVALS = (NORMAL, NORMAL, HARD)

TABLES = {
    "phases-duel": (phases_weights, "DUEL", (1, 2, 2, 2)),
    "phases-crowd": (phases_weights, "CROWD", (3, 4, 4, 4)),
    "dots-duel": (dots_weights, "DUEL", (2,)),
    "dots-crowd": (dots_weights, "CROWD", (3, 4, 5)),
    "dots-team": (dots_weights, "TEAM", (2, 3, 4, 5, 6)),
}

Trial = Callable[[list[int], int], float]


def phases_trial(live: list[int], table_sizes: tuple[int, ...]) -> Trial:
    """One hand. The score is phases gained on the others, above all on those who are ahead."""
    old = list(live)
    match = PhasesMatch()
    table = match.game.table

    def trial(weights: list[int], seed: int) -> float:
        dice = random.Random(seed)
        players, phase = dice.choice(table_sizes), dice.randint(1, 10)
        if players == 1:
            live[:] = weights
            return -turns_alone(match, HARD, phase, seed) / TURNS_A_PHASE
        me = dice.randrange(players)
        levels = [HARD if seat == me else dice.choice(RIVALS) for seat in range(players)]
        match.game.start(players, seed)
        for seat in table.seats:
            seat.phase = min(10, max(1, phase + dice.choice(PHASE_SPREAD)))
        while not table.hand_is_over():
            live[:] = weights if table.turn == me else old
            match.move(levels[table.turn])
        gains = [seat.is_down() - seat.score / POINTS_A_PHASE for seat in table.seats[:players]]
        leads = [2**seat.phase for seat in table.seats[:players]]
        leads[me] = 0
        return gains[me] - statistics.fmean(gains, leads)

    return trial


def dots_trial(live: list[int], table_sizes: tuple[int, ...]) -> Trial:
    """One game. The score is families and the win, or for a team the questions saved."""
    old = list(live)
    team = live is dots_weights.TEAM
    match = DotsMatch()
    table = match.game.table

    def trial(weights: list[int], seed: int) -> float:
        dice = random.Random(seed)
        players = dice.choice(table_sizes)
        me, rival = dice.randrange(players), dice.choice(RIVALS)
        match.game.start(players, seed, coop=team)
        while not table.winners and table.questions < MOST_QUESTIONS:
            mine = team or table.turn == me
            live[:] = weights if mine else old
            match.move(HARD if mine else rival)
        if team:
            return -table.questions / 64
        return table.families(me) / 4 + (share(table.winners, me) / 2 if table.winners else 0)

    return trial


def tune(start: list[int], trial: Trial, minutes: float, rate: float) -> list[int]:
    dice = random.Random()
    weights = [float(weight) for weight in start]
    mean, rounds = list(weights), 0  # over the second half, which evens out the noise
    began = time.monotonic()
    while (done := (time.monotonic() - began) / (minutes * 60)) < 1:
        nudges = [dice.choice((-1, 1)) * (4 + abs(weight) * 0.5) for weight in weights]
        up = [round(weight + nudge) for weight, nudge in zip(weights, nudges, strict=True)]
        down = [round(weight - nudge) for weight, nudge in zip(weights, nudges, strict=True)]
        seeds = [FIRST_SEED + dice.randrange(FIRST_SEED) for _ in range(DEALS_A_ROUND)]
        step = sum(trial(up, seed) - trial(down, seed) for seed in seeds) * rate * (1.1 - done)
        weights = [weight + nudge * step for weight, nudge in zip(weights, nudges, strict=True)]
        if done > 0.5:
            rounds += 1
            mean = [old + (new - old) / rounds for old, new in zip(mean, weights, strict=True)]
    return [round(weight) for weight in mean]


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
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--rate", type=float, default=0.015, help="lower it for a finishing run")
    options = parser.parse_args()
    module, name, table_sizes = TABLES[options.table]
    live = getattr(module, name)
    trial = (phases_trial if module is phases_weights else dots_trial)(live, table_sizes)
    weights = tune(list(live), trial, options.minutes, options.rate)
    rewrite(module, name, weights)
    print(name, weights)


if __name__ == "__main__":
    main()
