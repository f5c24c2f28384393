"""Drivers on simulated hardware: alone on a bench, or inside the whole firmware behind a screen that notes keys."""

from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.tools.sim.handheld import Handheld

KEYS = ("", "up", "down", "left", "right", "next", "prev", "ok", "release", "back", "menu", "mute")
KEYS += ("calibrate", "touch", "slide", "lift")
REAL_AND_SIMULATED = ("cpython", "micropython")

_PROBE = f"""
from steinreich.firmware.ui.screen import Base
class Probe(Base):
    heard = []
    def key(self, key):
        self.heard.append(key)
        %s
        return {EVERYTHING}
    def release(self):
        self.heard.append(8)
    def draw(self, g):
        g.rect(10, 10, 100, 100, 0xFFFF if self.private >= 0 else 0x1F00)
app.screens.push(Probe(app))
"""


class Bench:
    """A board whose firmware has not been started. The test calls the drivers and makes time pass."""

    def __init__(self, board="devkit", **options):
        self.h = Handheld(board, lang=None, on=False, **options)
        self.machine = self.h.module("sim_machine")
        self.machine.waiting = lambda asleep: None
        self.board = self.h.module(f"steinreich.boards.{self.h.board.module_name}")
        self.boot = self.firmware("drivers.boot")

    def firmware(self, name):
        return self.h.module(f"steinreich.firmware.{name}")

    def pass_ms(self, ms):
        self.machine.spend(ms * 1000)


def probe(h, on_key="pass"):
    """Puts a screen on top that notes its keys, and then runs a statement."""
    h.execute(_PROBE % on_key)
    h.settle()
    return h


def heard(h):
    """The keys that the probe has had since the last call."""
    return [KEYS[key] for key in h.execute("result = app.screens.top.heard[:]; app.screens.top.heard.clear()")]
