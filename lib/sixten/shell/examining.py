"""Whether a file from outside is a whole save, and whose. The web page asks before it loads one."""

from sixten.base import units
from sixten.shell.opening import restore
from sixten.storage import envelope, fields
from sixten.storage.save import Save
from sixten.ui.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten.storage.save import Sections
    from sixten.ui.ports import Listing, Platform

_SETTINGS = "settings"


class _OneFile:
    """A folder in which every save is that file, and nothing can be changed."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def read(self, name: str) -> "bytes | None":
        return self._data if name.endswith(".sav") else None

    def write(self, name: str, parts: "tuple[bytes, ...]", must_stop: object = None) -> None:
        pass

    def rename(self, old: str, new: str) -> None:
        pass


def _is_whole(platform: "Platform", folder: str, sections: "Sections") -> bool:
    """Opens it on a host of its own, so that the console in play is left alone."""
    host = Host(platform, bytearray(1024))
    if not folder:
        return fields.fill(host.settings, host.settings.SAVED, sections.get(_SETTINGS))
    return restore(units.load("sixten.games." + folder + ".match").open_match(host), sections)


def open_part(
    platform: "Platform", games: "tuple[Listing, ...]", data: bytes, claim: str
) -> "tuple[str, str]":
    """The save's name, and why it is refused, if it is. `claim` is the name that it came under."""
    version = envelope.version_of(data)
    if version == envelope.DAMAGED:
        return "", "damaged"
    if version > envelope.VERSION:
        return "", "newer"
    folders = {game[1]: game[0] for game in games}
    folders[_SETTINGS] = ""
    refusal = "foreign"
    for name, folder in folders.items():
        for sections in Save(_OneFile(data), name).offers():
            if _is_whole(platform, folder, sections):
                return name, "misnamed" if claim != name and claim in folders else ""
            refusal = "damaged"
    return "", refusal
