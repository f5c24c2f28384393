"""The course of any game on screen: whose turn it is, the computer's turns, hand-overs and the end."""

import time

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.core.match import CODE, CODES, KIND
from steinreich.firmware import modules
from steinreich.firmware.keys import BACK, MENU, NEXT, OK
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.session import Session

_THINKING_GUARD_MS = const(4000)
_CONFIRM_SOUND = const(1)


class Play(Base):
    """A game's `play.Screen` fills in the methods at the top."""

    scripted = False  # it has state that the session lacks, so it cannot be closed and made anew
    menu_scopes: "tuple[str, ...]" = ()  # further packs for `menu_rows`

    def load(self, view: "Any") -> None:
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

    def moved(self) -> None:
        """The cursor has moved."""

    def show(self, actions: list[int]) -> "Iterator[int | None]":
        """A task that shows the computer's actions before they are applied."""
        yield 500

    def finale(self) -> None:
        self.app.open("results")

    def menu_rows(self) -> "list[Any]":
        """The game's own rows of the menu, as (text's name, function)."""
        return []

    # The same for every game.

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session = session
        self.scopes = (session.id + "_cover", session.id)
        self.view: Any = None
        self.stale = True  # `advance` is due when the screen next comes to the top
        self.thinking = False
        self.trusted = False  # a lone player's secrets may appear unasked; never so after power-on or a pause

    def enter(self) -> None:
        if self.stale:
            self.advance()

    def advance(self) -> None:
        """Go on from the game's present state."""
        self.stale = self.thinking = False
        self.picker = self.task = None
        view = self.session.view()
        if view.seat != self.private:
            self.private = -1
        self.load(view)
        self.app.redraw()
        for seat in self.session.humans() if self.session.match.flags & CODES and view.seat != TABLE else ():
            if not any(self.session.seats[seat][CODE:]):
                self.app.open("code", seat, self.advance)
                return
        if self.interlude():
            return
        if view.seat == TABLE:
            self.finale()
        elif self.session.human(view.seat):
            self.begin()
        else:
            self.task = self._computer(view.seat)

    def pick(self, xs: "Sequence[int]", ys: "Sequence[int]", index: int = 0, grouped: bool = True) -> None:
        self.picker = Picker(xs, ys, index, grouped and not self.app.buttons.dpad)

    def commit(self, actions: list[int]) -> None:
        self.session.play(actions)
        self.app.power.beep(_CONFIRM_SOUND)
        self.advance()

    def think(self, view: "Any", level: int) -> "Generator[int | None, None, list[int]]":
        """A task that returns the computer's actions for a seat's view."""
        self.thinking = True
        yield 0
        session = self.session
        name = "core.%s.bot" % session.id
        self.app.tidy()
        bot = modules.load(name)
        if len(session.humans()) > len(session.seats) - 2:  # not needed again at once, so give the heap back
            modules.release(name)
        rng = modules.load("core.rng").Rng(session.match.seed[:14] + (view.turns & 0xFFFF).to_bytes(2, "little"))
        modules.release("core.rng")
        spent = 0  # only this task's own time counts, not a visit to the menu
        started = time.ticks_ms()
        thoughts = bot.think(view, level, rng, lambda: spent > _THINKING_GUARD_MS)
        for actions in thoughts:
            if actions:
                self.thinking = False
                return actions
            spent += time.ticks_diff(time.ticks_ms(), started)
            yield None
            started = time.ticks_ms()
        raise ValueError("no move")

    def _computer(self, seat: int) -> "Iterator[int | None]":
        actions = yield from self.think(self.session.view(seat), self.session.seats[seat][KIND] - 1)
        yield from self.show(actions)
        self.commit(actions)

    def hand_over(self, seat: int, then: "Callable[[], None]", paint: "Callable[..., None] | None" = None) -> None:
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
            self.app.open("handover", seat, opened, paint)

    def conceal(self) -> None:
        self.trusted = False
        if self.private >= 0:
            self.private = -1
            self.advance()

    def pause(self) -> None:
        if self.private >= 0:  # the menu is public, so the way back leads through a hand-over
            self.private = -1
            self.trusted = False
            self.stale = True
        modules.release("firmware.screens")
        modules.release("core.%s.bot" % self.session.id)
        self.app.refresh()  # lets go of the sprites before the menu needs their room
        self.app.open("pause", self)

    def key(self, key: int) -> int | None:
        picker = self.picker
        if picker and picker.key(key):
            self.moved()
            return key != OK and key != BACK  # noqa: SIM109
        if key == OK and picker:
            self.choose(picker.index)
        elif key == MENU or (key == BACK and not (picker and self.back())):
            self.pause()
        return False

    def hints(self) -> "tuple[tuple[int, str], ...]":
        if not self.picker:
            return ((BACK, "menu"),)
        return ((NEXT, "move"), (OK, "choose"), (BACK, "back"))
