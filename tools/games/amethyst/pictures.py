"""The picture in Amethyst Trail's manual: a private turn in the middle of a round."""

from pathlib import Path

from steinreich.core.amethyst.layout import DIGGING
from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld

_SEED = 2
_LEAST_CARDS = 14


def draw(docs: Path) -> None:
    with Handheld(seed=_SEED) as handheld:
        for gesture in plan(handheld, "amethyst", 5):
            if gesture.screen != "play":
                continue
            view = handheld.app.screens.top.view
            if view.hand and view.phase == DIGGING and len(view.table) >= _LEAST_CARDS and any(view.broken):
                handheld.shot(docs / "pictures" / "amethyst.png")
                return
    raise LookupError("the game had no turn worth showing")
