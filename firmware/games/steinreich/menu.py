"""Steinreich's rows in the menu: hints, the last turn, take-backs, amethysts and the level of help."""

from steinreich.core.game import HARD
from steinreich.core.match import LOG_CUT, UNAIDED
from steinreich.core.steinreich.layout import NOWHERE, RIM
from steinreich.firmware.games.steinreich.steps import CONFIRM
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.screens.menu import Row, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Task


def rows(play: "Table") -> "list[Row | Setting]":
    session = play.session
    found: list[Row | Setting] = []
    if play.picker:
        found.append(Row("hint", lambda: _ask_hint(play)))
    if play.view.turns:
        found.append(Row("show_last_turn", lambda: _show_again(play)))
    found.append(Row("inspect", lambda: _inspect(play)))
    for seat in session.humans():
        if play.view.amethysts(seat):
            found.append(Row("amethysts%d" % session.emblem(seat), lambda seat=seat: _reveal(play, seat)))
    found.append(Row("bags", lambda: _show_bags(play)))
    if play.view.turns and not session.match.has(LOG_CUT):
        found.append(Row("take_back", lambda: _ask_back(play)))
    for seat in session.humans():
        found.append(_help_row(play, seat))
    return found


def _help_row(play: "Table", seat: int) -> Setting:
    player = play.session.seats[seat]
    name, levels = play.session.match.game.facts.choices[player.emblem]

    def change(step: int) -> None:
        player.help = (player.help + step) % len(levels)
        play.session.save()
        play.stale = True

    return Setting(name, change, tr(levels[player.help]))


def _show_again(play: "Table") -> None:
    play.stale = False
    play.drop_entry()
    play.app.screens.back_to(play)
    play.hidden = play.latest.target if play.view.area(play.latest.target) == RIM else NOWHERE
    play.app.redraw()
    play.animate(play.replay_frames, play.advance)


def _reveal(play: "Table", seat: int) -> None:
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
    play.task = _hint(play)
    screens.back_to(play)


def _hint(play: "Table") -> "Task":
    view = play.view_of()  # both players see the hint, so it must not rest on the asker's amethysts
    view.viewer = view.seat
    actions = yield from play.think(view, HARD)
    entry = play.new_entry()
    for action in actions[:-1]:
        if entry.step == CONFIRM:
            entry.left.add(view.action_cell(action))
        else:
            entry.cell = view.action_cell(action)
            entry.stage(entry.staged + [action])
    play.fresh = False
    play.take_entry(entry)
    entry.note = "suggested"


def _ask_back(play: "Table") -> None:
    from steinreich.firmware.games.steinreich.take_back import take_back

    take_back(play)
