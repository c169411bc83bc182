"""Taps A through game after game of computers alone, and prints a line for each.

This MicroPython collects garbage only when it returns to JavaScript, so `more` plays one game.
"""

import gc
from time import ticks_diff, ticks_ms

from mocked import Rig, Stop

_GAMES = 101
_TAP_EVERY_MS = 128

with open("padding") as file:
    padding = bytearray(int(file.read()))  # moves all that follows it in the heap
rig = Rig(1)
played = [0, 0]  # games, and frames in this one


def start() -> tuple:
    import main
    from sixten_board import firmware

    class CountingConsole(firmware.Console):
        def frame(self, press: int, elapsed: int) -> int:
            played[1] += 1
            return firmware_frame(self, press, elapsed)

    firmware_frame = firmware.Console.frame
    kept = []
    firmware.Firmware.run = lambda self, self_test: kept.append(self)
    main.main()
    board = kept[0]
    console = CountingConsole(board.platform, board.display.buffer)
    board.piezo.attach(console.voice.tunes)
    return board, console, main.wiring.BUTTONS[4]


board, console, pin_of_a = start()


def on_rest() -> None:
    if console.match and console.match.playing != was_playing[0]:
        was_playing[0] = console.match.playing
        if not was_playing[0]:
            raise rig.stop
    rig.chip.set_pressed(pin_of_a, rig.chip.ms % _TAP_EVERY_MS < _TAP_EVERY_MS // 2)


was_playing = [0]
rig.chip.on_rest = on_rest


def more() -> bool:
    in_use = gc.mem_alloc() - len(padding)
    began = ticks_ms()
    played[1] = 0
    try:
        board._loop(console, False)
    except Stop:
        rig.stop = Stop()  # the old one's traceback would grow, and pass for a leak
        played[0] += 1
    print(played[0], in_use, played[1], ticks_diff(ticks_ms(), began))
    return played[0] < _GAMES
