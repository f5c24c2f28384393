"""Steinreich's rows in the menu: hints, the last turn, take-backs, amethysts and the level of help."""

from steinreich.core.game import NOBODY
from steinreich.core.match_layout import LOG_CUT
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.rows import Row, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.play import Screen as Table


def rows(play: "Table") -> "list[Row | Setting]":
    session = play.session
    found: list[Row | Setting] = []

    def add(name: str, seat: int = NOBODY) -> None:
        found.append(Row(name, lambda: _run(play, name, seat)))

    if play.picker:
        add("hint")
    if play.view.turns:
        add("show_last_turn")
    add("inspect")
    for seat in session.humans():
        if play.view.amethysts(seat):
            add("amethysts%d" % session.emblem(seat), seat)
            if session.seats[seat].name:
                found[-1].label = tr("amethysts_of", session.name(seat))
    add("bags")
    if play.view.turns and not session.match.has(LOG_CUT):
        add("take_back")
    for seat in session.humans():
        found.append(_help_row(play, seat))
    return found


def _run(play: "Table", name: str, seat: int) -> None:
    from steinreich.firmware.games.steinreich import menu_acts

    menu_acts.run(play, name, seat)


def _help_row(play: "Table", seat: int) -> Setting:
    player = play.session.seats[seat]
    name, levels = play.session.match.game.facts.choices[player.emblem]

    def change(step: int) -> None:
        player.help = (player.help + step) % len(levels)
        play.session.save()
        play.stale = True

    row = Setting(name, change, tr(levels[player.help]))
    if player.name:
        row.label = tr("help_for_name", player.name)
    return row
