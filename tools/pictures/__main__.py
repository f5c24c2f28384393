"""`make pictures`."""

from pathlib import Path

from steinreich.core.games import GAME_IDS
from steinreich.tools.games import room
from steinreich.tools.pictures import wiring

for module in filter(None, [*(room(game_id, "pictures") for game_id in GAME_IDS), wiring]):
    print(module.__name__)
    module.draw(Path("docs"))
