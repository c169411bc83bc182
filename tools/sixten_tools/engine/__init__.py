"""`sixten engine`: the game core on standard input and output."""
