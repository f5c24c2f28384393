"""What the shared rows of a game's menu do. The menu itself is kept on standby, and this only once one is chosen."""

from steinreich.core.game import NORMAL
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import PlayScreen, Screen


def _aside(play: "PlayScreen", make_screen: "Callable[[App, str, bool], Screen]", resets: bool) -> None:
    """Open a large screen while the game's own are out of memory. A half-entered turn starts afresh."""
    app, session = play.app, play.session
    if play.scripted:
        app.screens.push(make_screen(app, session.id, False))
    else:
        from steinreich.firmware.screens import away

        app.screens.switch(lambda: away.Screen(app, session, lambda: make_screen(app, session.id, True), resets))


def _rules(app: "App", game_id: str, roomy: bool) -> "Screen":
    from steinreich.firmware.screens import rules

    return rules.Screen(app, game_id)


def _preferences(app: "App", game_id: str, roomy: bool) -> "Screen":
    from steinreich.firmware.screens import preferences

    return preferences.Screen(app, with_test_card=roomy)


def _take_over(play: "PlayScreen") -> None:
    app, session = play.app, play.session
    rows = [Row("cancel", app.screens.pop)]
    for seat in session.humans():
        rows.append(Row("seat%d" % session.emblem(seat), lambda seat=seat: _replace(play, seat)))
        rows[-1].label = session.name(seat)
    app.screens.push(menu.Screen(app, "take_over", rows, tr("take_over_why")))


def _replace(play: "PlayScreen", seat: int) -> None:
    place = play.session.seats[seat]
    place.level, place.player, place.name = NORMAL, 0, b""
    play.session.save()
    play.stale = True
    play.trusted = False  # whoever is left has not been handed the device yet
    play.app.screens.back_to(play)


def _quit(play: "PlayScreen") -> None:
    from steinreich.firmware import flow

    flow.quit_game(play.app)


ACTS: "dict[str, Callable[[PlayScreen], None]]" = {
    "rules": lambda play: _aside(play, _rules, resets=False),
    "take_over": _take_over,
    "settings": lambda play: _aside(play, _preferences, resets=True),  # the test card alone has dozens of names
    "main_menu": _quit,
}
