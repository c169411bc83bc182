"""The console: `frame` turns a press into a picture and sound, and `work` does what allocates."""

from sixten.audio import sounds
from sixten.base import units
from sixten.base.buttons import HELD
from sixten.shell.art import music
from sixten.shell.deferred import NO_GAME, SET_UP
from sixten.shell.idle import Idle
from sixten.shell.slots import Slots
from sixten.shell.stage import Stage
from sixten.text import phrases
from sixten.ui import warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Listing, Platform


class Console:
    def __init__(
        self, platform: "Platform", picture: bytearray, games: "tuple[Listing, ...]", is_safe: bool
    ) -> None:
        stage = self.stage = Stage(platform, picture)
        self.slots = Slots(stage, platform, games, is_safe)
        self.idle = Idle(stage)
        self.has_drawn = False  # in the last frame
        self._platform = platform
        self._has_shown = self._speech_has_failed = self._ear_was_toggled = False
        self._speech_is_put_off = False
        self._link = -1
        self._game_to_resume = NO_GAME
        stage.go_home()
        if is_safe:
            stage.warn(warnings.SAFE_START)

    def greet(self) -> None:
        if not self.stage.settings.by_ear:
            self.stage.play_music(music.TITLE)

    def frame(self, press: int, elapsed: int) -> int:
        """Up to the picture. Returns the milliseconds that may pass before the next frame."""
        stage, idle = self.stage, self.idle
        stage.count_time(elapsed)
        if press & HELD:
            stage.undo_press()
            self._turn_off()
        elif press and not idle.is_falling_asleep:
            stage.press(press)
            self._announce(True)  # before all else, for the sake of its first tone
        wait = idle.tick(elapsed, press != 0 or stage.has_moved)
        if stage.wants_off or stage.has_moved:
            if stage.wants_off:
                self._turn_off()
            stage.take_news()
        if press:  # a new screen gets its first tick in a frame of its own
            wait = 0
        else:
            wait = min(wait, stage.painter.tick(elapsed))
            if not (idle.is_falling_asleep or self._is_loading()):
                self._announce(False)
                if not stage.deferred.is_loading:
                    wait = min(wait, stage.screen.tick(elapsed))
                    self._announce(False)
        self.has_drawn = stage.painter.is_stale and not stage.deferred.is_loading
        if self.has_drawn:
            screen = stage.screen
            stage.painter.paint(screen, stage.match.screens.stand_in if stage.match else screen)
            wait = 0
        return wait

    def finish_frame(self) -> int:
        """After the picture has gone out: the words. Returns as `frame` does."""
        stage = self.stage
        self._has_shown = True
        if not self.idle.is_falling_asleep:
            self._announce(False)
        has_work = self.has_work()
        # Another frame follows one that drew at once, so decoding need not make that one longer.
        self._speech_is_put_off = self.has_drawn and not self._speech_is_put_off
        wait = stage.voice.finish(not has_work, self._speech_is_put_off)
        return 0 if has_work else wait

    def has_work(self) -> bool:
        """The voice is not opened until the first picture is out."""
        deferred = self.stage.deferred
        return (
            deferred.save_is_due or deferred.is_loading or (self._has_shown and self._is_loading())
        )

    def wants_speech(self) -> bool:
        """Whether the next work will open the voice."""
        return self._has_shown and self._lacks_wanted_speech()

    def work(self) -> None:
        """Does one piece. It allocates."""
        stage = self.stage
        deferred = stage.deferred
        stage.voice.interrupt()
        stage.stack.forget_closed()
        overlay, subject, game, job = (
            deferred.overlay,
            deferred.subject,
            deferred.game,
            deferred.job,
        )
        if deferred.save_is_due:
            self._save()
        elif not deferred.is_loading:
            self._change_speech()
        else:
            deferred.clear()
            if job:
                job()
            elif game != NO_GAME:
                self._open_game(game, overlay)
            elif overlay:
                self._open_overlay(overlay, subject, deferred.replaces)
            if stage.screen is stage.stack.vacant and not deferred.is_loading:
                self._open_overlay("sixten.shell.home", self.slots, True)
        if stage.in_play and stage.settings.last_game != self.slots.loaded:
            stage.settings.set_last_game(self.slots.loaded)
            stage.changed()

    def recover(self, game: int, is_again: bool) -> None:
        """After a fault in that game, or in none: offers its last save, unless that led to it."""
        if game != NO_GAME and is_again:
            self.slots.set_aside(game)
            self.stage.warn(warnings.SET_ASIDE)
            return
        if game != NO_GAME and self.slots.has_game(game):
            self._game_to_resume = game
        self.stage.warn(warnings.FAULT)

    def toggle_ear(self) -> None:
        self.stage.settings.toggle_ear()
        self.stage.changed()
        self.stage.senses_changed()
        self._ear_was_toggled = True

    def wake(self) -> None:
        stage = self.stage
        self.idle.wake()
        stage.painter.dismiss()
        stage.say().accent(sounds.CLICK).add(phrases.ON)
        stage.announce_again()
        if stage.in_play and stage.match:
            stage.match.cover_up()

    # For a console in a web page, between frames.

    def suspend(self) -> None:
        """Falls silent, pauses a game, and saves at once."""
        stage = self.stage
        while stage.deferred.is_loading:
            self.work()
        stage.voice.cut()
        stage.play_music(b"")
        if stage.in_play and stage.match and stage.stack.find(stage.match.screens.pause) < 0:
            stage.push(stage.match.screens.pause)
        self._save()

    def is_saved(self) -> bool:
        return not (self.stage.is_unsaved or self.slots.is_failing)

    def open_bottle(self, code: int) -> None:
        """Opens the first game's set-up, and gives it the code."""
        self._link = code
        self.stage.deferred.open_game(0, SET_UP)

    def prefer_less_motion(self, prefers: bool = True) -> None:
        self.stage.prefer_less_motion(prefers)

    def _is_loading(self) -> bool:
        speech = self.stage.voice.speech
        if speech and (not self.stage.wants_speech or speech.is_damaged()):
            return True
        return self.stage.deferred.is_loading or self._lacks_wanted_speech()

    def _lacks_wanted_speech(self) -> bool:
        return self.stage.wants_speech and not (self.stage.voice.speech or self._speech_has_failed)

    def _announce(self, may_wait: bool) -> None:
        """Not while the voice is being opened, or the words would come as tones."""
        stage = self.stage
        if self._is_loading():
            return
        if self._ear_was_toggled:
            self._ear_was_toggled = False
            self._tell_of_ear()
        if stage.warnings and not stage.screen.is_warning:
            stage.open("sixten.shell.alerts", self._game_to_resume)
        stage.announce(may_wait)

    def _tell_of_ear(self) -> None:
        stage = self.stage
        is_on = stage.settings.by_ear
        voice = stage.say().signal(sounds.EAR if is_on else sounds.OFF)
        stage.painter.post(voice.add(phrases.EAR_IS_ON if is_on else phrases.EAR_IS_OFF))
        if is_on:
            stage.say().add(phrases.BUTTONS_EXPLAINED)

    def _turn_off(self) -> None:
        if self.slots.is_failing:
            self.stage.changed()  # one more try
        self.idle.turn_off()

    def _save(self) -> None:
        self.stage.deferred.save(False)
        self.stage.set_saved()
        self.slots.save()
        self._platform.collect()

    def _change_speech(self) -> None:
        stage = self.stage
        speech = stage.voice.speech
        is_damaged = speech is not None and speech.is_damaged()
        stage.voice.set_speech(None)
        self._platform.collect()
        if stage.wants_speech and not is_damaged:
            stage.voice.set_speech(self._platform.open_speech())
        if stage.wants_speech and not stage.voice.speech:
            self._speech_has_failed = True
            if not stage.screen.needs_sound:
                stage.warn(warnings.NO_VOICE)
        stage.senses_changed()

    def _open_overlay(self, overlay: str, subject: object, replaces: bool) -> None:
        stage = self.stage
        if self._has_shown:  # at power-up there is nothing to free, and no time to lose
            self._platform.collect()
        screen = units.borrow(overlay).open_screen(stage, subject)
        (stage.replace if replaces else stage.push)(screen)
        stage.stack.mark()

    def _open_game(self, game: int, overlay: str) -> None:
        stage = self.stage
        stage.go_home()
        stage.stack.forget_closed()
        match = stage.match if game == self.slots.loaded else None
        if not match:
            self.slots.make_room_for(game)
            match = units.borrow("sixten.shell.opening").open_part(stage, self.slots)
        if not overlay and match.is_playing:
            match.resume()
        else:
            stage.go_home()  # the save may have turned out to hold no game
            stage.open(match.set_up, match)
            if self._link >= 0:
                match.open_link(self._link)
        self._link = -1
