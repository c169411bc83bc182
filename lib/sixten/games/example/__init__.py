"""Ripples: a whole small game, for lib/GAMES.md. It is not on the console unless it is listed."""
