"""The menu of the console's settings."""

from sixten.audio import sounds
from sixten.text import phrases
from sixten.ui.menu import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.ports import Platform
    from sixten.ui.host import Host


class _SettingsMenu(Menu):
    explains = True


def open_screen(host: "Host", platform: "Platform") -> Menu:
    settings = host.settings
    items: list[Item] = [
        Choice(phrases.SOUND, settings, "sound", phrases.VOLUMES),
        Choice(phrases.BY_EAR, settings, "by_ear"),
        Choice(phrases.LARGE_PRINT, settings, "large_print"),
        Choice(phrases.SPEED, settings, "speed", phrases.SPEEDS),
        Choice(phrases.SPEECH, settings, "speech", phrases.TONES_OR_SPEECH),
        Choice(phrases.RATE, settings, "rate", phrases.SPEEDS),
        Choice(phrases.BRIEF, settings, "brief"),
        Choice(phrases.MUSIC, settings, "music"),
        Choice(phrases.REMARKS, settings, "remarks"),
        Choice(phrases.LESS_MOTION, settings, "less_motion"),
        Choice(phrases.BRIGHTNESS, settings, "brightness", low=1, high=4),
        Choice(phrases.SCREEN, settings, "turned", phrases.WAYS_UP),
        Choice(phrases.SLEEP, settings, "sleep", phrases.SLEEP_TIMES),
    ]
    if platform.has_earphone:
        items.append(Choice(phrases.EARPHONE, settings, "earphone", phrases.OUT_IN))
    items.append(Item(phrases.SELF_TEST, "sixten.shell.self_test", phrases.START, platform))
    items.append(Item(phrases.TURN_OFF, host.turn_off, phrases.TURN_OFF[0]))
    return _SettingsMenu(host, (phrases.SETTINGS, sounds.SETTINGS), items)
