"""The games' titles, which Home needs before any game is loaded."""

EBBMAIL = b"Ebbmail"
SIX_DOTS = b"Six Dots"
