"""The host that screens are given (see `ui.host`): it shows one at a time, and speaks for it."""

from sixten.audio import sounds
from sixten.audio.tunes import QUIET
from sixten.audio.voice import (
    EARPHONE,
    IN_SPEECH,
    LARGE,
    PRIVATE_BY_EAR,
    PUBLIC_BY_EAR,
    VEILED,
    Voice,
)
from sixten.base.buttons import BUTTON, DIRECTIONS, MENU, REPEATED, A
from sixten.base.const import const
from sixten.shell.deferred import Deferred
from sixten.shell.stack import Stack
from sixten.text import phrases
from sixten.ui.painter import Painter
from sixten.ui.screen import Screen
from sixten.ui.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sixten.match.match import Match
    from sixten.shell.ports import Platform

_STRAY_TAP_MS = const(600)
_KNOWN_ACTIONS = const(24)


class Stage:
    def __init__(self, platform: "Platform", picture: bytearray) -> None:
        self.settings = Settings()
        self.painter = Painter(picture)
        self.voice = Voice(platform, self.painter.canvas.scratch)
        self.deferred = Deferred()
        self.stack = Stack()
        self.screen = self.stack.vacant
        self.match: Match | None = None
        self.in_play = False
        self.presses = 0
        # For the console to act on.
        self.warnings = 0  # a mask of those that have not been answered
        self.is_unsaved = self.wants_speech = self.wants_off = self.has_moved = False
        self._platform = platform
        self._is_new = self._answer_is_due = self._title_is_due = self._action_is_due = False
        self._is_repeat = self._prefers_less_motion = False
        self._at_edge = self._ignore_a_ms = self._known_count = 0
        self._known_actions = [b""] * _KNOWN_ACTIONS

    # What the console calls.

    def press(self, press: int) -> None:
        button = press & BUTTON
        screen, voice = self.screen, self.voice
        voice.answer_press(screen.is_private)
        self.presses += 1
        self._is_repeat = press & REPEATED != 0
        has_hurried = self.painter.pressed()
        self.stack.mark()
        if button == MENU and not screen.takes_menu:
            self._menu_button()
        elif button != A or screen.runs_by_itself or not (has_hurried or self._ignore_a_ms):
            self._ignore_a_ms = 0
            screen.press(button)
        elif not has_hurried:
            voice.begin().cue(sounds.REFUSED).add(phrases.TOO_SOON)
            self.show_said()
            self._is_new = screen.is_warning  # the press cut it short, and the next one ends it
        self._answer_is_due = self._answer_is_due or not voice.has_begun

    def undo_press(self) -> None:
        """Of MENU, when it turns out to be held."""
        self._show(self.stack.go_to_mark())
        self._is_new = False

    def count_time(self, elapsed: int) -> None:
        if self._ignore_a_ms:
            self._ignore_a_ms = max(0, self._ignore_a_ms - elapsed)

    def announce(self, may_wait: bool) -> None:
        """A new screen announces itself. A press that got no answer is answered with the item.

        What has no tones may wait until the picture has gone out.
        """
        while self._is_new and not self.deferred.is_loading:
            self._is_new = self._action_is_due = False
            self._answer_is_due = self._title_is_due = not self.screen.announce()
        if may_wait and not self.voice.is_in_tones(self.screen.is_private):
            return
        if self._answer_is_due and not self.deferred.is_loading:
            self.tell_focus(self._title_is_due, b"", False)
            self._action_is_due = True
        self._answer_is_due = self._title_is_due = False
        if self._action_is_due and not may_wait:
            self._action_is_due = False
            self._tell_action()

    def announce_again(self) -> None:
        self._is_new = True

    def take_news(self) -> None:
        """The console has seen what the flags had to say."""
        self.wants_off = self.has_moved = False

    def set_saved(self) -> None:
        self.is_unsaved = False

    def set_match(self, match: "Match | None") -> None:
        self.match = match

    def prefer_less_motion(self, prefers: bool) -> None:
        """As a browser may ask. It is not saved."""
        self._prefers_less_motion = prefers

    def answer_warning(self, warning: int) -> None:
        self.warnings &= ~(1 << warning)

    # Going from screen to screen.

    def push(self, screen: Screen) -> None:
        self._enter(self.stack.depth + 1, screen)

    def replace(self, screen: Screen) -> None:
        self._enter(self.stack.depth, screen)

    def pop(self) -> None:
        self._show(self.stack.go_to(self.stack.depth - 1))
        self.screen.resume()

    def restart_at(self, screen: Screen) -> None:
        self.in_play = True
        self.stack.put(0, self.stack.vacant)
        self._enter(1, screen)

    def open(self, overlay: str, subject: object, replaces: bool = False) -> None:
        self.deferred.open(overlay, subject, replaces)

    def go_home(self) -> None:
        self.in_play = False
        self.voice.play_music(b"")
        self.replace(self.stack.go_to(0))
        self.senses_changed()

    def open_settings(self) -> None:
        self.open("sixten.shell.settings_menu", self._platform)

    def turn_off(self) -> None:
        self.wants_off = True
        self.voice.begin()  # the console has its own words for it

    # Saying.

    def say(self, private: bool = False, event: bool = False) -> Voice:
        return self.voice.begin(private, event)

    def tell_focus(self, with_title: bool = False, cue: bytes = b"", is_whole: bool = True) -> None:
        screen = self.screen
        voice = self.voice.begin(screen.is_private)
        if cue:
            voice.accent(cue)
        if with_title:
            self.painter.show_headline()
            screen.title(voice)
            voice.stop()
        screen.describe(voice)
        if is_whole:
            self._tell_action()

    def tell_focus_later(self) -> None:
        self._answer_is_due = True

    def show_said(self) -> None:
        """It stands for the announcement of a screen that has just been returned to."""
        self._is_new = False
        self.painter.post(self.voice)

    def refuse(self, reason: bytes) -> None:
        self.voice.begin(self.screen.is_private).cue(sounds.REFUSED).add(reason)
        self.show_said()

    def warn(self, warning: int) -> None:
        if warning:
            self.warnings |= 1 << warning

    def play_music(self, music: bytes) -> None:
        self.voice.play_music(music if self.settings.music else b"")

    def skip_events(self, skips: bool) -> None:
        self.voice.skip_events(skips)

    def is_silent(self) -> bool:
        return self.voice.is_silent()

    def policy(self) -> int:
        return self.voice.policy

    # Drawing.

    def redraw(self) -> None:
        self.has_moved = True
        self.painter.forget()

    def animate(self, milliseconds: int) -> None:
        is_unseen = self.voice.policy & (LARGE | (VEILED if self.screen.is_private else 0))
        if milliseconds and not (
            self.settings.less_motion or self._prefers_less_motion or is_unseen
        ):
            self.painter.motion.start(milliseconds)
        self.painter.forget()

    def progress(self) -> int:
        return self.painter.motion.progress

    # Buttons.

    def has(self, button: int) -> bool:
        return self._platform.button_pins[button - 1] >= 0

    def is_repeat(self) -> bool:
        return self._is_repeat

    def step(self, index: int, count: int, button: int, edge: bytes = phrases.END_OF_LIST) -> int:
        following = index + DIRECTIONS[button]
        if 0 <= following < count:
            return following
        if self._at_edge == self.presses - 1 > 0 and not self._is_repeat and count > 1:
            return following % count
        self._at_edge = self.presses
        self.voice.begin(self.screen.is_private).cue(sounds.EDGE).add(edge)
        return index

    def ignore_stray_a(self) -> None:
        self._ignore_a_ms = _STRAY_TAP_MS

    # Keeping.

    def changed(self) -> None:
        self.is_unsaved = True

    def senses_changed(self) -> None:
        settings, voice = self.settings, self.voice
        has_earphone = self._platform.has_earphone and settings.earphone != 0
        policy = (EARPHONE if has_earphone else 0) | (LARGE if settings.large_print else 0)
        if settings.by_ear or self.screen.needs_sound:
            policy |= PUBLIC_BY_EAR
        if self.match and self.in_play:
            policy |= self.match.policy(has_earphone)
        elif settings.by_ear:
            policy |= PRIVATE_BY_EAR
        is_heard = policy & PUBLIC_BY_EAR != 0
        self.wants_speech = is_heard and (settings.speech != 0 or self.screen.needs_sound)
        if self.wants_speech and voice.speech:
            policy |= IN_SPEECH
        voice.set_policy(policy, settings.sound or QUIET * is_heard, settings.rate)
        self.painter.set_policy(policy)
        if not settings.music:
            voice.tunes.play_music(b"")

    def save(self) -> None:
        self.deferred.save()

    def defer(self, job: "Callable[[], None]") -> None:
        self.deferred.run(job)

    def seed(self) -> int:
        return self._platform.seed()

    def _enter(self, depth: int, screen: Screen) -> None:
        self._show(self.stack.put(depth, screen))
        screen.enter()

    def _show(self, screen: Screen) -> None:
        needed_sound = self.screen.needs_sound
        self.screen = screen
        if screen is self.stack.vacant:
            self.deferred.open_home()
        self._is_new = True
        self.voice.skip_events(False)
        self.painter.begin_screen()
        if needed_sound != screen.needs_sound:
            self.senses_changed()

    def _tell_action(self) -> None:
        screen, voice = self.screen, self.voice
        action = screen.action()
        if action and not self._is_known(action):
            voice.stop().add(phrases.A_DOES).add(action)
        screen.explain(voice)

    def _is_known(self, action: bytes) -> bool:
        """In brief mode an action is said only until it has been learnt, which is once."""
        if not self.settings.brief:
            return False
        if action in self._known_actions:
            return True
        self._known_actions[self._known_count % _KNOWN_ACTIONS] = action
        self._known_count += 1
        return False

    def _menu_button(self) -> None:
        """Pauses a game, or comes back to it from any depth of the pause menu."""
        if not (self.in_play and self.match):
            self.go_home()
            return
        depth = self.stack.find(self.match.screens.pause)
        if depth < 0:
            self.push(self.match.screens.pause)
        else:
            self.stack.go_to(depth)
            self.pop()
