"""Runs one game's method for a time, and rewrites the table with the result."""

import argparse
import random
import re
import time
from pathlib import Path
from types import ModuleType

from sixten.games.dots.computer import weights as dots_weights
from sixten_tools.tune import dots

# `sixten bench strength` deals from seeds below this one.
FIRST_SEED = 1 << 29

TABLES = {
    "dots-duel": (dots.steps, dots_weights, "DUEL", (2,)),
    "dots-crowd": (dots.steps, dots_weights, "CROWD", (3, 4, 5)),
    "dots-team": (dots.steps, dots_weights, "TEAM", (2, 3, 4, 5, 6)),
}


def fresh_seed() -> int:
    return FIRST_SEED + random.randrange(FIRST_SEED)


def tune(table: str, minutes: float, rate: float) -> list[int]:
    """The rate falls as time passes. The result is the second half's mean, which has less noise."""
    steps, module, name, table_sizes = TABLES[table]
    live = getattr(module, name)
    mean, count = [float(weight) for weight in live], 0
    began = time.monotonic()

    def done() -> float:
        return min(1, (time.monotonic() - began) / (minutes * 60))

    for weights in steps(live, table_sizes, fresh_seed, lambda: rate * (1.1 - done())):
        if done() > 0.5:
            count += 1
            mean = [old + (new - old) / count for old, new in zip(mean, weights, strict=True)]
        if done() == 1:
            break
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
    if options.minutes <= 0:
        parser.error("--minutes must be more than 0")
    weights = tune(options.table, options.minutes, options.rate)
    _, module, name, _ = TABLES[options.table]
    rewrite(module, name, weights)
    print(name, weights)


if __name__ == "__main__":
    main()
