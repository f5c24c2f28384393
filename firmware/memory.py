"""The one owner of memory: it decides which modules stay loaded, and when garbage is collected.

All other code simply imports what it uses, inside a function if that is seldom. A module stays for as long as an open
screen or the open game imports it at its top, directly or through other modules. The top screen may name others that
it will open again and again, its `standby`. Those are loaded ahead, in order, as far as there is room. The rest is
unloaded.
"""

import gc
import sys

from steinreich.core.compat import const
from steinreich.firmware import packs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.firmware.protocols import Buttons, Screen
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas

_SHORT_BELOW = const(45_000)  # bytes of free heap; the chip has more than that in any game
_CRAMPED_BELOW = const(30_000)
_TIGHT_BELOW = const(58_400)  # then the standby's last module goes, which keeps a game within 104 KB on the chip
_ROOMY_ABOVE = const(_TIGHT_BELOW + 1000)  # then its next one is tried
_SNUG_BELOW = const(56_000)  # the chip has more than that free in any game from power-on
_GARBAGE_WHEN_SNUG = const(12_288)  # more would push lasting objects into the last large hole
_GARBAGE_WHEN_SHORT = const(4096)
_GARBAGE_BEFORE_IMPORT = const(6144)
_GAME_SIZE = const(40_000)  # about what a game's rules, screens and sprites take

_ROOT = const("steinreich.")
_ALWAYS = const(
    (
        "steinreich.core.match",
        "steinreich.firmware.main",
        "steinreich.firmware.finder",
        "steinreich.firmware.session",
        "steinreich.firmware.ui.picker",
    )
)


class Memory:
    def __init__(self, buttons: "Buttons", canvas: "Canvas") -> None:
        self._buttons = buttons
        self._canvas = canvas
        self._always: list[str] = []
        self.parts: tuple[object, ...] = ()  # of the app, which stay loaded as well
        self._screens: list[Screen] = []
        self._rules: list[str] = []  # the open game's module, if there is one
        self._standby: Sequence[str] = ()
        self._preloading = False
        self._loaded = 0  # how many modules there were after the last unloading, or 0 if the plan has changed since
        self._free = 0  # bytes, after the last collection
        self.short = False
        self.cramped = False  # there is no room for ornaments, such as animations
        self.untidy = True  # there may be garbage or spare modules, so `tidy` is due at the next pause

    def plan(self, screens: "list[Screen]", session: "Session | None") -> None:
        """Note what is open now. Nothing is unloaded before the next `tidy`."""
        self._screens = screens
        self._rules = [_module_of(session.match.game)] if session else []
        self._standby = screens[-1].standby if screens else ()
        self._loaded = 0
        self.untidy = True

    def tidy(self, coming: int = 0) -> None:
        """Unload what nothing needs, and collect the garbage, which would push lasting objects into the large holes.

        `coming` are the bytes that are about to be taken. When the heap is short, speed is traded for safety, and
        garbage is collected all the time.
        """
        self.untidy = False
        self._buttons.poll()
        if len(sys.modules) != self._loaded:
            self._unload(() if self.short else self._standby)
            self._buttons.poll()
        if self.short:
            packs.forget_texts()  # they lie scattered, and are read again as they are needed
        else:  # a short heap might have no hole to read it into again
            self._canvas.forget_bold()
        self.collect()
        free = self._free - coming
        self.cramped = free + coming < _CRAMPED_BELOW
        self.short = free < _SHORT_BELOW
        usual = _GARBAGE_WHEN_SNUG if free < _SNUG_BELOW else -1  # a limit about doubles the time of a cursor step
        gc.threshold(_GARBAGE_WHEN_SHORT if self.short else usual)
        self._buttons.poll()
        self._preloading = free > _ROOMY_ABOVE
        if self._standby and not self._preloading:
            self._fit_standby(free < _TIGHT_BELOW)

    def _fit_standby(self, tight: bool) -> None:
        """Texts and sprites are much quicker to read again than a module, so they give way first.

        They stay under a card such as the menu, whose closing shows them again.
        """
        ready = [name for name in self._standby if _ROOT + name in sys.modules]
        lacks_room = tight or len(ready) < len(self._standby)
        must_stay = self.short or self._screens[-1].borrows_base
        if lacks_room and not must_stay and packs.forget_texts() | self._canvas.forget_unseen():
            self.untidy = True
        elif tight and ready:
            self._standby = ready[:-1]  # until the next plan, or it would be loaded and dropped for ever
            self._loaded = 0
            self.untidy = True

    def sweep(self) -> None:
        """Collect the garbage if there is much. It is due before an import, whose names stay where they land."""
        if gc.mem_free() < self._free - _GARBAGE_BEFORE_IMPORT:
            self._buttons.poll()
            self.collect()
            self._buttons.poll()

    def collect(self) -> None:
        gc.collect()
        self._free = gc.mem_free()

    def clear_the_decks(self) -> None:
        """A whole game's screens, or as much, are about to be loaded."""
        self.tidy(_GAME_SIZE)

    def make_room(self) -> None:
        """A computer player or an animation is about to be loaded. It has the standby's room until the next pause.

        The texts that were read for the last turn go too, or a long game would gather all that it has.
        """
        self.untidy = True
        packs.forget_texts()
        if not self.short:
            self._canvas.forget_bold()
        self._buttons.poll()
        self._unload(())
        self._buttons.poll()
        self.collect()
        self._buttons.poll()

    def use_pause(self) -> bool:
        """Do one small chore while nobody is waiting, or say False if there is none."""
        if self.untidy or len(sys.modules) != self._loaded:
            self.tidy()
            return True
        return self._preloading and self._preload()

    def _preload(self) -> bool:
        for name in self._standby:
            if _ROOT + name not in sys.modules:
                __import__(_ROOT + name)
                self.untidy = True
                return True
        self._preloading = False
        return False

    def _unload(self, standby: "Sequence[str]") -> None:
        if not self._always:
            self._always = _with_imports(list(_ALWAYS + tuple(map(_module_of, self.parts))), [])
        needs = self._rules + [_ROOT + name for name in standby]
        for screen in self._screens:  # its parts may have changed since the plan
            needs.extend(map(_module_of, (screen,) + screen.parts))
        wanted = self._always + _with_imports(needs, self._always)
        for name in [name for name in sys.modules if name not in wanted and _may_go(name)]:
            del sys.modules[name]
            package, _, leaf = name.rpartition(".")
            if hasattr(sys.modules[package], leaf):
                delattr(sys.modules[package], leaf)
        self._loaded = len(sys.modules)


def _may_go(name: str) -> bool:
    if name.endswith("native"):  # the chip never frees machine code, and a second import would load it again
        return False
    ours = name.startswith(_ROOT + "core.") or name.startswith(_ROOT + "firmware.")
    return ours and not hasattr(sys.modules[name], "__path__")  # a package is only a folder


def _module_of(thing: object) -> str:
    """The name of a module, or of the module that defines a function, a class or an object's class."""
    if isinstance(thing, type(sys)):
        return thing.__dict__["__name__"]
    scope = getattr(thing, "__globals__", None)  # MicroPython's functions have no `__module__`
    return scope.get("__name__", "") if scope else getattr(thing, "__module__", "")


def _with_imports(names: list[str], known: list[str]) -> list[str]:
    """These modules, and all whose code they have imported, apart from the `known` ones."""
    for name in names:  # the list grows meanwhile
        scope = sys.modules[name].__dict__ if name in sys.modules else {}
        for value in scope.values():
            if getattr(value, "__globals__", None) is scope:  # most are its own functions
                continue
            owner = _module_of(value)
            if owner != name and owner not in known and owner not in names and owner.startswith(_ROOT):
                names.append(owner)
    return names
