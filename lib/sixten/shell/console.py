"""The console: a stack of screens, and a `frame` that turns a press into picture and sound."""

from sixten.const import const
from sixten.shell import settings, sounds, warnings
from sixten.shell.buttons import BUTTON, HELD, MENU, REPEATED, A
from sixten.shell.home import Home, settings_menu
from sixten.shell.library import Library
from sixten.shell.line import Line
from sixten.shell.painter import Painter
from sixten.shell.reader import Message
from sixten.shell.rest import Rest
from sixten.shell.screen import Screen
from sixten.shell.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match
    from sixten.shell.ports import Narrator, Platform

_DEEPEST = const(10)

# Chores: the work that may allocate, which the board runs between frames.
SAVE = const(1)
_SET_UP = const(2)
_CONTINUE = const(3)
_SELF_TEST = const(4)


class Console:
    def __init__(self, platform: "Platform", buffer: bytearray, safe: bool = False) -> None:
        self.platform = platform
        self.painter = Painter(buffer)
        self.line = self.painter.line  # for drawing; it is free again when a call returns
        self.paragraph = self.painter.paragraph
        self.voice = Voice(platform)
        self.settings = settings.Settings()
        self.rest = Rest(self)
        self.match: Match | None = None
        self.in_play = False
        self.presses = 0
        self.repeating = False
        self.ignore_a_ms = 0
        self.holds_presses = False  # the board keeps them queued meanwhile
        self.drawn = False  # by the last frame
        self.chore = 0
        self.self_tests = 0  # that have ended
        self._wanted_game = self._warnings = 0
        self._is_new = self._answer_due = False
        self._message = Message(self)
        self._after_fault = self._continue_after_fault  # binding a method allocates
        self.library = Library(self, safe)
        self.settings_menu = settings_menu(self)
        self.home = Home(self)
        self.screen: Screen = self.home
        self._stack: list[Screen] = [self.screen] * _DEEPEST
        self._depth = self._depth_before_menu = 0
        self.go_home()
        if safe:
            self.warn(warnings.SAFE_START)

    def frame(self, press: int, elapsed: int) -> int:
        """Returns how many milliseconds may pass before the next frame, if nothing is pressed."""
        wait = self.rest.tick(elapsed, press != 0)
        if self.ignore_a_ms:
            self.ignore_a_ms = max(0, self.ignore_a_ms - elapsed)
        if press and not self.rest.falling_asleep:
            self._press(press)
            elapsed = 0
        if self._warnings and self.screen is not self._message and not self.holds_presses:
            self._show_warning()
        if not self.rest.falling_asleep:
            self._announce()
            # A new screen gets its first tick in a frame of its own.
            wait = 0 if press else min(wait, self.screen.tick(elapsed))
            self._announce()
        wait = min(wait, self.painter.tick(self.screen, elapsed))
        self.drawn = self.painter.paint(self.screen)
        return 0 if self.drawn or self.chore else wait

    def narrate(self, narrator: "Narrator") -> None:
        """Follows the picture. An answer with no tones in it is worded only now."""
        if self._answer_due:
            self._answer_due = False
            self.tell_focus()
        self.voice.narrate(narrator)

    def push(self, screen: Screen) -> None:
        self._depth += 1
        self.replace(screen)

    def replace(self, screen: Screen) -> None:
        self._show(screen)
        screen.enter()

    def pop(self) -> None:
        self._depth -= 1
        self._show(self._stack[self._depth])
        self.screen.resume()

    def return_to(self, screen: Screen) -> None:
        """Closes every screen above that one."""
        while self._stack[self._depth] is not screen:
            self._depth -= 1
        self._show(screen)

    def restart_at(self, screen: Screen, in_play: bool = True) -> None:
        """Leaves only the home screen under this one."""
        self._depth = 1
        self.in_play = in_play
        self.apply_settings()
        self.replace(screen)

    def go_home(self) -> None:
        self._depth = 0
        self.in_play = False
        self.apply_settings()
        self.replace(self.home)

    def notice(self, is_public: bool = False) -> Line:
        """A line to show over the screen. Fill it, and say the same."""
        return self.painter.post(is_public)

    def is_at_table(self) -> bool:
        return self.in_play and (self._depth == 1 or self.screen.private)

    def refuse(self, reason: bytes, number: int = 0) -> None:
        """Shows and says why not. The number, if any, ends the sentence."""
        notice = self.notice().add(b"No:").add(reason)
        voice = self.voice.begin(self.screen.private).effect(sounds.REFUSED)
        voice.add(b"No:").add(reason)
        if number:
            notice.number(number)
            voice.number(number)
        voice.end()

    def warn(self, warning: int) -> None:
        if warning:
            self._warnings |= 1 << warning

    def tell_focus(self, with_title: bool = False, cue: bytes = b"") -> None:
        screen = self.screen
        voice = self.voice.begin(screen.private)
        if cue:
            voice.effect(cue)
        elif self.voice.tunes.is_silent() or self.voice.tunes.is_cut():
            voice.click()
        if with_title:
            screen.title(voice)
            voice.stop()
        size = voice.size
        screen.describe(voice)
        if voice.size > size:
            voice.stop().add(b"A:").add(screen.action())
        voice.end()

    def changed(self) -> None:
        """Something that is saved has changed."""
        self.rest.unsaved = True
        if self.match:
            self.library.in_progress[self.library.loaded] = self.match.playing
        self.apply_settings()

    def apply_settings(self) -> None:
        values = self.settings.values
        voice = self.voice
        painter = self.painter
        match = self.match if self.in_play else None
        large = values[settings.LARGE_PRINT] != 0 or (match is not None and match.wants_large())
        veiled = match is not None and not match.shows_hand()
        if large != painter.large or veiled != painter.veiled:
            painter.forget()
        painter.large = large
        painter.veiled = veiled
        voice.has_earphone = self.platform.has_earphone and values[settings.EARPHONE] != 0
        by_ear = values[settings.BY_EAR] != 0
        voice.private_by_ear = match.listens(match.viewer) if match else by_ear
        voice.public_by_ear = (
            by_ear or self.screen.needs_sound or (match is not None and match.anyone_listens())
        )
        voice.tunes.volume = values[settings.SOUND] or settings.QUIET * voice.public_by_ear

    def toggle_ear(self) -> None:
        values = self.settings.values
        values[settings.BY_EAR] ^= 1
        self.changed()
        self.voice.begin().effect(sounds.EAR if values[settings.BY_EAR] else sounds.OFF)
        words = b"Play by ear is on" if values[settings.BY_EAR] else b"Play by ear is off"
        self.voice.add(words)
        self.voice.end()
        self.notice(True).add(words)
        self._is_new = True

    def wake(self, toggle_ear: bool) -> None:
        self.rest.wake()
        self._is_new = True
        if self.in_play and self.match:
            self.match.cover_up()
        if toggle_ear:
            self.toggle_ear()

    def save_now(self) -> None:
        self.chore = self.chore or SAVE

    def open_game(self, game: int, continues: bool) -> None:
        self._wanted_game = game
        self.chore = _CONTINUE if continues else _SET_UP
        if game != self.library.loaded:
            self.notice().add(b"Loading")
        self.voice.begin().click()
        self.voice.end()

    def start_self_test(self) -> None:
        self.chore = _SELF_TEST

    def do_chore(self) -> None:
        chore = self.chore
        self.chore = 0
        if chore == SAVE:
            self.rest.unsaved = False
            self.library.save()
        elif chore == _SELF_TEST:
            from sixten.shell.self_test import SelfTest

            self.push(SelfTest(self))
        else:
            self._forget_screens()
            match = self.library.open(self._wanted_game)
            self.painter.dismiss()
            if chore == _CONTINUE and match.playing:
                match.resume()
            else:
                self.restart_at(match.set_up, False)

    def recover(self, game: int, again: bool) -> None:
        """After a fault in that game, or -1: offers its last save, unless that led to the fault."""
        if game >= 0 and again:
            self.library.set_aside(game)
            self.go_home()
        self._warnings |= 1 << (warnings.SET_ASIDE if game >= 0 and again else warnings.FAULT)
        self._wanted_game = game

    def _continue_after_fault(self) -> None:
        if self._wanted_game >= 0 and self.library.in_progress[self._wanted_game]:
            self.open_game(self._wanted_game, True)

    def _forget_screens(self) -> None:
        """Lets go of the last game's screens, so that its code can be freed."""
        self.go_home()
        self.painter.forget()
        for depth in range(_DEEPEST):
            self._stack[depth] = self.home

    def _show(self, screen: Screen) -> None:
        needed_sound = self.screen.needs_sound
        self.screen = self._stack[self._depth] = screen
        self._is_new = True
        self.painter.touch()
        self.painter.is_new = True
        if needed_sound != screen.needs_sound:
            self.apply_settings()

    def _announce(self) -> None:
        if self._is_new:
            self._is_new = False
            self.screen.announce()

    def _press(self, press: int) -> None:
        button = press & BUTTON
        if press & HELD:
            # The press that began the hold has acted already; that is taken back.
            self._depth = self._depth_before_menu
            self._show(self._stack[self._depth])
            self._is_new = False
            self.rest.turn_off()
            return
        self.presses += 1
        self.repeating = press & REPEATED != 0
        self.voice.tunes.cut()
        self.painter.pressed()
        self._depth_before_menu = self._depth
        if button == MENU and not self.screen.takes_menu:
            self._menu_button()
        elif not (button == A and self.ignore_a_ms):
            self.screen.press(button)
        if not (self._is_new or self.voice.size or self.chore):
            self._answer_due = not self.voice.begin(self.screen.private).click().by_ear
            if not self._answer_due:
                self.tell_focus()

    def _menu_button(self) -> None:
        """Pauses a game, or comes back to it from any depth of the pause menu."""
        if not (self.in_play and self.match):
            self.go_home()
            return
        for depth in range(self._depth + 1):
            if self._stack[depth] is self.match.pause:
                self._depth = depth
                self.pop()
                return
        self.push(self.match.pause)

    def _show_warning(self) -> None:
        warning = 1
        while not self._warnings >> warning & 1:
            warning += 1
        self._warnings &= ~(1 << warning)
        self._message.text = warnings.TEXTS[warning]
        self._message.number = warning
        self._message.then = self._after_fault if warning == warnings.FAULT else None
        self.push(self._message)
        self._depth_before_menu = self._depth
