"""The device's file system, compiled with mpy-cross."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from sixten.games.listing import GAMES
from sixten_tools.build.linker import Linker, source_text
from sixten_tools.build.slimming import slim
from sixten_tools.errors import UserError
from sixten_tools.paths import BOARD, CORE
from sixten_tools.pinmap import PinMap

PIN_MAP = "lib/sixten_board/pins.toml"  # so that an upgrade can keep the wiring
_NOT_SHARED = ("__init__", "const", "native", "ports", "practice")


def entries() -> dict[str, list[str]]:
    """The modules on the device, each before any that needs it, with what else each must hold."""
    drivers = ("wiring", "buttons", "display", "piezo", "power", "firmware")
    shared = [
        ".".join(path.relative_to(CORE.parent).with_suffix("").parts)
        for path in sorted([*CORE.glob("base/*.py"), *CORE.glob("shell/*.py")])
        if path.stem not in _NOT_SHARED
    ]
    return {
        **{f"sixten_board.{name}": [] for name in drivers},
        "sixten.shell.self_test": [],
        # All that is left of the shell, so that no game has to be loaded for another's sake.
        "sixten.shell.match": shared,
        "sixten.shell.practice": [],
        **{f"sixten.{game[0]}.match": [] for game in GAMES},
    }


def linked_sources(pins: PinMap) -> dict[str, str]:
    def read_source(module: str) -> str | None:
        if module == "sixten_board.wiring":
            return pins.module_text()
        path = (
            BOARD if module.startswith("sixten_board") else CORE.parent
        ) / f"{module.replace('.', '/')}.py"
        # Where file names ignore case, the class Rng would pass for the module rng.
        return path.read_text(encoding="utf-8") if module.islower() and path.is_file() else None

    linker = Linker(read_source)
    trees = {entry: linker.link(entry, also) for entry, also in entries().items()}
    slim(trees)
    return {entry: source_text(tree) for entry, tree in trees.items()}


def compile_module(name: str, source: str) -> bytes:
    """Plain bytecode, which any MicroPython from 1.19 loads. Line numbers would cost heap."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "module.py"
        path.write_text(source, encoding="utf-8")
        command = [mpy_cross.mpy_cross, "-O3", "-s", name, str(path)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            raise UserError(f"{name} does not compile: {' '.join(result.stderr.split())}")
        return path.with_suffix(".mpy").read_bytes()


def device_files(pins: PinMap) -> dict[str, bytes]:
    """By path on the device. `main.py` is last, so that it is copied last."""
    files = {
        f"lib/{name.replace('.', '/')}.mpy": compile_module(name, source)
        for name, source in linked_sources(pins).items()
    }
    return files | {PIN_MAP: pins.text.encode(), "main.py": (BOARD / "main.py").read_bytes()}
