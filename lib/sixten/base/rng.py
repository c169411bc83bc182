"""A seeded generator that gives the same numbers on every Python."""

from sixten.base.const import const

_WORD = const(0xFFFF)
_WARM_UP = const(10)


class Rng:
    """The 16-bit Small Fast Counting generator: no sum outgrows a Pico's small integers."""

    SAVED = (("_a", 0, _WORD), ("_b", 0, _WORD), ("_c", 0, _WORD), ("_counter", 0, _WORD))

    def __init__(self, seed: int = 0) -> None:
        self.seed(seed)

    def seed(self, seed: int) -> None:
        self._a = seed & _WORD
        self._b = seed >> 16
        self._c = 0x5167
        self._counter = 1
        for _ in range(_WARM_UP):
            self.below(1)

    def below(self, limit: int) -> int:
        """An evenly spread number from 0 to limit - 1."""
        while True:
            b = self._b
            c = self._c
            word = (self._a + b + self._counter) & _WORD
            self._counter = (self._counter + 1) & _WORD
            self._a = b ^ (b >> 5)
            self._b = (c * 9) & _WORD
            self._c = ((c << 6 | c >> 10) + word) & _WORD
            value = word % limit
            # The last, partial lap of `limit` would favour the low values.
            if word - value + limit <= _WORD + 1:
                return value
