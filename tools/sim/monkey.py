"""Random presses and touches: quick ones, long ones, several at once, and now and then a long pause."""

import random
from collections.abc import Iterator

from steinreich.tools.sim.handheld import Handheld

_OK_WEIGHT = 3  # so that games move on
_PAUSES_MS = (70_000, 100_000, 310_000)  # long enough to hide a secret, to dim, and to sleep
_PAUSE_EVERY = 2500
_BAR = 12  # pixels at the foot of the panel that belong to the bar on any board
_OK_CORNER = 80  # pixels at its right end
_WOBBLE = 12  # between the taps of a double tap


def _pixel(handheld: Handheld, chance: random.Random) -> tuple[int, int]:
    """Anywhere, but often on the bar, and there mostly on OK, so that games move on."""
    width, height = handheld.board.spec.WIDTH, handheld.board.spec.HEIGHT
    where = chance.random()
    x = chance.randrange(width - _OK_CORNER if where < 0.25 else 0, width)
    return x, chance.randrange(height - _BAR if where < 0.4 else 0, height)


def _touch(handheld: Handheld, chance: random.Random, taps_left: int) -> None:
    (x, y), manner = _pixel(handheld, chance), chance.random()
    if manner < 0.12:
        handheld.touch(x, y, settle=False)
        for _ in range(chance.randrange(1, 4)):
            handheld.slide(*_pixel(handheld, chance), settle=False, ms=chance.randrange(300))
        handheld.lift()
    elif manner < 0.17 and taps_left > 1:
        handheld.tap(x, y, settle=False)
        handheld.tap(x + chance.randint(-_WOBBLE, _WOBBLE), y + chance.randint(-_WOBBLE, _WOBBLE))
    elif manner < 0.22:
        handheld.tap(x, y, ms=chance.randrange(10, 900), settle=False)
    else:
        handheld.tap(x, y, settle=manner > 0.35)


def monkey(handheld: Handheld, presses: int, seed: int = 0, buttons: bool = True) -> Iterator[None]:
    """Yields after each gesture, until `presses` more have been made. A touch counts as one.

    Without `buttons`, all of them are touches.
    """
    chance = random.Random(seed)
    names = list(dict.fromkeys(b[key] for b in handheld.board.spec.BUTTONS for key in ("press", "hold") if b[key]))
    names += [name for name in ("ok", "next") if name in names for _ in range(_OK_WEIGHT - 1)]
    share_of_touches = 0 if not handheld.unit else 1 if not (buttons and names) else 0.5 if "ok" in names else 0.99
    end = handheld.presses + handheld.taps + presses
    while (left := end - handheld.presses - handheld.taps) > 0:
        name, manner = chance.choice(names or [""]), chance.random()
        if share_of_touches and chance.random() < share_of_touches:
            _touch(handheld, chance, left)
        elif manner < 0.02 and left > 1:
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
