"""Every phrase of Six Dots. A name that begins `SHOWN_` is only ever drawn."""

FAMILIES = (b"Groovy", b"Ruftuf", b"Slippee", b"Lotadot", b"Cushy-Q", b"Wuzfuzz", b"Fabfam")
DOTS = (b"dot", b"dots")
FAMILY_COUNT = (b"family", b"families")
QUESTIONS = (b"question", b"questions")
MINUTES = (b"minute", b"minutes")
SECONDS = (b"second", b"seconds")
NAMES = (
    b"Otter", b"Panda", b"Robin", b"Tiger", b"Koala", b"Zebra",
    b"Bunny", b"Bear", b"Fox", b"Owl", b"Mum", b"Dad",
)  # fmt: skip

# Events.
STARTS = (b"start", b"starts")
ASKS = (b"ask", b"asks")
FOR = b"for"
HANDS_OVER = (b"hand over", b"hands over")
GOT_IT = b"Yes!"
DRAWS = (b"draw", b"draws")
SAYS = (b"say:", b"says:")
CALLS = (b"Go Feel!", b"Not feelin' it!", b"Lucky draw!", b"Family!", b"Tug of war!")
TAKES = (b"take", b"takes")
NEEDS = (b"need", b"needs")
GOING_ON = (b"Needs", b"And")
YOUR = (b"your", b"Your")
FROM = b"from"
ASK_AGAIN = b"The same player may be asked again"

# A turn.
YOU_HAVE = b"You have:"
WHICH_DOT = b"Which dot?"
ASK_WHOM = b"Ask whom?"
ASK_WHOM_FOR = b"Ask whom for"
ASK = b"Ask"
END_OF_DOTS = b"End of dots"
END_OF_PLAYERS = b"End of players"
SHOWN_THIS_FAMILY = b"this family"
SHOWN_THIS_DOT = b"this dot"
SHOWN_B = b"\x02"
SHOWN_REPEAT = b"\x02 Repeat"
SHOWN_ARROWS = b"\x06\x07\x04\x05"

# The glance.
VIEWS = (b"Table", b"Hand", b"Stock", b"Score")
NO_FAMILY_LAID = b"No family is laid yet"
LAID_BY = b"laid by"
IN_PLAY = b"In play:"
STOCK = b"Stock:"

# Set-up.
WHO_STARTS = (b"Who starts", b"The youngest player goes first.")
EASIER = (b"Easier", b"Ask for a family, with no dot.")
TOGETHER = (b"Cooperative", b"One team: lay every family in few questions.")
BY_FEEL = (b"By feel", b"Cards are face down, and known by their sounds.")
NAME = (b"Name", b"Each name has its own face.")
SPELL_A_NAME = (b"Spell a name", b"Up to 6 letters.")
LETTER = b"Letter"
NONE = b"none"
SHOWN_LETTER = b"\x06\x07 Letter"
OPTIONS = b"Ways to play"

# The result and the records.
A_NEW_BEST = b"A new best!"
ALL_DONE = b"All done!"
WON = b"won"
MOST_FAMILIES = b"Most families:"
TEAM_OF = (b"Team of", b"Easier team of")

LESSONS = (
    b"Collect all 6 cards of a family. Most families wins.",
    b"These are your cards. Left and right pick a family.",
    b"Pick a dot that you need. 1 to 3 are left, and 4 to 6 right.",
    b"Pick a player to ask. If they have it, it is yours! Then ask another.",
    b"Press up to look at the table. Press down, then A, for a hint.",
    b"Press B to repeat the last question.",
)
RULES = (
    b"Collect families. A family is 6 cards of one texture, with dots 1 to 6.",
    b"On your turn, pick a family that you hold, a dot that you need, and a player to ask.",
    b"If they have it, it is yours. Go on, but ask a different player.",
    b"If not: Go Feel! You draw a card, and the next player plays.",
    b"Draw the card that you asked for? Lucky draw! Take another turn.",
    b"All 6? Family! You lay it down and draw. Most families wins.",
)
