"""What the shell knows Letters by. It shows the screen for each of the teacher's steps."""

from sixten.games.letters.alphabet import Alphabet
from sixten.games.letters.register import Register
from sixten.games.letters.teacher import NAME, Teacher
from sixten.ui.activity import Activity
from sixten.ui.host import Host
from sixten.ui.screen import Screen


class Classroom(Activity):
    book: Register

    def __init__(self, host: Host) -> None:
        self.host = host
        self.book = Register()
        self.alphabet = Alphabet()
        self.teacher = Teacher(self.alphabet, self.book.child())
        self.making = self.naming = self.talking = self.public_screen = Screen()
        self.has_moved_on = False
        self._begin_job = self._begin

    def needs_sound(self) -> bool:
        """A child of six may not read, and letters have no tones. So it speaks, unless silenced."""
        return self.host.settings.sound != 0 or self.host.settings.by_ear != 0

    def start(self) -> None:
        self.host.chores.run(self._begin_job)

    def answer(self) -> None:
        self.teacher.answer()
        self.has_moved_on = True
        self.host.chores.mark_unsaved()
        if self.host.voice.speaks:
            self.host.chores.save_before_words()

    def go_on(self) -> None:
        if self.teacher.is_answered and self.host.chores.is_unsaved:
            self.host.chores.save()  # a press has stopped the answer's own save, or come before it
        self.teacher.go_on()
        self._show()

    def write_name(self) -> None:
        self.teacher.begin_name()
        self._show()

    def _begin(self, seed: int) -> None:
        self.teacher.begin(self.book.child(), seed)
        self._show()

    def _show(self) -> None:
        step = self.teacher.step
        screen = self.talking if step > NAME else self.naming if step == NAME else self.making
        screen.needs_sound = self.needs_sound()
        self.host.stack.restart_at(screen)
