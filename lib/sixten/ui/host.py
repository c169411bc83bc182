"""The services that a screen is given. `shell.stage` provides them; only mypy reads this."""

from collections.abc import Callable
from typing import Protocol

from sixten.audio.voice import Voice
from sixten.ui.screen import Screen
from sixten.ui.settings import Settings


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...

    # Going from screen to screen.

    def push(self, screen: Screen) -> None: ...
    def replace(self, screen: Screen) -> None: ...
    def pop(self) -> None: ...
    def restart_at(self, screen: Screen) -> None:
        """Leaves only Home under this screen of a game in play."""

    def open(self, overlay: str, subject: object, replaces: bool = False) -> None:
        """Loads that module between frames, and shows its `open_screen(host, subject)`."""

    def go_home(self) -> None: ...
    def open_settings(self) -> None: ...
    def turn_off(self) -> None: ...

    # Saying.

    def say(self, private: bool = False, event: bool = False) -> Voice:
        """Begins a line. It ends at the next, or with the frame."""

    def tell_focus(self, with_title: bool = False, cue: bytes = b"") -> None: ...
    def tell_focus_later(self) -> None:
        """After the picture has gone out, even though the press has had an answer."""

    def show_said(self) -> None:
        """Puts the line that is being said over the screen, until the next press."""

    def refuse(self, reason: bytes) -> None: ...
    def warn(self, warning: int) -> None: ...
    def play_music(self, music: bytes) -> None: ...
    def skip_events(self, skips: bool) -> None: ...
    def is_silent(self) -> bool: ...
    def policy(self) -> int:
        """Who sees and hears: the bits of `audio.voice`."""

    # Drawing.

    def redraw(self) -> None:
        """For a change that no press caused."""

    def animate(self, milliseconds: int) -> None:
        """Draws the screen whole at every frame, until the time is up or a button is pressed."""

    def progress(self) -> int:
        """Of that animation, from 0 to `motion.DONE`."""

    # Buttons.

    def has(self, button: int) -> bool: ...
    def is_repeat(self) -> bool:
        """Whether the press is that of an arrow which is still held."""

    def step(self, index: int, count: int, button: int, edge: bytes = ...) -> int:
        """Moves through a list. It stops at an end and says so; a fresh press then goes round."""

    def ignore_stray_a(self) -> None:
        """One tap of A too many must not draw a card or dismiss a result."""

    # Keeping.

    def changed(self) -> None:
        """Something that is saved has changed."""

    def senses_changed(self) -> None:
        """So has something that the policy depends on."""

    def save(self) -> None: ...
    def defer(self, job: Callable[[], None]) -> None:
        """Runs it between frames, where it may allocate. Binding a method allocates: keep it."""

    def seed(self) -> int: ...
