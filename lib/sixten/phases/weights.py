"""The hard player's weights. `python -m sixten_tools.tune phases` rewrites the numbers."""

WEIGHTS = [
    2159,  # STEP
    53,  # WAIT_LAST
    56,  # WAIT
    2,  # WIDE
    24,  # ROUTES
    27,  # OWN_FIT
    25,  # FIT
    -2,  # NEAR_FIT
    27,  # LIKELY_FIT
    -2,  # EDGE
    2,  # POINTS
    3,  # POINTS_IN_DANGER
    168,  # FEED_DOWN
    12,  # FEED_NEAR
    24,  # FEED_TAKEN
    19,  # FEED_UNTESTED
    3,  # FEED_MIDDLE
    43,  # FEED_RUN_TAKEN
    14,  # FEED_RUN_UNTESTED
    2,  # FEED_UNSEEN
    9,  # FEED_CROWD
    0,  # SKIP_NOW
    238,  # TAKE
    4,  # TAKE_OUTS
    3,  # DOWN_NEAR_FIT
    17,  # DOWN_FAR_FIT
    18,  # DOWN_LIKELY_FIT
    5,  # DOWN_EDGE
    11,  # DOWN_TWIN
    25,  # SKIP_NEXT
    8,  # SKIP_DOWN
    4,  # SKIP_PHASE
    52,  # SKIP_CARDS
]
