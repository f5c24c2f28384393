"""Whole games by buttons or touch. The pilot reads a CPython twin, and the real handheld gets the same gestures."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from steinreich.tools.sim import fingers
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from steinreich.tools.sim.protocol import FirmwareError

_MOST_PRESSES = 200_000


@dataclass(frozen=True)
class Gesture:
    kind: str  # one of those in fingers.py
    action: str
    screen: str  # what it leads to
    turns: int  # completed once it is made, or -1 outside a game
    last: bool  # it ends one of the pilot's decisions
    jumps: bool = False  # a finger lands on another choice, where it cannot slide to one

    def make(self, handheld: Handheld, settle: bool = True) -> None:
        fingers.make(handheld, self.kind, self.action, settle)


def twin_of(handheld: Handheld) -> Handheld:
    """A CPython handheld that draws nothing and will get the same deal. Make it before the first press."""
    files = {name: data for name, data in handheld.files("/").items() if name.startswith(("data/", "edition."))}
    return Handheld(
        handheld.board, seed=handheld.seed, lang=None, files=files, draw=False, touch=handheld.unit or False
    )


def plan(
    twin: Handheld,
    game: str,
    players: int | None = None,
    *,
    computers: dict[int, int] | None = None,
    choices: dict[int, int] | None = None,
    scatter: int = 0,
    sliding: bool = False,
) -> Iterator[Gesture]:
    """Play a game on the twin, yielding each gesture.

    `computers` maps emblems to levels, and each touch lands up to `scatter` pixels off. With `sliding`, taps are made
    `fingers.in_parts`.
    """
    chance = random.Random(twin.seed)
    pilot = Pilot(twin, game, players, twin.seed)
    pilot.computers, pilot.choices = computers or {}, choices or {}
    while gestures := pilot.step():
        if sliding:
            gestures = fingers.in_parts(twin.app, gestures[0]) + gestures[1:]
        for number, gesture in enumerate(gestures, 1):
            kind, action = fingers.scattered(gesture, scatter, chance)
            picker, index = fingers.cursor(twin.app)
            must_jump = kind == "touch" and fingers.drags(twin.app, action)
            fingers.make(twin, kind, action)
            jumps = must_jump and picker is not None and fingers.cursor(twin.app)[0] is picker and picker.index != index
            session: Any = twin.app.session
            turns = session.match.game.turns if session else -1
            yield Gesture(kind, action, twin.screen, turns, number == len(gestures), jumps)
            if twin.errors:
                raise FirmwareError(f"the firmware caught an exception on CPython:\n{twin.error_report()}")
        if twin.presses + twin.taps > _MOST_PRESSES:
            raise FirmwareError(f"the game is not over after {_MOST_PRESSES} presses")


def follow(handheld: Handheld, gestures: Iterable[Gesture]) -> Iterator[Gesture]:
    """Make each gesture and yield it. Stops after an exception that the firmware caught."""
    for gesture in gestures:
        gesture.make(handheld)
        yield gesture
        if handheld.errors:
            return
        if handheld.screen != gesture.screen:
            count = handheld.presses + handheld.taps
            raise FirmwareError(f"press {count} leads to {handheld.screen}, but on CPython {gesture.screen}")


def until_playing(gestures: Iterable[Gesture]) -> Iterator[Gesture]:
    """Only the gestures that set the game up."""
    for gesture in gestures:
        yield gesture
        if gesture.turns >= 0:
            return


def autoplay(handheld: Handheld, game: str, players: int | None = None, **options: Any) -> None:
    """Play from power-on to the result. The options are those of `plan`."""
    with twin_of(handheld) as twin:
        for _ in follow(handheld, plan(twin, game, players, **options)):
            pass
