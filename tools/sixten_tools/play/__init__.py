"""`sixten play`: the firmware in a window, in a terminal, as text, or from a script."""
