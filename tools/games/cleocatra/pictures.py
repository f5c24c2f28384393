"""The picture in Cleocatra's manual: a Rescue with a helper, about to be confirmed."""

from pathlib import Path

from steinreich.core.cleocatra.actions import kind_of
from steinreich.core.cleocatra.layout import (
    RESCUE,
)
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.firmware.games.cleocatra.steps import KIND_STEP
from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld

_SEED = 3
_LEAST_TILES = 8


def draw(docs: Path) -> None:
    with Handheld(seed=_SEED) as handheld:
        for gesture in plan(handheld, "cleocatra", 4):
            screen = handheld.app.screens.top
            if gesture.screen != "play" or screen.step == KIND_STEP or len(screen.preview.cells) < _LEAST_TILES:
                continue
            action = screen.offered[screen.picker.index]
            if kind_of(action) == RESCUE and Rescue(screen.preview, action).helpers:
                handheld.shot(docs / "pictures" / "cleocatra.png")
                return
    raise LookupError("the game had no Rescue worth showing")
