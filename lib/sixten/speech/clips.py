"""Finds clips in the voice file and decodes them. Its index stays in the flash."""

from sixten.base.const import const
from sixten.speech.kernels import BLOCK, ORDER, PEAK, decode, digest, fill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from io import BufferedIOBase

MAGIC = b"SXV1"
HEADER_SIZE = const(16)  # MAGIC, then three bytes each: size, slots, their digest, notes' place
SLOT_SIZE = const(10)  # key 3, place 3, blocks 1, bits a sample 1, digest 2
FEWEST_BITS = const(2)
MOST_BITS = const(3)
_CHUNK = const(512)


def block_size(bits: int) -> int:
    return ORDER + 1 + BLOCK * bits // 8


def number_at(data: "bytes | bytearray", at: int) -> int:
    return data[at] | data[at + 1] << 8 | data[at + 2] << 16


class Clips:
    def __init__(self, file: "BufferedIOBase", past: "array[int]") -> None:
        """`past` is room for ORDER samples."""
        self.file = file
        self.blocks_left = 0  # of the clip that was found last
        self._past = past
        self._slot = bytearray(SLOT_SIZE)
        self._blocks = [bytearray(block_size(bits)) for bits in range(FEWEST_BITS, MOST_BITS + 1)]
        self._digest = 0
        self._slots = self._checked_slots()
        # Checking every clip now would take too long, so each is checked as it is played.
        self.is_damaged = not self._slots

    def find(self, key: int) -> bool:
        """Makes that clip the next to be decoded, if there is one."""
        slot = self._slot
        place = key
        for _ in range(self._slots):
            self.file.seek(HEADER_SIZE + place % self._slots * SLOT_SIZE)
            self.file.readinto(slot)
            if not slot[6]:
                break
            if number_at(slot, 0) == key:
                self.file.seek(number_at(slot, 3))
                self.blocks_left = slot[6]
                self._digest = 0
                fill(self._past, 0, ORDER, PEAK)
                return True
            place += 1
        return False

    def decode_block(self, ring: "array[int]", at: int, shift: int) -> None:
        slot = self._slot
        block = self._blocks[slot[7] - FEWEST_BITS]
        self.file.readinto(block)
        decode(block, slot[7], self._past, ring, at, shift)
        self._digest = digest(block, 0, len(block), self._digest, 0)
        self.blocks_left -= 1
        if not self.blocks_left and self._digest & 0xFFFF != slot[8] | slot[9] << 8:
            self.is_damaged = True

    def _checked_slots(self) -> int:
        """How many there are; 0 unless the header, the length and the index are sound."""
        file = self.file
        header = file.read(HEADER_SIZE)
        if len(header) < HEADER_SIZE or header[:4] != MAGIC:
            return 0
        slots = number_at(header, 7)
        total = 0
        chunk = bytearray(_CHUNK)
        for left in range(slots * SLOT_SIZE, 0, -_CHUNK):
            if not file.readinto(chunk):
                return 0
            total = digest(chunk, 0, min(left, _CHUNK), total, 0)
        is_whole = total == number_at(header, 10) and file.seek(0, 2) == number_at(header, 4)
        return slots if is_whole else 0
