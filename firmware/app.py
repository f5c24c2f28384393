"""The event loop: a stack of screens that hear keys, run tasks and are drawn."""

import gc
import time

from steinreich.core.compat import const
from steinreich.firmware import modules, packs
from steinreich.firmware.guard import Guard
from steinreich.firmware.keys import MUTE, RELEASE
from steinreich.firmware.ui import hints
from steinreich.firmware.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SECRET_IDLE_MS = const(60_000)
_NAP_MS = const(10)
_SHORT_OF_HEAP = const(48_000)
_GARBAGE_WHEN_SHORT = const(4096)
_MOST_CRASHES_IN_A_ROW = const(3)

# How much of the screen is out of date.
_OVERLAY = const(1)
_HINTS = const(2)
_ALL = const(3)
_NEW_PACKS = const(4)


class App:
    def __init__(self, board: "Any", display: "Any", buttons: "Any", power: "Any", settings: "Any") -> None:
        self.board = board
        self.display = display
        self.buttons = buttons
        self.power = power
        self.settings = settings
        self.canvas = Canvas(display)
        self.guard = Guard()
        self.stack: list[Any] = []
        self.screen: Any = None
        self.session: Any = None
        self.private = -1
        self.errors = 0
        self.notices: list[str] = []  # texts' names, shown one by one
        self._stale = self._due = self._crashes = 0
        self._lit = self._standing = self._low = self._littered = self.short = self._concealed = False
        self._scopes: list[str] = []
        modules.make_room = self.tidy
        try:
            packs.speak(settings.get("lang", "en"))
        except OSError:  # a language that this build does not have
            packs.speak("en")
        try:
            modules.load("firmware.screens.start").power_on(self)
        except Exception as error:
            self._crash(error)

    @property
    def finished(self) -> bool:
        return hasattr(self.screen, "final")

    def warning(self) -> bool:
        return self.power.low or (self.session is not None and self.session.unsaved)

    def open(self, name: str, *args: "Any") -> None:
        """Push the `Screen` of a module in `screens`."""
        self.push(modules.load("firmware.screens." + name).Screen(self, *args))

    def push(self, screen: "Any") -> None:
        self.stack.append(screen)
        self._restack()
        screen.enter()

    def pop(self) -> None:
        self.back_to(self.stack[-2])

    def back_to(self, screen: "Any") -> None:
        recurs = self.screen.recurs and not self.short
        same_base = self.screen.borrows_base and screen is self.stack[-2] and not self._stale
        del self.stack[self.stack.index(screen) + 1 :]
        if len(self.stack) == 1 and not recurs:
            modules.release("firmware.screens")
        self._restack()
        if same_base and self._stale == _ALL:
            self._stale = _HINTS
        screen.enter()

    def clear(self) -> None:
        """Close every screen; `open` or `push` must follow."""
        self.stack.clear()
        self.screen = None
        modules.release("firmware.screens")
        self._scopes = []
        self._littered = True
        packs.load(["common"])

    def unload(self) -> None:
        """`clear`, and give back the memory of the game's screens too. The session stays."""
        self.clear()
        modules.release("firmware.games")
        modules.release("firmware.ui.play")
        modules.release("firmware.ui.theme")
        if self.session:
            modules.release("core.%s.bot" % self.session.id)

    def _restack(self) -> None:
        self.screen = self.stack[-1]
        self._standing = False
        self.guard.screen_changed()
        self.redraw()
        scopes = ["common"]
        for screen in self.stack:
            scopes += [scope for scope in screen.scopes if scope not in scopes]
        if scopes != self._scopes:
            self._scopes = scopes
            packs.load(scopes)
            self._stale = _NEW_PACKS

    def refresh(self) -> None:
        """Load the packs that the screens name afresh, and repaint the whole panel."""
        self._scopes = []
        self._restack()

    def tidy(self, coming: int = 0) -> None:
        """Collect garbage if there is much, since it pushes lasting objects into the heap's last large holes.

        When the heap is short, trade speed for safety: collect often, and drop the texts, which lie scattered.
        `coming` are bytes that are about to be taken.
        """
        if self.short:
            packs.forget_texts()
        elif not self._littered:
            return
        self._littered = False
        self.buttons.poll()
        gc.collect()
        self.short = gc.mem_free() - coming < _SHORT_OF_HEAP
        gc.threshold(_GARBAGE_WHEN_SHORT if self.short else -1)
        self.buttons.poll()

    def redraw(self, level: int = _ALL) -> None:
        if level > self._stale:
            self._stale = level

    def tick(self) -> bool:
        """Do one slice of work. True while there is more."""
        try:
            busy = self._work()
        except Exception as error:
            self._crash(error)
            return True
        return busy

    def _work(self) -> bool:
        self.buttons.poll()
        if self._stale:
            self._draw()
            return True
        key = self.buttons.get()
        if key:
            self._press(key)
        elif self.notices:
            self.screen.conceal()  # or the secret would wait behind the notice, however long that stands
            self.open("notice", self.notices.pop(0))
        elif self.screen.task:
            self._advance()
        elif self.guard.is_counting(self.screen):
            self._await_guard()
        else:
            return self._rest()
        return True

    def _press(self, key: int) -> None:
        screen = self.screen
        guard = self.guard
        was_up = guard.is_up(screen)
        admitted = guard.admits(key, screen)
        if key != RELEASE and self.power.touch():  # it only lights the dimmed screen
            guard.hesitate()
            admitted = False
        if guard.is_up(screen) != was_up:
            self.redraw(_HINTS)
        if key == RELEASE:
            screen.release()
        elif not admitted:
            return
        elif key == MUTE:
            self.settings.set("mute", not self.settings.get("mute", False))
            self.power.beep(1)
        else:
            self._standing = False  # a press hurries an animation along
            self._concealed = False
            self.redraw(screen.key(key) or _ALL)

    def _advance(self) -> None:
        if self._standing and time.ticks_diff(self._due, time.ticks_ms()) > 0:
            time.sleep_ms(min(_NAP_MS, max(1, time.ticks_diff(self._due, time.ticks_ms()))))
            return
        self._standing = False
        screen = self.screen
        task = screen.task
        try:
            pause = next(task)
        except StopIteration:
            pause = 0
            if screen.task is task:
                screen.task = None
        if pause is not None:
            self.redraw()
            self._standing = pause > 0
            self._due = time.ticks_add(time.ticks_ms(), pause)

    def _await_guard(self) -> None:
        if self.guard.drop_if_due():
            self.redraw(_HINTS)
        else:
            time.sleep_ms(_NAP_MS)

    def _rest(self) -> bool:
        power = self.power
        sleepy = power.tick()
        if self._littered:  # now that nobody is waiting, and before garbage scatters what lives long
            self.tidy()
        elif (self.private >= 0 or not self._concealed) and (sleepy or power.idle_ms() > _SECRET_IDLE_MS):
            self._concealed = True
            self.screen.conceal()
            self.redraw()
        elif sleepy:
            power.sleep()
            self.guard.woken()
            self.redraw(_HINTS)
        elif power.low != self._low:
            self._low = power.low
            self.redraw()
            if power.low:
                self.notices.append("low_battery")
        else:
            return False
        return True

    def _draw(self) -> None:
        screen = self.screen
        g = self.canvas
        stale = self._stale
        self._stale = 0
        if stale == _NEW_PACKS:
            self.tidy()
        if screen.private != self.private:
            # Wiping only what differs from a secret would give away its shape.
            stale = _NEW_PACKS if self.private >= 0 else max(stale, _ALL)
            self.private = screen.private
            self.guard.disturb()
        if stale == _NEW_PACKS or screen.background != g.background:
            stale = _ALL
            g.background = screen.background
            g.reset()
        self.buttons.poll()
        g.begin(_ALL - stale)
        if stale == _ALL:
            self._littered = True
            screen.draw(g)
            g.mark(1)
            self.buttons.poll()
        if stale >= _HINTS:
            hints.draw(self)
            g.mark(2)
        screen.overlay(g)
        g.finish()
        g.flush(self.buttons)
        self.guard.painted()
        self._crashes = 0
        if not self._lit:
            self._lit = True
            self.power.wake_screen()

    def _crash(self, error: Exception) -> None:
        self.errors += 1
        self._crashes += 1
        if self._crashes > _MOST_CRASHES_IN_A_ROW:  # not even the crash screen works: leave it to the REPL
            raise error
        self.clear()
        self.open("crashed", modules.load("firmware.crash").log(error))
