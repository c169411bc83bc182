"""A console with no board under it, quick enough to open thousands of saves.

It also runs on MicroPython, where `more` opens each of the cases in /cases.json.
"""

import json
from binascii import a2b_base64

from sixten.games.listing import GAMES
from sixten.shell.console import Console
from sixten.shell.slots import sections_of

FOLDERS = [game[0] for game in GAMES]


class Platform:
    button_pins = (0,) * 8
    has_earphone = False

    def __init__(self, contents):
        self.files, self.contents = self, contents

    def read(self, name):
        return self.contents.get(name)

    def write(self, name, parts, must_stop=None):
        self.contents[name] = b"".join(parts)

    def rename(self, old, new):
        self.contents[new] = self.contents.pop(old)

    def is_pressed(self):
        return False

    def collect(self):
        pass

    def wake_speaker(self):
        pass

    def narrate(self, line, private_to):
        pass

    def forget_narration(self):
        pass

    def open_speech(self):
        pass


def started(files):
    return Console(Platform(files), bytearray(1024), GAMES, False)


def opened(folder, files):
    """The warnings' mask and the game's sections, once any repair has been written to `files`."""
    console = started(files)
    console.host.chores.open_game(FOLDERS.index(folder), True)
    console.work()
    if console.host.chores.save_is_due:
        console.work()
    return console.host.warnings, sections_of(console.slots.activity.book)


_cases = []


def more():
    if not _cases:
        with open("/cases.json") as file:
            _cases.extend(json.load(file))
    folder, files = _cases.pop(0)
    print(json.dumps(opened(folder, {name: a2b_base64(files[name]) for name in files})))
    return bool(_cases)
