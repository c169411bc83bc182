"""The course of a lesson: the six places, then letters a group at a time, and words between."""

from sixten.base.const import const
from sixten.base.rng import Rng
from sixten.games.letters import schedule, text
from sixten.games.letters.alphabet import DOTS, Alphabet, mirror_of
from sixten.games.letters.register import FOUND, LEARNT, LONGEST_NAME, MET, NEW, SURE, Child

# The steps of a lesson. The first three are questions.
FIND = const(0)  # a place
MAKE = const(1)  # a letter, from its name
NAME = const(2)  # a letter, from its dots
HELLO = const(3)
ABOUT_THE_CELL = const(4)
ABOUT_HELP = const(5)
NEW_GROUP = const(6)
WORD_BEGINS = const(7)
WORD_ENDS = const(8)

MOST_CHOICES = const(3)


class Word:
    """One that is being read or written, a letter at a time."""

    def __init__(self) -> None:
        self.cells = bytearray(LONGEST_NAME)
        self.size = 0  # while there is none
        self.done = 0
        self.said = b""  # empty for the child's name
        self.is_read = False


class Teacher:
    def __init__(self, alphabet: Alphabet, child: Child) -> None:
        self.alphabet = alphabet
        self.child = child
        self.word = Word()
        self.step = HELLO
        self.cell = 0  # the answer to the question
        self.family = 0  # of Six Dots: its characters host this group of letters
        self.answers = 0
        self.is_guided = False  # each press is spelt out: the thing is new, or help was needed
        self.has_missed = self.is_answered = self.has_just_learnt = False
        self._rng = Rng()

    def begin(self, child: Child, seed: int) -> None:
        self.child = child
        self._rng.seed(seed)
        self.step = HELLO
        self.cell = self.family = self.word.size = 0
        for cell in self.alphabet.order:
            if child.levels[cell]:
                self._bring_hosts(cell)

    def go_on(self) -> None:
        step, child, word = self.step, self.child, self.word
        self.is_guided = self.has_missed = self.is_answered = self.has_just_learnt = False
        if step == WORD_ENDS:
            word.size = 0
        if step == ABOUT_THE_CELL or (step == HELLO and max(child.places) == NEW):
            self.step += 1
        elif word.size:
            self._go_on_in_word()
        elif min(child.places) < FOUND:
            self._ask_for_a_place()
        elif step == NEW_GROUP:
            self._ask(self.cell)
        else:
            cell = schedule.next_letter(child, self.alphabet, self.cell if step <= NAME else 0)
            if cell:
                self._ask(cell)
            else:
                self._begin_something_new()

    def miss(self) -> None:
        """The child has made a mistake, or asked for help."""
        self.has_missed = self.has_missed or not self.is_guided
        self.is_guided = True

    def answer(self) -> None:
        """The child has come to the right answer, with or without help."""
        child, cell, word = self.child, self.cell, self.word
        self.is_answered = True
        self.answers += 1
        if self.step == FIND:
            for dot in range(DOTS):
                child.places[dot] += cell >> dot == 1 and not self.has_missed
            return
        schedule.pass_a_turn(child, self.alphabet)
        if self.has_missed:
            schedule.note_miss(child, cell)
        elif not word.size:
            schedule.note_right(child, cell)
            self.has_just_learnt = self.step == MAKE and child.levels[cell] == LEARNT
        if word.size:
            word.done += 1
            if word.done == word.size and word.said:
                child.words += 1
            elif word.done == word.size:
                child.has_written_name = 1

    def known(self) -> int:
        return self.child.count(self.alphabet.cells, LEARNT)

    def begin_name(self) -> None:
        self.word.size = self.alphabet.spell(self.child.name, self.word.cells)
        self._begin_word(b"", False)

    def list_choices(self, choices: bytearray) -> int:
        """The answer, among other letters that have been met. Returns how many.

        Its mirror image is kept away until both are learnt, and from then on is always there.
        """
        levels, order, mirror = self.child.levels, self.alphabet.order, mirror_of(self.cell)
        choices[0] = self.cell
        count = 1
        is_letter = mirror != self.cell and self.alphabet.letters[mirror] != b""
        if is_letter and min(levels[mirror], levels[self.cell]) >= LEARNT:
            choices[1] = mirror
            count = 2
        start = self._rng.below(len(order))
        for index in range(len(order)):
            cell = order[(start + index) % len(order)]
            if count < MOST_CHOICES and levels[cell] and cell != self.cell and cell != mirror:
                choices[count] = cell
                count += 1
        place = self._rng.below(count)
        choices[0] = choices[place]
        choices[place] = self.cell
        return count

    def _ask_for_a_place(self) -> None:
        """They are met in order, and then asked for in any."""
        places = self.child.places
        lowest = min(places)
        start = self._rng.below(DOTS) if lowest == MET else 0
        last = self.cell
        for index in range(DOTS):
            dot = (start + index) % DOTS
            if places[dot] == lowest and self.cell == last:
                self.cell = 1 << dot
        self.step = FIND
        self.is_guided = lowest == NEW

    def _ask(self, cell: int) -> None:
        level = self.child.levels[cell]
        self.cell = cell
        self.is_guided = level == NEW
        is_named = self._rng.below(2) if level == SURE else level % 2
        self.step = NAME if is_named else MAKE

    def _begin_something_new(self) -> None:
        child, word = self.child, self.word
        said = text.WORDS[child.words % len(text.WORDS)]
        new_letter = schedule.first_new_letter(child, self.alphabet)
        if not child.has_written_name and self._can_spell(child.name):
            self._begin_word(b"", False)
        elif self._can_spell(said) or not new_letter:
            self._begin_word(said, child.words % 2 == 0)
        else:
            word.size = 0
            self.step = NEW_GROUP
            self.cell = new_letter
            self._bring_hosts(new_letter)

    def _can_spell(self, letters: "bytes | bytearray") -> bool:
        """It leaves their cells in `word`."""
        word = self.word
        word.size = self.alphabet.spell(letters, word.cells)
        for place in range(word.size):
            if self.child.levels[word.cells[place]] < LEARNT:
                return False
        return word.size > 0

    def _begin_word(self, said: bytes, is_read: bool) -> None:
        self.word.said = said
        self.word.is_read = is_read
        self.word.done = 0
        self.step = WORD_BEGINS

    def _go_on_in_word(self) -> None:
        word = self.word
        if word.done == word.size:
            self.step = WORD_ENDS
        else:
            self.cell = word.cells[word.done]
            self.step = NAME if word.is_read else MAKE
            self.is_guided = self.child.levels[self.cell] == NEW

    def _bring_hosts(self, cell: int) -> None:
        self.family = self.alphabet.groups[cell] % len(text.FAMILIES)
