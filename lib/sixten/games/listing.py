"""The games on the home screen: folder, title and tune. A new game adds one line here."""

GAMES = (
    ("phases", b"Phase 10", b"DDf"),
    ("dots", b"Six Dots", b"Dddf"),
)
