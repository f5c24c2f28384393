"""The picture in Labyrinth's manual: choosing a walk by day and by night."""

from pathlib import Path

from PIL import Image

from steinreich.core.labyrinth.layout import GLOW
from steinreich.firmware.games.labyrinth.steps import PICK_WALK
from steinreich.tools.pictures.strip import save_strip
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot

_SEED = 2
_LEAST_LIT = 8


def draw(docs: Path) -> None:
    shots: dict[int, Image.Image] = {}
    with Handheld(seed=_SEED, draw=False) as twin, Handheld(seed=_SEED, runtime="micropython") as handheld:
        pilot = Pilot(twin, "labyrinth", 4)
        pilot.choices = {0: GLOW}
        while len(shots) < 2:
            gestures = pilot.step()
            if not gestures:
                raise LookupError("the game had no long walk by day and by night")
            for verb, name in gestures:
                screen = twin.app.screens.top
                if name == "ok" and getattr(screen, "step", None) == PICK_WALK and len(screen.lit) >= _LEAST_LIT:
                    shots[screen.view.night] = handheld.image()
                getattr(twin, verb)(name)
                getattr(handheld, verb)(name)
    save_strip([shots[0], shots[1]], docs / "pictures" / "labyrinth.png")
