"""Writes and reads the voice file. `sixten.speech.clips` is the console's own reader."""

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from sixten.speech.clips import HEADER_SIZE, MAGIC, SLOT_SIZE, block_size, number_at
from sixten.speech.kernels import digest
from sixten_tools.errors import UserError
from sixten_tools.workshop.voice.catalogue import key

# A Pico has 1,408 KB. Saves need 96, the firmware and its folders take about 496, and 28 are spare.
MOST_BYTES = 808_000
_SLOTS_A_CLIP = 1.5  # a search for a clause that is not there must soon meet an empty slot


class Clip(NamedTuple):
    text: str
    layers: int
    recipe: int  # a checksum of all that decides how its takes sound
    take: int
    score: int  # under 100 for a key word that Whisper did not always hear exactly
    data: bytes

    @property
    def blocks(self) -> int:
        return len(self.data) // block_size(self.layers)


def pack(clips: Iterable[Clip]) -> bytes:
    """A header, a hash table, the clips, and notes on them that the console never reads."""
    ordered = sorted(clips)
    slots = [b""] * (int(len(ordered) * _SLOTS_A_CLIP) + 1)
    place = HEADER_SIZE + len(slots) * SLOT_SIZE
    texts: dict[int, str] = {}
    for clip in ordered:
        slot = its_key = key(clip.text)
        if texts.setdefault(its_key, clip.text) != clip.text:
            raise UserError(f"'{clip.text}' has the key of '{texts[its_key]}', so reword one.")
        while slots[slot % len(slots)]:
            slot += 1
        slots[slot % len(slots)] = (
            _numbers(its_key, place) + bytes((clip.blocks, clip.layers)) + _digest(clip.data)[:2]
        )
        place += len(clip.data)
    index = b"".join(slot or bytes(SLOT_SIZE) for slot in slots)
    notes = zlib.compress(json.dumps([(*clip[:-1], clip.blocks) for clip in ordered]).encode(), 9)
    header = MAGIC + _numbers(place + len(notes), len(slots)) + _digest(index) + _numbers(place)
    return b"".join([header, index, *(clip.data for clip in ordered), notes])


def unpack(file: bytes) -> list[Clip]:
    """Raises ValueError unless it is just what `pack` would make of them."""
    try:
        place = HEADER_SIZE + number_at(file, 7) * SLOT_SIZE
        notes_at = number_at(file, 13)
        clips = []
        for text, layers, recipe, take, score, blocks in json.loads(
            zlib.decompress(file[notes_at:])
        ):
            size = blocks * block_size(layers)
            clips.append(Clip(text, layers, recipe, take, score, file[place : place + size]))
            place += size
    except (IndexError, zlib.error) as error:
        raise ValueError("it is not a whole voice file") from error
    if not file.startswith(MAGIC) or pack(clips)[7:notes_at] != file[7:notes_at]:
        raise ValueError("its clips do not match its index")
    return clips


def _numbers(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


def _digest(data: bytes) -> bytes:
    return _numbers(digest(data, 0, len(data), 0, 0))
