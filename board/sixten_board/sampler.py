"""Plays a ring of samples without the processor: a timer paces DMA into the PWM's levels."""

import sys

from machine import freq, mem32
from micropython import const
from rp2 import DMA
from uctypes import ARRAY, UINT16, struct

from sixten.speech.kernels import BLOCK, MID_SCALE
from sixten.speech.speech import RING_BLOCKS
from sixten_board.piezo import Piezo

# A ring must start at a multiple of its size, so in the heap it would take twice its 2 KB. This is
# the upper half of the USB controller's RAM, whose buffers TinyUSB deals out from the bottom.
_RING_ADDRESS = 0x50100800
_RING_BITS = const(11)
_TIMER_REQUEST = const(59)
_ENDLESS = const(1 << 27)  # four hours; an RP2350 keeps a mode in the count's top four bits


class Sampler:
    def __init__(self, piezo: Piezo) -> None:
        self._piezo = piezo
        layout = {"samples": (ARRAY, UINT16 | RING_BLOCKS * BLOCK)}
        self.samples = struct(_RING_ADDRESS, layout).samples  # type: ignore[arg-type]
        is_rp2350 = "RP2350" in sys.implementation._machine
        self._timer = 0x50000440 if is_rp2350 else 0x50000420
        first_level = 0x400A800C if is_rp2350 else 0x4005000C
        self._channels: list[DMA] = []
        # A 16-bit write sets both levels of a slice. The stubs lack a channel's attributes.
        for number in {pin >> 1 & 7 for pin in piezo.pins}:
            channel = DMA()
            self._channels.append(channel)
            control = channel.pack_ctrl(
                size=1,
                inc_write=False,
                ring_size=_RING_BITS,
                ring_sel=False,
                chain_to=channel.channel,  # type: ignore[attr-defined]
                treq_sel=_TIMER_REQUEST,
            )
            channel.config(write=first_level + 20 * number, ctrl=control)

    def start(self, hertz: int, earphone_only: bool) -> None:
        self._piezo.carry(freq() // (2 * MID_SCALE), earphone_only)
        mem32[self._timer] = 1 << 16 | freq() // hertz
        for channel in self._channels:
            channel.config(read=_RING_ADDRESS, count=_ENDLESS, trigger=True)

    def played(self) -> int:
        """Samples since the start."""
        left: int = self._channels[-1].count  # type: ignore[attr-defined]
        return _ENDLESS - left

    def stop(self) -> None:
        """The carrier stays, so that a line that follows at once needs no ramp."""
        for channel in self._channels:
            channel.active(False)
        self._piezo.is_sampling = False

    def rest(self) -> None:
        self._piezo.drop_carrier()

    def close(self) -> None:
        self.stop()
        self.rest()
        while self._channels:
            self._channels.pop().close()
