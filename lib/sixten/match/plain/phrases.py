"""The phrases of the plain lists."""

VIEWS = (b"Table", b"Hand", b"Piles", b"Score")
