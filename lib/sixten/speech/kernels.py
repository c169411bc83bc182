"""The inner loops of speech, which bytecode could not run in time."""

from sixten.base.const import const
from sixten.base.native import bytes8, ptr16, viper

BLOCK = const(128)  # samples
ORDER = const(6)  # past samples that predict the next
PEAK = const(16383)
MID_SCALE = const(512)  # of the 10-bit levels that go to the PWM
_APOSTROPHE = const(39)


@viper
def decode(block: bytes8, bits: int, past: ptr16, ring: ptr16, at: int, shift: int) -> int:
    """One block of ADPCM: six weights, a step, then a code for each sample.

    `past` carries the last samples from block to block, plus PEAK, since pointers are unsigned.
    """
    w1 = block[0] - 128
    w2 = block[1] - 128
    w3 = block[2] - 128
    w4 = block[3] - 128
    w5 = block[4] - 128
    w6 = block[5] - 128
    step = (8 + (block[ORDER] & 7)) << (block[ORDER] >> 3 & 15) >> 2
    s1 = past[0] - PEAK
    s2 = past[1] - PEAK
    s3 = past[2] - PEAK
    s4 = past[3] - PEAK
    s5 = past[4] - PEAK
    s6 = past[5] - PEAK
    mask = (1 << bits) - 1
    read = ORDER + 1
    codes = 0
    held = 0
    end = at + BLOCK
    while at < end:
        if held < bits:
            codes |= block[read] << held
            read += 1
            held += 8
        sample = (w1 * s1 + w2 * s2 + w3 * s3 + w4 * s4 + w5 * s5 + w6 * s6) >> 6
        sample += ((codes & mask) * 2 - mask) * step
        codes >>= bits
        held -= bits
        if sample > PEAK:
            sample = PEAK
        elif sample + PEAK < 0:
            sample = 0 - PEAK
        ring[at] = MID_SCALE + (sample >> shift)
        at += 1
        s6 = s5
        s5 = s4
        s4 = s3
        s3 = s2
        s2 = s1
        s1 = sample
    past[0] = s1 + PEAK
    past[1] = s2 + PEAK
    past[2] = s3 + PEAK
    past[3] = s4 + PEAK
    past[4] = s5 + PEAK
    past[5] = s6 + PEAK
    return at


@viper
def fill(samples: ptr16, at: int, end: int, value: int) -> int:
    while at < end:
        samples[at] = value
        at += 1
    return at


@viper
def digest(data: bytes8, at: int, end: int, total: int, fold: int) -> int:
    """Runs a 24-bit hash on. A `fold` of 32 makes capitals count as small letters."""
    while at < end:
        total = (total * 61 + (data[at] | fold)) & 0xFFFFFF
        at += 1
    return total


@viper
def word_end(text: bytes8, at: int, end: int, also: int) -> int:
    """The first byte that is not a letter, an apostrophe or `also`."""
    while at < end:
        byte = text[at]
        if (byte | 32 < 97 or byte | 32 > 122) and byte != _APOSTROPHE and byte != also:
            return at
        at += 1
    return at
