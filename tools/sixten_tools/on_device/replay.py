"""Runs the real main.py on the mocked chip, and presses what /edges.json lists."""

import json

from mocked import Rig, Stop

with open("/edges.json") as file:
    recording = json.load(file)
edges = recording["edges"]
rig = Rig(recording["seed"])
audit = __import__("audit").audit  # it imports the firmware, which needs the rig
done = [0]


def on_rest() -> None:
    while done[0] < len(edges) and edges[done[0]][0] <= rig.chip.ms:
        rig.chip.set_pressed(edges[done[0]][1], edges[done[0]][2])
        done[0] += 1
    if rig.chip.ms >= recording["end"]:
        audit.settle()
        raise rig.stop


def more() -> bool:
    rig.chip.on_rest = on_rest
    try:
        with open("/main.py") as source:
            exec(source.read(), {"__name__": "__main__"})
    except Stop:
        pass
    result = {
        "allocated": audit.allocated,
        "frames": audit.frames,
        "faults": rig.faults,
        "narration": str(rig.narration[: rig.narrated], "ascii"),
        "picture": rig.picture(),
        "notes": rig.notes,
    }
    print(json.dumps(result))
    return False
