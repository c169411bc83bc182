"""A listener who has learnt the manual's table of sounds, and has no absolute pitch."""

from itertools import pairwise

from sixten.shell import sounds

CLICK_HERTZ, CLICK_MS = 2000, 9
LONG_MS = 110
WORD_GAP_MS = 60
QUIET_MS = 2600


def shape(pitches, longs):
    return tuple(longs), tuple((b > a) - (b < a) for a, b in pairwise(pitches))


def shape_of_tune(tune):
    return shape([note & 7 for note in tune], [note < ord("a") for note in tune])


def vocabulary(words_module):
    """Every tune of the shell and of one game, by name."""
    from sixten.games.listing import GAMES

    tunes = dict(enumerate(sounds.NUMBERS)) | {title.decode(): tune for _, title, tune in GAMES}
    for module in (sounds, words_module):
        for name, value in vars(module).items():
            if name.isupper() and isinstance(value, bytes) and name != "CLICK":
                tunes[name] = value
    for name in ("GROUPS", "FAMILIES", "KINDS", "CALLS"):
        for word, tune in getattr(words_module, name, ()):
            if tune and tune not in tunes.values():
                tunes[word.decode()] = tune
    return tunes


def notes(trace):
    """Each is its start, its end and its pitch. A button's click is not a note."""
    sounded = [(tone.ms, after.ms, tone.hertz) for tone, after in pairwise(trace) if tone.hertz]
    return [note for note in sounded if note[2] != CLICK_HERTZ or note[1] - note[0] > CLICK_MS]


class Ears:
    """It is given a PWM trace, and a way to let time pass. Nothing else."""

    def __init__(self, trace, run, words_module):
        self._trace = trace
        self._run = run
        self._read = 0
        self._names = {shape_of_tune(tune): name for name, tune in vocabulary(words_module).items()}

    def listen(self, quiet_ms=400):
        """Waits for silence, and returns the words since last time."""
        heard = 0
        while heard != len(self._trace):
            heard = len(self._trace)
            self._run(quiet_ms)
        words = []
        for note in notes(self._trace[self._read :]):
            if note[1] - note[0] < 30:
                continue  # it was cut off
            if not words or note[0] - words[-1][-1][1] > WORD_GAP_MS:
                words.append([])
            words[-1].append(note)
        self._read = len(self._trace) - 1
        shapes = (
            shape([n[2] for n in word], [n[1] - n[0] > LONG_MS for n in word]) for word in words
        )
        return [self._names.get(one, "?") for one in shapes]
