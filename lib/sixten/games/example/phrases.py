"""Every phrase of Ripples."""

TITLE = b"Ripples"
RULES = (
    b"Drop a stone. Its ripple is its difference from the last one.",
    b"Make a smaller ripple than the last, and score the difference. The best score wins.",
)
VERBS = ((b"start", b"starts"), (b"drop", b"drops"))  # by the kind of event
VIEWS = (b"Pond", b"Hand", b"Pond", b"Score")  # the glance, by arrow
RIPPLE = b"ripple"
SCORE = b"score"
LAST = b"Last"
