"""Random presses: quick ones, long ones, several at once, and now and then a long pause."""

import random
from collections.abc import Iterator

from steinreich.tools.sim.handheld import Handheld

_OK_WEIGHT = 3  # so that games move on
_PAUSES_MS = (70_000, 100_000, 310_000)  # long enough to hide a secret, to dim, and to sleep
_PAUSE_EVERY = 2500


def monkey(handheld: Handheld, presses: int, seed: int = 0) -> Iterator[None]:
    """Yields after each gesture, until `presses` more have been made."""
    chance = random.Random(seed)
    names = list(dict.fromkeys(b[key] for b in handheld.board.spec.BUTTONS for key in ("press", "hold") if b[key]))
    names += ["ok"] * (_OK_WEIGHT - 1) + ["next"] * (_OK_WEIGHT - 1) * ("next" in names)
    end = handheld.presses + presses
    while handheld.presses < end:
        name, manner = chance.choice(names), chance.random()
        if manner < 0.02 and handheld.presses + 2 <= end:
            handheld.down(name, settle=False)
            handheld.press(chance.choice(names), settle=False)
            handheld.up(name)
        elif manner < 0.05:
            handheld.press(name, ms=chance.randrange(25, 900), settle=False)
        else:
            handheld.press(name, settle=manner > 0.3)
        if chance.randrange(_PAUSE_EVERY) == 0:
            handheld.wait(chance.choice(_PAUSES_MS))
        yield
    handheld.settle()
