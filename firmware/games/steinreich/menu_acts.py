"""What Steinreich's rows in the menu do. menu.py, which lists them, is kept on standby, and this is not."""

from steinreich.core.game import HARD
from steinreich.core.match_layout import HELPED, UNAIDED
from steinreich.core.steinreich.layout import NOWHERE, RIM
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Task


def _show_last_turn(play: "Table") -> None:
    play.stale = False
    play.drop_entry()
    play.app.screens.back_to(play)
    play.hidden = play.latest.target if play.view.area(play.latest.target) == RIM else NOWHERE
    play.app.redraw()
    play.animate(play.replay_frames, play.advance)


def _show_amethysts(play: "Table", seat: int) -> None:
    from steinreich.firmware.games.steinreich import amethysts

    amethysts.reveal(play, seat)


def _show_bags(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import bags

    play.app.screens.push(bags.Screen(play))


def _inspect(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import inspector

    play.app.screens.back_to(play)
    play.app.screens.push(inspector.Screen(play))


def _ask_hint(play: "Table") -> None:
    screens = play.app.screens
    if play.session.seats[play.view.seat].help == UNAIDED:
        screens.push(menu.Screen(play.app, "hint", [Row("understood", screens.pop)], tr("no_hints_unaided")))
        return
    play.stale = False
    play.drop_entry()
    if "steinreich_hint" not in play.scopes:
        play.scopes += ("steinreich_hint",)
    play.task = _hint(play)
    screens.back_to(play)


def _hint(play: "Table") -> "Task":
    view = play.view_of()  # both players see the hint, so it must not rest on the asker's amethysts
    view.viewer = view.seat
    actions = yield from play.think(view, HARD)
    play.app.memory.make_room()  # the search goes before the reasons come
    from steinreich.core.steinreich.reasons import reason

    why = yield from reason(view, actions)
    if not play.session.match.has(HELPED):
        play.session.match.flags |= HELPED
        play.session.save()
    play.app.memory.make_room()
    from steinreich.firmware.games.steinreich.hint import Hint

    play.fresh = False
    play.take_entry(Hint(play, actions, why))


def _ask_back(play: "Table") -> None:
    from steinreich.firmware.games.steinreich.take_back import take_back

    take_back(play)


def run(play: "Table", row: str, seat: int) -> None:
    """Do what the row of that name says. `seat` is whose amethysts it shows, if it does."""
    acts = {
        "hint": _ask_hint,
        "show_last_turn": _show_last_turn,
        "inspect": _inspect,
        "bags": _show_bags,
        "take_back": _ask_back,
    }
    if row in acts:
        acts[row](play)
    else:
        _show_amethysts(play, seat)
