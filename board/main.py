"""Sixten's main.py. `sixten flash` knows it by those words, and replaces it.

`sixten build` writes `sixten_board.wiring` from the board's pin map.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sixten_board.firmware import Firmware


def wire() -> "Firmware":
    # An import searches the flash for 2 ms a folder of the path, even for a built-in like `time`.
    # So our packages are found first, and then the path is a made-up folder that is not on the
    # flash. With an empty path, MicroPython would not see the packages either.
    path = sys.path[:]
    try:
        sys.path[:] = ["/lib"]
        __import__("sixten")
        __import__("sixten_board")
        sys.path[:] = [".frozen/none"]
        from sixten_board.start import start

        buttons, display = start()
        from sixten_board.firmware import Firmware
    finally:
        sys.path[:] = path
    return Firmware(buttons, display)


def main(self_test: bool) -> None:
    """For a PC that starts the console itself, as `sixten selftest` does."""
    wire().run(self_test)


if __name__ == "__main__":
    firmware = wire()
    firmware.run(False)  # not through `main`, which would sit on the C stack beneath every call
