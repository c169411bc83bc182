"""The menu of the console's settings."""

from sixten.shell import settings, sounds
from sixten.shell.menu import Choice, Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.shell.console import Console


def settings_menu(console: "Console") -> Menu:
    values = console.settings.values
    earphone = Choice(b"Earphone", values, settings.EARPHONE, (b"Out", b"In"))
    earphone.shown = console.platform.has_earphone
    minutes = (b"1 minute", b"2 minutes", b"5 minutes", b"15 minutes", b"1 hour")
    items = [
        Choice(b"Sound", values, settings.SOUND, (b"Off", b"Quiet", b"Loud")),
        Choice(b"Play by ear", values, settings.BY_EAR),
        Choice(b"Large print", values, settings.LARGE_PRINT),
        Choice(b"Speed", values, settings.SPEED, (b"Slow", b"Normal", b"Fast")),
        Choice(b"Brightness", values, settings.BRIGHTNESS, low=1, high=4),
        Choice(b"Screen", values, settings.TURNED, (b"Upright", b"Turned")),
        Choice(b"Sleep after", values, settings.SLEEP, minutes),
        Item(b"Self-test", console.chores.self_test, b"Start"),
        earphone,
    ]
    return Menu(console, (b"Settings", sounds.SETTINGS), items)
