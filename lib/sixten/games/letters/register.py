"""All that is saved: what each child knows. It is kept by cell, and so serves in any language."""

from sixten.base.const import const
from sixten.base.saved import MOST, Fields
from sixten.games.letters import text
from sixten.games.letters.alphabet import CELLS, DOTS
from sixten.text.line import Text, spelt

CHILDREN = const(6)
LONGEST_NAME = const(10)

# How well a place or a letter is known. Each right answer with no help is one level more.
NEW = const(0)
MET = const(1)  # made once, with help
FOUND = const(2)  # the top level of a place
LEARNT = const(3)  # named, and then made from memory
SURE = const(5)


class Child:
    SAVED = (
        ("name", 0, 255),
        ("places", NEW, FOUND),
        ("levels", NEW, SURE),
        ("waits", 0, 255),
        ("words", 0, MOST),
        ("has_written_name", 0, 1),
    )

    def __init__(self) -> None:
        self.name = bytearray(LONGEST_NAME)  # Latin-1, padded with zeros
        self.places = bytearray(DOTS)
        self.levels = bytearray(CELLS)
        self.waits = bytearray(CELLS)  # how many other questions come before each is due
        self.words = self.has_written_name = 0

    def count(self, cells: bytearray, lowest: int) -> int:
        """How many of those have reached that level."""
        count = 0
        for cell in cells:
            count += self.levels[cell] >= lowest
        return count


class Register:
    RECORDS: Fields = (("children",),)
    CHOICES: Fields = (("playing", 0, CHILDREN - 1),)
    GAME: Fields = ()

    def __init__(self) -> None:
        self.children = tuple([Child() for _ in range(CHILDREN)])
        self.playing = 0
        self.has_game = False  # each visit begins by asking who is playing

    def child(self) -> Child:
        return self.children[self.playing]

    def name_of(self, child: int) -> Text:
        name = spelt(self.children[child].name)
        return name if name[0] else text.NAMES[child]
