"""Runs the board's own self-test, and says it as a report."""

from sixten_tools.device.installer.host import Host
from sixten_tools.device.installer.ownership import PIN_MAP
from sixten_tools.device.installer.survey import survey
from sixten_tools.device.installer.takeover import stop
from sixten_tools.errors import UserError

_RUN = """
console = dict(__name__="self_test")
with open("/main.py") as file:
    exec(file.read(), console)
from sixten_board import wiring
for name in sorted(dir(wiring)):
    if name[0] != "_":
        print(name, "=", getattr(wiring, name))
console["main"](True)
"""


async def self_test(host: Host, version: str, computer: str) -> bool:
    """True if it finds no fault."""
    found = await survey(host, await stop(host), ("main.py", PIN_MAP))
    if not (found.pin_map and found.inventory.has_our_main) or found.inventory.is_unfinished:
        raise UserError(f"Sixten is not on this board, so {host.installing} first.")
    host.say(f"Sixten {version} self-test: {found.hardware}, {computer}")
    report = await host.run(_RUN, is_fresh=True, is_said=True)
    return any(line.endswith(": 0.") for line in report)  # "Faults: 0.", in any language
