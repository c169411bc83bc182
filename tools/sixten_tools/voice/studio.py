"""Records texts: makes takes of each until Whisper hears one rightly, and keeps the best."""

import random
import zlib
from array import array
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from sixten.speech.clips import MOST_BITS
from sixten.speech.kernels import BLOCK, MID_SCALE
from sixten_tools.voice import diction, speaker
from sixten_tools.voice.coding import encode
from sixten_tools.voice.file import Clip
from sixten_tools.voice.listener import Listener
from sixten_tools.voice.playback import clip_levels
from sixten_tools.voice.shaping import shape

_METHOD = 1  # raise it when a change to the sound should have every clip made again
_LENGTHS = (0.75, 0.8, 0.85, 0.9)  # of each take in turn, against the model's own slow pace
_TAKES, _VITAL_TAKES = 4, 12
_VITAL_HEARINGS = 3  # each among other neighbours
_GOOD_ENOUGH_FOR_A_CLAUSE = 90
_BATCH = 150
_LIST_BLOCKS = 900  # Whisper skips words in a longer list
_PAUSE = array("H", [MID_SCALE] * 16 * BLOCK)


def recipe(text: str, bits: int) -> int:
    return zlib.crc32(f"{_METHOD} {diction.phonemes(text)} {bits}".encode()) & 0xFFFF


class Studio:
    def __init__(self, threads: int, report: Callable[[str], None]) -> None:
        self._threads = threads
        self._report = report

    def record(self, bits_by_text: Mapping[str, int]) -> Iterator[Clip]:
        """A text that has the most bits is a vital one, and is tried harder."""
        done = 0
        for bits in sorted(set(bits_by_text.values()), reverse=True):
            texts = sorted(text for text in bits_by_text if bits_by_text[text] == bits)
            for start in range(0, len(texts), _BATCH):
                self._report(f"Recording: {done} of {len(bits_by_text)} done.")
                batch = texts[start : start + _BATCH]
                yield from self._best_takes(batch, bits)
                done += len(batch)

    @cached_property
    def _speaker(self) -> speaker.Speaker:
        return speaker.Speaker(self._threads)

    @cached_property
    def _listener(self) -> Listener:
        return Listener(self._threads)

    def _best_takes(self, texts: list[str], bits: int) -> list[Clip]:
        is_vital = bits == MOST_BITS
        # A weak word cannot be judged in a list, and would blur its neighbours there.
        weak = [text for text in texts if text in diction.WEAK_WORDS]
        best = {clip.text: clip for clip in self._takes(weak, bits, 0)}
        for take in range(_VITAL_TAKES if is_vital else _TAKES):
            texts = [text for text in texts if text not in best or not is_well_heard(best[text])]
            if not texts:
                break
            clips = self._takes(texts, bits, take)
            for clip in self._scored(clips, _VITAL_HEARINGS if is_vital else 1):
                if clip.text not in best or clip.score > best[clip.text].score:
                    best[clip.text] = clip
        return list(best.values())

    def _takes(self, texts: list[str], bits: int, take: int) -> list[Clip]:
        length = _LENGTHS[take % len(_LENGTHS)]
        sounds = [shape(self._speaker.say(text, length, take), speaker.HERTZ) for text in texts]
        return [
            Clip(text, bits, recipe(text, bits), take, 0, data)
            for text, data in zip(texts, encode(sounds, bits), strict=True)
        ]

    def _scored(self, clips: list[Clip], hearings: int) -> list[Clip]:
        """In lists, since Whisper takes as long over one word as over twenty."""
        scores = dict.fromkeys(clips, 0.0)
        for hearing in range(hearings):
            for listed in _lists(random.Random(hearing).sample(clips, len(clips))):
                levels = [level for clip in listed for level in clip_levels(clip) + _PAUSE]
                heard = diction.heard_as(
                    [clip.text for clip in listed], self._listener.hear(levels)
                )
                for clip, sounds in zip(listed, heard, strict=True):
                    scores[clip] += diction.likeness(diction.sounds(clip.text), sounds)
        return [clip._replace(score=int(100 * score / hearings)) for clip, score in scores.items()]


def is_well_heard(clip: Clip) -> bool:
    enough = _GOOD_ENOUGH_FOR_A_CLAUSE if " " in clip.text else 100
    return clip.score >= enough or clip.text in diction.WEAK_WORDS


def _lists(clips: list[Clip]) -> Iterator[list[Clip]]:
    """Of about one length, as a word that is left over would be heard alone, and badly."""
    count = sum(clip.blocks + len(_PAUSE) // BLOCK for clip in clips) // _LIST_BLOCKS + 1
    return (clips[first::count] for first in range(count))
