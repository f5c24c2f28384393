"""The one random generator. Its output is part of the save and record formats, so it never changes.

It is a small chaotic generator (add, shift, rotate, plus a counter) on five 24-bit words: 120 bits of state, and
every intermediate stays below 2^30, where the ESP32's integers would start to allocate.
"""

from steinreich.core.compat import const

_MASK = const(0xFFFFFF)
_WARM_UP = const(40)

SEED_SIZE = 16
STATE_SIZE = 18


def seed_from_number(number: int) -> bytes:
    """The seed that `seed: N` and `--seed N` stand for."""
    return number.to_bytes(SEED_SIZE, "little")


class Rng:
    def __init__(self, seed: bytes) -> None:
        """Start from a seed, or carry on from the result of `to_bytes`."""
        if len(seed) not in (SEED_SIZE, STATE_SIZE):
            raise ValueError("size of the seed")
        self._words = [int.from_bytes(seed[i : i + 3], "little") for i in range(0, STATE_SIZE, 3)]
        if len(seed) == SEED_SIZE:
            for _ in range(_WARM_UP):
                self._next()

    def _next(self) -> int:
        words = self._words
        a, b, c, d, e, counter = words
        out = (a + b + counter) & _MASK
        words[0] = b ^ (b >> 7)
        words[1] = (c + (c << 3)) & _MASK
        words[2] = d ^ out
        words[3] = e
        words[4] = ((((c & 0x1FF) << 15) | (c >> 9)) + out) & _MASK
        words[5] = (counter + 1) & _MASK
        return out

    def below(self, limit: int) -> int:
        """An unbiased number from 0 to `limit` - 1, for a limit up to 2^24."""
        fair = _MASK + 1 - (_MASK + 1) % limit
        while True:
            value = self._next()
            if value < fair:
                return value % limit

    def shuffle(self, items: list | bytearray) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

    def to_bytes(self) -> bytes:
        return b"".join(word.to_bytes(3, "little") for word in self._words)
