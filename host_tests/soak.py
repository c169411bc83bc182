"""Random presses on a console for each seed from FIRST up to END, in one process."""

import argparse
import sys
import time
import traceback
from collections import Counter

from sixten_tools.harness.chip import HardwareError
from sixten_tools.workshop.tune.jit import compile_kernels
from support.soak.run import SCREEN, soak

PRESSES = 5000  # for each seed
REAL_EVERY = 19  # shares no factor with the cycles in `starts.py`


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, metavar="FIRST")
    parser.add_argument("end", type=int, metavar="END", help=f"each seed is {PRESSES} presses")
    parser.add_argument("--screens", action="store_true", help="list the kinds of screen met")
    options = parser.parse_args()
    compile_kernels()
    counts, failed = Counter(), []
    for seed in range(options.first, options.end):
        try:
            counts += soak(seed, PRESSES, is_quick=seed % REAL_EVERY != 0)
        except (Exception, HardwareError):
            failed.append(seed)
            traceback.print_exc()
    screens = [name for name in counts if name.startswith(SCREEN)]
    counts["kinds of screen"] = len(screens)
    counts["seconds of CPU"] = round(time.process_time())
    for name in sorted(counts):
        if options.screens or name not in screens:
            print(f"{counts[name]:>12,}  {name}")
    print(f"Seeds that failed, and are not counted: {failed}" if failed else "No seed failed.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
