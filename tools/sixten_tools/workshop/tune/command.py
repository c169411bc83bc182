"""Runs one game's training, and writes the networks into its `weights.py`."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from rich.progress import track

from sixten_tools.errors import UserError

FIRST_SEED = 1 << 29  # the benchmarks deal from seeds below this one
_BYTES_A_LINE = 22


def tune(game: str, deals: int) -> None:
    if not find_spec("numpy"):
        raise UserError('the tuner is an extra, so run: pip install -e ".[tune]"')
    method = import_module(f"sixten_tools.workshop.tune.{game}")
    *_, networks = track(method.rounds(deals, FIRST_SEED), "Practising", method.ROUNDS)
    path = Path(method.weights.__file__)
    path.write_text(source_of(game, networks), encoding="utf-8", newline="\n")
    print("Wrote", path)


def source_of(game: str, networks: dict[str, bytes]) -> str:
    lines = [f'"""The hard player\'s networks. `sixten tune {game}` writes this file."""']
    for name, data in networks.items():
        lines += ["", f"{name} = ("]
        for start in range(0, len(data), _BYTES_A_LINE):
            escaped = "".join(f"\\x{byte:02x}" for byte in data[start : start + _BYTES_A_LINE])
            lines.append(f'    b"{escaped}"')
        lines.append(")")
    return "\n".join(lines) + "\n"
