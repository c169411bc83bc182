"""A first install with the voice, from the page and by `sixten flash`, in the chip's time."""

import io
import threading
from contextlib import redirect_stdout
from pathlib import Path

from sixten_tools.device.commands import flash
from sixten_tools.harness.flash import VOICE_PATH
from sixten_tools.pinmap import load_board
from sixten_tools.web import site
from sixten_tools.web.browser import launch
from sixten_tools.web.server import Server
from sixten_tools.workshop.bench.command import Row
from sixten_tools.workshop.emulator.board import Emulator
from sixten_tools.workshop.emulator.images import newest_image
from sixten_tools.workshop.emulator.serial_port import serial_port
from sixten_tools.workshop.emulator.web_serial import WebSerial

_FORMATTING_MS = 1000
_PATIENCE_SECONDS = 1800
_IS_INSTALLING = """() => document.getElementById("report").dataset.state === "working"
    && !document.getElementById("status").textContent.startsWith("Self-test")"""


def measure() -> list[Row]:
    with _blank(newest_image()) as paged, _blank(newest_image()) as flashed:
        awake = paged.ms_awake
        _from_the_page(paged)
        with serial_port(flashed) as port, redirect_stdout(io.StringIO()):
            flash(port, None)
        if paged.files() != flashed.files():
            raise AssertionError("the page and sixten flash installed different files")
        if VOICE_PATH.lstrip("/") not in paged.files():
            raise AssertionError("the voice was left out")
        return [
            ("From the page: the chip at work", "60 s", _seconds(paged.ms_awake - awake)),
            ("The same, with its waits for the PC", "60 s", _seconds(paged.ms - _FORMATTING_MS)),
            ("By mpremote: the chip at work", "", _seconds(flashed.ms_awake - awake)),
        ]


def _seconds(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.0f} s"


def _blank(image: Path) -> Emulator:
    emulator = Emulator(image, {}, load_board())
    emulator.run(_FORMATTING_MS)
    return emulator


def _from_the_page(emulator: Emulator) -> None:
    with Server(site.files()) as server, launch() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page = browser.new_page()
            port = WebSerial(page, emulator)
            page.goto(server.address + "install.html")
            page.click("#start")
            port.run_while(lambda: page.evaluate(_IS_INSTALLING), _PATIENCE_SECONDS)
        finally:
            server.shutdown()
