"""The Professor's card in a puzzle, and its keys. It lies over the table, so putting a task away lists no mat."""

from steinreich.core.steinreich.puzzle_layout import ENDGAME, HAUL
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CREAM, MUTED, NIGHT, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas


def look_ahead(play: "Table") -> None:
    """Have the menu loaded while a card is read, and the try too unless an answer's marks need its room."""
    app, names = play.app, ""
    if play.talking and not app.memory.short:
        names = "ui.rows screens.pause games.steinreich.puzzle_menu"
        if not play.tried:
            names += " games.steinreich.entry games.steinreich.puzzle_try"
            if not app.buttons.dpad:
                names += " games.steinreich.areas games.steinreich.area_order"
            if app.canvas.small:
                names += " games.steinreich.lens"
    play.standby = tuple(["firmware." + name for name in names.split()])
    app.memory.plan(app.screens.stack, app.session)


def _words(play: "Table") -> bytes:
    if play.card:
        return tr(play.card[0], *play.card[1])
    if play.puzzle.kind != ENDGAME:
        return tr("task_haul" if play.puzzle.kind == HAUL else "task_safe")
    return tr("task_endgame", *play.puzzle.standing)


def draw(g: "Canvas", play: "Table") -> None:
    """It takes the place of the Professor's panel, and of the puzzle's name in the mat's bare corner."""
    side, top = play.board.side, play.panel.top(1 - play.puzzle.seat)
    if not play.tried:  # under an answer, they have not been drawn
        width = g.measure(tr("kind_name%d" % play.puzzle.kind))
        g.rect(side - 4 - width, g.bottom - 2 * g.line - 1, width, 2 * g.line, NIGHT)
        g.card(side, top, g.width - side, g.bottom - top, NIGHT)
    x, y = (110, 75) if g.small else (194, g.bottom - 79)
    g.rect(x, y, g.width - x, g.bottom - y - 1, CREAM, 3)
    if not g.small:
        g.sprite("emblem", 296, y - 23, 1)
        g.text(play.puzzle.number, 292, y - 16, MUTED, RIGHT_ALIGNED)
    g.paragraph(_words(play), x + 4, y + (2 if g.small else 6), g.width - x - 8, NIGHT)


def hints(play: "Table") -> "Hints":
    if play.right:
        return ((OK, "on_to_next"), (BACK, "menu"))
    return ((OK, "try_again" if play.tried else "solve"), (BACK, "menu_and_hint"))


def put_away(play: "Table") -> None:
    """Go on to a try, to the next puzzle, or to the list once all are solved."""
    on_standby = bool(play.standby) and not play.tried
    if not on_standby:
        play.app.painter.acknowledge("wait")
    if not play.right:
        moved = bool(play.tried)
        play.start_over(False)
        look_ahead(play)
        if moved:
            play.advance()
        else:
            play.begin(on_standby)
    elif play.following:
        play.set_up(play.following)
        play.app.screens.refresh()  # the last try's sprites make room
        play.enter()
    else:
        from steinreich.firmware.games.steinreich import puzzle_acts

        puzzle_acts.leave(play)
