"""Runs on a board for `steinreich doctor`: plays some turns of Steinreich on the real app and times them.

Keys go into the app in place of the buttons. The game is saved to the real flash, but in a scratch folder.
Each measurement is printed as a literal (name, value), times in microseconds.
"""

import gc
import os
import sys
import time

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAME = "steinreich"
_SEED = b"the doctor's own"
_CURSOR_STEPS = 4
_IDLE_TICKS = 50
_MOST_PRESSES = 20
_MOST_MS = 60_000


class Scratch:
    """Mounted over /data, it sends all that the firmware stores to another folder, so no save can be touched."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def open(self, path: str, mode: str) -> "Any":
        return open(self._folder + path, mode)  # noqa: SIM115

    def stat(self, path: str) -> "Any":
        return os.stat(self._folder + path)

    def mkdir(self, path: str) -> None:
        os.mkdir(self._folder + path)

    def remove(self, path: str) -> None:
        os.remove(self._folder + path)


def divert(folder: str) -> None:
    scratch: Any = Scratch("/" + folder)
    vfs.mount(scratch, "/data")


def prepare(folder: str) -> None:
    """Stores a new game for two people, with the owner's language and panel, for the next start to resume."""
    from steinreich.core.match import Match, Seat
    from steinreich.core.steinreich.rules import Game
    from steinreich.firmware.settings import Settings
    from steinreich.firmware.storage import Slots

    own = Settings()
    divert(folder)
    settings = Settings()
    for key, value in ("lang", own.text("lang") or "en"), ("panel", own.get("panel")), ("mute", True), ("last", _GAME):
        settings.set(key, value)
    if not Slots(_GAME).save(Match(Game(2, b"", _SEED), _SEED, [Seat(0), Seat(1)]).to_bytes()):
        raise OSError("the flash takes no save")


def note(name: str, value: "int | str") -> None:
    print(repr((name, value)))


def since(started: "Any") -> int:
    return time.ticks_diff(time.ticks_us(), started)


class Trial:
    def __init__(self, board: str) -> None:
        gc.collect()
        self._empty_heap = gc.mem_alloc()
        started = time.ticks_us()
        name = "steinreich.boards." + board
        __import__(name)
        wiring: Any = sys.modules[name]
        from steinreich.firmware import keys, main

        self._keys = keys
        self._key = self._frames = 0
        app: Any = main.start(wiring)
        self._app = app
        self._flush = app.canvas.flush
        app.canvas.flush = self._count_frame
        app.buttons.get = self._take_key
        self._until_drawn()
        note("boot", since(started))
        self._settle()
        self._play = app.screens.top
        finger = getattr(app.buttons, "finger", None)  # an earlier release has no such attribute
        if finger:
            note("panel", app.display.flashed[0])
            pressed = finger.sample() > 0
            note("touch", "silent" if min(finger._buffer) == max(finger._buffer) else "pressed" if pressed else "idle")

    def _take_key(self) -> int:
        key = self._key  # not swapped in one line, whose tuple would count as an idle allocation
        self._key = 0
        return key

    def _count_frame(self, buttons: "Any") -> None:
        self._flush(buttons)
        self._frames += 1

    def _tick(self) -> bool:
        app = self._app
        busy = app.loop.tick()
        if app.loop.recovery.errors:
            with open("/data/crash.log") as log:
                raise RuntimeError("the game crashed: " + " ".join(log.read().split()))
        if busy:
            app.power.rest(True)
        return busy

    def _until_drawn(self) -> None:
        frames = self._frames
        while self._tick() and self._frames == frames:
            pass

    def _settle(self) -> int:
        """Runs until the app waits for a key. Returns how long the computer thought."""
        thought = 0
        begun = time.ticks_ms()
        while time.ticks_diff(time.ticks_ms(), begun) < _MOST_MS:
            thinking = getattr(self._app.screens.top, "thinking", False)
            started = time.ticks_us()
            if not self._tick():
                return thought
            if thinking:
                thought += since(started)
        raise RuntimeError("the game stays busy")

    def _press(self, key: int) -> int:
        """The time from a key to the last pixel of the first frame that answers it."""
        self._key = key
        started = time.ticks_us()
        self._until_drawn()
        taken = since(started)
        thought = self._settle()
        if thought:
            note("computer", thought)
        return taken

    def _back_to_play(self) -> None:
        """Leads through the reveals of opened geodes."""
        keys = self._keys
        onward = keys.BACK if self._app.buttons.dpad else keys.NEXT
        for _ in range(_MOST_PRESSES):
            screen = self._app.screens.top
            if screen is self._play:
                return
            for key in keys.OK, keys.RELEASE, onward:
                if self._app.screens.top is screen:
                    self._press(key)
        raise RuntimeError("no way back to the game")

    def turn(self) -> None:
        """Visits the menu, moves the cursor, and plays where it ends up."""
        keys, app = self._keys, self._app
        note("screen", self._press(keys.MENU))
        note("screen", self._press(keys.BACK))
        for step in range(_CURSOR_STEPS):
            note("cursor", self._press((keys.RIGHT, keys.DOWN)[step % 2] if app.buttons.dpad else keys.NEXT))
        match = app.session.match
        before = len(match.log)
        for _ in range(_MOST_PRESSES):
            taken = self._press(keys.OK)
            if len(match.log) != before:
                note("turn", taken)
                break
        else:
            raise RuntimeError("no turn could be confirmed")
        self._back_to_play()
        gc.collect()
        note("heap", gc.mem_alloc() - self._empty_heap)
        note("free", gc.mem_free())

    def seat_the_computer(self) -> None:
        from steinreich.core.game import HARD, TABLE

        session = self._app.session
        session.seats[1 - session.view(TABLE).seat].level = HARD

    def idle(self) -> None:
        tick = self._app.loop.tick
        tick()
        gc.collect()
        before = gc.mem_alloc()
        for _ in range(_IDLE_TICKS):
            tick()
        note("idle", (gc.mem_alloc() - before) // _IDLE_TICKS)
