"""Brings the panel up to date with the top screen, listing no more layers than have changed."""

from steinreich.core.game import NOBODY
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.redraw import AFRESH, EVERYTHING, HINTS, NOTHING, OVERLAY, STATUS
from steinreich.firmware.ui.theme import GOLD, NIGHT, PANEL, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Entries, Screen
    from steinreich.firmware.ui.redraw import Redraw


class Painter:
    def __init__(self, app: "App", draw_bar: "Callable[[App, Screen], Entries]") -> None:
        self._app = app
        self.lit = False  # the first picture has been shown
        self._base_is_public = False  # the secret on the panel is only in the layers above it
        self._base: Screen | None = None
        self._draw_bar = draw_bar
        self.entries: Entries = []  # of the bar, as it was last drawn
        self.stale: Redraw = NOTHING
        self.private = NOBODY  # the seat whose secret is on the panel

    def invalidate(self, level: "Redraw") -> None:
        if level > self.stale:
            self.stale = level

    def set_base(self, screen: "Screen") -> None:
        """Another screen has come to the top, whose lowest layer is what this one draws."""
        self.invalidate(HINTS if screen is self._base else EVERYTHING)
        self._base = screen

    def acknowledge(self, text: str = "acknowledged") -> None:
        """Show at once that a press was heard, before the flash holds everything up. It adds to the last picture."""
        if self.lit and self.stale != AFRESH:
            g = self._app.canvas
            g.begin(layers=4)
            try:
                g.rect(0, g.bottom, g.width, g.height - g.bottom, PANEL)
                g.text(tr(text), 4, g.baseline, GOLD)
            except OverflowError:  # that picture has filled the list or its store of texts
                pass
            g.finish()
            g.flush(self._app.buttons)
            self.invalidate(OVERLAY)

    def paint(self, screen: "Screen") -> None:
        app = self._app
        g = app.canvas
        if screen.private != self.private:
            # Wiping only what differs from a secret would give away its shape.
            if self.private == NOBODY:
                self.invalidate(EVERYTHING)
            elif self._base_is_public:
                g.reset(layers=1)
                self.invalidate(HINTS)
            else:
                self.invalidate(AFRESH)
            self.private = screen.private
            app.guard.disturb()
        self._base_is_public = screen.borrows_base
        stale = self.stale
        self.stale = NOTHING
        if stale == AFRESH or screen.background != g.background:
            stale = EVERYTHING
            g.background = screen.background
            g.reset()
        while True:
            try:
                self._list(screen, stale)
                break
            except OverflowError:
                if not g.grow():
                    raise
                g.reset()
                stale = EVERYTHING
        g.finish()
        g.flush(app.buttons)
        app.guard.painted()
        if not self.lit:  # the backlight waits for the first picture
            self.lit = True
            app.power.wake_screen()

    def _list(self, screen: "Screen", stale: "Redraw") -> None:
        app = self._app
        g = app.canvas
        g.begin(layers=EVERYTHING - stale)
        if stale == EVERYTHING:
            app.memory.untidy = True
            app.buttons.poll()
            screen.draw(g)
            g.mark(layers=1)
            app.buttons.poll()
        if stale >= HINTS:
            self.entries = self._draw_bar(app, screen)
            if app.power.low or (app.session and app.session.unsaved):
                g.rect(g.width - 9, g.baseline, 8, g.line, RED, 2)
                g.text(b"!", g.width - 6, g.baseline, NIGHT)
            g.mark(layers=2)
        if stale >= STATUS:
            screen.status(g)
            g.mark(layers=3)
        screen.overlay(g)
        g.mark(layers=4)
