"""Random presses on many consoles, with power cuts, sleeps and checks. `run.soak` does one."""
