"""`sixten build`: the device's file system, compiled with mpy-cross."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from sixten_tools.errors import UserError
from sixten_tools.paths import BOARD, CORE
from sixten_tools.pinmap import PinMap

OUR_FOLDERS = ("lib/sixten", "lib/sixten_board")
_TYPES_ONLY = {"ports.py"}


def compile_module(source: Path, name: str) -> bytes:
    """Plain bytecode, which any MicroPython from 1.19 loads. Tracebacks show `name`."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "module.mpy"
        command = [mpy_cross.mpy_cross, "-s", name, "-o", str(output), str(source)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            raise UserError(f"{source} does not compile: {' '.join(result.stderr.split())}")
        return output.read_bytes()


def device_files(pins: PinMap) -> dict[str, bytes]:
    """By path on the device. `main.py` is last, so that it is copied last."""
    files = {}
    for package in (CORE, BOARD / "sixten_board"):
        for source in sorted(package.rglob("*.py")):
            if source.name not in _TYPES_ONLY:
                inside = source.relative_to(package)
                target = f"lib/{package.name}/{inside.with_suffix('.mpy').as_posix()}"
                files[target] = compile_module(source, inside.as_posix())
    with tempfile.TemporaryDirectory() as folder:
        wiring = Path(folder) / "wiring.py"
        wiring.write_text(pins.module_text(), encoding="utf-8")
        files["lib/sixten_board/wiring.mpy"] = compile_module(wiring, wiring.name)
    files["main.py"] = (BOARD / "main.py").read_bytes()
    return files


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def build(folder: Path, pins: PinMap) -> str:
    """Other files in the folder stay, but for our own modules from an earlier build."""
    main = folder / "main.py"
    if main.is_file() and b"sixten_board" not in main.read_bytes():
        raise UserError(f"{main} is not Sixten's; build into another folder")
    files = device_files(pins)
    for ours in OUR_FOLDERS:
        for stale in (folder / ours).rglob("*.mpy"):
            stale.unlink()
    write_files(files, folder)
    return f"Built {len(files)} files, {sum(map(len, files.values())) // 1024} KB, in {folder}"
