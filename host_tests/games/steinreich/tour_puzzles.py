"""Visits Steinreich's puzzles: each kind solved and failed, the hints, every grade and every message."""

from functools import cache

from steinreich.core.steinreich.puzzle import Puzzle
from steinreich.core.steinreich.puzzle_search import after, points_on, turns
from steinreich.tools.games.steinreich import pilot
from steinreich.tools.games.steinreich.puzzles import collection, pack
from steinreich.tools.games.steinreich.puzzles.collection import KINDS
from steinreich.tools.sim import fingers
from steinreich.tools.sim.pilot import route
from support.layout import go_to, perform, select, top

PUZZLES = collection.load()
ROOM = "steinreich.firmware.games.steinreich."
OPEN = """
from steinreich.firmware import rooms
app.screens.switch(lambda: rooms.puzzles("steinreich").start(app))
"""
OPEN_ONE = """
from steinreich.firmware.games.steinreich import puzzles
puzzles.show_puzzle(app, 0, b"", %d)
del puzzles
"""


@cache
def packed(place):
    return Puzzle(KINDS.index(PUZZLES[place].kind), pack.entry(PUZZLES[place]))


@cache
def first(kind, turns_played=None):
    """The place of the first puzzle of a kind, perhaps after so many turns."""
    fitting = (place for place, puzzle in enumerate(PUZZLES) if puzzle.kind == kind)
    return next(place for place in fitting if turns_played in (None, packed(place).turns))


@cache
def wrong_turn(place, richest=True):
    puzzle = packed(place)
    wrong = [(len(taken), actions) for actions, taken in turns(puzzle.game()) if actions not in puzzle.solutions]
    return (max if richest else min)(wrong, key=lambda turn: turn[0])[1]


@cache
def luring_haul():
    """The place of a haul in which a wrong turn takes something."""
    hauls = (place for place, puzzle in enumerate(PUZZLES) if puzzle.kind == "haul")
    return next(place for place in hauls if after(packed(place).game(), wrong_turn(place)).latest().taken)


def open_puzzles(h):
    h.execute(OPEN)
    h.settle()


def open_puzzle(h, place):
    """For the guest."""
    h.execute(OPEN_ONE % place)
    h.settle()


def gestures(h, actions):
    """Yields the lists of gestures that enter a turn, from the card or the first step on."""
    screen = h.app.screens.top
    if screen.talking:
        yield [("press", "ok")]
    while screen.entry:
        index = pilot.choose(screen, actions)
        if fingers.has_only_touch(h.app):
            yield [fingers.towards(h.app, index)]
        else:
            yield [*route(screen.picker, index, h.app.buttons), ("press", "ok")]


def play(h, actions):
    for step in gestures(h, actions):
        perform(h, step)


def from_menu(h, row):
    while top(h) != "pause":
        h.press("back")
    select(h, row)


@cache
def endgames():
    """The place of one for each length."""
    return [first("endgame", turns_played) for turns_played in (31, 30, 29)]


@cache
def costly_safe():
    """The place of a safe haul whose best turn still leaves something."""
    safes = ((place, packed(place)) for place, puzzle in enumerate(PUZZLES) if puzzle.kind == "safe")
    return next(place for place, safe in safes if points_on(safe.game(), safe.prize()) > safe.value)


def tour(h):
    h.app.settings.set("animation", "off")
    h.press("ok")
    select(h, "puzzles")
    select(h, "next_puzzle")
    play(h, wrong_turn(0, richest=False))
    for _ in range(3):
        from_menu(h, "puzzle_hint")
    h.press("ok", "ok")
    open_puzzle(h, first("safe"))
    play(h, packed(first("safe")).solutions[0])
    for place in (luring_haul(), costly_safe(), *endgames()):
        open_puzzle(h, place)
        if packed(place).game().amethysts(packed(place).seat):
            from_menu(h, "amethysts0")
            h.press("back")
        play(h, wrong_turn(place))
        play(h, packed(place).solutions[0])
    open_puzzle(h, len(PUZZLES) - 1)
    h.fail_flash()
    play(h, wrong_turn(len(PUZZLES) - 1))
    h.fail_flash(False)
    h.press("ok")
    from_menu(h, "puzzle_hint")
    from_menu(h, "all_puzzles")
    h.press("back")
    for grade in range(5, 0, -1):
        select(h, f"grade{grade}")
        grid = h.app.screens.top
        sorts = {(grid._book.kind(place), grid._book.marks[place]): i for i, place in enumerate(grid._places)}
        for index in sorted(sorts.values()):
            go_to(h, index)
        h.press("back")
    for notice in ("older_progress", "lost_progress", "newer_progress"):
        h.app.screens.top.book.notice = notice
        h.app.screens.top.enter()
        h.app.redraw()
        h.settle()
