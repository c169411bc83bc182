"""The frozen samples of saves, and ways to make and spoil others."""

import json
import zlib
from pathlib import Path

from sixten.games.listing import GAMES
from sixten_tools.harness.flash import Flash
from sixten_tools.harness.scenes import DATA

SAMPLES = Path(__file__).parent.parent / "saves"


def save_name(sample):
    """A sample is `VERSION/NAME.sav` or `VERSION/NAME/ANYTHING.sav`."""
    return Path(sample).parts[1].removesuffix(".sav")


def samples(version):
    return sorted(p.relative_to(SAMPLES).as_posix() for p in (SAMPLES / version).rglob("*.sav"))


def sample(name):
    return (SAMPLES / name).read_bytes()


def flash_of(**files):
    """As in `flash_of(dots_sav=data, dots_old=data)`."""
    flash = Flash()
    flash.files = {DATA + name.replace("_", "."): data for name, data in files.items()}
    return flash


def flash_with(*names):
    return flash_of(**{f"{save_name(name)}_sav": sample(name) for name in names})


def with_checksum(body):
    return body + zlib.crc32(body).to_bytes(4, "little")


def sealed(sections):
    """Written from the format's description, and not with the firmware's code."""
    return with_checksum(b"SXTN\x02" + bytes(["game" in sections]) + json.dumps(sections).encode())


def unsealed(data):
    return json.loads(data[6:-4])


def folder_of(name):
    """The folder of the game whose save has that name."""
    return next(game[0] for game in GAMES if game[1] == name)
