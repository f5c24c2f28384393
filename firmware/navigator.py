"""The stack of open screens. Only the top one hears keys and is drawn."""

from steinreich.firmware import packs
from steinreich.firmware.ui.redraw import AFRESH
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._scopes: list[str] = []
        self._make_next: Callable[[], Screen] | None = None
        self._closed_any = False  # so there is memory to take back
        self.stack: list[Screen] = []
        self.top: Screen = Base(app)  # a blank one stands in while no screen is open

    def push(self, screen: "Screen") -> None:
        self.finish_switch()
        self.stack.append(screen)
        self._restack(keep_sprites=screen.borrows_base)
        screen.enter()

    def pop(self, count: int = 1) -> None:
        self.back_to(self.stack[-1 - count])

    def back_to(self, screen: "Screen") -> None:
        """Close every screen above this one."""
        keep_sprites = self.top.borrows_base and screen is self.stack[-2]
        del self.stack[self.stack.index(screen) + 1 :]
        self._restack(keep_sprites)
        if self._app.memory.cramped:  # the closed screens' modules cannot wait for the next pause
            self._app.memory.make_room()
        screen.enter()

    def drop_above(self, screen: "Screen") -> None:
        """Close the screens above this one without entering it, because another is about to be pushed."""
        del self.stack[self.stack.index(screen) + 1 :]
        self.top = screen

    def switch(self, make_screen: "Callable[[], Screen]") -> None:
        """Close every screen, and open the one that `make_screen` returns.

        It is called at the next tick, when nothing refers to the closed screens any more and their memory is free.
        """
        self._closed_any |= bool(self.stack)
        self.stack.clear()
        self.top = Base(self._app)
        self._make_next = make_screen
        self._restack()

    def finish_switch(self) -> None:
        while self._make_next:
            make_screen, self._make_next = self._make_next, None
            if self._closed_any:
                self._closed_any = False
                self._app.memory.clear_the_decks()
            self.push(make_screen())

    def refresh(self) -> None:
        """Load the packs that the screens name afresh, and repaint the whole panel."""
        self._scopes = []
        self._restack()

    def _restack(self, keep_sprites: bool = False) -> None:
        app = self._app
        if self.stack:
            self.top = self.stack[-1]
        app.loop.screen_changed()
        app.memory.plan(self.stack, app.session)
        scopes = ["common"]
        for screen in self.stack:
            scopes += [scope for scope in screen.scopes if scope not in scopes]
        app.painter.set_base(self.stack[-2] if self.top.borrows_base else self.top)
        if scopes != self._scopes:
            self._scopes = scopes
            packs.load(scopes)
            if not keep_sprites:
                packs.forget_sprites()
                app.painter.invalidate(AFRESH)  # the sprites get new numbers, so the last list says nothing
