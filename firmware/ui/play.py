"""The course of any game on screen: whose turn it is, the computer's turns, hand-overs and the end."""

from steinreich.core.game import NOBODY, TABLE
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.tunes import CONFIRM_TUNE
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS, OVERLAY
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Generic, TypeVar

    from steinreich.core.protocols import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row, Setting

    GameView = TypeVar("GameView", bound=View)

    class _Showing(Base, Generic[GameView]): ...
else:  # MicroPython has no generic classes, so there `_Showing[GameView]` is simply `Base`
    GameView = None
    _Showing = {GameView: Base}


class Play(_Showing[GameView]):
    """A game's `play.Screen` fills in the methods at the top. Its base is `PlayOf["View"]`, which names its view."""

    view: "GameView"  # the position on the screen
    scripted = False  # it has state that the session lacks, so it cannot be closed and made anew
    menu_scopes: "tuple[str, ...]" = ()  # further packs for `menu_rows`
    standby = ("firmware.ui.rows", "firmware.screens.pause")

    def load(self, view: "GameView") -> None:
        """Get ready to draw a position. `picker` is None until `begin`, and all through a review."""
        self.view = view

    def interlude(self) -> bool:
        """Show what is due between decisions, such as a reveal. If so, say True and call `advance` when it is over."""
        return False

    def begin(self) -> None:
        """A person decides next: offer the first step with `pick`."""

    def choose(self, index: int) -> None:
        """OK was pressed on one of the picker's choices."""

    def back(self) -> bool:
        """Undo one step of the turn. False at the first step, where BACK opens the menu."""
        return False

    def moved(self, index: int) -> None:
        """The cursor has moved to one of the picker's choices."""

    def show(self, actions: list[int]) -> "Task":
        """A task that shows the computer's actions before they are applied."""
        yield 500

    def played(self, actions: list[int]) -> None:
        """The actions are saved, and `view` is still from before them. Go on with `advance`, perhaps by `animate`."""
        self.advance()

    def finale(self) -> None:
        """The game is over."""
        self.show_results()

    def menu_rows(self) -> "Sequence[Row | Setting]":
        """The game's own rows of the menu."""
        return []

    # The same for every game.

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session = session
        self.scopes = (session.id + "_cover", session.id)
        self.picker: Picker | None = None
        self.stale = True  # `advance` is due when the screen next comes to the top
        self.thinking = False
        self.trusted = False  # a lone player's secrets may appear unasked; never so after power-on or a pause

    def view_of(self, viewer: int = TABLE) -> "GameView":
        """What a seat, or the table, may know now."""
        return self.session.view(viewer)  # pyright: ignore[reportReturnType] (the session is of this game)

    def look_at(self, view: "View") -> None:
        self.load(view)  # pyright: ignore[reportArgumentType] (the review is of this game)

    def enter(self) -> None:
        if self.stale:
            self.advance()

    def language_changed(self) -> None:
        self.stale = True

    def advance(self) -> None:
        """Go on from the game's present state."""
        self.stale = self.thinking = self.animating = False
        self.picker = self.task = None
        view = self.view_of()
        if view.seat != self.private:
            self.private = NOBODY
        self.load(view)
        self.app.redraw()
        if view.seat != TABLE and self.session.seat_without_code() is not None:
            from steinreich.firmware.screens import code

            code.enrol(self, self.advance)
        elif self.interlude():
            pass
        elif view.seat == TABLE:
            self.finale()
        elif self.session.human(view.seat):
            self.begin()
        else:
            self.task = self._computers_turn(view.seat)

    def pick(self, xs: "Sequence[int]", ys: "Sequence[int]", index: int = 0, grouped: bool = True) -> Picker:
        """Put a cursor on choices that lie at these places."""
        self.picker = Picker(xs, ys, index, grouped and not self.app.buttons.dpad)
        return self.picker

    def commit(self, actions: list[int]) -> None:
        self.session.play(actions)
        self.app.power.beep(CONFIRM_TUNE)
        self.picker = None
        self.played(actions)

    def think(self, view: "GameView", level: int) -> "Generator[int | None, None, list[int]]":
        """A task that returns the computer's actions for a seat's view."""
        self.thinking = True
        yield 0
        self.app.memory.make_room()
        from steinreich.firmware import computer

        actions = yield from computer.think(self.session, view, level)
        self.thinking = False
        return actions

    def _computers_turn(self, seat: int) -> "Task":
        actions = yield from self.think(self.view_of(seat), self.session.seats[seat].level)
        yield from self.show(actions)
        self.commit(actions)

    def hand_over(
        self, seat: int, then: "Callable[[], None]", paint: "Callable[[Canvas, int], None] | None" = None
    ) -> None:
        """Name the seat, ask for its code, make this screen private and call `then`.

        `paint(g, top)` may draw the public table below the heading.
        """

        def opened() -> None:
            self.trusted = True
            self.private = seat
            then()

        if self.private == seat or (self.trusted and len(self.session.humans()) == 1):
            opened()
        else:
            from steinreich.firmware.screens import handover

            self.app.screens.push(handover.Screen(self, seat, opened, paint))

    def show_results(self, remark: str = "", finale: str = "", scopes: "tuple[str, ...]" = ()) -> None:
        """Give way to the ranking. The arguments are those of `Ending`."""
        from steinreich.firmware.screens import ending

        ending.Ending(self.app, self.session, remark, finale, self.scopes + scopes).show()

    def conceal(self) -> None:
        self.trusted = False
        if self.private != NOBODY:
            self.private = NOBODY
            self.advance()

    def pause(self) -> None:
        """Open the menu, in place of whatever lies over this screen."""
        if self.private != NOBODY:  # the menu is public, so the way back leads through a hand-over
            self.private = NOBODY
            self.trusted = False
            self.stale = True
        screens = self.app.screens
        over_table = screens.top is self and not self.stale and not self.app.memory.short
        screens.drop_above(self)
        if self.app.memory.short:
            screens.refresh()  # lets go of the sprites before the menu needs their room
            self.app.memory.make_room()
        from steinreich.firmware.screens import pause

        screens.push(pause.Screen(self.app, self, over_table))

    def key(self, key: int) -> "Redraw":
        picker = self.picker
        if picker and picker.key(key):
            self.moved(picker.index)
            return EVERYTHING if key == OK or key == BACK else OVERLAY  # noqa: SIM109 (a tuple would be allocated)
        if key == OK and picker:
            self.choose(picker.index)
        elif key == MENU or (key == BACK and not (picker and self.back())):
            self.pause()
            return HINTS  # the menu lies over the table
        return EVERYTHING

    def hints(self) -> "Hints":
        if not self.picker:
            return ((BACK, "menu"),)
        return ((NEXT, "move"), (OK, "choose"), (BACK, "back"))


if TYPE_CHECKING:
    PlayOf = Play
else:
    PlayOf = {"View": Play}
