"""A cursor over a set of choices, for any board's buttons."""

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, NEXT, OK, PREV, RIGHT, TOUCH, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_MOST_UNGROUPED = const(9)


class Picker:
    """Choice `i` is at `xs[i]`, `ys[i]`, in any unit.

    A D-pad goes to the nearest choice in its direction. Other boards step through the choices in order; with `grouped`,
    a long list is picked in two steps: a run of neighbours (`wide` is true), then one of them. Either way `first` up to
    `end` is the current run. TOUCH goes straight to the choice `aim`.
    """

    if TYPE_CHECKING:  # only a board with touch sets these; see targets.py
        aim: int
        boxes: bytearray | None
        earlier: tuple[bytes | bytearray, ...]

    def __init__(self, xs: "Sequence[int]", ys: "Sequence[int]", index: int = 0, grouped: bool = False) -> None:
        self.xs = xs
        self.ys = ys
        self.index = index
        self._run = len(xs)
        self.wide = self.grouped = grouped and len(xs) > _MOST_UNGROUPED
        if self.wide:
            self._run = 3
            while self._run * self._run < len(xs):
                self._run += 1
        self._find_run()

    def wait(self) -> None:
        """Single out no choice until the first press, which moves from `index` or, if it is OK, stays there."""
        self.wide = True

    def _find_run(self) -> None:
        self.first = self.index - self.index % self._run
        self.end = min(self.first + self._run, len(self.xs))

    def key(self, key: int) -> bool:
        """Whether the key was the picker's. An OK that it does not take chooses `index`."""
        if key == NEXT or key == PREV:  # noqa: SIM109 (a tuple would be allocated)
            if not self.wide:
                self.index = self.first + (self.index - self.first + (1 if key == NEXT else -1)) % (
                    self.end - self.first
                )
                return True
            self.index = (self.end if key == NEXT else self.first - 1) % len(self.xs)
            self._find_run()
            self.index = self.first
        elif key == OK and self.wide:
            self.wide = False
        elif key == BACK and not self.wide and self.grouped:
            self.wide = True
        elif UP <= key <= RIGHT:
            from steinreich.firmware.ui.steering import toward

            self.wide = False
            self.index = toward(self.xs, self.ys, self.index, key)
        elif key == TOUCH:
            self.wide = False
            self.index = self.aim
            self._find_run()
        else:
            return False
        return True
