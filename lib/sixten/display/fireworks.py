"""The sparks of a celebration."""

from sixten.base.const import const
from sixten.display.art import winning
from sixten.display.canvas import Canvas
from sixten.display.motion import DONE

_STEPS_A_BURST = const(5)  # the last is dark


def fireworks(canvas: Canvas, places: bytes, progress: int, rounds: int) -> None:
    """Bursts at each x and y of `places`, one after another, that many times."""
    if progress < DONE:
        step = progress * rounds * _STEPS_A_BURST // DONE
        for burst in range(len(places) // 2):
            frame = (step + 3 * burst) % _STEPS_A_BURST
            if frame < len(winning.SPARK):
                canvas.sprite(winning.SPARK[frame], places[2 * burst], places[2 * burst + 1])
