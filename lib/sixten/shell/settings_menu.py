"""The menu of the console's settings."""

from sixten.audio import sounds
from sixten.text import common
from sixten.ui.host import Host
from sixten.ui.menu import Choice, Item, Menu


class _Volume(Choice):
    def set_place(self, host: Host, place: int) -> None:
        super().set_place(host, place)
        host.voice.answer_press(host.stack.audience)  # its click, at the new volume


class _ByEar(Choice):
    def set_place(self, host: Host, place: int) -> None:
        host.settings.set_ear(place)
        super().set_place(host, place)


def open_screen(host: Host, subject: object) -> Menu:
    settings = host.settings
    items: list[Item] = [
        _Volume(common.SOUND, settings, "sound", common.VOLUMES),
        _ByEar(common.BY_EAR, settings, "by_ear"),
        Choice(common.LARGE_PRINT, settings, "large_print"),
        Choice(common.SPEED, settings, "speed", common.SPEEDS),
        Choice(common.SPEECH, settings, "speech", common.TONES_OR_SPEECH),
        Choice(common.RATE, settings, "rate", common.SPEEDS),
        Choice(common.BRIEF, settings, "brief"),
        Choice(common.MUSIC, settings, "music"),
        Choice(common.REMARKS, settings, "remarks"),
        Choice(common.LESS_MOTION, settings, "less_motion"),
        Choice(common.BRIGHTNESS, settings, "brightness", low=1, high=4),
        Choice(common.SCREEN, settings, "turned", common.WAYS_UP),
        Choice(common.SLEEP, settings, "sleep", common.SLEEP_TIMES),
    ]
    if host.platform.has_earphone:
        items.append(Choice(common.EARPHONE, settings, "earphone", common.OUT_IN))
    items.append(Item(common.FIND_THE_BUTTONS, "sixten.shell.finding", common.PLAY))
    items.append(Item(common.SELF_TEST, "sixten.shell.self_test", common.START))
    items.append(Item(common.TURN_OFF, host.turn_off, common.TURN_OFF[0]))
    return Menu(host, common.SETTINGS, sounds.SETTINGS, items, True)
