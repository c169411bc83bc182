"""The hard player's weights. `python -m sixten_tools.tune phases` rewrites the numbers."""

WEIGHTS = [
    900,  # STEP
    90,  # WAIT_LAST
    60,  # WAIT
    2,  # WIDE
    6,  # ROUTES
    60,  # OWN_FIT
    70,  # FIT
    20,  # NEAR_FIT
    25,  # LIKELY_FIT
    4,  # EDGE
    1,  # POINTS
    3,  # POINTS_IN_DANGER
    160,  # FEED_DOWN
    20,  # FEED_NEAR
    120,  # FEED_TAKEN
    30,  # FEED_UNTESTED
    3,  # FEED_MIDDLE
    20,  # FEED_RUN_TAKEN
    30,  # FEED_RUN_UNTESTED
    4,  # FEED_UNSEEN
    9,  # FEED_CROWD
    60,  # SKIP_NOW
    120,  # TAKE
    4,  # TAKE_OUTS
    50,  # DOWN_NEAR_FIT
    20,  # DOWN_FAR_FIT
    50,  # DOWN_LIKELY_FIT
    6,  # DOWN_EDGE
    20,  # DOWN_TWIN
    20,  # SKIP_NEXT
    30,  # SKIP_DOWN
    12,  # SKIP_PHASE
    5,  # SKIP_CARDS
]
