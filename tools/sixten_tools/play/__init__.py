"""`sixten play`: the firmware in a window, in a terminal, as text, or from a script."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Blessed asks the terminal about itself, and would wait ten seconds for one that does not answer.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.2")
