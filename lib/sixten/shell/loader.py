"""Brings a game, a screen or the voice into memory between frames, and keeps room for a save."""

from sixten.base import units
from sixten.base.const import const
from sixten.shell.slots import NOT_TRIED, READ, Slots
from sixten.storage.fields import never
from sixten.ui import warnings
from sixten.ui.chores import NO_GAME
from sixten.ui.host import Host

_OPENING = "sixten.shell.opening"
_NO_LINK = const(-1)
_LOADS_A_COLLECTION = const(4)  # for a player who never rests; the voice leaves no room for it


class Loader:
    def __init__(self, host: Host, slots: Slots) -> None:
        self.may_open_voice = False  # not until the top screen has been drawn
        self.looks_ahead = True  # not after a fault, which it might bring back with nothing pressed
        self._host = host
        self._slots = slots
        self._speech_has_failed = False
        self._link = _NO_LINK
        self._loads = 0  # since the heap was collected
        self._is_strewn = False  # a game has been dealt or resumed since then

    def is_due(self) -> bool:
        host = self._host
        speech = host.voice.speech
        if speech:
            return host.chores.is_loading or not host.wants_speech or speech.is_damaged()
        return host.chores.is_loading or (host.wants_speech and not self._speech_has_failed)

    def is_voice_next(self) -> bool:
        host = self._host
        is_wanted = host.wants_speech and not (host.voice.speech or self._speech_has_failed)
        return self.may_open_voice and is_wanted

    def open_link(self, game: int, code: int) -> None:
        self._link = code
        self._host.chores.open_game(game, False)

    def load(self) -> None:
        host, slots = self._host, self._slots
        chores, stack = host.chores, host.stack
        if not chores.is_loading:
            self._change_speech()
            return
        overlay, subject, job = chores.overlay, chores.subject, chores.job
        game = chores.game
        chores.clear()
        if self._loads >= (1 if host.voice.speech else _LOADS_A_COLLECTION):
            self.collect()
        self._loads += 1
        if job:
            job(host.platform.seed())
        elif game != NO_GAME:
            self._open_game(game, chores.continues)
        elif overlay:
            self._open_overlay(overlay, subject, chores.replaces)
        self._is_strewn |= stack.in_play and not overlay
        if stack.top.needs_sound and not host.platform.is_pressed():
            self.may_open_voice = False  # its picture need not wait for the voice, but a press must
        if stack.top is stack.vacant and not chores.is_loading:
            self._open_overlay("sixten.shell.home", slots, True)
        if stack.in_play and host.settings.last_game != slots.loaded:
            host.settings.last_game = slots.loaded
            chores.mark_unsaved()

    def prepare(self) -> bool:
        """One piece of the work that the next press may need. False when there was none left.

        Each is followed by a collection. Otherwise what stays would be strewn over the whole heap,
        and leave no gap as large as a save.
        """
        if self._loads:
            self.collect()
            return True
        if not self.looks_ahead:
            return False
        names = self._host.stack.top.ahead()
        game = self._slots.game_of(names)
        has_worked = game != NO_GAME and self._prepare_game(game)
        self._loads = int(has_worked or units.prepare(self._overlays_ahead(names, game)))
        return self._loads > 0

    def collect(self) -> None:
        self._loads = 0
        self._host.platform.collect()
        if self._is_strewn and self._slots.activity:
            self._slots.activity.compact()
            self._host.platform.collect()
        self._is_strewn = False

    def save(self) -> None:
        """It needs a gap of its own size in the heap, and all else makes way for that."""
        host = self._host
        must_stop = host.platform.is_pressed if host.chores.save_can_wait else never
        units.let_go()
        self.collect()
        try:
            self._slots.save(must_stop)
        except MemoryError:
            if not host.voice.is_silent():
                host.teller.tell_focus_later()  # the words that wait are lost with the voice
            host.voice.set_speech(None)  # it is opened again as the next piece of work
            self.collect()
            self._slots.save()
        self._loads = _LOADS_A_COLLECTION  # it leaves that much behind
        if host.chores.save_can_wait and not must_stop():
            self.collect()

    def _prepare_game(self, game: int) -> bool:
        """Its code, its objects or its save, whichever is next. False when none is left."""
        slots = self._slots
        if game != slots.loaded:
            if not slots.can_be_saved():
                return False
            slots.make_room_for(game)
            units.load(slots.module(game))
        elif slots.activity or (slots.prepared and slots.reading_ahead != NOT_TRIED):
            return False
        elif not slots.prepared:
            slots.prepared = slots.new_activity()
        else:
            units.borrow(_OPENING).fill_ahead(slots)
        return True

    def _overlays_ahead(self, names: "tuple[str, ...]", game: int) -> "tuple[str, ...]":
        """Those that the top screen names, or else those that its game would borrow."""
        stack, slots = self._host.stack, self._slots
        activity = slots.activity or slots.prepared
        if game == NO_GAME:
            # A screen between Home and the table, with nothing else to open, may be about to deal.
            if names or stack.in_play or not (stack.depth and slots.activity):
                return names
        elif game != slots.loaded or not activity:
            return ()
        elif not slots.has_game(game):
            return (activity.front,)
        parts: tuple[str, ...] = getattr(units.load(slots.module(slots.loaded)), "PARTS", ())
        return parts

    def _change_speech(self) -> None:
        host = self._host
        voice = host.voice
        is_damaged = voice.speech is not None and voice.speech.is_damaged()
        voice.set_speech(None)
        self.collect()
        if host.wants_speech and not is_damaged:
            voice.set_speech(host.platform.open_speech())
        if host.wants_speech and not voice.speech:
            self._speech_has_failed = True
            if not host.stack.top.needs_sound:
                host.warn(warnings.NO_VOICE)
        host.apply_settings()

    def _open_overlay(self, overlay: str, subject: object, replaces: bool) -> None:
        stack = self._host.stack
        units.let_go(overlay)
        screen = units.borrow(overlay).open_screen(self._host, subject)
        (stack.replace if replaces else stack.push)(screen)
        stack.mark()

    def _open_game(self, game: int, continues: bool) -> None:
        host, slots = self._host, self._slots
        host.go_home()
        host.stack.forget_closed()
        if game != slots.loaded:
            slots.make_room_for(game)
            units.load(slots.module(game))
            self.collect()
        if slots.reading_ahead == READ and not slots.activity:
            slots.suspect = game
            slots.activity = slots.new_activity()
        activity = slots.activity or units.borrow(_OPENING).open_part(host, slots)
        if continues and activity.book.has_game:
            host.chores.clear()  # Home is not needed after all
            activity.resume()
        else:
            host.go_home()  # the save may have turned out to hold no game
            host.stack.open(activity.front, activity)
            if self._link != _NO_LINK:
                activity.open_link(self._link)
        self._link = _NO_LINK
