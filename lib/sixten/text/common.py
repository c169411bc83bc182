"""Packed from languages/en/common.toml whenever `sixten` runs. Edit that."""

# fmt: off
SHOWN_PROMPT = b'\x01\x1f\x10\x00\x10\x00'  # action
SHOWN_PROMPT_WITH = b'\x01\x1f\x10\x1f\x11\x00\x10 \x11\x00'  # action, thing
SHOWN_A = b'\x01\x00\x00'
SHOWN_B = b'\x02\x00\x00'
SHOWN_BACK = b'\x02 Back\x00\x00'
SHOWN_HOME = b'\x02 Home\x00\x00'
SHOWN_SKIP = b'\x02 No tips\x00\x00'
SHOWN_SIDEWAYS = b'\x04\x05\x00\x00'
SHOWN_PICK = b'\x04\x05 Pick\x00\x00'
SHOWN_MOVE = b'\x06\x07 Move\x00\x00'
SHOWN_READ = b'\x06\x07 Read\x00\x00'
SHOWN_LISTEN = b'\x06\x07 Listen\x00\x00'
SHOWN_PAUSE = b'\x07 Pause\x00\x00'
SHOWN_B_PAUSES = b'\x02 Pause\x00\x00'
SHOWN_LAST_ROUND = b'\x07 Last round\x00\x00'
SHOWN_UP_THEN_A = b'\x06 then \x01\x00\x00'
SHOWN_ARROWS = (b'', b'\x06\x00\x00', b'\x07\x00\x00', b'\x04\x00\x00', b'\x05\x00\x00')
SHOWN_THINKING = b'Thinking...\x00\x00'
SHOWN_BY_EAR = b'\x10\x1fplays by ear\x00\x10\x00'  # name
SHOWN_TO_YOUR_EAR = b'Hold it to your ear\x00\x00'
A_DOES = b'Press Go\x1f\x14for\x1dto\x1e\x1f\x10\x00\x00'  # action
BACK = b'Back\x00\x00'
CHANGE = b'Change\x00\x00'
CHOOSE = b'Choose\x00\x00'
CONTINUE = b'Continue\x00\x00'
DEAL = b'Deal\x00\x00'
FASTER = b'Faster\x00\x0f\x00'
FINISH = b'Finish\x00\x00'
KEEP = b'Keep\x00\x00'
MORE = b'More\x00\x0f\x00'
NEXT = b'Next\x00\x0f\x00'
OK = b'OK\x00\x00'
OPEN = b'Open\x00\x00'
REPEAT = b'Repeat\x00\x00'
RETURN = b'Return\x00\x00'
START = b'Start\x00\x00'
ARROW_DOES = (
    b'',
    b'Up:\x1f\x10\x00\x00',
    b'Down:\x1f\x10\x00\x00',
    b'Left:\x1f\x10\x00\x00',
    b'Right:\x1f\x10\x00\x00',
)  # action
B_GOES_BACK = b'Press Back to Return\x00\x00'
END_OF_LIST = b'End of list\x00\x00'
TOO_SOON = b'Too soon. Press again\x00\x00'
NO = b'No\x00\x00'
YES = b'Yes\x00\x00'
OFF = b'Off\x00\x00'
ON = b'On\x00\x00'
OFF_ON = (b'Off\x00\x00', b'On\x00\x00')
SETTING = b'\x10:\x1f\x11\x00\x10 ccce \x11\x00'  # name, value
SIXTEN = b'Sixten\x00\x00'
CONTINUE_GAME = b'Continue\x1f\x10\x00cceeG \x10\x00'  # title
FINISH_OLD_GAME = b'Finish old game\x00cceeG eeeec\x00'
OLD_RECORDS = b'Old records\x00eeeec\x00'
EAR_IS_ON = b'Play by ear is on\x00\x00'
BUTTONS_EXPLAINED = b'Up and down move through a list. Press Go to choose, and Back to return. Any button stops me talking.\x00\x00'
THERE_IS_ALSO = b'There is also:\x00\x00'
DOWN_FOR_NEXT = b'Press down for the next one\x00\x00'
FIND_THE_BUTTONS = (b'Find the buttons\x00\x00', b'A short game that teaches each button by ear.\x00\x00')
BUTTONS_HELLO = b"Hello! Let's find the buttons.\x00\x00"
HOW_TO_SKIP = b'To skip this, press Back 3 times.\x00\x00'
BACK_AGAIN_TO_SKIP = b'To skip this, press Back again.\x00\x00'
PRESS_ANY_BUTTON = b'Press any button\x00\x00'
PRESS_ANOTHER = b'Press another button\x00\x00'
BUTTON_NAMES = (
    b'Up\x00\x00',
    b'Down\x00\x00',
    b'Left\x00\x00',
    b'Right\x00\x00',
    b'Go\x00\x00',
    b'Back\x00\x00',
    b'Look\x00\x00',
    b'Pause\x00\x00',
)
BUTTON_JOBS = (
    b'It moves up.\x00\x00',
    b'It moves down.\x00\x00',
    b'It moves left.\x00\x00',
    b'It moves right.\x00\x00',
    b'It chooses.\x00\x00',
    b'It takes you back.\x00\x00',
    b'It tells you about the game.\x00\x00',
    b'It stops the game for a rest.\x00\x00',
)
BUTTON_PLACES = (
    b'It is at the top of the cross.\x00\x00',
    b'It is at the bottom of the cross.\x00\x00',
    b'It is on the left of the cross.\x00\x00',
    b'It is on the right of the cross.\x00\x00',
    b'It is big and round.\x00\x00',
    b'It is big and square.\x00\x00',
    b'It is small, next to Back.\x00\x00',
    b'It is small, next to the cross.\x00\x00',
)
THAT_IS = b'That is\x1f\x10\x00\x10\x00'  # button
FIND = b'Find\x1f\x10\x00\x10\x00'  # button
FOUND = b'Yes! You found\x1f\x10!\x00\x10\x00'  # button
FOUND_THEM_ALL = b'Hooray! You know all the buttons.\x00\x00'
PLAY = b'Play\x00\x00'
SHOWN_BUTTONS = (
    b'\x06\x00\x00',
    b'\x07\x00\x00',
    b'\x04\x00\x00',
    b'\x05\x00\x00',
    b'\x01\x00\x00',
    b'\x02\x00\x00',
    b'\x03\x00\x00',
    b'M\x00\x00',
)
SHOWN_HOORAY = b'Hooray!\x00\x00'
SHOWN_SKIP_BUTTONS = b'\x02\x02\x02 Skip\x00\x00'
SETTINGS = b'Settings\x00\x00'
SOUND = (b'Sound\x00\x00', b'How loud the tones, the music and the voice are.\x00\x00')
VOLUMES = (b'Off\x00\x00', b'Quiet\x00\x00', b'Loud\x00\x00')
MUSIC = (b'Music\x00\x00', b'Tunes between the turns of play.\x00\x00')
BY_EAR = (b'Play by ear\x00\x00', b'All that is on the screen is also heard.\x00\x00')
SPEECH = (b'Heard as\x00\x00', b'Words, or the short tones that you can learn.\x00\x00')
TONES_OR_SPEECH = (b'Tones\x00\x00', b'Speech\x00\x00')
RATE = (b'Speech rate\x00\x00', b'How fast the voice talks.\x00\x00')
BRIEF = (b'Brief\x00\x00', b'Fewer words, once you know the game.\x00\x00')
LARGE_PRINT = (b'Large print\x00\x00', b'One thing at a time, in big letters.\x00\x00')
SPEED = (b'Speed\x00\x00', b'How long each move stays on the screen.\x00\x00')
SPEEDS = (b'Slow\x00\x00', b'Normal\x00\x00', b'Fast\x00\x00')
LESS_MOTION = (b'Less motion\x00\x00', b'Cards and boats do not slide.\x00\x00')
REMARKS = (b'Remarks\x00\x00', b'The captains talk as they play.\x00\x00')
BRIGHTNESS = (b'Brightness\x00\x00', b'How bright the screen is.\x00\x00')
SCREEN = (b'Screen\x00\x00', b'Turn it if the picture is upside down.\x00\x00')
WAYS_UP = (b'Upright\x00\x00', b'Turned\x00\x00')
SLEEP = (b'Sleep after\x00\x00', b'How long it waits for a press before it turns off.\x00\x00')
SLEEP_TIMES = (
    b'1 minute\x00\x00',
    b'2 minutes\x00\x00',
    b'5 minutes\x00\x00',
    b'15 minutes\x00\x00',
    b'60 minutes\x00\x00',
)
EARPHONE = (b'Earphone\x00\x00', b'When it is in, only you hear your cards.\x00\x00')
OUT_IN = (b'Out\x00\x00', b'In\x00\x00')
SELF_TEST = (b'Self test\x00\x00', b'Checks the screen, the buttons and the sound.\x00\x00')
TURN_OFF = (b'Turn off\x00\x00', b'Saves, and sleeps until you press a button.\x00\x00')
TAKE_NOTE = b'Take note\x00\x00'
WARNINGS = (
    b'',
    b'A save was damaged and could not be read.\x00\x00',
    b'A save was damaged. The one before it is used.\x00\x00',
    b'A save is from a newer Sixten. It is kept, so this one cannot save over it.\x00\x00',
    b'Cannot save: the flash is full or failing. You can play on.\x00\x00',
    b'The battery is low.\x00\x00',
    b'The battery is empty. Saving and turning off.\x00\x00',
    b'Something went wrong. Back to the last save.\x00\x00',
    b'That game keeps going wrong, so it was set aside.\x00\x00',
    b'Safe start: usual settings, and no game resumed.\x00\x00',
    b'The voice is missing or damaged, so tones are used. Flash Sixten again to get it back.\x00\x00',
)
BUTTONS = (
    b'',
    b'UP\x001\x00',
    b'DOWN\x002\x00',
    b'LEFT\x003\x00',
    b'RIGHT\x004\x00',
    b'A\x005\x00',
    b'B\x006\x00',
    b'C\x007\x00',
    b'MENU\x008\x00',
)
SHOWN_TOP_LEFT = b'\x04\x06 TOP LEFT\x00\x00'
SHOWN_FINISH = b'\x01 Finish\x00\x00'
TEST = b'Test\x00\x00'
WHOLE_FRAME = b'The screen should show a whole frame, with TOP LEFT at the top left\x00\x00'
ON_PIN = b'\x10\x1fon pin GP\x1f\x11\x00\x10\x00'  # button, pin
PRESS = b'Press\x1f\x10\x00\x10\x00'  # button
BUTTON_WORKS = b'\x10: OK\x00\x10\x00'  # button
WRONG_WIRE = b'\x10: wrong wire, got\x1f\x11\x00\x10 \x11\x00'  # button, other
NO_PRESS = b'\x10: no press seen\x00\x10\x00'  # button
WRONG_WAY = b'The buttons are the other way round: change active in the pin map\x00\x00'
ALL_DEAD = b'No button answered: check their common wire, and active in the pin map\x00\x00'
RISING_NOTES = b'Sound: 7 rising notes should play now\x00\x00'
FAULTS = b'Faults:\x1f\x10\x00\x10\x00'  # count
FREE_MEMORY = b'Free memory:\x1f\x10\x1fKB\x00\x00'  # size
LONGEST_FRAME = b'Longest frame:\x1f\x10\x1fms\x00\x00'  # time
WORKLOAD = b'Work:\x1f\x10\x1fms, emulator\x1f\x11\x00\x00'  # time, expected
NUMBERED = (
    b'Player 1\x00\x00',
    b'Player 2\x00\x00',
    b'Player 3\x00\x00',
    b'Player 4\x00\x00',
    b'Player 5\x00\x00',
    b'Player 6\x00\x00',
)
PLAYER = b'\x10\x00cce \x11\x00'  # name, seat
YOU = b'You\x00\x0fcce \x10\x00'  # seat
PLAYERS = (b'Players\x00\x00', b'How many play, people and computers together.\x00\x00')
SEAT_NUMBER = b'Seat\x1f\x10\x00cce \x10\x00'  # seat
PLAYED_BY = (b'Played by\x00\x00', b'A person, or how well the computer plays.\x00\x00')
LEVELS = (b'Person\x00\x00', b'Easy\x00\x00', b'Normal\x00\x00', b'Hard\x00\x00')
MY_CARDS = (b'My cards\x00\x00', b'Whether this hand is shown, heard, or both.\x00\x00')
SENSES = (b'As console\x00\x00', b'Screen\x00\x00', b'Ear\x00\x00', b'Both\x00\x00')
MY_LARGE_PRINT = (b'My large print\x00\x00', b'Big letters for this player only.\x00\x00')
OPEN_HANDS = (b'Open hands\x00\x00', b'No secrets: everyone sees and hears every hand.\x00\x00')
HOW_CARDS = b'Cards for\x1f\x10?\x00ecaF \x10\x00'  # who
WAYS_TO_TAKE_CARDS = (
    (b'On the screen\x00\x00', b'They are shown, and never said.\x00\x00'),
    (b'By ear\x00\x00', b'They are said quietly, and never shown.\x00\x00'),
    (b'Both\x00\x00', b'They are shown, and said quietly.\x00\x00'),
)
CARDS_OF = b'Cards for\x1f\x10\x00\x10\x00'  # who
LARGE_PRINT_OF = b'Large print for\x1f\x10\x00\x10\x00'  # who
END_THE_SAVED_GAME = b'End the saved game?\x00\x00'
HOW_TO_PLAY = b'How to play\x00\x00'
RECORDS = b'Records\x00\x00'
GAMES_PLAYED = b'Games played:\x1f\x10\x00ccce \x10\x00'  # count
GAMES_WON = b'Games won:\x1f\x10\x00ccce \x10\x00'  # count
NONE_YET = b'none yet\x000\x00'
YOUR_TURN = b'Your turn\x00\x00'
YOUR_TURN_BY_NAME = b'Your turn,\x1f\x10\x00\x00'  # name
TO_PLAY = b'\x10\x1fto play\x00\x10\x00'  # who
PASS_TO = b'Pass to\x1f\x10\x00Cacc \x10\x00'  # who
TO_YOUR_EAR = b'Hold the console to your ear\x00\x00'
UP_THEN_GO = b'Press up, then Go\x00\x00'
READY = b'Ready?\x00ecaF\x00'
SHOW_MY_CARDS = b'Show my cards\x00\x00'
CARDS = b'\x10\x1f\x14card\x1dcards\x1e\x00ddda \x10\x00'  # count
END_OF_HAND = b'End of hand\x00\x00'
STANDINGS = b'Standings\x00\x00'
OPTIONS = b'Options\x00\x00'
HINT = b'Hint\x00\x00'
HINT_IS = b'Hint:\x1f\x10\x00\x10\x00'  # move
THINKING = b'Thinking\x00\x00'
LAST_ROUND = b'Last round\x00\x00'
PAUSE = b'Pause\x00\x00'
PAUSED = b'Paused\x00\x00'
RESUME = b'Resume\x00\x00'
NEW_GAME = b'New game\x00\x0f\x00'
ASK_NEW_GAME = b'New game?\x00\x00'
HOME = b'Home\x00\x0f\x00'
SAVE_AND_LEAVE = b'Save and leave\x00\x00'
GAME_OVER = b'Game over\x00\x00'
WINS = b'\x10\x1f\x14win\x1dwins\x1e!\x00acegG \x10\x00'  # who
SHARED_WIN = b'A shared win!\x00acegG\x00'
WON = b'won\x00acegG\x00'
GLANCE = b'Looking at the table\x00\x00'
VIEWS = (b'Table\x00\x00', b'Hand\x00\x00', b'Piles\x00\x00', b'Score\x00\x00')
COACHING = (b'Coaching\x00\x00', b'Teaches the game as you play, one thing at a time.\x00\x00')
SKIP_COACHING = b'Press Back for no more coaching\x00\x00'
LEARN_THE_SOUNDS = b'Learn the sounds\x00\x00'
QUIZ = b'Quiz\x00\x0f\x00'
WHICH_CARD = b'Which card is this?\x00\x00'
QUIZ_CARD = b'\x10\x1f\x11\x00\x00'  # group, number
LISTEN_AGAIN = b'Up: Listen again\x00\x00'
NEXT_CARD = b'Up: The next card\x00\x00'
SHOWN_LISTEN_AGAIN = b'\x06 Listen\x00\x00'
WORDS_ALONE = b'\x10\x00\x00'  # meaning
IT_IS = b'Right:\x1f\x10\x00\x00'  # card
IT_WAS = b'No, it was:\x1f\x10\x00\x00'  # card
QUIZ_SCORE = b'\x10\x1fright of\x1f\x11\x00\x00'  # right, asked
SHORT_NOTES = b'\x10:\x1f\x11\x1fshort\x00\x00'  # number, shorts
LONG_NOTE = b'\x10: 1 long\x00\x00'  # number, shorts
LONG_AND_SHORT_NOTES = b'\x10: 1 long\x1f\x11\x1fshort\x00\x00'  # number, shorts
MEANINGS = (
    b'Player, then the seat\x00cce\x00',
    b'Your turn\x00ceeG\x00',
    b'Pass the console\x00Cacc\x00',
    b'A new deal\x00aaaac\x00',
    b'A draw, or the cards left to draw\x00ecba\x00',
    b'Cards, then how many\x00ddda\x00',
    b'Is, then a number\x00ccce\x00',
    b'0, or none\x00eA\x00',
    b'End of list\x00baaa\x00',
    b'A question\x00ecaF\x00',
    b'Right\x00aceg\x00',
    b'No\x00bbaA\x00',
    b'Hint\x00gdgee\x00',
    b'A warning\x00GAGAG\x00',
    b'The winner\x00acegG\x00',
    b'Home\x00acedG\x00',
    b'Continue\x00cceeG\x00',
    b'Start\x00aaceG\x00',
    b'Settings\x00ececa\x00',
    b'Pause\x00ecaaa\x00',
    b'Options\x00fdbbd\x00',
    b'How to play\x00ffddb\x00',
    b'Play by ear is on\x00aGaGa\x00',
    b'Off\x00gedcA\x00',
)
