"""The state of a game of Six Dots, and its one move."""
