"""Every phrase of the shell. The voice is recorded from this catalogue and from each game's.

A name that begins `SHOWN_` is only ever drawn. Codes 1 to 7 are the pictures of A, B, C, and the
arrows left, right, up and down.
"""

# Prompts.
SHOWN_A = b"\x01"
SHOWN_BACK = b"\x02 Back"
SHOWN_HOME = b"\x02 Home"
SHOWN_SKIP = b"\x02 No tips"
SHOWN_SIDEWAYS = b"\x04\x05"
SHOWN_PICK = b"\x04\x05 Pick"
SHOWN_MOVE = b"\x06\x07 Move"
SHOWN_READ = b"\x06\x07 Read"
SHOWN_LISTEN = b"\x06\x07 Listen"
SHOWN_PAUSE = b"\x07 Pause"
SHOWN_B_PAUSES = b"\x02 Pause"
SHOWN_LAST_ROUND = b"\x07 Last round"
SHOWN_UP_THEN_A = b"\x06 then \x01"
SHOWN_UP = b"\x06"
SHOWN_ARROWS = (b"", b"\x06", b"\x07", b"\x04", b"\x05")
SHOWN_THINKING = b"Thinking..."
SHOWN_BY_EAR = b"plays by ear"
SHOWN_ON_THE_SCREEN = b"On the screen only"

# What A will do.
A_DOES = b"A:"
BACK = b"Back"
CHANGE = b"Change"
CHOOSE = b"Choose"
CONTINUE = b"Continue"
DEAL = b"Deal"
FASTER = b"Faster"
FINISH = b"Finish"
KEEP = b"Keep"
MORE = b"More"
NEXT = b"Next"
OK = b"OK"
OPEN = b"Open"
PLAY = b"Play"
REPEAT = b"Repeat"
START = b"Start"

# Answers.
END_OF_LIST = b"End of list"
REFUSED = b"No:"
TOO_SOON = b"Too soon. Press A again"
NO = b"No"
YES = b"Yes"
OFF = b"Off"
ON = b"On"
OFF_ON = (OFF, ON)

# Home.
SIXTEN = b"Sixten"
FINISH_OLD_GAME = b"Finish old game"
OLD_RECORDS = b"Old records"
EAR_IS_OFF = b"Play by ear is off"
EAR_IS_ON = b"Play by ear is on"
BUTTONS_EXPLAINED = (
    b"Up and down move through a list. A chooses, and B goes back. Any button stops me talking."
)

# Settings: a label, then its explanation.
SETTINGS = b"Settings"
SOUND = (b"Sound", b"How loud the tones, the music and the voice are.")
VOLUMES = (OFF, b"Quiet", b"Loud")
MUSIC = (b"Music", b"Tunes between the turns of play.")
BY_EAR = (b"Play by ear", b"All that is on the screen is also heard.")
SPEECH = (b"Heard as", b"Words, or the short tones that you can learn.")
TONES_OR_SPEECH = (b"Tones", b"Speech")
RATE = (b"Speech rate", b"How fast the voice talks.")
BRIEF = (b"Brief", b"Fewer words, once you know the game.")
LARGE_PRINT = (b"Large print", b"One thing at a time, in big letters.")
SPEED = (b"Speed", b"How long each move stays on the screen.")
SPEEDS = (b"Slow", b"Normal", b"Fast")
LESS_MOTION = (b"Less motion", b"Cards and boats do not slide.")
REMARKS = (b"Remarks", b"The captains talk as they play.")
BRIGHTNESS = (b"Brightness", b"How bright the screen is.")
SCREEN = (b"Screen", b"Turn it if the picture is upside down.")
WAYS_UP = (b"Upright", b"Turned")
SLEEP = (b"Sleep after", b"How long it waits for a press before it turns off.")
SLEEP_TIMES = (b"1 minute", b"2 minutes", b"5 minutes", b"15 minutes", b"60 minutes")
EARPHONE = (b"Earphone", b"When it is in, only you hear your cards.")
OUT_IN = (b"Out", b"In")
SELF_TEST = (b"Self test", b"Checks the screen, the buttons and the sound.")
TURN_OFF = (b"Turn off", b"Saves, and sleeps until you press a button.")

# By the numbers in `ui.warnings`.
TAKE_NOTE = b"Take note"
BATTERY_EMPTY = b"The battery is empty. Saving and turning off."
WARNINGS = (
    b"",
    b"A save was damaged and could not be read.",
    b"A save was damaged. The one before it is used.",
    b"A save is from a newer Sixten. It is kept, so this one cannot save over it.",
    b"Cannot save: the flash is full or failing. You can play on.",
    b"The battery is low.",
    BATTERY_EMPTY,
    b"Something went wrong. Back to the last save.",
    b"That game keeps going wrong, so it was set aside.",
    b"Safe start: usual settings, and no game resumed.",
    b"Everyone will hear the cards that are played by ear, unless Settings has an earphone In.",
    b"Hands are both shown and heard. Set My cards to Ear or Screen for each person.",
    b"The voice is missing or damaged, so tones are used. Flash Sixten again to get it back.",
)

# The self-test.
BUTTONS = (b"", b"UP", b"DOWN", b"LEFT", b"RIGHT", b"A", b"B", b"C", b"MENU")
SHOWN_TOP_LEFT = b"\x04\x06 TOP LEFT"
SHOWN_FINISH = b"\x01 Finish"
TEST = b"Test"
WHOLE_FRAME = b"The screen should show a whole frame, with TOP LEFT at the top left"
PRESS = b"Press"
ON_PIN = b"on pin GP"
WRONG_WIRE = b"wrong wire, got"
NO_PRESS = b"no press seen"
WRONG_WAY = b"The buttons are the other way round: change active in the pin map"
ALL_DEAD = b"No button answered: check their common wire, and active in the pin map"
RISING_NOTES = b"Sound: 7 rising notes should play now"
FAULTS = b"Faults:"
FREE_MEMORY = b"Free memory:"
KB = b"KB"
LONGEST_FRAME = b"Longest frame:"
MS = b"ms"
WORKLOAD = b"Work:"
ON_THE_EMULATOR = b"ms, emulator"

# Seats and set-up.
NUMBERED = (b"Player 1", b"Player 2", b"Player 3", b"Player 4", b"Player 5", b"Player 6")
PLAYERS = (b"Players", b"How many play, people and computers together.")
SEAT = b"Seat"
PLAYED_BY = (b"Played by", b"A person, or how well the computer plays.")
LEVELS = (b"Person", b"Easy", b"Normal", b"Hard")
MY_CARDS = (b"My cards", b"Whether this hand is shown, heard, or both.")
SENSES = (b"As console", b"Screen", b"Ear", b"Both")
MY_LARGE_PRINT = (b"My large print", b"Big letters for this player only.")
END_THE_SAVED_GAME = b"End the saved game?"
HOW_TO_PLAY = b"How to play"
RECORDS = b"Records"
GAMES_PLAYED = b"Games played:"
GAMES_WON = b"Games won:"
NONE_YET = b"none yet"

# At the table.
YOU = b"You"
YOU_AS_OBJECT = b"you"
YOUR_TURN = b"Your turn"
TO_PLAY = b"to play"
PASS_TO = b"Pass to"
UP_THEN_A = b"Press up, then A"
NOW_A = b"Now A"
SHOW_MY_CARDS = b"Show my cards"
CARDS = (b"card", b"cards")
A_CARD = b"a card"
END_OF_HAND = b"End of hand"
HAND = b"Hand"
STANDINGS = b"Standings"
OPTIONS = b"Options"
HINT = b"Hint"
THINKING = b"Thinking"
LAST_ROUND = b"Last round"
PAUSE = b"Pause"
PAUSED = b"Paused"
RESUME = b"Resume"
NEW_GAME = b"New game"
ASK_NEW_GAME = b"New game?"
HOME = b"Home"
SAVE_AND_LEAVE = b"Save and leave"
GAME_OVER = b"Game over"
WINS = (b"win!", b"wins!")
SHARED_WIN = b"A shared win!"
GLANCE_KEYS = (b"", b"Up:", b"Down:", b"Left:", b"Right:")

# Coaching.
COACHING = (b"Coaching", b"Teaches the game as you play, one thing at a time.")
SKIP_COACHING = b"B: No more coaching"

# The practice.
LEARN_THE_SOUNDS = b"Learn the sounds"
QUIZ = b"Quiz"
WHICH_CARD = b"Which card is this?"
LISTEN_AGAIN = b"Up: Listen again"
NEXT_CARD = b"Up: The next card"
SHOWN_LISTEN_AGAIN = b"\x06 Listen"
RIGHT = b"Right"
IT_WAS = b"No, it was"
RIGHT_OF = b"right of"
LONG = b"long"
SHORT = b"short"
MEANS_SEAT = b"Player, then the seat"
MEANS_PASS = b"Pass the console"
MEANS_DEAL = b"A new deal"
MEANS_STOCK = b"A draw, or the cards left to draw"
MEANS_CARDS = b"Cards, then how many"
MEANS_IS = b"Is, then a number"
MEANS_ZERO = b"0, or none"
MEANS_QUESTION = b"A question"
MEANS_WARNING = b"A warning"
MEANS_WIN = b"The winner"
