"""A resistive touch panel: two plates that a finger presses together, and what goes wrong with real ones.

The voltages follow from the circuit in the XPT2046's datasheet. The sizes of the faults are guesses, made to match what
owners and the authors of other drivers report.
"""

import math
import random
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from steinreich.tools.boardfile import Board
from steinreich.tools.errors import UserError

FULL_SCALE = 4095
_X_PLATE_OHMS, _Y_PLATE_OHMS = 600, 350
FIRM_OHMS, FAINT_OHMS = 250, 20_000  # between the plates: under a finger, and where they only graze each other
_LOOSE_OHMS = 1000  # more than that, as a contact begins and ends
_LANDING_MS, LEAVING_MS = 10, 8
_SPIKE = 400  # counts
_DROPOUT_MS, _DROPOUT_EVERY_MS = (3, 25), (45, 120)
_GHOST_MS, _GHOST_EVERY_MS = (1, 5), (100, 600)
_MOST_FAULTS = 6  # in one run, since their edges wait on the device's heap


@dataclass(frozen=True)
class Unit:
    """One physical panel. `x` and `y` are the readings at the picture's left and right, and top and bottom."""

    swap: bool  # the chip's Y runs across the picture
    x: tuple[int, int]
    y: tuple[int, int]
    drift: int = 160  # counts by which a contact is off as it begins and as it ends
    noise: int = 3  # counts, either way
    spikes: float = 0  # the share of conversions that are far off
    miss: int = 0  # pixels by which a finger may land beside its aim, on each axis
    dropouts: bool = False
    ghosts: bool = False
    silent: int | None = None  # the byte that a dead data line reads as

    def but(self, **changes: Any) -> "Unit":
        return replace(self, **changes)


# What the makers fit. This is kept apart from boards/, so that a mistake in a board file shows as a misplaced touch.
_FITTED = {"cyd": Unit(True, (200, 3700), (240, 3800))}

FAULTS = ("inexact", "dropouts", "ghosts", "noisy", "silent", "mirrored", "swapped", "shifted")


def fitted_unit(board: Board, *faults: str) -> Unit:
    """The touch panel on a board, perhaps with some of FAULTS. One that we know only from its file is as that says."""
    wires = board.spec.TOUCHSCREEN
    if not wires:
        raise UserError(f"the board {board.id} has no touch panel")
    unit = _FITTED.get(board.module_name) or Unit(wires["swap"], wires["x"], wires["y"])
    for fault in faults:
        (left, right), (top, bottom) = unit.x, unit.y
        across, down = 10 * (right - left) // board.spec.WIDTH, 10 * (bottom - top) // board.spec.HEIGHT
        changes = {
            "inexact": {"miss": 4},
            "dropouts": {"dropouts": True},
            "ghosts": {"ghosts": True},
            "noisy": {"noise": 12, "spikes": 0.02},
            "silent": {"silent": 0},
            "mirrored": {"x": (right, left)},
            "swapped": {"swap": not unit.swap},
            "shifted": {"x": (left + across, right + across), "y": (top + down, bottom + down)},
        }
        unit = unit.but(**changes[fault])
    return unit


class Readings(NamedTuple):
    x: int
    y: int
    z1: int
    z2: int


@dataclass
class Contact:
    """The plates touch from `start` to `end`, in µs, but for the `gaps`. `path` has a pixel for some moments."""

    start: int
    path: list[tuple[int, float, float]]
    end: float = math.inf
    ohms: int = FIRM_OHMS
    heading: float = 0  # of its drift, in radians
    beside: tuple[int, int] = (0, 0)  # its path
    gaps: list[tuple[int, int]] = field(default_factory=list)

    def holds(self, now: int) -> bool:
        return self.start <= now < self.end and not any(start <= now < end for start, end in self.gaps)

    def pixel(self, now: int) -> tuple[float, float]:
        for (before, x0, y0), (after, x1, y1) in zip(self.path, self.path[1:], strict=False):
            if now < after:
                share = max(0, now - before) / max(1, after - before)
                return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        return self.path[-1][1:]

    def looseness(self, now: int) -> float:
        """From 1 as the plates meet or part to 0 while they are pressed together."""
        return max(0, 1 - (now - self.start) / 1000 / _LANDING_MS, 1 - (self.end - now) / 1000 / LEAVING_MS)


class Sheet:
    """The panel from one power-on to the next. Times are in µs, and on whole milliseconds where PENIRQ changes."""

    def __init__(self, unit: Unit, width: int, height: int, seed: int) -> None:
        self.unit, self._width, self._height = unit, width, height
        self.finger: Contact | None = None  # while one is down
        self._contacts: list[Contact] = []
        self._chance, self._noise = random.Random(seed), random.Random(seed)

    def land(self, at: int, x: float, y: float, ohms: int = FIRM_OHMS) -> Contact:
        chance, miss = self._chance, self.unit.miss
        beside = chance.randint(-miss, miss), chance.randint(-miss, miss)
        self._contacts.append(Contact(at, [(at, x, y)], ohms=ohms, heading=chance.uniform(0, math.tau), beside=beside))
        return self._contacts[-1]

    def touched(self, now: int) -> bool:
        return any(contact.holds(now) for contact in self._contacts)

    def plan(self, start: int, end: int) -> list[int]:
        """Adds the unit's faults to a stretch of time, and returns the moments in it at which PENIRQ may change."""
        self._contacts = [contact for contact in self._contacts if contact.end >= start]
        for contact in self._contacts:
            contact.gaps = [gap for gap in contact.gaps if gap[1] >= start]
            if self.unit.dropouts:
                contact.gaps += self._spells(max(start, contact.start), min(end, contact.end), _DROPOUT_EVERY_MS)
        if self.unit.ghosts and not self._contacts:
            for begins, ends in self._spells(start, end, _GHOST_EVERY_MS, _GHOST_MS):
                x, y = self._chance.randrange(self._width), self._chance.randrange(self._height)
                self.land(begins, x, y, self._chance.choice((FIRM_OHMS, FAINT_OHMS))).end = ends
        moments = {at for c in self._contacts for spell in ((c.start, c.end), *c.gaps) for at in spell}
        return sorted(int(at) for at in moments if start <= at <= end)

    def _spells(
        self, start: int, end: float, every_ms: tuple[int, int], length_ms: tuple[int, int] = _DROPOUT_MS
    ) -> list[tuple[int, int]]:
        spells = []
        for _ in range(_MOST_FAULTS):
            begins = start + 1000 * self._chance.randint(*every_ms)
            start = begins + 1000 * self._chance.randint(*length_ms)
            if start < end:
                spells.append((begins, start))
        return spells

    def readings(self, now: int, settled: bool) -> Readings:
        """What each channel would convert to. The first conversion after the drivers switch is not `settled`."""
        unit, noise = self.unit, self._noise
        contact = next((contact for contact in self._contacts if contact.holds(now)), None)
        if not contact:  # Z1 is tied to ground and Z2 to the supply, and the plate that gives a position floats
            return Readings(noise.randrange(FULL_SCALE), noise.randrange(FULL_SCALE), 0, FULL_SCALE)
        across, down = contact.pixel(now)
        x = unit.x[0] + (unit.x[1] - unit.x[0]) * (across + contact.beside[0] + 0.5) / self._width
        y = unit.y[0] + (unit.y[1] - unit.y[0]) * (down + contact.beside[1] + 0.5) / self._height
        if unit.swap:
            x, y = y, x
        loose = contact.looseness(now)
        # For Z1 and Z2 the current runs from Y+ along its plate, through the contact, and along the other to X-.
        below, between = _X_PLATE_OHMS * x / FULL_SCALE, contact.ohms + _LOOSE_OHMS * loose
        whole = below + between + _Y_PLATE_OHMS * (1 - y / FULL_SCALE)
        x += unit.drift * loose * math.cos(contact.heading)
        y += unit.drift * loose * math.sin(contact.heading)
        error = noise.randint(-unit.noise, unit.noise) * (1 if settled else 10)
        if noise.random() < unit.spikes:
            error += noise.choice((-_SPIKE, _SPIKE))
        z1, z2 = FULL_SCALE * below / whole, FULL_SCALE * (below + between) / whole
        return Readings(*(round(value + error) for value in (x, y, z1, z2)))
