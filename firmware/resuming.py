"""Takes a saved game up again, at power-on or after a reset. flow.py has the other ways into a game."""

from steinreich.core import games
from steinreich.core.match_layout import SECOND_GAME
from steinreich.firmware import rooms, saves
from steinreich.firmware.session import Session
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import SPARE_DAMAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen


def power_on(app: "App", with_test_card: bool) -> None:
    """Open the game last played, or the title. The first choice of language and the test card may lie over it."""

    def open_screens() -> "Screen":
        app.memory.collect()  # or the start's garbage would push the game to the top of the heap
        screen = arrive(app, b"")
        if not app.settings.text("lang"):
            from steinreich.firmware.screens import language

            app.screens.push(screen)
            screen = language.Screen(app)
        if with_test_card:
            from steinreich.firmware.screens import testcard

            app.screens.push(screen)
            screen = testcard.Screen(app)
        return screen

    app.screens.switch(open_screens)


def arrive(app: "App", data: bytes) -> "Screen":
    """The game last played, or else the title. A reset into a game leads here too, with no `data`."""
    last = app.settings.text("last")
    session = load(app, last) if last in games.GAME_IDS else None
    return play_screen(app, session) if session else title_screen(app, "")


def load(app: "App", game_id: str) -> Session | None:
    slots = Slots(game_id)
    match = saves.read(game_id, slots)
    if saves.notice(slots):
        app.notices.append(saves.notice(slots))
    if not match:
        return None
    session = Session(app, game_id, match, slots)
    if slots.status == SPARE_DAMAGED:  # write over the damaged file, so that the message comes once
        session.save()
    if match.has(SECOND_GAME):
        from steinreich.firmware import history

        session.first_game = history.Tally(game_id).scores_before(match)
    remember(app, game_id)
    return session


def remember(app: "App", game_id: str) -> None:
    """Note the game that power-on resumes, or that there is none."""
    if app.settings.text("last") != game_id:
        app.settings.set("last", game_id or None)


def play_screen(app: "App", session: Session) -> "Screen":
    app.session = session
    app.memory.plan([], session)
    app.memory.clear_the_decks()  # what dealt or checked the game goes before its screens come
    if app.memory.short and session.has_computer():
        games.bot(session.id)  # its machine code needs room in one piece, and now is when there is most
    return rooms.play(session.id).Screen(app, session)


def title_screen(app: "App", game_id: str) -> "Screen":
    from steinreich.firmware.screens import title

    return title.Screen(app, game_id)
