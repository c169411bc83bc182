"""`python -m sixten_tools.build`: the size of each unit, or a board's faults in source terms."""

import argparse
from pathlib import Path

from sixten_tools.build import report
from sixten_tools.build.command import linked_modules
from sixten_tools.errors import UserError


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m sixten_tools.build", description=__doc__)
    parser.add_argument("log", nargs="?", type=Path, help="a faults.log from this source's build")
    log = parser.parse_args(arguments).log
    try:
        if log:
            text = log.read_text(encoding="ascii", errors="backslashreplace")
            print(report.explained(text, linked_modules()), end="")
        else:
            print(report.table(*report.sizes()))
    except (UserError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
