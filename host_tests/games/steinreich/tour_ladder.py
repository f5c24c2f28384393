"""Brings each opponent, and a person with the widest name, to the table and to the end of a game."""

from games.steinreich import helpers as games
from games.steinreich.tour import at, warn
from steinreich.core.names import name_from_text
from steinreich.core.steinreich.facts import FACTS
from support.layout import top

WIDEST = "Wwmmmw"


def name(h, seat):
    h.app.session.seats[seat].name = name_from_text(WIDEST)
    h.app.redraw()
    h.settle()


def _to_the_victory(h):
    while top(h) != "victory":
        h.press("ok")


def tour(h):
    for level in FACTS.ladder:
        at(h, 0, 0, computers={1: level})
        at(h, 0, 32, computers={0: level})
        _to_the_victory(h)
    seed, turns = games.first(games.rich_descent)
    for count in (0, 1, turns - 1, turns):
        at(h, seed, count)
        name(h, 0)
        name(h, 1)
        warn(h)
        games.enter(h, games.turns(seed)[count])
    at(h, 0, 32)
    name(h, 0)
    _to_the_victory(h)
