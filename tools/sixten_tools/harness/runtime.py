"""Runs board/ on CPython, where its imports find mocks. No module of the process is replaced."""

import builtins
import io
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from sixten.base.const import const
from sixten_tools.harness.chip import (
    ERASE_MS,
    IMPLEMENTATION,
    Chip,
    HardwareError,
    Module,
    Serial,
    modules,
)
from sixten_tools.harness.flash import VOICE_PATH, Flash
from sixten_tools.harness.pwm import add_sound
from sixten_tools.paths import BOARD, CORE
from sixten_tools.pinmap import PinMap

_PACKAGE = "sixten_board"


@cache
def _code(path: Path) -> CodeType:
    return compile(path.read_text(encoding="utf-8"), str(path), "exec")


class Runtime:
    def __init__(self, chip: Chip, serial: Serial, flash: Flash, pins: PinMap, seed: int) -> None:
        self.faults: list[Exception] = []  # that the firmware caught and logged
        self._chip = chip
        self._flash = flash
        self._is_locked = False
        self._builtins = vars(builtins) | {"__import__": self._import, "open": self._open}
        self._modules: dict[str, Any] = modules(chip, serial) | {
            "gc": Module(collect=self._need_heap, mem_free=lambda: 0),
            "os": Module(
                urandom=lambda count: seed.to_bytes(count, "little"),
                mkdir=flash.mkdir,
                rename=flash.rename,
            ),
            "sys": Module(
                implementation=IMPLEMENTATION,
                stdout=serial,
                modules={},
                path=[],
                print_exception=self._print_exception,
            ),
            "micropython": Module(
                const=const,
                heap_lock=lambda: self._lock(True),
                heap_unlock=lambda: self._lock(False),
                alloc_emergency_exception_buf=lambda size: None,
            ),
            _PACKAGE: ModuleType(_PACKAGE),
        }
        self.dma = add_sound(self._modules, chip)
        # The core's loader must find the board's overlays, so the board gets a copy of its own.
        units = self._run("sixten.base.units", _code(CORE / "base/units.py"))
        self._modules["sixten.base"] = Module(units=units)
        self._run(f"{_PACKAGE}.wiring", compile(pins.module_text(), "wiring.py", "exec"))

    def run_main(self, name: str = "__main__") -> ModuleType:
        return self._run(name, _code(BOARD / "main.py"))

    def driver(self, name: str) -> Any:
        """A module of board/sixten_board."""
        return self._import(f"{_PACKAGE}.{name}", None, None, ["*"])

    def _run(self, name: str, code: CodeType) -> ModuleType:
        module = self._modules[name] = ModuleType(name)
        vars(module)["__builtins__"] = self._builtins
        setattr(self._modules[_PACKAGE], name.rpartition(".")[2], module)
        exec(code, vars(module))
        return module

    def _import(self, name: str, *arguments: Any) -> Any:
        if name in self._modules:
            return self._modules[name]
        if name.startswith(f"{_PACKAGE}."):
            return self._run(name, _code(BOARD / f"{name.replace('.', '/')}.py"))
        return builtins.__import__(name, *arguments)

    def _lock(self, is_locked: bool) -> None:
        self._is_locked = is_locked

    def _need_heap(self) -> None:
        if self._is_locked:
            raise HardwareError("that allocates, and the heap is locked")

    def _open(self, path: str, mode: str) -> AbstractContextManager[io.BytesIO]:
        self._need_heap()
        if mode != "rb":
            return self._writing(path)
        if path == VOICE_PATH and self._flash.voice is not None:
            return io.BytesIO(self._flash.voice)
        return io.BytesIO(self._flash.read(path))

    @contextmanager
    def _writing(self, path: str) -> Iterator[io.BytesIO]:
        """The file is empty until it is closed, after an erase."""
        self._flash.create(path)
        self._chip.stall(ERASE_MS)
        file = io.BytesIO()
        yield file
        self._flash.write(path, file.getvalue())

    def _print_exception(self, fault: Exception, file: io.StringIO) -> None:
        self.faults.append(fault)
        traceback.print_exception(fault, file=file)
