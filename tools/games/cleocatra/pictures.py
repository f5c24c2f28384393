"""The picture in Cleocatra's manual: a Rescue with a helper, about to be confirmed."""

from pathlib import Path

from steinreich.core.cleocatra.position import KIND, RESCUE
from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld

_SEED = 3
_LEAST_TILES = 8


def draw(docs: Path) -> None:
    with Handheld(seed=_SEED) as handheld:
        for gesture in plan(handheld, "cleocatra", 4):
            screen = handheld.app.screens.top
            if gesture.screen != "play" or screen.step == KIND or len(screen.table.cells) < _LEAST_TILES:
                continue
            action = screen.options[screen.picker.index]
            if action & KIND == RESCUE and screen.table.rescue(action)[1]:
                handheld.shot(docs / "pictures" / "cleocatra.png")
                return
    raise LookupError("the game had no Rescue worth showing")
