"""Every phrase of Ebbmail but the captains'. A name that begins `SHOWN_` is only ever drawn."""

MARKS = (b"Fish", b"Bell", b"Key", b"Moon")
MANY_MARKS = (b"Fish", b"Bells", b"Keys", b"Moons")
MANY_NUMBERS = (
    b"", b"ones", b"twos", b"threes", b"fours", b"fives", b"sixes", b"sevens", b"eights", b"nines",
)  # fmt: skip
STAR = b"Star"
KINDS = (b"", b"bundle", b"row", b"hop", b"crate", b"chain")
ORDERS = (b"Near", b"Far")
THE_ORDERS = (b"the near order", b"the far order")
DOCKS = (b"Even dock", b"Odd dock")
SACK = b"Sack"
SEAS = (b"Home Harbour", b"Kelp Sound", b"Stepping Stones", b"The Narrows", b"Lantern Deep")
CAPTAINS = (b"Sedge", b"Nib", b"Mully", b"Brack", b"Conger")  # in the order of their levels
MILES = (b"mile", b"miles")
ROUNDS_LEFT = (b"round left", b"rounds left")
OF = b"of"
AND = b"and"
TO = b"to"
ON = b"on"
ON_THE = b"on the"
NOW = b"now"
TIDE = b"Tide"
EMPTY = b"empty"
SHORT = b"short"
READY = b"ready"

# Events.
LEADS = (b"lead", b"leads")
DRAWS = (b"draw", b"draws")
TAKES = (b"take", b"takes")
DELIVERS = (b"deliver", b"delivers")
STOWS = (b"stow", b"stows")
DISCARDS = (b"discard", b"discards")
GOES_OUT = (b"have no cards left!", b"has no cards left!")
LAST_ROUND = b"Last round!"
WATER_IS_GONE = b"The water is gone"
TIDE_IS_OVER = b"The tide is over"
VOYAGE_IS_OVER = b"The voyage is over"
YOUR_HAND = b"Your hand:"

# A turn.
DRAW = b"Draw"
TAKE = b"Take"
DISCARD = b"Discard"
DELIVER = b"Deliver"
STOW = b"Stow"
COVERS = b"covers"
FITS_A_PILE = b"fits a pile"
HELPS = b"helps"
NEEDED_FOR = b"For"
END_OF_DOCKS = b"End of docks"
STOW_WHERE = b"Stow where?"
LOW_END = b"low end"
HIGH_END = b"high end"
CHOSEN = b"chosen"
NOT_CHOSEN = b"not chosen"
SEND_IT = b"Send it"
CHANGE_CARDS = b"Left and right: Change the cards"
SHOWN_DELIVER = b"\x06 Deliver"
SHOWN_CHANGE = b"\x04\x05 Change"
SHOWN_WAIT = b"\x04\x05 Wait"
SHOWN_JUST_TAKEN = b"Just taken"
SHOWN_MORE = b"\x07 More"
SHOWN_MILES = (b"+2", b"+4")
SHOWN_SEND = b"\x06 Send"

# Refusals.
DOCK_IS_EMPTY = b"That dock is empty"
JUST_TAKEN = b"You took that card this turn"
TOO_FEW = b"Too few cards. The order needs"
TOO_MANY = b"Too many cards. The order needs"
NOT_THE_ORDER = b"Those cards do not make"

# The options and the glance.
SORT = b"Sort"
SORTINGS = (b"By number", b"By mark", b"Free")
MOVE_CARDS = b"Move cards"
LIFT = b"Lift"
PUT_DOWN = b"Put down"
PLACE = b"place"
VIEWS = (b"Orders", b"Hand", b"Docks", b"Race")
PILES = b"Piles:"
DELIVERED = (b"near done", b"far done")
THIS_SEA = b"This sea"
THE_RACE = b"The race"
STARS = b"Stars"
ROUNDS = b"rounds"

# The end of a tide, and of the voyage.
FOR_ORDERS = (b"near", b"far", b"nothing")
EMPTY_HAND = b"an empty hand"
SHOWN_OUT = b"+ empty"
SHOWN_PLUS = (b"", b"+1", b"+2", b"+3", b"+4", b"+5")
SAILS = (b"sail", b"sails")
IN_ALL = b"in all"
NEXT_TIDE = b"Next tide"
RESULT = b"Result"
AHEAD_BY = b"Ahead by"
FEWER_CARDS = b"A tie, won with fewer cards"
SAME_CARDS = b"The same miles, and the same cards"
SHOWN_TIES = (b"A tie: fewer cards wins", b"Same miles, same cards")
SAYS = (b"say:", b"says:")
NEW_STAMP = b"New stamp!"
NEW_SEA = b"A new sea is open!"
SAIL_AGAIN = b"Sail again"
CHART = b"Chart"
SHOWN_CHART = b"\x02 Chart"

# The chart.
SAIL = b"Sail"
WITH = b"with"
STAMPS = (b"stamp", b"stamps")
SHOWN_WIN_BEFORE = b"Win the sea before it"
IN_THE_FOG = b"In the fog"
WIN_THE_SEA_BEFORE = b"Win the sea before it first"
END_OF_CHART = b"End of chart"
CHART_KEYS = b"Left and right: Seas. Up: Stamps. Down: More"
SHOWN_CHART_KEYS = b"\x06 Stamps  \x07 More"
SHOWN_BEST = b"Best"
STAMPS_TITLE = b"Stamps"
EARNED = b"earned"
NOT_YET = b"not yet"
WIN_A_VOYAGE = b"Win a voyage"
# By the feats in `stamps`: what comes before the number, and after it.
GOALS = (
    (b"Deliver", b"far orders in one voyage"),
    (b"Empty your hand", b"times"),
    (b"Deliver in all", b"tides"),
    (b"Stow", b"cards in one voyage"),
    (b"Be first to deliver in", b"tides"),
    (b"Deliver", b"orders with no Star"),
)
FREE_PLAY = b"Free play"
SEA = (b"Sea", b"Its orders, its water and its Stars.")
BOTTLE = b"Bottle"
BOTTLE_CODE = b"Bottle code"
DIGIT = b"Digit"
SHOWN_DIGIT = b"\x06\x07 Digit"
BOTTLE_KEYS = b"Up and down: Change it. The same code gives friends the same voyage"
SHOWN_SHARE_IT = b"Same code, same voyage"
LOGBOOK = b"Logbook"
VOYAGES = b"Voyages:"
WINS = b"Wins:"
STREAK = b"Wins in a row:"
BEST = b"best"
CAPTAINS_TITLE = b"Captains"

# What each captain is known for, in the order of their levels.
HABITS = (
    b"Sedge the heron counts every card.",
    b"Nib the sandpiper snatches the near order.",
    b"Mully the seal dreams of the far order.",
    b"Brack the crab covers the card that you want.",
    b"Old Conger sits on Stars, and strikes late.",
)

# By the lessons in `voyage`.
LESSONS = (
    b"Collect the cards for one order. The near one sails 2 miles, the far one 4.",
    b"Draw a card from the sack, or take one from a dock.",
    b"Now discard one. Keep the cards that fill an order.",
    b"An order is ready! Deliver it, or take a chance and wait for the far one.",
    b"From your next turn, stow one card a turn. An empty hand sails 1 more mile.",
    b"The tide is over when the water is gone, or when any hand is empty.",
    b"A Star stands for any card.",
    b"Press up to look at the table. Press down, then A, for a hint.",
    b"Your miles are under your boat. After 5 tides, the most miles wins.",
    b"A bundle is cards of one number.",
    b"A row is numbers in a row, of any marks.",
    b"A hop is every other number.",
    b"A crate is cards of one mark.",
    b"A chain is a row in one mark.",
)
RULES = (
    b"Mail boats race for 5 tides. The one that sails the most miles wins.",
    b"Each turn, draw from the sack or take from a dock. Play once if you can. Then discard.",
    b"Each tide has 2 orders. Deliver one: the near order sails 2 miles, and the far order 4.",
    b"Once you deliver, stow one card a turn on any pile. An empty hand sails 1 more mile.",
    b"The tide is over when a hand is empty, or when the water is gone.",
    b"Odd cards and Stars go on the odd dock, and even cards on the even dock.",
    b"A bundle is cards of one number. A row is numbers in a row. A hop is every other number.",
    b"A crate is cards of one mark. A chain is a row in one mark. A Star stands for any card.",
)
MEANS_SHORT = b"Cards short, then how many"
MEANS_MILES = b"Miles, then how many"
MEANS_WATER = b"Rounds left, then how many"
