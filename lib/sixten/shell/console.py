"""The console: `frame` turns a press into a picture and sound, and `work` does what allocates."""

from sixten.audio import sounds
from sixten.base.buttons import BUTTON, HELD, MENU, WRITTEN, A
from sixten.base.gate import ROOM
from sixten.shell.art import music
from sixten.shell.idle import Idle
from sixten.shell.loader import Loader
from sixten.shell.slots import Slots
from sixten.text import common
from sixten.ui import warnings
from sixten.ui.chores import NO_GAME
from sixten.ui.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.ui.ports import Listing, Platform


class Console:
    def __init__(
        self, platform: "Platform", picture: bytearray, games: "tuple[Listing, ...]", is_safe: bool
    ) -> None:
        host = self.host = Host(platform, picture)
        self.slots = Slots(host, games, is_safe)
        self.loader = Loader(host, self.slots)
        self.idle = Idle(host, self.slots)
        self.has_drawn = False  # in the last frame
        self._skips_tick = False  # after a press or a load, the picture comes first
        self._ear_was_turned_on = self._tune_is_due = False
        self._game_to_resume = NO_GAME
        host.go_home()
        if is_safe:
            self.loader.looks_ahead = False
            host.warn(warnings.SAFE_START)

    def greet(self) -> None:
        """The tune waits until the first game on Home is loaded, which would stretch its notes."""
        self._tune_is_due = not self.host.settings.by_ear
        self.idle.rest_now()

    def frame(self, press: int, elapsed: int) -> int:
        """Up to the picture. Returns the milliseconds that may pass before the next frame."""
        host, idle = self.host, self.idle
        stack, painter, chores = host.stack, host.painter, host.chores
        if host.keys.ignore_a_ms:
            host.keys.ignore_a_ms = max(0, host.keys.ignore_a_ms - elapsed)
        if press & WRITTEN:
            self._write_cell(press ^ WRITTEN)
        elif press & HELD:  # it first came as a short press of MENU: undo that, and turn off
            stack.go_to_mark()
            host.teller.set_new(False)
            host.wants_off = True
        elif press and not idle.is_falling_asleep:
            self._press(press)
        self._skips_tick |= press != 0
        if self._skips_tick and not (idle.is_falling_asleep or host.wants_off):
            self._announce(True)  # before all else, for the sake of its first tone
        # Three dots for a game, and for a deal whose parts may still have to be loaded.
        self.has_drawn = press != 0 and (
            chores.game != NO_GAME or (chores.job is not None and not idle.has_prepared)
        )
        if self.has_drawn:
            painter.paint_wait()
        wait = idle.tick(elapsed, press != 0 or painter.has_moved)
        painter.has_moved = False
        if self._skips_tick:
            self._skips_tick = False
            wait = 0
        else:
            wait = min(wait, painter.tick(elapsed))
            if not (idle.is_falling_asleep or self.loader.is_due()):
                self._announce(False)
                if not chores.is_loading:
                    wait = min(wait, idle.reminder.tick(elapsed), stack.top.tick(elapsed))
                    self._announce(False)
        if painter.is_stale and not chores.is_loading:
            self.has_drawn = True
            self.paint()
            wait = 0
        return wait

    def paint(self) -> None:
        stack, activity = self.host.stack, self.slots.activity
        stand_in = activity.public_screen if activity else stack.vacant
        self.host.painter.paint(stack.top, stack.audience, stand_in)

    def finish_frame(self) -> int:
        """After the picture has gone out: the words. Returns as `frame` does."""
        self.loader.may_open_voice = True
        if not self.idle.is_falling_asleep:
            self._announce(False)
        chores, voice = self.host.chores, self.host.voice
        if chores.saves_before_words and voice.tunes.is_silent():
            chores.saves_before_words = False
            chores.save(True)
        has_work = self.has_work()
        wait = voice.finish(not (has_work or chores.saves_before_words))
        return 0 if has_work else wait

    def has_work(self) -> bool:
        """The voice waits for the picture, which it would delay by 100 ms."""
        chores, loader = self.host.chores, self.loader
        is_due = chores.save_is_due or chores.is_loading or self.idle.may_prepare
        return is_due or (loader.may_open_voice and loader.is_due())

    def work(self) -> None:
        """Does one piece. It allocates."""
        host = self.host
        host.voice.interrupt()
        host.stack.forget_closed()
        self.idle.may_prepare = self.idle.has_prepared = False
        if host.chores.save_is_due:
            self.loader.save()
        elif self.loader.is_due():
            self.loader.load()
            self._skips_tick = True
        else:
            self.idle.has_prepared = not self.loader.prepare()
        if self._tune_is_due and self.idle.has_prepared:
            self._tune_is_due = False
            if not (host.keys.presses or host.stack.depth):
                host.play_music(music.TITLE)

    def recover(self, game: int, is_again: bool) -> None:
        """After a fault in that game, or in none: offers its last save, unless that led to it."""
        self.loader.looks_ahead = False
        if game != NO_GAME and is_again:
            self.slots.set_aside(game)
            self.host.warn(warnings.SET_ASIDE)
            return
        if game != NO_GAME and self.slots.has_game(game):
            self._game_to_resume = game
        self.host.warn(warnings.FAULT)

    def turn_ear_on(self) -> None:
        self.host.settings.turn_ear_on()
        self.host.chores.mark_unsaved()
        self.host.apply_settings()
        self._ear_was_turned_on = True

    def wake(self) -> None:
        host = self.host
        self.idle.wake()
        host.painter.canvas.clear()  # the last picture may show a hand
        host.painter.begin_screen()
        host.voice.begin(ROOM).accent(sounds.CLICK).say(common.ON)
        host.teller.set_new(True)

    # For a console in a web page, between frames.

    def suspend(self) -> None:
        """Falls silent, pauses a game, and saves at once."""
        host, activity = self.host, self.slots.activity
        while host.chores.is_loading:
            self.work()
        host.voice.cut()
        host.play_music(b"")
        if activity and host.stack.in_play and host.stack.find(activity.pause_screen) < 0:
            activity.pause()
        self.slots.save()

    def is_saved(self) -> bool:
        return not (self.host.chores.is_unsaved or self.slots.is_failing)

    def open_link(self, name: str, code: int) -> None:
        """Opens the game that has that save, and gives it the code."""
        self.loader.open_link([game[1] for game in self.slots.games].index(name), code)

    def prefer_less_motion(self, prefers: bool = True) -> None:
        self.host.painter.prefers_less_motion = prefers

    def _press(self, press: int) -> None:
        host = self.host
        keys, screen, button = host.keys, host.stack.top, press & BUTTON
        host.voice.answer_press(host.stack.audience)
        if not host.stack.depth:
            host.play_music(b"")  # the opening tune, under which nothing is loaded ahead
        keys.note(press)
        self.idle.may_be_undone = button == MENU
        if button == A and host.painter.has_more:
            host.painter.turn_page()
            host.teller.begin().say(common.MORE)
            return
        has_hurried = host.painter.pressed()
        host.stack.mark()
        is_stray_a = button == A and not screen.runs_by_itself and (has_hurried or keys.ignore_a_ms)
        if button == MENU and not screen.takes_menu:
            self._press_menu()
        elif not is_stray_a:
            keys.ignore_a_ms = 0
            screen.press(button)
        elif not has_hurried:
            keys.refuse_a()
            host.teller.set_new(screen.is_warning)  # the press cut it short, so it is said again
        if not host.voice.has_begun:
            host.teller.tell_focus_later()

    def _write_cell(self, cell: int) -> None:
        host = self.host
        if host.stack.top.takes_cells and not self.idle.is_falling_asleep:
            host.voice.answer_press(host.stack.audience)
            host.keys.note(0)
            host.painter.pressed()
            host.stack.top.write_cell(cell)
            if not host.voice.has_begun:
                host.teller.tell_focus_later()

    def _press_menu(self) -> None:
        """Pauses a game, or comes back to it from any depth of the pause menu."""
        stack, activity = self.host.stack, self.slots.activity
        if not (stack.in_play and activity):
            self.host.go_home()
        elif stack.find(activity.pause_screen) < 0:
            activity.pause()
        else:
            stack.depth = stack.find(activity.pause_screen)
            stack.pop()

    def _announce(self, may_wait: bool) -> None:
        """Says what is due. With `may_wait`, words that have no tones wait for the picture.

        Nothing is said while the voice is being opened, or the words would come as tones.
        """
        host = self.host
        if self.loader.is_due():
            return
        if self._ear_was_turned_on:
            self._ear_was_turned_on = False
            host.painter.post(host.voice.begin(ROOM).signal(sounds.EAR).say(common.EAR_IS_ON))
            if not host.is_first_hearing():
                host.voice.begin(ROOM).say(common.BUTTONS_EXPLAINED)
        if host.warnings and not host.stack.top.is_warning:
            host.stack.open("sixten.shell.alerts", self._game_to_resume)
        while not host.chores.is_loading and host.teller.catch_up(may_wait):
            pass
