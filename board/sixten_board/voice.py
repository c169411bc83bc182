"""Speech, which is in the heap only while it is switched on."""

from array import array
from time import ticks_diff, ticks_us

from micropython import const

from sixten.speech.clips import FEWEST_BITS, Clips, block_size
from sixten.speech.kernels import ORDER, decode
from sixten.speech.speech import SHIFTS, Speech
from sixten_board.piezo import Piezo
from sixten_board.sampler import Sampler

_PATH = "/sixten-voice.bin"
_SLOWEST_BLOCK_US = const(5000)  # of the 14,000 that it lasts at the fastest rate


def open_part(piezo: Piezo) -> "Speech | None":
    """None for a missing or damaged file, or where the decoder runs only as bytecode."""
    past = array("H", range(ORDER))
    try:
        file = open(_PATH, "rb")  # noqa: SIM115 - opening allocates, so it stays open
        clips = Clips(file, past)
    except OSError:
        return None
    if not clips.is_damaged:
        sampler = Sampler(piezo)
        began = ticks_us()
        decode(bytes(block_size(FEWEST_BITS)), FEWEST_BITS, past, sampler.samples, 0, SHIFTS[0])
        if ticks_diff(ticks_us(), began) < _SLOWEST_BLOCK_US:
            return Speech(clips, sampler)
        sampler.close()
    file.close()
    return None
