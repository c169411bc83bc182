"""`sixten build`: writes the device's files into a folder."""

from contextlib import suppress
from pathlib import Path

from sixten_tools.build.command import device_files
from sixten_tools.device import ownership, voice
from sixten_tools.device.ownership import RECORD, STAGED, VOICE, VOICE_RECORD
from sixten_tools.errors import UserError
from sixten_tools.pinmap import PinMap


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _inventory(folder: Path) -> ownership.Inventory:
    found = {
        path.relative_to(folder).as_posix(): path
        for place in ownership.PLACES
        for path in (folder / place, *(folder / place).rglob("*"))
    }
    files = {name: path.read_bytes() for name, path in found.items() if path.is_file()}
    return ownership.Inventory(
        hashes={name: ownership.digest(data) for name, data in files.items()},
        folders={name for name, path in found.items() if path.is_dir()},
        names={path.name for path in folder.glob("*")},
        records=[files.get(name, b"") for name in ownership.RECORDS],
    )


def build(folder: Path, pins: PinMap, with_voice: bool = True) -> str:
    main = folder / "main.py"
    if main.is_file() and not ownership.is_our_main(main.read_bytes()):
        raise UserError(f"{main} is not Sixten's; build into another folder")
    files = device_files(pins)
    files[RECORD] = ownership.record(files)
    if with_voice and (data := voice.shipped()):
        files |= {VOICE: data, VOICE_RECORD: ownership.record({VOICE: data})}
    plan = ownership.plan(_inventory(folder), files)
    write_files({name + STAGED: data for name, data in plan.changed.items()}, folder)
    for notice in plan.notices():
        print(notice)
    for name in plan.stale:
        (folder / name).unlink()
    for name in plan.stale_folders:
        with suppress(OSError):  # it may hold what we did not list, such as a broken link
            (folder / name).rmdir()
    for old, new in [*plan.kept.items(), *((name + STAGED, name) for name in plan.changed)]:
        (folder / old).replace(folder / new)
    return f"Built {len(files)} files, {sum(map(len, files.values())) // 1024} KB, in {folder}"
