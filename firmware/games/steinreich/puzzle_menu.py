"""A puzzle's rows in the menu. The menu gives way to whatever a row opens, for there is room for only one of them."""

from steinreich.firmware.packs import tr
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table


def rows(play: "Table") -> list[Row]:
    names = ["puzzle_hint", "show_task", "next_puzzle", "all_puzzles", "inspect"]
    if play.view.amethysts(play.puzzle.seat):
        names.append("amethysts0")
    found = [Row(name, lambda name=name: _run(play, name)) for name in names + ["bags", "rules", "settings"]]
    for row in found:
        if row.name == "amethysts0" and play.name:
            row.label = tr("amethysts_of", play.name)
    return found


def _run(play: "Table", row: str) -> None:
    play.app.painter.acknowledge("wait")
    play.app.screens.drop_above(play)
    play.app.memory.make_room()
    from steinreich.firmware.games.steinreich import puzzle_menu_acts

    puzzle_menu_acts.run(play, row)
