"""What the benchmark times on MicroPython apart from the firmware's own loop."""

import gc
import sys
from array import array

from steinreich.core.compat import micropython, ptr8, ptr16
from steinreich.core.game import TABLE
from steinreich.core.rng import Rng, seed_from_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_clock: "Any" = __import__("utime").ticks_us  # the real `time`


def _step(table: "Any", i: int) -> int:
    return table[i & 63] + (i >> 3)


def calibration() -> int:
    """The µs that a fixed mix of calls, indexing and arithmetic takes."""
    table = list(range(64))
    started = _clock()
    for i in range(5000):
        table[i & 63] = _step(table, i) & 1023
    return _clock() - started


@micropython.viper
def _expand(frame: ptr8, start: int, pairs: int, palette: ptr16, line: ptr16):  # noqa: ANN202
    for i in range(pairs):
        pair = frame[start + i]
        line[2 * i] = palette[pair >> 4]
        line[2 * i + 1] = palette[pair & 15]


def whole_frame(width: int, height: int) -> int:
    """The µs to turn a 4-bit frame buffer into RGB565 a line at a time, as the common GUI libraries do."""
    frame, palette, line = bytearray(width * height // 2), array("H", range(16)), array("H", bytes(2 * width))
    started = _clock()
    for row in range(height):
        _expand(frame, row * width // 2, width // 2, palette, line)
    return _clock() - started


def computer_turns(game_id: str, seats: int, level: int, turns: int, weigh: bool = False) -> "list[list[int]]":
    """Computers play each other. For each turn, the µs of its slices, or with `weigh` the bytes that they allocate."""
    package = "steinreich.core." + game_id
    __import__(package + ".rules")
    __import__(package + ".bot")
    game = sys.modules[package + ".rules"].Game(seats, b"", seed_from_number(1))
    think = sys.modules[package + ".bot"].think
    rng = Rng(seed_from_number(2))
    gauge = gc.mem_alloc if weigh else _clock
    figures = []
    while game.seat != TABLE and game.turns < turns:
        if len(figures) <= game.turns:
            figures.append([])
        turn = figures[-1]
        view = game.view(game.seat)
        started = gauge()
        for actions in think(view, level, rng, lambda: False):
            turn.append(gauge() - started)
            if actions:
                for action in actions:
                    game.apply(action)
                break
            started = gauge()
    return figures
