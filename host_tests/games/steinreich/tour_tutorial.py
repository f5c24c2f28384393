"""Plays Steinreich's tutorial from the title screen, as its learner would."""

from games.steinreich.notation_helpers import cell
from steinreich.firmware.games.steinreich.steps import PLACE, TOOL
from steinreich.tools.sim import fingers
from steinreich.tools.sim.pilot import route
from support.layout import perform, top

OK = [("press", "ok")]


def choice(h, right=True):
    """The gestures that make the lesson's next choice, or a wrong one."""
    screen = h.app.screens.top
    fits = [not screen.entry.objection(option) for option in screen.entry.offered]
    if (
        screen.entry.is_riddle() and screen.entry.step == PLACE and right
    ):  # a space may see the beryl from a side that is taken
        fits = [option == cell("d13") for option in screen.entry.offered]
    index = fits.index(True) if right else len(fits) - 1 - fits[::-1].index(False)  # the last lies in another area
    if fingers.has_only_touch(h.app):
        return [fingers.towards(h.app, index)]
    return [*route(screen.picker, index, h.app.buttons), *OK]


def gestures(h, mistakes=False):
    """Yields lists of gestures, read from a CPython handheld; the caller performs each before asking for more."""
    yield OK * 2
    while top(h) in ("lessons", "peek"):
        screen = h.app.screens.top
        if top(h) == "peek" or screen.talking or screen.entry.step not in (PLACE, TOOL):
            yield OK
        else:
            if mistakes and screen.view.turns in (4, 16):
                yield choice(h, right=False)
                if not h.app.buttons.dpad and screen.entry.step == PLACE:
                    yield [("press", "back")]  # out of the wrong area
            yield choice(h)


def tour(h):
    for step in gestures(h, mistakes=True):
        perform(h, step)
