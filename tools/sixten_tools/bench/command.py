from rich.console import Console
from rich.table import Table

Row = tuple[str, str, str]  # figure, target, measured


def bench(what: str, games: int, seed: int) -> None:
    if what == "speed":
        from sixten_tools.bench.speed import measure

        rows = measure()
    elif what == "strength":
        from sixten_tools.bench import strength

        rows = strength.measure(games, seed)
    else:
        from sixten_tools.bench import play

        rows = play.measure()
    table = Table("Figure", "Target", "Measured")
    for row in rows:
        table.add_row(*row)
    Console().print(table)
