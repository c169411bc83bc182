"""The console: a stack of screens, and a `frame` that turns a press into picture and sound."""

from sixten.base.const import const
from sixten.shell import settings, sounds, warnings
from sixten.shell.alerts import Alerts
from sixten.shell.buttons import BUTTON, HELD, MENU, REPEATED, A
from sixten.shell.chores import Chores
from sixten.shell.home import Home
from sixten.shell.library import Library
from sixten.shell.line import Line
from sixten.shell.painter import Painter
from sixten.shell.rest import Rest
from sixten.shell.screen import Screen
from sixten.shell.senses import Senses
from sixten.shell.settings_menu import settings_menu
from sixten.shell.voice import Voice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.match import Match
    from sixten.shell.ports import Narrator, Platform

_DEEPEST = const(10)
_STRAY_TAP_MS = const(800)


class Console:
    def __init__(self, platform: "Platform", buffer: bytearray, safe: bool = False) -> None:
        self.platform = platform
        self.painter = Painter(buffer)
        self.line = self.painter.line  # for drawing; it is free again when a call returns
        self.paragraph = self.painter.paragraph
        self.voice = Voice(platform)
        self.settings = settings.Settings()
        self.senses = Senses(self)
        self.rest = Rest(self)
        self.chores = Chores(self)
        self.alerts = Alerts(self)
        self.match: Match | None = None
        self.in_play = False
        self.presses = 0
        self.repeating = False
        self.holds_presses = False  # the board keeps them queued meanwhile
        self.drawn = False  # by the last frame
        self.self_tests = 0  # that have ended
        self._ignore_a_ms = 0
        self._is_new = self._answer_due = False
        self.library = Library(self, safe)
        self.settings_menu = settings_menu(self)
        self.home = Home(self)
        self.screen: Screen = self.home
        self._stack: list[Screen] = [self.screen] * _DEEPEST
        self._depth = self._depth_before_menu = 0
        self.go_home()
        if safe:
            self.alerts.warn(warnings.SAFE_START)

    def frame(self, press: int, elapsed: int) -> int:
        """Returns how many milliseconds may pass before the next frame, if nothing is pressed."""
        wait = self.rest.tick(elapsed, press != 0)
        if self._ignore_a_ms:
            self._ignore_a_ms = max(0, self._ignore_a_ms - elapsed)
        if press and not self.rest.falling_asleep:
            self._press(press)
            elapsed = 0
        if not self.rest.falling_asleep:
            if self.alerts.waiting and self.screen is not self.alerts and not self.holds_presses:
                self.push(self.alerts)
                self._depth_before_menu = self._depth
            self._announce()
            # A new screen gets its first tick in a frame of its own.
            wait = 0 if press else min(wait, self.screen.tick(elapsed))
            self._announce()
        wait = min(wait, self.painter.tick(self.screen, elapsed))
        self.drawn = self.painter.paint(self.screen)
        return 0 if self.drawn or self.chores.due else wait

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
        if in_play != self.in_play:  # a move comes here too, and its sound is waiting
            self.in_play = in_play
            self.senses.apply()
        self.replace(screen)

    def go_home(self) -> None:
        self._depth = 0
        self.in_play = False
        self.senses.apply()
        self.replace(self.home)

    def notice(self, is_public: bool = False) -> Line:
        """A line to show over the screen. Fill it, and say the same."""
        return self.painter.post(is_public or not self.screen.private)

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

    def ignore_stray_a(self) -> None:
        """One tap of A too many must not draw a card, uncover a hand or dismiss a result."""
        self._ignore_a_ms = _STRAY_TAP_MS

    def tell_focus(self, with_title: bool = False, cue: bytes = b"", event: bool = False) -> None:
        screen = self.screen
        voice = self.voice.begin(screen.private, event)
        if cue:
            voice.effect(cue)
        if with_title:
            screen.title(voice)
            voice.stop()
        size = voice.size
        screen.describe(voice)
        if voice.size > size:
            screen.action_in_full(voice.stop().add(b"A:"))
        voice.end()

    def changed(self) -> None:
        """Something that is saved has changed."""
        self.rest.unsaved = True
        if self.match:
            self.library.in_progress[self.library.loaded] = self.match.playing
        self.senses.apply()

    def wake(self, toggle_ear: bool) -> None:
        self.rest.wake()
        self._is_new = True
        if self.in_play and self.match:
            self.match.cover_up()
        if toggle_ear:
            self.senses.toggle_ear()

    def forget_screens(self) -> None:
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
            self.senses.apply()

    def _announce(self) -> None:
        while self._is_new:  # a screen may hand over to another at once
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
        self.voice.begin(self.screen.private).click()  # before any work, so that it is instant
        self.painter.pressed()
        self._depth_before_menu = self._depth
        if button == MENU and not self.screen.takes_menu:
            self._menu_button()
        elif button == A and self._ignore_a_ms:
            self.voice.begin().add(b"Too soon. Press A again").tune(sounds.REFUSED)
            self.voice.end()
        else:
            self.screen.press(button)
        if not (self._is_new or self.voice.size or self.chores.due):
            self._answer_due = not self.voice.begin(self.screen.private).by_ear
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
