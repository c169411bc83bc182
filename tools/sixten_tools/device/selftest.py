"""`sixten selftest`: runs the board's own self-test, and prints it as a report."""

import platform
from importlib.metadata import version

from sixten_tools.device.board import Board
from sixten_tools.device.survey import Survey
from sixten_tools.errors import UserError

_WIRING = "lib/sixten_board/wiring.mpy"
_RUN = """
import main
for name in sorted(dir(main.wiring)):
    if name[0] != "_":
        print(name, "=", getattr(main.wiring, name))
main.main(True)
"""


def selftest(port: str | None) -> int:
    board = Board(port)
    found = Survey(board, [_WIRING])
    if _WIRING not in found.sizes or found.has_foreign_main:
        raise UserError("Sixten is not on this board, so run sixten flash first.")
    release = f"Sixten {version('sixten')}"
    print(f"{release} self-test: {found.hardware}, {platform.system()}, {board.port}")
    lines = board.run(_RUN, on_line=lambda line: print(line, flush=True))
    board.reset()
    return 0 if "Faults: 0." in lines else 1
