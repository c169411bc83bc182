"""The screens of a turn, which stay in memory while Ebbmail is open."""
