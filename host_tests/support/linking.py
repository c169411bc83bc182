"""Runs a small firmware from its source and then linked, as CPython imports each."""

import sys
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from textwrap import dedent

from sixten_tools.build.link.linker import link
from sixten_tools.paths import CORE

MAIN = "from sixten_board.entry import run"
_BASE = {
    f"sixten.base.{name}": (CORE / "base" / f"{name}.py").read_text()
    for name in ("const", "native", "units")
}


def firmware(entry, **modules):
    """`ui__menu="..."` is the module `sixten.ui.menu`."""
    named = {f"sixten.{name.replace('__', '.')}": text for name, text in modules.items()}
    texts = _BASE | named | {"sixten_board.entry": entry}
    return {name: dedent(text).lstrip("\n") for name, text in texts.items()}


class _Importer:
    def __init__(self, texts):
        self._texts = texts

    def find_spec(self, name, path, target=None):
        is_package = any(other.startswith(f"{name}.") for other in self._texts)
        if name in self._texts or is_package:
            return ModuleSpec(name, self, is_package=is_package)
        if _is_firmware(name):
            raise ImportError(name)
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(self._texts.get(module.__name__, ""), vars(module))


def _is_firmware(name):
    return name.partition(".")[0] in ("sixten", "sixten_board")


def _take_firmware_modules():
    return {name: sys.modules.pop(name) for name in list(sys.modules) if _is_firmware(name)}


@contextmanager
def installed(texts):
    real = _take_firmware_modules()
    sys.meta_path.insert(0, _Importer(texts))
    try:
        yield
    finally:
        del sys.meta_path[0]
        _take_firmware_modules()
        sys.modules.update(real)


def result_of(texts):
    with installed(texts):
        return import_module("sixten_board.entry").run()


def linked_texts(sources, games=()):
    modules = link(sources, MAIN, games)
    return {name: module.text for name, module in modules.items() if not module.is_native}


def agreed_result(sources, games=()):
    expected = result_of(sources)
    assert result_of(linked_texts(sources, games)) == expected
    return expected
