"""`sixten build`: writes the device's files into a folder."""

from pathlib import Path

from sixten_tools.build.command import device_files
from sixten_tools.errors import UserError
from sixten_tools.pinmap import PinMap

OUR_FOLDERS = ("lib/sixten", "lib/sixten_board")
_MAIN_BEGINS = b'"""Sixten\'s main.py.'


def is_our_main(start: bytes) -> bool:
    """From its first bytes. One that was cut short counts too."""
    return _MAIN_BEGINS.startswith(start[: len(_MAIN_BEGINS)])


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def build(folder: Path, pins: PinMap) -> str:
    """Other files in the folder stay, but for our own modules from an earlier build."""
    main = folder / "main.py"
    if main.is_file() and not is_our_main(main.read_bytes()):
        raise UserError(f"{main} is not Sixten's; build into another folder")
    files = device_files(pins)
    for ours in OUR_FOLDERS:
        for stale in (folder / ours).rglob("*.mpy"):
            stale.unlink()
    write_files(files, folder)
    return f"Built {len(files)} files, {sum(map(len, files.values())) // 1024} KB, in {folder}"
