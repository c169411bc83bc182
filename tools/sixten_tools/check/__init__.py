"""`sixten check`: what a maker runs on a game before it goes on a board."""
